"""A scene's own model as a herd wears it: simpler with distance, and painted at its vertices.

It faces +Y and its longest side is 2. In place of a limb's swing, a vertex holds its own number, by
which shaders/herds/herd.glsl finds how the model's clip moves it.
"""

import functools
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import cKDTree

from stampede.blobs.mesh import Floats, Indices, Mesh
from stampede.files.models.gltf.materials import Texture
from stampede.files.models.gltf.model import Rows, unit
from stampede.files.models.polygons import joined
from stampede.view.herds.instances import BoidMesh, Piece, vertex_rows
from stampede.view.herds.simplify import simplified, subdivision
from stampede.view.render.models.animation import loop_of
from stampede.view.render.models.own import OwnModel, texture_coordinates, vertex_colours

SHADOW, WORN = 3, 5
"""Parts, as the shaders of both beans and flyers number them."""

_LEVELS = ((70, 4000), (32, 1200), (18, 500), (9, 180), (4.5, 44), (0, 8))
_RECOGNISABLE = 180
_POSES = 12
_SAMPLES = 30_000


class CostumeDetail(NamedTuple):
    least_pixels: float
    """How wide a boid must look to deserve it."""
    mesh: BoidMesh


class Spots(NamedTuple):
    """Points of the model's surface, which go where it goes."""

    corners: Indices
    shares: Floats

    def of(self, rows: Rows) -> Floats:
        return np.asarray(np.einsum("nk,nkc->nc", self.shares, rows[self.corners]))


@functools.lru_cache(maxsize=16)
def costume(own: OwnModel, flies: bool, clip: str | None, angle: float) -> list[CostumeDetail]:
    """From the finest."""
    return _Tailor(own, flies, clip, angle).details()


class _Tailor:
    def __init__(self, own: OwnModel, flies: bool, clip: str | None, angle: float) -> None:
        self._own, self._flies = own, flies
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        self._turn = np.array([(-cos, sin, 0), (-sin, -cos, 0), (0, 0, 1)])
        self._loop = loop_of(own, "fly" if flies else "run", clip)
        self._origin, self._scale = np.zeros(3), 1.0
        points, self._normals = self._posed(0)
        low, high = points.min(axis=0), points.max(axis=0)
        self._origin = (low + high) / 2 * (1, 1, flies)
        self._scale = 1 / ((high - low).max() or 1)
        posed = zip(own.posed(self._loop.pose(0)), own.skins, strict=True)
        faces = joined(Mesh(points, skin.faces) for (points, _), skin in posed).faces
        self._mesh = Mesh((points - self._origin) * self._scale, faces)
        self._half = (high - low) * self._scale
        self._starts = np.cumsum([0, *(skin.faces.max() + 1 for skin in own.skins)])

    def details(self) -> list[CostumeDetail]:
        samples = self._samples()
        colours = self._colours(samples)
        shown = colours[:, 3] >= 0.5 * colours[:, 3].max()
        samples, colours = Spots(samples.corners[shown], samples.shares[shown]), colours[shown]
        places, mesh, levels = samples.of(self._mesh.vertices), self._mesh, []
        nearest_sample = cKDTree(places)
        for _, triangles in _LEVELS:
            if len(self._mesh.faces) <= triangles:
                spots, faces = self._whole(triangles)
                shape = Mesh(spots.of(self._mesh.vertices), faces)
                levels.append((shape, unit(spots.of(self._normals)), self._colours(spots), spots))
                continue
            mesh = simplified(mesh, triangles)
            # Each vertex takes the mean colour of the surface round it.
            count = int(np.clip(len(places) // (2 * len(mesh.vertices)), 1, 400))
            _, near = nearest_sample.query(mesh.vertices, [*range(1, count + 1)])
            spots = Spots(samples.corners[near[:, 0]], samples.shares[near[:, 0]])
            levels.append((mesh, mesh.normals, colours[near].mean(axis=1), spots))
        strides = self._strides([spots for *_, spots in levels])
        return [
            CostumeDetail(pixels, self._boid_mesh(*level[:3], stride, triangles))
            for (pixels, triangles), level, stride in zip(_LEVELS, levels, strides, strict=True)
        ]

    def _boid_mesh(
        self, shape: Mesh, normals: Floats, colours: Floats, stride: NDArray[np.float32], most: int
    ) -> BoidMesh:
        numbers = np.arange(len(shape.vertices))
        rows = vertex_rows(WORN, 2 * shape.vertices, normals, colours[:, :3], numbers)
        shadow = [self._shadow()] if most > _LEVELS[-1][1] else []
        mesh = BoidMesh.of([*shadow, (rows, shape.faces)], is_recognisable=most >= _RECOGNISABLE)
        return mesh._replace(stride=stride, stride_seconds=self._loop.seconds, defined=("WORN",))

    def _shadow(self) -> Piece:
        turn = np.arange(6) * np.pi / 3
        rim = np.column_stack([np.cos(turn), np.sin(turn), 0 * turn]) / np.cos(np.pi / 6)
        faces = np.array([(0, corner, corner + 1) for corner in range(1, 5)])
        return vertex_rows(
            SHADOW, (0.5 if self._flies else 0.7) * rim * self._half.clip(0.3), rim, rim
        ), faces

    def _posed(self, share: float) -> tuple[Floats, Floats]:
        skins = self._own.posed(self._loop.pose(share))
        points, normals = (np.concatenate(each) for each in zip(*skins, strict=True))
        *shift, scale = self._loop.placing(share)
        points = (points * scale + shift) @ self._turn
        return (points - self._origin) * self._scale, normals @ self._turn

    def _strides(self, levels: list[Spots]) -> list[NDArray[np.float32]]:
        """For each level, how far each pose of the clip moves each vertex."""
        poses = _POSES if self._loop.seconds else 1
        moves = (self._posed(n / poses)[0] - self._mesh.vertices for n in range(poses))
        table = [[2 * spots.of(move) for spots in levels] for move in moves]
        return [np.array(column, np.float32) for column in zip(*table, strict=True)]

    def _whole(self, triangles: int) -> tuple[Spots, Indices]:
        """The model's own faces, cut up as far as a texture gains from more vertices."""
        faces = np.asarray(self._mesh.faces, np.int64)
        cuts = math.isqrt(triangles // len(faces))
        if cuts > 1 and any(material.texture for material in self._own.materials):
            corners, shares, small = subdivision(faces, cuts)
            # A hair inside its face, where the texture is the face's own.
            return Spots(corners, 0.9997 * shares + 0.0001), small
        every = np.arange(len(self._mesh.vertices))[:, None]
        return Spots(every, np.ones(every.shape)), faces

    def _samples(self) -> Spots:
        """Spread evenly by area."""
        a, b, c = self._mesh.vertices[self._mesh.faces].swapaxes(0, 1)
        areas = np.cumsum(np.linalg.norm(np.cross(b - a, c - a), axis=1) + 1e-30)
        faces = np.searchsorted(areas, (np.arange(_SAMPLES) + 0.5) / _SAMPLES * areas[-1])
        shares = np.random.default_rng(0).dirichlet((1, 1, 1), _SAMPLES)
        return Spots(np.asarray(self._mesh.faces[faces], np.int64), shares)

    def _colours(self, spots: Spots) -> Floats:
        """Linear, with how much of each spot is there at all."""
        colours = np.zeros((len(spots.corners), 4))
        owners = np.searchsorted(self._starts, spots.corners[:, 0], "right") - 1
        for index in np.unique(owners):
            skin, material = self._own.skins[index], self._own.materials[index]
            mine = owners == index
            own = Spots(spots.corners[mine] - self._starts[index], spots.shares[mine])
            paint, glow = (
                _texels(texture, own.of(texture_coordinates(skin, texture)))
                for texture in (material.texture, material.glow_texture)
            )
            paint *= own.of(vertex_colours(skin, material))
            paint[:, :3] += glow[:, :3] * material.glow
            if not material.blends:
                paint[:, 3] = paint[:, 3] >= material.cutoff
            colours[mine] = paint
        return colours


def _texels(texture: Texture | None, coordinates: Floats) -> Floats:
    if texture is None:
        return np.ones((len(coordinates), 4))
    levels = texture.at(coordinates) / 255
    return np.asarray(np.column_stack([levels[:, :3] ** 2.2, levels[:, 3]]))
