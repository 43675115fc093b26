"""What the mesh readers share: limits, cutting faces into triangles, and joining parts."""

from collections.abc import Callable, Iterable

import mapbox_earcut
import numpy as np

from stampede.blobs.mesh import Floats, Indices, Mesh, determinants, product
from stampede.errors import StampedeError
from stampede.files.text import check_limit

MAX_TRIANGLES = 500_000
MAX_VERTICES = 3 * MAX_TRIANGLES
MAX_SIDES = 5000


def check_size(name: str, vertices: int = 0, triangles: float = 0) -> None:
    check_limit(name, triangles, MAX_TRIANGLES, "triangles")
    check_limit(name, vertices, MAX_VERTICES, "vertices")


def check_range(indices: Indices, count: int, where: Callable[[int], str], first: int = 0) -> None:
    for wrong in np.flatnonzero((indices < first) | (indices >= first + count))[:1]:
        raise StampedeError(
            f"{where(int(wrong))}: the index {indices[wrong]} is out of range "
            f"for {count} vertices, counted from {first}"
        )


def placed(mesh: Mesh, matrix: Floats) -> Mesh:
    """Moved by a 4 by 4 matrix, and still facing outwards if that mirrors it."""
    vertices = product(np.asarray(mesh.vertices, np.float64), matrix[:3, :3].T) + matrix[:3, 3]
    return Mesh(vertices, mesh.faces[:, ::-1] if determinants(matrix[:3, :3]) < 0 else mesh.faces)


def joined(meshes: Iterable[Mesh]) -> Mesh:
    vertices, faces, offset = [np.empty((0, 3))], [np.empty((0, 3), np.int64)], 0
    for mesh in meshes:
        vertices.append(np.asarray(mesh.vertices, np.float64))
        faces.append(np.asarray(mesh.faces, np.int64) + offset)
        offset += len(mesh.vertices)
    return Mesh(np.concatenate(vertices), np.concatenate(faces))


def triangulate(
    vertices: Floats, corners: Indices, sides: Indices, where: Callable[[int], str], first: int = 0
) -> Indices:
    """Cut up polygons, which take `sides` of the `corners` each. Lines and points are dropped.

    `where` names the place in the file of a polygon, given its number. `first` is the index of
    the first vertex.
    """
    starts = np.cumsum(sides) - sides
    check_range(corners, len(vertices), lambda at: where(int((starts <= at).sum()) - 1), first)
    if sides.max(initial=0) > MAX_SIDES:
        place = where(int(sides.argmax()))
        raise StampedeError(f"{place}: a face has more than the limit of {MAX_SIDES:,} sides")
    triangles = [np.empty((0, 3), np.int64)]
    for count in np.unique(sides[sides >= 3]):
        polygons = corners[starts[sides == count, None] + np.arange(count)] - first
        triangles.append(_cut(vertices, polygons) if count > 3 else polygons)
    return np.concatenate(triangles)


def _cut(vertices: Floats, polygons: Indices) -> Indices:
    """A fan will do if none of it folds back. Otherwise the polygon's ears are clipped."""
    spokes = vertices[polygons[:, 1:]] - vertices[polygons[:, :1]]
    areas = np.cross(spokes[:, :-1], spokes[:, 1:])
    normals = areas.sum(axis=1)
    folded = ((areas * normals[:, None]).sum(axis=2) < 0).any(axis=1)
    folded &= np.isfinite(normals).all(axis=1)
    plain = polygons[~folded]
    fans = np.stack(np.broadcast_arrays(plain[:, :1], plain[:, 1:-1], plain[:, 2:]), axis=-1)
    clipped = map(_clip_ears, vertices[polygons[folded]], polygons[folded], normals[folded])
    return np.concatenate([fans.reshape(-1, 3), *clipped])


def _clip_ears(points: Floats, polygon: Indices, normal: Floats) -> Indices:
    axis = int(np.abs(normal).argmax())
    flat = np.ascontiguousarray(points[:, [(axis + 1) % 3, (axis + 2) % 3]])
    ears = mapbox_earcut.triangulate_float64(flat, np.array([len(flat)], np.uint32)).reshape(-1, 3)
    (ux, uy), (vx, vy) = (flat[ears[:, 1:]] - flat[ears[:, :1]]).transpose(1, 2, 0)
    agrees = (ux * vy - uy * vx).sum() * normal[axis] >= 0
    return np.asarray(polygon[ears if agrees else ears[:, ::-1]])
