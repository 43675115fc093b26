"""The shipped models and textures."""

import functools
from pathlib import Path
from typing import Any

import numpy as np
from panda3d import core

from stampede.files.models.gltf.reader import read_model
from stampede.resources import MODELS
from stampede.view.render.geometry import Node, Surface

FROM_GLTF = np.array([(1.0, 0, 0), (0, 0, 1), (0, -1, 0)])
"""Rows in glTF's axes, times this, are in Panda's."""
CUT_OUT = "cut out"
"""The tag of a mesh whose shadow has holes."""
FAR = ("flower", "penguin", "dog", "notes", "monitor", "cat", "fan")
"""These have a third version, for a large band seen from afar. Its parts are the same."""


def shipped_model(name: str, *, coarse: bool = False) -> Node:
    """A fresh copy of models/<name>.glb, or of its twin with fewer triangles."""
    folder = MODELS / "coarse" if coarse else MODELS
    return _shipped(folder / f"{name}.glb").copy_to(core.NodePath())


def set_far(root: Node, far: bool) -> None:
    """Swap the triangles of the coarse models under a node for those of `FAR`, or back."""
    for mesh in root.find_all_matches("**/=model;+s"):
        if (name := mesh.get_tag("model")) in FAR:
            twin = _shipped(MODELS / ("far" if far else "coarse") / f"{name}.glb")
            node: Any = mesh.node()
            node.remove_all_geoms()
            node.add_geoms_from(twin.find(f"**/{mesh.get_parent().name}/mesh").node())


@functools.cache
def in_one_piece(name: str) -> Node:
    """A toy of `FAR` with its eyes open. Each mesh that is drawn has a cost, whatever its size."""
    whole = _shipped(MODELS / "far" / f"{name}.glb").copy_to(core.NodePath())
    whole.find("**/asleep").remove_node()
    meshes = whole.find_all_matches("**/mesh")
    look = meshes[0].get_state()
    for mesh in meshes:
        mesh.clear_tag("model")
        mesh.set_state(core.RenderState.make_empty())
    whole.flatten_strong()
    whole.set_state(look)
    return whole


def fit(model: Node, size: tuple[float, float, float]) -> None:
    """Scale a model to fill a box that stands on its parent's origin."""
    model.clear_transform()
    bounds = model.get_tight_bounds(model)
    if bounds is None:
        return
    low, high = bounds
    # A flat one is scaled evenly, or its normals would be bent.
    even = max(size) / max(*(high - low), 1e-6)
    x, y, z = (
        want / have if have > 1e-6 else even for want, have in zip(size, high - low, strict=True)
    )
    model.set_scale(x, y, z)
    model.set_pos(-x * (low.x + high.x) / 2, -y * (low.y + high.y) / 2, -z * low.z)


@functools.cache
def tiled(name: str, anisotropy: int) -> core.Texture:
    """A repeating picture from models/textures. Shaders read it as it is stored, in sRGB."""
    texture = _picture(name)
    if anisotropy > 1:
        texture.set_minfilter(core.SamplerState.FT_linear_mipmap_linear)
    else:
        texture.set_minfilter(core.SamplerState.FT_linear_mipmap_nearest)
    texture.set_anisotropic_degree(anisotropy)
    return texture


@functools.cache
def soft_picture(name: str, repeats: bool = False) -> core.Texture:
    """A picture so soft that it needs no mipmaps. Its border carries on, unless it repeats."""
    texture = _picture(name)
    texture.set_minfilter(core.SamplerState.FT_linear)
    texture.set_wrap_u(core.SamplerState.WM_repeat if repeats else core.SamplerState.WM_clamp)
    texture.set_wrap_v(core.SamplerState.WM_clamp)
    return texture


def _picture(name: str) -> core.Texture:
    texture = core.Texture(name)
    texture.read(core.Filename.from_os_specific(str(MODELS / "textures" / f"{name}.jpg")))
    return texture


@functools.cache
def _shipped(path: Path) -> Node:
    """Its nodes keep their names and pivots, for looks to move. A colour's alpha is its gloss."""
    model, axes = read_model(path.read_bytes(), str(path)), np.eye(4)
    axes[:3, :3] = FROM_GLTF
    root: Node = core.NodePath(path.stem)
    nodes: list[Node] = []
    for node, matrix in zip(model.nodes, model.local_matrices(model.rest), strict=True):
        nodes.append((nodes[node.parent] if node.parent >= 0 else root).attach_new_node(node.name))
        nodes[-1].set_mat(core.LMatrix4f(*(axes.T @ matrix.T @ axes).ravel()))
    for primitive, index, _, _ in model.parts:
        columns, material = primitive.attributes, model.materials[primitive.material]
        points, normals = columns["POSITION"] @ FROM_GLTF, columns["NORMAL"] @ FROM_GLTF
        surface = Surface(nodes[index], "mesh", changes=False)
        surface.set(points, primitive.faces, normals, columns["COLOR_0"])
        surface.node.set_tag("model", path.stem)
        surface.node.set_shader_input("tint", (*material.colour[:3], material.gloss))
    return root
