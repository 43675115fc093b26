"""A scene's own model as geometry: one mesh for each material, which a pose can move."""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from panda3d import core

from stampede.blobs.mesh import Floats
from stampede.files.models.gltf.materials import CLAMP, MIRROR, Material, Texture
from stampede.files.models.gltf.model import Part, Pose
from stampede.files.models.gltf.reader import read_model
from stampede.files.models.gltf.skinning import Skin
from stampede.view.render.geometry import Surface, move_vertices
from stampede.view.render.models.shipped import CUT_OUT, FROM_GLTF

_WRAPS: dict[int, Any] = {CLAMP: core.SamplerState.WM_clamp, MIRROR: core.SamplerState.WM_mirror}
_FAINTEST = 0.02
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
        self._names = [mood or "mesh" for _, mood in groups]
        self._origin, self._scale = np.zeros(3), 1.0
        low, high = self.bounds(model.rest)
        self._origin = np.append((low + high)[:2] / 2, low[2])
        self._scale = 1 / (high - low).max()
        self.size: Floats = (high - low) * self._scale

    def posed(self, pose: Pose) -> list[tuple[Floats, Floats]]:
        """The positions and normals of each skin."""
        with np.errstate(all="ignore"):
            bones = self.model.bones(pose)
            meshes = (skin.posed(pose, bones) for skin in self.skins)
            return [
                ((points @ FROM_GLTF - self._origin) * self._scale, normals @ FROM_GLTF)
                for points, normals in meshes
            ]

    def bounds(self, pose: Pose) -> Floats:
        """Its lowest corner and its highest."""
        points = np.concatenate([points for points, _ in self.posed(pose)])
        return np.array([points.min(axis=0), points.max(axis=0)])

    def copy(self) -> core.NodePath[Any]:
        """At rest, for shaders that include material.glsl. Copies share what they do not move."""
        return self._geometry.copy_to(core.NodePath())

    def move(self, meshes: Sequence[core.NodePath[Any]], pose: Pose) -> None:
        """`meshes` are the grandchildren of a copy."""
        for mesh, (points, normals) in zip(meshes, self.posed(pose), strict=True):
            move_vertices(mesh, points, normals)

    @functools.cached_property
    def _geometry(self) -> core.NodePath[Any]:
        root: core.NodePath[Any] = core.NodePath("own model")
        meshes, pictures = root.attach_new_node("meshes"), dict[int, core.Texture]()
        rows = self._names, self.skins, self.materials, self.posed(self.model.rest)
        for name, skin, material, (points, normals) in zip(*rows, strict=True):
            maps = material.texture, material.glow_texture
            uvs = np.hstack([texture_coordinates(skin, texture) for texture in maps])
            surface = Surface(meshes, name, uv_columns=4, changes=False)
            surface.set(points, skin.faces, normals, vertex_colours(skin, material), uvs)
            _dress(surface.node, material, pictures)
        return root


own_model = functools.lru_cache(maxsize=32)(OwnModel)


def vertex_colours(skin: Skin, material: Material) -> Floats:
    return np.asarray(skin.attribute("COLOR_0", (1, 1, 1, 1)).clip(0, 1) * material.colour)


def texture_coordinates(skin: Skin, texture: Texture | None) -> Floats:
    given = skin.attribute(texture.coordinates if texture else "", (0, 0))
    return texture.place(given) if texture else given


def _dress(node: core.NodePath[Any], material: Material, pictures: dict[int, core.Texture]) -> None:
    for name, texture in (("colour_map", material.texture), ("glow_map", material.glow_texture)):
        if id(key := texture and texture.picture) not in pictures:
            pictures[id(key)] = _picture(texture)
        node.set_shader_input(core.ShaderInput(name, pictures[id(key)], _sampler(texture)))
    node.set_shader_inputs(
        own_glow=(*material.glow, material.gloss),
        coverage=(_FAINTEST if material.blends else material.cutoff, float(material.blends)),
    )
    if material.two_sided:
        node.set_two_sided(True)
    if material.blends:
        node.set_transparency(core.TransparencyAttrib.M_alpha)
    if material.blends or material.cutoff:
        node.set_tag(CUT_OUT, CUT_OUT)


def _picture(texture: Texture | None) -> core.Texture:
    """Top row first, so that glTF's coordinates serve as they are. White, if there is none."""
    size, pixels = (texture.picture.size, texture.picture.tobytes()) if texture else _WHITE
    picture = core.Texture("picture")
    picture.setup_2d_texture(*size, core.Texture.T_unsigned_byte, core.Texture.F_rgba8)
    picture.set_ram_image_as(pixels, "RGBA")
    picture.set_minfilter(core.SamplerState.FT_linear_mipmap_linear)
    return picture


_WHITE = (1, 1), b"\xff" * 4


def _sampler(texture: Texture | None) -> core.SamplerState:
    sampler = core.SamplerState()
    sampler.set_minfilter(sampler.FT_linear_mipmap_linear if texture else sampler.FT_nearest)
    if texture:
        sampler.set_magfilter(sampler.FT_linear if texture.is_smooth else sampler.FT_nearest)
        sampler.set_wrap_u(_WRAPS.get(texture.wrap[0], sampler.WM_repeat))
        sampler.set_wrap_v(_WRAPS.get(texture.wrap[1], sampler.WM_repeat))
    return sampler
