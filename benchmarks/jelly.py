"""What the jelly adds to a frame, what a dense mesh costs, and the solver against numpy."""

import numpy as np
import trimesh

from benchmarks.timing import in_turn, table
from stampede.blobs import Jelly
from stampede.blobs.jelly.cage import rig
from stampede.files.scenes import load_scene
from stampede.game import Game
from stampede.sim.kinds.jelly_mould import mould
from stampede.sim.units import DT
from stampede.view.desk_view import DeskView
from stampede.view.display import Canvas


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
    frames, rounds = (2, 1) if quick else (20, 9)
    canvas = Canvas((320, 180) if quick else (1280, 720))
    games = {name: Game(scene) for name, scene in _desks().items()}
    for game in games.values():
        game.step(10 if quick else 600)
    ticks = in_turn({name: _repeated(game.step, frames) for name, game in games.items()}, rounds)

    # One view at a time can have the canvas, so the rounds go round the desks by hand.
    drawn = {name: [] for name in games}
    view = DeskView(canvas, games["no jelly"], "low")
    for _ in range(rounds):
        for name, game in games.items():
            view.set_game(game)

            def frame(game=game):
                game.step()
                view.update(1.0, DT, game.events)
                canvas.draw()

            drawn[name].append(in_turn({name: frame}, frames)[name])
    view.destroy()
    canvas.close()
    ms = {name: float(np.median(times)) for name, times in drawn.items()}
    rows = [
        (name, ticks[name] / frames, ms[name], f"{ms[name] / ms['no jelly'] - 1:+.1%}")
        for name in games
    ]
    header = ("Desk", "Tick alone, ms", "Frame, ms", "Frame, added")
    table("The default desk at low quality", header, rows)
