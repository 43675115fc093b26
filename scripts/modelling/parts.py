"""A model as a tree of named parts, and its way into a glTF file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import trimesh

from modelling.shapes import Shape

_TO_GLTF = np.array([(1, 0, 0), (0, 0, -1), (0, 1, 0)])
_SKY_DIRECTIONS = 96
_SKY_GRID = 96


@dataclass(frozen=True)
class Part:
    """The game finds a part by its name, and turns it about its pivot.

    Shapes and pivots are all in the whole model's space.
    """

    name: str
    shape: Shape
    children: Sequence["Part"] = ()
    pivot: tuple[float, float, float] = (0, 0, 0)
    shaded: bool = True
    """Whether it takes part in the baked shade. Glass and screens should not."""

    def walk(self) -> Iterator["Part"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def bounds(self) -> tuple[np.ndarray, np.ndarray]:
        points = np.concatenate([part.shape.vertices for part in self.walk()])
        return points.min(axis=0), points.max(axis=0)

    def moved(self, shift: np.ndarray, scale: np.ndarray) -> "Part":
        return replace(
            self,
            shape=self.shape.at(*shift).scaled(*scale),
            pivot=tuple((self.pivot + shift) * scale),
            children=[child.moved(shift, scale) for child in self.children],
        )

    def fitted(self, box: Sequence[float]) -> "Part":
        """Stretched to fill a box that stands on the origin."""
        low, high = self.bounds()
        return self.moved(-np.array([*(low + high)[:2] / 2, low[2]]), box / (high - low))


def with_shade(model: Part) -> Part:
    """Darken each vertex by how much of the room the rest of the model hides from it."""
    solid = [part.shape for part in model.walk() if part.shaded]
    if not solid:
        return model
    mesh = trimesh.util.concatenate([_as_trimesh(shape) for shape in solid])
    dust, _ = trimesh.sample.sample_surface(mesh, 120_000, seed=1)
    cell = np.linalg.norm(mesh.extents) / (_SKY_GRID - 2)
    centre = mesh.bounds.mean(axis=0)
    views = [_view_from(index) / cell for index in range(_SKY_DIRECTIONS)]

    def on_grid(points: np.ndarray, view: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        seen = (points - centre) @ view.T
        column, row = (seen[:, :2] + _SKY_GRID / 2).astype(int).clip(0, _SKY_GRID - 1).T
        return row * _SKY_GRID + column, seen[:, 2]

    skylines = np.full((len(views), _SKY_GRID**2), -np.inf)
    for skyline, view in zip(skylines, views, strict=True):
        np.maximum.at(skyline, *on_grid(dust, view))

    def shade(part: Part) -> Part:
        shape, children = part.shape, [shade(child) for child in part.children]
        if not part.shaded:
            return replace(part, children=children)
        seen, total = np.zeros((2, len(shape.vertices)))
        for skyline, view in zip(skylines, views, strict=True):
            cells, height = on_grid(shape.vertices + 1.2 * cell * shape.normals, view)
            weight = (shape.normals @ view[2]).clip(0)
            seen += weight * (height + 0.7 >= skyline[cells])
            total += weight
        light = 0.42 + 0.58 * seen / np.maximum(total, 1e-9)
        # Shade is warm, as if lit by what bounces off the wood.
        colours = shape.colours * light[:, None] ** np.array([0.85, 1.0, 1.1, 1.0])
        return replace(part, shape=replace(shape, colours=colours), children=children)

    return shade(model)


def to_glb(model: Part) -> bytes:
    """In metres and glTF's axes. A vertex colour's alpha, which viewers ignore, is its gloss."""
    scene = trimesh.Scene()
    material = trimesh.visual.material.PBRMaterial(
        name="paint", baseColorFactor=(255, 255, 255, 255), metallicFactor=0, roughnessFactor=0.1
    )

    def add(part: Part, parent: str | None, origin: np.ndarray) -> None:
        pivot = np.asarray(part.pivot, float)
        shape = part.shape.at(*-pivot)
        mesh = _as_trimesh(replace(shape, vertices=shape.vertices @ _TO_GLTF / 1000))
        mesh.vertex_normals = shape.normals @ _TO_GLTF
        mesh.visual = trimesh.visual.TextureVisuals(material=material)
        mesh.visual.vertex_attributes["color"] = np.round(255 * shape.colours).astype(np.uint8)
        shift = trimesh.transformations.translation_matrix((pivot - origin) @ _TO_GLTF / 1000)
        scene.add_geometry(mesh, part.name, f"{part.name} mesh", parent, shift)
        for child in part.children:
            add(child, part.name, pivot)

    add(model, None, np.zeros(3))
    return scene.export(file_type="glb", include_normals=True)


def _as_trimesh(shape: Shape) -> trimesh.Trimesh:
    return trimesh.Trimesh(shape.vertices, shape.faces, process=False)


def _view_from(index: int) -> np.ndarray:
    """Rows of across, up and towards, for one of many directions spread evenly over the sphere."""
    z, turn = 1 - (2 * index + 1) / _SKY_DIRECTIONS, 2.39996 * index
    across = np.array([-np.sin(turn), np.cos(turn), 0])
    towards = np.array([np.cos(turn), np.sin(turn), 0]) * np.sqrt(1 - z * z) + (0, 0, z)
    return np.array([across, np.cross(towards, across), towards])
