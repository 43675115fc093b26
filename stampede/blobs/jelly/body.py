"""The public soft body, free of gravity and of the desk."""

import math
from collections.abc import Set
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from stampede.blobs.checks import floats
from stampede.blobs.jelly.cage import MEMORY, rig
from stampede.blobs.jelly.forces import both_forces, crowding, scratch_for
from stampede.blobs.jelly.remesh import distinct, extent
from stampede.blobs.jelly.skin import pinned_skin
from stampede.blobs.mesh import Flags, Floats, Indices, Mesh, lengths
from stampede.errors import StampedeError

MAX_POINTS = 5000
_NO_FACES = "the mesh has no faces to make a jelly of"
_ANCHOR_SAY = 30.0
"""How many movable vertices an anchor counts for, in judging how the whole shape is turned."""


class Jelly:
    """A soft body. Every vertex repels every other with `repulsion / d²`, and every edge pulls or
    pushes towards its nominal length with `stiffness * (d - nominal)`.

    `movable` is a list of indices or a mask, and the other vertices are anchors. `nominal` is by
    default the edges' starting lengths. `faces` are the triangles that `surface` gives.
    """

    def __init__(
        self,
        points: ArrayLike,
        edges: ArrayLike,
        movable: ArrayLike | Set[int] | None = None,
        stiffness: float = 1.0,
        repulsion: float = 4.0,
        *,
        nominal: ArrayLike | None = None,
        faces: ArrayLike = (),
    ) -> None:
        self._positions = _points(points, "points")
        count = len(self._positions)
        if count > MAX_POINTS:
            raise StampedeError(f"a jelly has at most {MAX_POINTS:,} points; use Jelly.from_mesh")
        self._edges = _indices(edges, 2, count, "edges")
        self._faces = _indices(faces, 3, count, "faces")
        self._movable = _mask(movable, count)
        self._stiffness = _amount(stiffness, "stiffness", may_be_zero=False)
        self._repulsion = _amount(repulsion, "repulsion", may_be_zero=True)
        self._nominal = self._lengths(self._positions)
        if nominal is not None:
            self._nominal = _numbers(nominal, "nominal")
            if self._nominal.shape != (len(self._edges),) or (self._nominal < 0).any():
                raise StampedeError("nominal must give a length, of 0 or more, for each edge")
        self._skin = pinned_skin(np.arange(count))
        self._core = 1e-3 * (math.cbrt(self._repulsion / self._stiffness) or 1.0)
        self._rest: Floats | None = None
        self._scratch = scratch_for(self._positions)

    @classmethod
    def from_mesh(cls, mesh: Mesh, stiffness: float = 1.0) -> Self:
        """A body that settles in the mesh's shape, however it is squashed or turned inside out.

        Its `positions` are the nodes of a cage, some of them hidden inside, that the mesh rides on.
        """
        if not (hasattr(mesh, "vertices") and hasattr(mesh, "faces")):
            raise StampedeError("from_mesh takes a Mesh; read one with stampede.load_mesh")
        if not len(mesh.faces):
            raise StampedeError(_NO_FACES)
        vertices = _points(mesh.vertices, "the mesh's vertices")
        faces = _indices(mesh.faces, 3, len(vertices), "the mesh's faces")
        if not np.ptp(vertices[faces], axis=1).any():
            raise StampedeError(_NO_FACES)
        stiffness = _amount(stiffness, "stiffness", may_be_zero=False)
        cage, surface, skin = rig(mesh)
        jelly = cls(cage.rest, cage.edges, cage.movable, stiffness, stiffness * cage.repulsion)
        jelly._faces, jelly._skin = np.asarray(surface.faces, np.int64), skin
        jelly._core, jelly._rest = cage.core, cage.rest
        return jelly

    @property
    def positions(self) -> Floats:
        """(n, 3). Write to it to deform the body."""
        return self._positions

    @positions.setter
    def positions(self, value: ArrayLike) -> None:
        points = _points(value, "positions")
        if points.shape != self._positions.shape:
            raise StampedeError(f"positions must keep the shape {self._positions.shape}")
        self._positions[:] = points

    def forces(self) -> Floats:
        """(n, 3): the net force on each vertex, anchors too."""
        return self._forces(self._positions, MEMORY)

    def energy(self) -> float:
        """The potential energy, of which the forces are the slope. Relaxing never raises it."""
        return self._energy(self._positions, MEMORY)

    def relax(self) -> None:
        """Run to equilibrium. Anchors stay where they are, and so does a free body's centre."""
        _points(self._positions, "positions")
        if not self._movable.any():
            return
        if self._rest is None:
            self._part_coincident()
        elif self._is_crumpled(self._rest):
            # Edges would hold a fold in place, so the memory of the shape first overrules them.
            self._descend(100 * MEMORY, tolerance=1e-2)
        self._descend(MEMORY, tolerance=1e-8)

    def surface(self) -> Mesh:
        """The mesh as it now stands."""
        turn = np.eye(3) if self._rest is None else self._fit(self._positions, self._rest)[0]
        return Mesh(self._skin.drape(self._positions, turn, np.eye(3)), self._faces.copy())

    def _lengths(self, points: Floats) -> Floats:
        return lengths(points[self._edges[:, 1]] - points[self._edges[:, 0]])

    def _fit(self, points: Floats, rest: Floats) -> tuple[Floats, Floats, Floats]:
        """The rotation, never a mirror, that best lays `rest` on the points (Kabsch's method),
        the way from each point to its place in that pose, and each point's say in the matter."""
        say = np.where(self._movable, 1.0, _ANCHOR_SAY)[:, None]
        now, then = (p - (say * p).sum(axis=0) / say.sum() for p in (points, rest))
        left, _, right = np.linalg.svd((say * now).T @ then)
        left[:, 2] *= np.sign(np.linalg.det(left @ right))
        turn = left @ right
        return turn, then @ turn.T - now, say

    def _is_crumpled(self, rest: Floats) -> bool:
        astray = lengths(self._fit(self._positions, rest)[1])
        return bool(astray.max() > 0.25 * np.median(self._nominal))

    def _forces(self, points: Floats, memory: float) -> Floats:
        force = np.empty_like(points)
        laws = self._stiffness, self._repulsion, self._core
        both_forces(points, self._edges, self._nominal, *laws, self._scratch, force)
        if self._rest is not None:
            _, astray, say = self._fit(points, self._rest)
            force += self._stiffness * memory * say * astray
        return force

    def _energy(self, points: Floats, memory: float) -> float:
        strain = ((self._lengths(points) - self._nominal) ** 2).sum()
        if self._rest is not None:
            _, astray, say = self._fit(points, self._rest)
            strain += memory * (say * astray**2).sum()
        return float(self._stiffness * strain / 2 + self._repulsion * crowding(points, self._core))

    def _size(self) -> float:
        """The length that typifies the settled body."""
        typical = float(self._nominal.mean()) if len(self._edges) else 0.0
        return max(typical, math.cbrt(self._repulsion / self._stiffness)) or 1.0

    def _part_coincident(self) -> None:
        """Vertices on one point have no direction to part in, so give them one."""
        size = self._size()
        _, group = distinct(self._positions, 1e-6 * max(size, extent(self._positions)))
        crowded = np.flatnonzero((np.bincount(group)[group] > 1) & self._movable)
        if len(crowded):
            nudge = np.sin(np.outer(1.0 + np.arange(len(crowded)), (2.1, 3.4, 5.5)) ** 2)
            centre = nudge.mean(axis=0) if self._movable.all() else 0.0
            self._positions[crowded] += 0.01 * size * (nudge - centre)

    def _descend(self, memory: float, tolerance: float) -> None:
        from scipy.optimize import minimize

        # The search works in the body's own units, so that its tolerances suit any scale.
        unit = 0.1 * self._size()
        unit_force = self._stiffness * unit
        points, free = self._positions, self._movable
        start = points[free]

        def landscape(shift: Floats) -> tuple[float, Floats]:
            points[free] = start + unit * shift.reshape(-1, 3)
            slope = -self._forces(points, memory)[free].ravel() / unit_force
            return self._energy(points, memory) / (unit_force * unit), slope

        options = {"ftol": 0.0, "gtol": tolerance, "maxiter": 5000}
        found = minimize(
            landscape, np.zeros(start.size), jac=True, method="L-BFGS-B", options=options
        )
        landscape(found.x)


def _numbers(value: ArrayLike, name: str) -> Floats:
    numbers = np.array(floats(value, name), order="C")
    if not (np.abs(numbers) < 1e50).all():
        raise StampedeError(f"{name} must be finite")
    return numbers


def _points(value: ArrayLike, name: str) -> Floats:
    points = _numbers(value, name)
    if points.ndim != 2 or points.shape[1] != 3 or not len(points):
        raise StampedeError(f"{name} must have the shape (n, 3), not {points.shape}")
    return points


def _indices(value: ArrayLike, width: int, count: int, name: str) -> Indices:
    rows = _numbers(value, name)
    if rows.size and (rows.ndim != 2 or rows.shape[1] != width):
        raise StampedeError(f"{name} must have the shape (n, {width}), not {rows.shape}")
    wrong = rows[(rows < 0) | (rows >= count) | (rows != np.rint(rows))]
    if len(wrong):
        raise StampedeError(f"{name} name vertex {wrong[0]:g}, but they run from 0 to {count - 1}")
    return rows.astype(np.int64).reshape(-1, width)


def _mask(movable: ArrayLike | Set[int] | None, count: int) -> Flags:
    if movable is None:
        return np.ones(count, bool)
    if isinstance(movable, Set):
        movable = list(movable)
    numbers = _numbers(movable, "movable")
    if np.asarray(movable).dtype != bool:
        return np.isin(np.arange(count), _indices(numbers.reshape(-1, 1), 1, count, "movable"))
    if numbers.shape != (count,):
        raise StampedeError(f"movable must list indices, or have {count} flags")
    return numbers > 0


def _amount(value: float, name: str, *, may_be_zero: bool) -> float:
    amount = _numbers(value, name)
    if amount.ndim or amount < 0 or (amount == 0 and not may_be_zero):
        raise StampedeError(f"{name} must be a number {'from' if may_be_zero else 'above'} 0")
    return float(amount)
