"""What the jelly adds to a frame, what a dense mesh costs, and the solver against numpy."""

import numpy as np
import trimesh

from benchmarks.frames import frame_times
from benchmarks.timing import in_turn, table
from stampede.blobs import Jelly
from stampede.blobs.jelly.cage import rig
from stampede.files.scenes.loading import load_scene
from stampede.sim.kinds.jelly.shape import mould


def run(quick: bool) -> None:
    _solver(quick)
    _frames(quick)


def _numpy_forces(points, edges, nominal, stiffness, repulsion):
    """As fast as we could make it: a matrix product sums the pushes, and bincount the pulls."""
    x, y, z = (column[:, None] - column for column in points.T)
    squares = x * x + y * y + z * z
    np.fill_diagonal(squares, np.inf)
    strength = repulsion / (squares * np.sqrt(squares))
    force = points * strength.sum(axis=1, keepdims=True) - strength @ points
    a, b = edges.T
    along = points[b] - points[a]
    length = np.sqrt(np.einsum("ij,ij->i", along, along))
    for axis, pull in enumerate(along.T * (stiffness * (length - nominal) / length)):
        force[:, axis] += np.bincount(a, pull, len(points)) - np.bincount(b, pull, len(points))
    return force


def _solver(quick):
    cage = rig(mould())[0]
    bodies = {"the default jelly's cage": (cage.rest, cage.edges)}
    for detail in () if quick else (3, 4):
        ball = trimesh.creation.icosphere(detail)
        bodies[f"a ball of {len(ball.faces):,} faces"] = ball.vertices, ball.edges_unique
    rows = [(name, *_race(*map(np.array, body))) for name, body in bodies.items()]
    table("The two forces, once", ("Body", "Vertices", "Ours, ms", "numpy, ms", "Ratio"), rows)


def _race(rest, edges):
    jelly = Jelly(rest, edges, stiffness=2.0, repulsion=1e-3)
    jelly.positions *= (1.2, 1.0, 0.7)
    nominal = np.linalg.norm(rest[edges[:, 0]] - rest[edges[:, 1]], axis=1)
    rivals = {
        "ours": jelly.forces,
        "numpy": lambda: _numpy_forces(jelly.positions, edges, nominal, 2.0, 1e-3),
    }
    np.testing.assert_allclose(rivals["ours"](), rivals["numpy"](), atol=1e-9)
    calls = max(1_000_000 // len(rest) ** 2, 1)
    ms = in_turn({name: _repeated(rival, calls) for name, rival in rivals.items()})
    return len(rest), ms["ours"] / calls, ms["numpy"] / calls, ms["numpy"] / ms["ours"]


def _repeated(function, calls):
    return lambda: [function() for _ in range(calls)]


def _desks():
    """The default desk without its jelly, with it, and with a dense mesh in its place."""
    scene = load_scene()
    others = tuple(spec for spec in scene.objects if spec.kind != "jelly")
    (jelly,) = set(scene.objects) - set(others)
    dense = trimesh.creation.torus(1.0, 0.45, 250, 100).export(file_type="stl")

    def desk(*changes):
        objects = others + tuple(jelly.model_copy(update=change) for change in changes)
        return scene.model_copy(update={"objects": objects, "assets": {"ring.stl": dense}})

    return {
        "no jelly": desk(),
        "the jelly at rest": desk({}),
        "the jelly hopping": desk({"energy": 1.0}),
        "50,000 triangles, hopping": desk({"energy": 1.0, "mesh": "ring.stl"}),
    }


def _frames(quick):
    ms = frame_times(_desks(), "low", rounds=5 if quick else 120)
    rows = [(name, each, f"{each / ms['no jelly'] - 1:+.0%}") for name, each in ms.items()]
    table("The default desk at low quality", ("Desk", "Frame, ms", "Added"), rows)
