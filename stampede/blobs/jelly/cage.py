"""The nodes and edges that stand in for a mesh.

Real meshes are dense, and come in loose parts with split seams and holes. So a fixed number of
nodes is spread over the surface and through the inside, each is joined to those near it whatever
part they are on, and the mesh rides on them. A `Blob` of modest size is its own cage.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from stampede.blobs.jelly.remesh import distinct, extent, refine, sides, simple, weld
from stampede.blobs.jelly.skin import Skin, fitted_skin, pinned_skin
from stampede.blobs.mesh import Blob, Flags, Floats, Indices, Mesh, lengths, squared_distances

NODES = 96
MAX_BLOB_NODES = 400
MAX_BLOB_EDGES = 4000
MEMORY = 0.6
"""The pull of each node towards its place in the whole shape, against an edge's stiffness."""

_OUTER_NODES = 78
_NEIGHBOURS = 10
_SWELLING = 0.005
"""By how much repulsion makes the body longer."""


@dataclass(frozen=True, eq=False)
class Cage:
    rest: Floats
    """(n, 3) nodes, in the mesh's coordinates."""
    edges: Indices
    movable: Flags
    hidden: Flags
    """Nodes that are not on the surface."""

    @cached_property
    def nominal(self) -> Floats:
        return lengths(self.rest[self.edges[:, 1]] - self.rest[self.edges[:, 0]])

    @cached_property
    def spokes(self) -> Floats:
        """The nodes at rest, from their centre."""
        return np.asarray(self.rest - self.rest.mean(axis=0))

    @cached_property
    def core(self) -> float:
        """The distance within which repulsion fades."""
        return 0.5 * float(np.median(self.nominal))

    @cached_property
    def repulsion(self) -> float:
        """The repulsion that swells it slightly at unit stiffness, by the virial theorem."""
        apart = np.sqrt(squared_distances(self.rest, self.rest)[np.triu_indices(len(self.rest), 1)])
        eased = np.maximum(apart, self.core)  # Not cubed by `**`, whose last bit varies.
        outward = (apart**2 / (eased * eased * eased)).sum()
        inward = (self.nominal**2).sum() + MEMORY * (self.spokes**2).sum()
        return float(_SWELLING * inward / outward)

    @cached_property
    def stiffest_mode(self) -> float:
        """A bound on the square of its fastest vibration at unit stiffness (Gershgorin's)."""
        degree = np.bincount(self.edges.ravel())
        return float(degree[self.edges].sum(axis=1).max()) + MEMORY


def rig(mesh: Mesh, anchors: Flags | None = None) -> tuple[Cage, Mesh, Skin]:
    """A cage for a mesh, the surface at rest, and how that rides on the cage.

    `anchors` marks the vertices to hold still, in place of a Blob's own.
    """
    if anchors is None:
        anchors = ~mesh.movable if isinstance(mesh, Blob) else np.zeros(len(mesh.vertices), bool)
    vertices = mesh.vertices.astype(np.float64)
    faces = np.array(mesh.faces if mesh.volume >= 0 else mesh.faces[:, ::-1], np.int64)
    if isinstance(mesh, Blob) and (own := _own_cage(vertices, faces, mesh, anchors)):
        return own
    surface, held = refine(Mesh(vertices, faces), anchors)
    cage = _spread_cage(surface, held)
    vertices = np.asarray(surface.vertices, np.float64)
    return cage, surface, fitted_skin(vertices, held, cage.rest, cage.movable)


def _own_cage(
    vertices: Floats, faces: Indices, blob: Blob, anchors: Flags
) -> tuple[Cage, Mesh, Skin] | None:
    kept, node = weld(vertices)
    edges = simple(node[np.concatenate([sides(faces), blob.edges])])
    if len(kept) > MAX_BLOB_NODES or len(edges) > MAX_BLOB_EDGES:
        return None
    shown, faces = np.unique(node[faces], return_inverse=True)
    everyone = np.arange(len(kept))
    cage = Cage(vertices[kept], edges, ~np.isin(everyone, node[anchors]), ~np.isin(everyone, shown))
    return cage, Mesh(cage.rest[shown], faces.reshape(-1, 3)), pinned_skin(shown)


def _spread_cage(surface: Mesh, held: Flags) -> Cage:
    vertices = np.asarray(surface.vertices, np.float64)
    size, low = extent(vertices), vertices.min(axis=0)
    # Held vertices go first, so that each is kept or shares a cell with one that is.
    order = np.argsort(~held, kind="stable")
    outer = order[distinct(vertices[order], size / 32)[0]]
    candidates = np.concatenate([vertices[outer], _inside(vertices[outer], surface.normals[outer])])
    hidden = np.arange(len(candidates)) >= len(outer)
    anchored = np.concatenate([held[outer], np.zeros(hidden.sum(), bool)])
    # Choices are made in whole numbers, so that every machine breaks a symmetry's ties alike.
    grid = np.rint((candidates - low) * (4093 / size))
    chosen = _farthest_first(grid, hidden, anchored)
    return Cage(candidates[chosen], _join(grid[chosen]), ~anchored[chosen], hidden[chosen])


def _inside(points: Floats, normals: Floats) -> Floats:
    """The points of a grid that lie behind all the nearest surface. Holes do not confuse it."""
    steps = (np.indices((7, 7, 7)).reshape(3, -1).T + 0.5) / 7
    grid = points.min(axis=0) + steps * np.ptp(points, axis=0)
    squares = squared_distances(grid, points)
    row, near = np.nonzero(squares <= 1.5 * squares.min(axis=1, keepdims=True))
    away = grid[row] - points[near]
    doubtful = (away * normals[near]).sum(axis=1) >= -0.3 * lengths(away)
    return np.asarray(np.delete(grid, row[doubtful], axis=0))


def _farthest_first(points: Floats, hidden: Flags, anchored: Flags) -> Indices:
    """Choose nodes one by one, each as far as can be from the rest: the surface's, then any."""
    favour = np.where(hidden, 0.0, np.where(anchored, 2.0, 1.0))
    room = squared_distances(points, np.rint(points.mean(axis=0, keepdims=True)))[:, 0] + 1
    chosen = [int((room * (anchored if anchored.any() else favour)).argmax())]
    room[:] = np.inf
    while len(chosen) < NODES:
        room = np.minimum(room, squared_distances(points, points[chosen[-1:]])[:, 0])
        if len(chosen) == _OUTER_NODES:
            favour[hidden] = 3.0
        best = int((room * favour).argmax())
        if room[best] * favour[best] == 0:
            break
        chosen.append(best)
    return np.array(chosen)


def _join(points: Floats) -> Indices:
    """Edges from each node to its nearest, and a spanning tree so that far parts are joined too."""
    squares = squared_distances(points, points)
    nearest = np.argsort(squares, axis=1, kind="stable")[:, 1 : _NEIGHBOURS + 1]
    edges = [(node, other) for node, row in enumerate(nearest.tolist()) for other in row]
    joined = np.arange(len(points)) == 0
    link = np.zeros(len(points), np.int64)
    while not joined.all():
        gap = np.where(joined, np.inf, squares[np.arange(len(points)), link])
        node = int(gap.argmin())
        edges.append((node, link[node]))
        joined[node] = True
        link[squares[node] < gap] = node
    return simple(np.array(edges))
