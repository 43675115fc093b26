"""A scene's own model as a herd wears it: simpler with distance, and painted at its vertices.

It faces +Y and its longest side is 2. In place of a limb's swing, a vertex holds its own number, by
which shaders/herds/herd.glsl finds how the model's clip moves it.
"""

import functools
import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import cKDTree

from stampede.blobs.mesh import Floats, Indices, Mesh, unit
from stampede.files.models.gltf.materials import Material
from stampede.files.models.gltf.model import Rows
from stampede.files.models.gltf.skinning import Skin
from stampede.files.models.polygons import joined
from stampede.view.herds import meshes
from stampede.view.herds.meshes import BoidMesh, round_shadow, vertex_rows
from stampede.view.render.models.animation import loop_of
from stampede.view.render.models.own import OwnModel, vertex_colours

WORN = 5
"""A part, as the shaders of both beans and flyers number it."""

_LEVELS = ((70, 4000), (32, 1200), (18, 500), (9, 180), (4.5, 44), (0, 8))
_RECOGNISABLE = 180
_POSES = 12
_SAMPLES = 30_000
_HOLE = 0.25
"""Where a model covers less than this share of the most that it does anywhere, it has a hole."""
_SHEET = 75
"""A face with this many samples, some of them in holes, is large enough to be cut to shape."""


class Spots(NamedTuple):
    """Points of the model's surface, which go where it goes."""

    corners: Indices
    shares: Floats

    def of(self, rows: Rows) -> Floats:
        return np.asarray(np.einsum("nk,nkc->nc", self.shares, rows[self.corners]))

    def part(self, chosen: Rows) -> "Spots":
        return Spots(self.corners[chosen], self.shares[chosen])


class Level(NamedTuple):
    shape: Mesh
    normals: Floats
    colours: Floats
    spots: Spots
    """What each vertex follows."""

    def plus(self, other: "Level") -> "Level":
        rows: Iterable[tuple[Rows, Rows]]
        rows = zip((*self[1:3], *self.spots), (*other[1:3], *other.spots), strict=True)
        normals, colours, *spots = map(np.concatenate, rows)
        return Level(joined([self.shape, other.shape]), normals, colours, Spots(*spots))


@functools.lru_cache(maxsize=16)
def costume(own: OwnModel, flies: bool, clip: str | None, angle: float) -> list[BoidMesh]:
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
        whole = joined(Mesh(points, skin.faces) for (points, _), skin in posed)
        faces = np.asarray(whole.faces, np.int64)
        self._mesh = Mesh((points - self._origin) * self._scale, faces)
        self._half = (high - low) * self._scale
        self._starts = np.cumsum([0, *(skin.faces.max() + 1 for skin in own.skins)])
        owners, samples = self._samples()
        colours = self._colours(samples)
        self._least_cover = _HOLE * colours[:, 3].max()
        shown = colours[:, 3] >= self._least_cover
        self._owners, self._shown, self._paint = owners[shown], samples.part(shown), colours[shown]
        self._nearest = cKDTree(self._shown.of(self._mesh.vertices))
        every, kept = (np.bincount(it, minlength=len(faces)) for it in (owners, self._owners))
        is_sheet = (every >= _SHEET) & (kept > 0) & (kept < every)
        is_solid = np.where(every, kept > 0, self._is_shown(_middles(faces))) & ~is_sheet
        self._sheets, self._solid = np.flatnonzero(is_sheet), faces[is_solid]

    def details(self) -> list[BoidMesh]:
        levels: list[Level] = []
        solid = meshes.without_strays(self._mesh.vertices, self._solid)
        for _, triangles in _LEVELS:
            # Simplifying keeps no outline, so sheets have their own share for as long as they can.
            share = triangles // 2 if len(self._solid) else triangles
            if len(self._sheets) > share:
                levels.append(self._simpler(levels[-1].shape, triangles))
                continue
            pieces = [self._cut_out(share)] if len(self._sheets) else []
            room = triangles - share * len(pieces)
            if len(self._solid) > room:
                pieces.append(self._simpler(solid, room))
                solid = pieces[-1].shape
            elif len(self._solid):
                pieces.append(self._whole(room))
            levels.append(functools.reduce(Level.plus, pieces))
        strides = self._strides([level.spots for level in levels])
        return [
            self._boid_mesh(level, pixels, triangles)._replace(stride=stride)
            for (pixels, triangles), level, stride in zip(_LEVELS, levels, strides, strict=True)
        ]

    def _boid_mesh(self, level: Level, pixels: float, most: int) -> BoidMesh:
        shape, normals, colours, _ = level
        numbers = np.arange(len(shape.vertices))
        rows = vertex_rows(WORN, 2 * shape.vertices, normals, colours[:, :3], numbers)
        shader, spread = ("flyer", 0.5) if self._flies else ("bean", 0.7)
        shadow = [round_shadow(6, spread * self._half.clip(0.3))] if most > _LEVELS[-1][1] else []
        mesh = BoidMesh.of([*shadow, (rows, shape.faces)], shader, pixels, "WORN")
        is_recognisable = most >= _RECOGNISABLE
        return mesh._replace(is_recognisable=is_recognisable, stride_seconds=self._loop.seconds)

    def _posed(self, share: float) -> tuple[Floats, Floats]:
        skins = self._own.posed(self._loop.pose(share))
        points, normals = (np.concatenate(each) for each in zip(*skins, strict=True))
        *shift, scale = self._loop.centring(share)
        points = (points * scale + shift) @ self._turn
        return (points - self._origin) * self._scale, normals @ self._turn

    def _strides(self, levels: list[Spots]) -> list[NDArray[np.float32]]:
        """For each level, how far each pose of the clip moves each vertex."""
        # The shader slides from pose to pose, which would shrink a flip-book's pages.
        poses = _POSES if self._loop.seconds and not self._loop.swaps.any() else 1
        moves = (self._posed(n / poses)[0] - self._mesh.vertices for n in range(poses))
        table = [[2 * spots.of(move) for spots in levels] for move in moves]
        return [np.array(column, np.float32) for column in zip(*table, strict=True)]

    def _level(self, spots: Spots, faces: Indices) -> Level:
        used, faces = np.unique(faces, return_inverse=True)
        spots = spots.part(used)
        shape = Mesh(spots.of(self._mesh.vertices), faces.reshape(-1, 3))
        return Level(shape, unit(spots.of(self._normals)), self._colours(spots), spots)

    def _whole(self, triangles: int) -> Level:
        """The model's solid faces, cut up as far as a texture gains from more vertices."""
        cuts = math.isqrt(triangles // len(self._solid))
        if cuts > 1 and any(material.textures for material in self._own.materials):
            return self._level(*_subdivided(self._solid, cuts))
        count = len(self._mesh.vertices)
        every = np.arange(count).repeat(3).reshape(-1, 3)
        return self._level(Spots(every, np.tile([1.0, 0, 0], (count, 1))), self._solid)

    def _simpler(self, mesh: Mesh, triangles: int) -> Level:
        """Each vertex takes the mean colour of the surface round it."""
        mesh = meshes.simplified(mesh, triangles)
        count = int(np.clip(len(self._paint) // (2 * len(mesh.vertices)), 1, 400))
        _, near = self._nearest.query(mesh.vertices, [*range(1, count + 1)])
        return Level(
            mesh, mesh.normals, self._paint[near].mean(axis=1), self._shown.part(near[:, 0])
        )

    def _cut_out(self, triangles: int) -> Level:
        """The sheets, cut small. Pieces in a hole go, and those across its edge are trimmed."""
        cuts = math.isqrt(triangles // len(self._sheets))
        spots, faces = _subdivided(np.asarray(self._mesh.faces[self._sheets], np.int64), cuts)
        positions = np.column_stack([self._nearest.data, 10 * self._owners])
        # The fourth axis keeps each to its own face, however near another lies.
        owners = self._sheets.repeat(len(spots.corners) // len(self._sheets))
        asked = np.column_stack([spots.of(self._mesh.vertices), 10 * owners])
        near, shown = cKDTree(positions).query(asked)[1], self._is_shown(spots)
        middles = Spots(spots.corners[faces[:, 0]], spots.shares[faces].mean(axis=1))
        kept = shown[faces].any(axis=1) | self._is_shown(middles)
        spots.shares[~shown] = self._shown.shares[near[~shown]]
        return self._level(spots, faces[kept] if kept.any() else faces)

    def _is_shown(self, spots: Spots) -> Rows:
        return np.asarray(self._colours(spots)[:, 3] >= self._least_cover)

    def _samples(self) -> tuple[Indices, Spots]:
        """Spread evenly by area, with the face that each is on."""
        a, b, c = self._mesh.vertices[self._mesh.faces].swapaxes(0, 1)
        areas = np.cumsum(np.linalg.norm(np.cross(b - a, c - a), axis=1) + 1e-30)
        faces = np.searchsorted(areas, (np.arange(_SAMPLES) + 0.5) / _SAMPLES * areas[-1])
        shares = np.random.default_rng(0).dirichlet((1, 1, 1), _SAMPLES)
        return faces, Spots(np.asarray(self._mesh.faces[faces], np.int64), shares)

    def _colours(self, spots: Spots) -> Floats:
        """Linear, with how much of each spot is there at all."""
        colours = np.zeros((len(spots.corners), 4))
        owners = np.searchsorted(self._starts, spots.corners[:, 0], "right") - 1
        for index in np.unique(owners):
            skin, material = self._own.skins[index], self._own.materials[index]
            mine = owners == index
            own = Spots(spots.corners[mine] - self._starts[index], spots.shares[mine])
            colours[mine] = _paint(skin, material, own)
        return colours


def _paint(skin: Skin, material: Material, spots: Spots) -> Floats:
    """As shaders/models/material.glsl has it, but for what depends on the light and the eye."""

    def texels(name: str) -> Floats:
        if (texture := material.textures.get(name)) is None:
            return np.ones((len(spots.corners), 4))
        coordinates = spots.of(skin.attribute(texture.coordinates, (0, 0)).clip(-1e9, 1e9))
        return np.asarray((texture.at(coordinates) / 255) ** (2.2, 2.2, 2.2, 1))

    paint = texels("colour") * spots.of(vertex_colours(skin, material))
    colour, cover = paint[:, :3], paint[:, 3]
    mirrored = (texels("specular")[:, :3] * material.specular - 0.04).clip(0)
    colour += mirrored * (1 - colour.max(axis=1, keepdims=True))
    colour += 0.25 * texels("sheen")[:, :3] * material.sheen + texels("glow")[:, :3] * material.glow
    if not material.blends:
        cover[:] = cover >= material.cutoff
    cover *= 1 - 0.88 * material.transmission * (1 - material.metal) * texels("transmission")[:, 0]
    return paint


def _subdivided(faces: Indices, cuts: int) -> tuple[Spots, Indices]:
    corners, shares, small = meshes.subdivision(faces, cuts)
    # A hair inside its face, where the texture is the face's own.
    return Spots(corners, 0.9997 * shares + 0.0001), small


def _middles(faces: Rows) -> Spots:
    return Spots(faces, np.full(faces.shape, 1 / 3))
