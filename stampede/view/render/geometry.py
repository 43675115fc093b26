"""Panda3D geometry from numpy arrays, and how a node is drawn."""

import functools
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d import core

from stampede.blobs.mesh import Mesh

if TYPE_CHECKING:
    Node = core.NodePath[Any]
else:  # Only the stubs are generic.
    Node = core.NodePath

EYE, SUN, ROOM, DESK_TOP = (core.BitMask32.bit(number) for number in range(1, 5))
"""Camera masks. `node.hide(SUN)` stops a node from casting a shadow."""

CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
"""Of a square, anticlockwise."""

_COLUMNS: tuple[tuple[str, int, Any], ...] = (
    ("vertex", 3, core.Geom.C_point),
    ("normal", 3, core.Geom.C_normal),
    ("color", 4, core.Geom.C_color),
)


class Surface:
    """Triangles that can be replaced every frame, in the Panda axes of the parent node.

    Shaders get p3d_Vertex, p3d_Normal, p3d_Color and p3d_MultiTexCoord0.
    """

    def __init__(
        self, parent: Node, name: str = "surface", *, uv_columns: int = 2, changes: bool = True
    ) -> None:
        usage: Any = core.Geom.UH_dynamic if changes else core.Geom.UH_static
        triangles = core.GeomTriangles(usage)
        triangles.set_index_type(core.Geom.NT_uint32)
        geom = core.Geom(core.GeomVertexData(name, _format(uv_columns), usage))
        geom.add_primitive(triangles)
        self._geom_node = core.GeomNode(name)
        self._geom_node.add_geom(geom, core.RenderState.make(core.ColorAttrib.make_vertex()))
        self.node = parent.attach_new_node(self._geom_node)

    def set(
        self,
        vertices: ArrayLike,
        faces: ArrayLike,
        normals: ArrayLike | None = None,
        colours: ArrayLike = (1.0, 1.0, 1.0, 1.0),
        uvs: ArrayLike = (0.0, 0.0),
    ) -> "Surface":
        """Replace the mesh. Colours are linear RGB and gloss, for each vertex or for all.

        Normals are worked out if not given.
        """
        points = np.asarray(vertices, np.float32).reshape(-1, 3)
        indices = np.asarray(faces).reshape(-1, 3)
        if normals is None:
            normals = Mesh(points, indices).normals
        geom = self._geom_node.modify_geom(0)
        data = geom.modify_vertex_data()
        data.unclean_set_num_rows(len(points))
        index_array = geom.modify_primitive(0).modify_vertices()
        index_array.unclean_set_num_rows(indices.size)
        if indices.size:
            for column, values in enumerate((points, normals, colours, uvs)):
                as_array(data.modify_array(column), np.float32).reshape(len(points), -1)[:] = values
            as_array(index_array, np.uint32)[:] = indices.ravel()
        return self


def move_vertices(surface: Node, points: ArrayLike, normals: ArrayLike) -> None:
    """Of a `Surface`'s node, or a copy of one."""
    data = surface.node().modify_geom(0).modify_vertex_data()
    for column, values in enumerate((points, normals)):
        as_array(data.modify_array(column), np.float32).reshape(-1, 3)[:] = values


def square(parent: Node, name: str) -> Node:
    """A square from -1 to 1 in X and Y, facing up, with texture coordinates from 0 to 1."""
    corners = np.insert(CORNERS, 2, 0, axis=1)
    return Surface(parent, name).set(corners, quad_faces(1), uvs=CORNERS * 0.5 + 0.5).node


def quad_faces(count: int) -> NDArray[np.int64]:
    """The triangles of `count` quadrilaterals, each with four vertices of its own in order."""
    return np.asarray(4 * np.arange(count)[:, None] + (0, 1, 2, 0, 2, 3)).reshape(-1, 3)


def fan_faces(corners: int) -> NDArray[np.int64]:
    """The triangles of one convex polygon."""
    return np.array([(0, corner, corner + 1) for corner in range(1, corners - 1)])


def size_buffer(texture: core.Texture, texels: int, *, integers: bool = False) -> None:
    """Set up a buffer texture, each of whose texels is four floats or else one integer."""
    number: Any = texture.T_int if integers else texture.T_float
    layout: Any = texture.F_r32i if integers else texture.F_rgba32
    texture.setup_buffer_texture(texels, number, layout, core.GeomEnums.UH_dynamic)


def mipmapped(size: tuple[int, int], pixels: bytes) -> core.Texture:
    """From RGBA bytes. Their first row is where the second texture coordinate is 0."""
    texture = core.Texture("picture")
    texture.setup_2d_texture(*size, texture.T_unsigned_byte, texture.F_rgba8)
    texture.set_ram_image_as(pixels, "RGBA")
    texture.set_minfilter(core.SamplerState.FT_linear_mipmap_linear)
    return texture


def never_cull(node: Node) -> None:
    """For geometry that its vertex shader places."""
    node.node().set_bounds(core.OmniBoundingVolume())
    node.node().set_final(True)


def see_through(node: Node, shader: core.Shader, bin_: str, sort: int) -> None:
    """Have it blend over what is drawn before it, hide nothing, and cast no shadow."""
    node.set_shader(shader)
    node.set_transparency(core.TransparencyAttrib.M_alpha, 1)
    node.set_depth_write(False)
    node.set_bin(bin_, sort)
    node.hide(SUN)


def screen_card(parent: Node, shader: core.Shader) -> Node:
    """A square that fills the picture, given shaders/passes/screen.vert."""
    card = square(parent, "picture")
    card.set_shader(shader)
    card.set_depth_test(False)
    card.set_depth_write(False)
    never_cull(card)
    return card


def srgb(colour: str) -> tuple[float, float, float]:
    """A colour written '#rrggbb', from 0 to 1."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def linear(colour: str) -> tuple[float, float, float]:
    """The linear light of an sRGB colour written '#rrggbb'."""
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in srgb(colour)
    )
    return red, green, blue


def zero_vectors(count: int) -> core.PTA_LVecBase4f:
    """A shader's input, to be changed in place. An "empty" array would hold stale memory."""
    vectors = core.PTA_LVecBase4f.empty_array(count)
    np.asarray(vectors).fill(0)
    return vectors


def as_array(data: Any, dtype: type[np.generic]) -> NDArray[Any]:
    """A flat view of a block of Panda3D's memory."""
    return np.frombuffer(memoryview(data).cast("B"), dtype)


@functools.cache
def _format(uv_columns: int) -> core.GeomVertexFormat:
    layout = core.GeomVertexFormat()
    uvs: tuple[str, int, Any] = ("texcoord", uv_columns, core.Geom.C_texcoord)
    for name, width, contents in (*_COLUMNS, uvs):
        layout.add_array(core.GeomVertexArrayFormat(name, width, core.Geom.NT_float32, contents))
    return core.GeomVertexFormat.register_format(layout)
