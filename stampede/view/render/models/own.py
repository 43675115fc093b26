"""A scene's own model as geometry: one mesh for each material, which a pose can move."""

import functools
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from panda3d import core

from stampede.blobs.mesh import Floats, Indices
from stampede.files.models.gltf.materials import CLAMP, MAPS, MIRROR, Material, Texture
from stampede.files.models.gltf.model import Part, Pose
from stampede.files.models.gltf.reader import read_model
from stampede.files.models.gltf.skinning import Skin
from stampede.view.render.geometry import SUN, Node, Surface, as_array, mipmapped, move_vertices
from stampede.view.render.models.shipped import CUT_OUT, FROM_GLTF

_WRAPS: dict[int, Any] = {CLAMP: core.SamplerState.WM_clamp, MIRROR: core.SamplerState.WM_mirror}
_WHITE = (1, 1), b"\xff" * 4
_FAINTEST = 0.004
_DENSE = 0.8
"""What has this much alpha hides what is behind it, whichever is drawn first."""
_MOODS = ("awake", "asleep")
"""A toy shows what is under a node of such a name only in that state."""


class OwnModel:
    """In Panda's axes, with a longest side of 1, and standing on the origin when at rest."""

    def __init__(self, data: bytes, name: str) -> None:
        self.model = model = read_model(data, name)
        moods = [""]  # The last is that of no node.
        for node in model.nodes:
            moods.insert(-1, node.name if node.name in _MOODS else moods[node.parent])
        groups: dict[tuple[int | None, str], list[Part]] = defaultdict(list)
        for part in model.parts:
            compact = part._replace(primitive=part.primitive.compact)
            groups[part.primitive.material, moods[part.node]].append(compact)
        self.skins = [Skin(model, parts) for parts in groups.values()]
        self.materials = [model.materials[index] for index, _ in groups]
        for skin, material in zip(self.skins, self.materials, strict=True):
            if material.is_see_through:
                skin.sort_outwards(model)
        self._names = [mood or "mesh" for _, mood in groups]
        self._origin, self._scale = np.zeros(3), 1.0
        low, high = self.bounds(model.rest)
        self._origin = np.append((low + high)[:2] / 2, low[2])
        self._scale = 1 / (high - low).max()
        self.size: Floats = (high - low) * self._scale

    def posed(self, pose: Pose, bones: Floats | None = None) -> list[tuple[Floats, Floats]]:
        """The positions and normals of each skin."""
        with np.errstate(all="ignore"):
            bones = self.model.bones(pose) if bones is None else bones
            meshes = (skin.posed(pose, bones) for skin in self.skins)
            return [
                ((points @ FROM_GLTF - self._origin) * self._scale, normals @ FROM_GLTF)
                for points, normals in meshes
            ]

    def bounds(self, pose: Pose) -> Floats:
        """Its lowest corner and its highest."""
        points = np.concatenate([points for points, _ in self.posed(pose)])
        return np.array([points.min(axis=0), points.max(axis=0)])

    def copy(self) -> Node:
        """At rest, for shaders that include material.glsl. Copies share what they do not move."""
        return self._geometry.copy_to(core.NodePath())

    def meshes_of(self, copy: Node) -> list[Node]:
        return list(copy.get_child(0).get_children())[: len(self.skins)]

    def move(self, meshes: Sequence[Node], pose: Pose) -> None:
        with np.errstate(all="ignore"):
            bones = self.model.bones(pose)
            for mesh, skin, posed in zip(meshes, self.skins, self.posed(pose, bones), strict=True):
                move_vertices(mesh, *posed)
                _set_faces(mesh, skin.facing_out(bones))

    @functools.cached_property
    def _geometry(self) -> Node:
        root: Node = core.NodePath("own model")
        meshes, pictures = root.attach_new_node("meshes"), dict[int | None, core.Texture]()
        rows = self._names, self.skins, self.materials, self.posed(self.model.rest)
        see_through = []
        for name, skin, material, (points, normals) in zip(*rows, strict=True):
            uvs = np.hstack(
                [skin.attribute(it, (0, 0)) for it in [*material.coordinates, "", ""][:2]]
            )
            surface = Surface(meshes, name, uv_columns=4, changes=False)
            surface.set(
                points, skin.faces, normals, vertex_colours(skin, material), uvs.clip(-1e9, 1e9)
            )
            _dress(surface.node, material, pictures)
            if material.is_see_through:
                see_through.append((np.ptp(points, axis=0).sum(), surface.node))
        # Their faint parts are drawn again, last and from the innermost, and hide nothing.
        faint = meshes.attach_new_node("faint")
        faint.set_shader_input(core.ShaderInput("alphas", core.LVecBase4f(0, _DENSE, 0, 0), 1))
        faint.set_depth_write(False)
        faint.set_bin("fixed", 0, -1)
        faint.hide(SUN)
        for _, node in sorted(see_through, key=lambda each: each[0]):
            node.instance_to(faint)
        return root


own_model = functools.lru_cache(maxsize=32)(OwnModel)


def vertex_colours(skin: Skin, material: Material) -> Floats:
    return np.asarray(skin.attribute("COLOR_0", (1, 1, 1, 1)).clip(0, 1) * material.colour)


def _set_faces(mesh: Node, faces: Indices) -> None:
    held = as_array(mesh.node().get_geom(0).get_primitive(0).get_vertices(), np.uint32)
    if not np.array_equal(held, faces.ravel()):
        triangles = mesh.node().modify_geom(0).modify_primitive(0)
        as_array(triangles.modify_vertices(), np.uint32)[:] = faces.ravel()


def _dress(node: Node, material: Material, pictures: dict[int | None, core.Texture]) -> None:
    layouts = np.zeros((len(MAPS), 8))
    for layout, name in zip(layouts, MAPS, strict=True):
        texture = material.textures.get(name)
        if (key := texture.image if texture else None) not in pictures:
            # Top row first, so that glTF's coordinates serve as they are.
            rows = (texture.picture.size, texture.picture.tobytes()) if texture else _WHITE
            pictures[key] = mipmapped(*rows)
        node.set_shader_input(core.ShaderInput(f"{name}_map", pictures[key], _sampler(texture)))
        if texture:
            which = material.coordinates.index(texture.coordinates)
            layout[:] = *texture.transform.T.ravel(), which, 1
    least = _FAINTEST if material.blends else material.cutoff
    node.set_shader_inputs(
        map_layouts=[core.LVecBase4f(*row) for row in layouts.reshape(-1, 4)],
        own_glow=(*material.glow, material.gloss),
        own_specular=(*material.specular, material.metal),
        own_sheen=(*material.sheen, material.transmission),
        own_relief=(material.bumpiness, material.occlusion, float(material.unlit), 0),
        coverage=(least, float(material.blends)),
        alphas=(_DENSE, 2, 0, 0),
    )
    if material.two_sided:
        node.set_two_sided(True)
    if material.is_see_through:
        node.set_transparency(core.TransparencyAttrib.M_alpha)
    if material.is_see_through or material.cutoff:
        node.set_tag(CUT_OUT, CUT_OUT)


def _sampler(texture: Texture | None) -> core.SamplerState:
    sampler = core.SamplerState()
    sampler.set_minfilter(sampler.FT_linear_mipmap_linear if texture else sampler.FT_nearest)
    if texture:
        sampler.set_magfilter(sampler.FT_linear if texture.is_smooth else sampler.FT_nearest)
        sampler.set_wrap_u(_WRAPS.get(texture.wrap[0], sampler.WM_repeat))
        sampler.set_wrap_v(_WRAPS.get(texture.wrap[1], sampler.WM_repeat))
    return sampler
