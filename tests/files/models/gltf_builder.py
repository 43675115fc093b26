"""Writing glTF files by hand, in any of the ways that the specification allows."""

import base64
import io
import json
import struct

import numpy as np
import trimesh
from PIL import Image

COMPONENTS = {"i1": 5120, "u1": 5121, "i2": 5122, "u2": 5123, "u4": 5125, "f4": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_BOX = trimesh.creation.box((0.6, 1, 0.4))
CORNERS, FACES = np.array(_BOX.vertices), np.array(_BOX.faces)
SQUARE = np.array([(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)], float)
SQUARE_UVS = np.array([(0, 1), (1, 1), (1, 0), (0, 0)], float)


class Builder:
    def __init__(self):
        self.tree, self.data = {"asset": {"version": "2.0"}}, b""

    def add(self, kind, entry):
        self.tree.setdefault(kind, []).append(entry)
        return len(self.tree[kind]) - 1

    def store(self, data):
        self.data += b"\0" * (-len(self.data) % 4)
        place = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.data += bytes(data)
        return place

    def view(self, data, **more):
        return self.add("bufferViews", self.store(data) | more)

    def accessor(self, values, dtype="f4", gap=0, stored=True, **more):
        """`gap` is how many bytes of something else come before each element."""
        rows = np.asarray(values).astype(dtype).reshape(len(values), -1)
        entry = {"count": len(rows), "type": TYPES[rows.shape[1]]}
        entry["componentType"] = COMPONENTS[dtype]
        if stored:
            data = b"".join(b"\xee" * gap + row.tobytes() for row in rows)
            stride = {"byteStride": gap + rows[0].nbytes} if gap else {}
            entry |= {"bufferView": self.view(data, **stride), "byteOffset": gap}
        return self.add("accessors", entry | more)

    def primitive(self, points=CORNERS, faces=FACES, attributes=None, **more):
        given = {"POSITION": points} | (attributes or {})
        made = {k: v if isinstance(v, int) else self.accessor(v) for k, v in given.items()}
        indices = {} if faces is None else {"indices": self.accessor(np.ravel(faces), "u2")}
        return {"attributes": made} | indices | more

    def mesh(self, *arguments, **more):
        return self.add("meshes", {"primitives": [self.primitive(*arguments, **more)]})

    def square(self, material, **attributes):
        """It faces +Z, with its texture upright."""
        attributes = {"TEXCOORD_0": SQUARE_UVS} | attributes
        index = self.add("materials", material)
        return self.mesh(SQUARE, [0, 1, 2, 0, 2, 3], attributes, material=index)

    def node(self, root=True, **entry):
        index = self.add("nodes", entry)
        if root:
            self.tree.setdefault("scenes", [{"nodes": []}])[0]["nodes"].append(index)
        return index

    def image(self, pixels, form="PNG"):
        file = io.BytesIO()
        Image.fromarray(np.array(pixels, np.uint8)).save(file, form, lossless=True, exact=True)
        return {"bufferView": self.view(file.getvalue()), "mimeType": f"image/{form.lower()}"}

    def texture(self, image, **sampler):
        sampler = self.add("samplers", {"magFilter": 9728} | sampler)
        entry = {"source": self.add("images", image), "sampler": sampler}
        return {"index": self.add("textures", entry)}

    def clip(self, name, node, path, times, values, interpolation="LINEAR"):
        output = self.accessor(np.ravel(values) if path == "weights" else values)
        sampler = {"input": self.accessor(times), "output": output, "interpolation": interpolation}
        channel = {"sampler": 0, "target": {"node": node, "path": path}}
        self.add("animations", {"name": name, "samplers": [sampler], "channels": [channel]})

    def glb(self):
        text = json.dumps({"buffers": [{"byteLength": len(self.data)}]} | self.tree).encode()
        text, data = text + b" " * (-len(text) % 4), self.data + b"\0" * (-len(self.data) % 4)
        body = struct.pack("<I4s", len(text), b"JSON") + text
        body += struct.pack("<I4s", len(data), b"BIN\0") + data
        return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body

    def gltf(self, uri=None):
        uri = uri or "data:application/octet-stream;base64," + base64.b64encode(self.data).decode()
        buffers = [{"byteLength": len(self.data), "uri": uri}]
        return json.dumps(self.tree | {"buffers": buffers}).encode()


def turned(degrees, axis):
    half = np.radians(degrees) / 2
    return [*(np.sin(half) * np.eye(3)["xyz".index(axis)]).tolist(), float(np.cos(half))]


def figure():
    """A red box, stored lying down, that its skin stands up. Its top is on a joint of its own."""
    model = Builder()
    is_top = (CORNERS[:, 1] > 0)[:, None]
    attributes = {
        "JOINTS_0": model.accessor(is_top * [1, 0, 0, 0], "u1"),
        "WEIGHTS_0": np.tile([1, 0, 0, 0], (8, 1)),
    }
    red = model.add("materials", {"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}})
    mesh = model.mesh(CORNERS[:, [0, 2, 1]] * (1, 1, -1), FACES, attributes, material=red)
    model.top = model.node(root=False, name="top")
    model.hips = model.node(name="hips", children=[model.top], rotation=turned(90, "x"))
    skin = model.add("skins", {"joints": [model.hips, model.top]})
    model.node(mesh=mesh, skin=skin)
    return model


def with_draco():
    import DracoPy

    model, uvs = Builder(), CORNERS[:, :2] + 0.5
    packed = DracoPy.encode(CORNERS, FACES, quantization_bits=20, tex_coord=uvs)
    numbers = {
        each["attribute_type"]: each["unique_id"] for each in DracoPy.decode(packed).attributes
    }
    draco = {"bufferView": model.view(packed)}
    draco["attributes"] = {"POSITION": numbers[0], "TEXCOORD_0": numbers[3]}
    attributes = {"TEXCOORD_0": model.accessor(uvs, stored=False)}
    primitive = model.primitive(model.accessor(CORNERS, stored=False), None, attributes)
    primitive["indices"] = model.accessor(FACES.ravel(), "u2", stored=False)
    primitive["extensions"] = {"KHR_draco_mesh_compression": draco}
    model.node(mesh=model.add("meshes", {"primitives": [primitive]}))
    model.tree["extensionsRequired"] = ["KHR_draco_mesh_compression"]
    return model


def with_meshopt():
    import meshopt

    model = Builder()

    def packed(rows, dtype, mode):
        data = meshopt.encode_gltf_buffer(rows.astype(dtype), mode)
        stride = rows.astype(dtype)[0].nbytes
        keys = model.store(data) | {"count": len(rows), "byteStride": stride, "mode": mode}
        view = {"buffer": 1, "byteLength": stride * len(rows)}
        view["extensions"] = {"EXT_meshopt_compression": keys}
        return model.accessor(rows, dtype, stored=False, bufferView=model.add("bufferViews", view))

    points, indices = packed(CORNERS, "f4", "ATTRIBUTES"), packed(FACES.ravel(), "u2", "TRIANGLES")
    model.node(mesh=model.mesh(points, None, indices=indices))
    model.tree["extensionsRequired"] = ["EXT_meshopt_compression"]
    return model


def with_everything():
    """For damaging."""
    model = figure()
    model.clip("Dance", model.top, "rotation", [0, 1], [turned(0, "z"), turned(40, "z")])
    model.clip("Idle", model.top, "scale", [0, 1], np.ones((6, 3)), "CUBICSPLINE")
    texture = model.texture(model.image(np.full((2, 2, 4), 200)), wrapS=33648)
    texture["extensions"] = {"KHR_texture_transform": {"rotation": 1, "scale": [2, 1]}}
    paint = {"pbrMetallicRoughness": {"baseColorTexture": texture}, "alphaMode": "MASK"}
    paint |= {"emissiveFactor": [1, 0, 0], "emissiveTexture": texture}
    paint |= {
        "normalTexture": texture | {"scale": 2},
        "occlusionTexture": texture | {"strength": 1},
    }
    paint["extensions"] = {
        "KHR_materials_sheen": {"sheenColorFactor": [1, 0, 0]},
        "KHR_materials_specular": {"specularFactor": 0.5},
        "KHR_materials_transmission": {"transmissionFactor": 0.2},
    }
    square = model.square(
        paint, COLOR_0=model.accessor(np.full((4, 3), 255), "u1", 1, normalized=True)
    )
    sparse = {"count": 1, "values": {"bufferView": model.view(np.ones(3, "f4").tobytes())}}
    sparse["indices"] = {"bufferView": model.view(b"\2"), "componentType": 5121}
    target = {"POSITION": model.accessor(SQUARE, stored=False, sparse=sparse)}
    model.tree["meshes"][square]["primitives"][0]["targets"] = [target]
    node = model.node(mesh=square, weights=[0.5], scale=[-1, 2, 1], translation=[1, 0, 0])
    model.clip("Run", node, "weights", [0, 2], [0, 1], "STEP")
    copies = {"attributes": {"TRANSLATION": model.accessor(np.eye(3))}}
    strip = model.mesh(SQUARE, [0, 1, 3, 2], {"NORMAL": np.tile([0, 0, 1], (4, 1))}, mode=5)
    matrix = np.eye(4).ravel().tolist()
    model.node(mesh=strip, matrix=matrix, extensions={"EXT_mesh_gpu_instancing": copies})
    return model
