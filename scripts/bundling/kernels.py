"""The warm-up list: tasks that, between them, call every kernel with every set of types."""

import sys
from collections.abc import Callable
from functools import partial

from numba.core.dispatcher import Dispatcher

import stampede
from stampede import Game, Scene, blobs, load_scene
from stampede.app.session import loading, precompile
from stampede.blobs.surfaces.octree import Octree
from stampede.blobs.wax import wax_surface
from stampede.files.catalogue import catalogue
from stampede.files.scenes.shipped import shipped_files
from stampede.screensaver.tank import Tank
from stampede.sim.scene.behaviours import BEHAVIOURS
from stampede.view.looks import warm_up_looks

Task = Callable[[], object]

_BODIES = ("flat", "raised", "flying")
"""A herd's tables have other types for each."""


def rounds() -> list[list[Task]]:
    """The tasks of a round share few kernels, so they can be compiled side by side."""
    usual = [partial(precompile.run, task) for task in precompile.usual_tasks()]
    games = [partial(play, body) for play in (_own_rules, _meet_each_kind) for body in _BODIES]
    return [[*usual, _blobs, _lamp], games]


def shipped_scenes() -> list[Task]:
    groups = ("desks", "challenges", "shows", "examples")
    return [partial(_start, path) for group in groups for path in shipped_files(group).values()]


def reached() -> list[Dispatcher]:
    """The kernels that this process has called."""
    ours = [it for name, it in list(sys.modules.items()) if name.startswith("stampede.")]
    compiled = {each for it in ours for each in vars(it).values() if isinstance(each, Dispatcher)}
    return [each for each in compiled if each.stats.cache_path and each.overloads]


def _start(path) -> None:
    loading.rehearse_scene(load_scene(path))


def _game(body: str, kinds: list[str], **herd) -> Game:
    """Two herds of a body, of which one hunts the other, among objects that stand in a row."""
    kinds = [*dict.fromkeys(kinds + ["ramp"] * (body == "raised"))]
    herd |= {"body": "bird" if body == "flying" else "bean", "start": "scattered"}
    scene = {
        "desk": {"width": 2 * len(kinds) + 1, "depth": 2, "edges": "wrap"},
        "boids": {"name": "hunted", "max_number": 60, **herd},
        "herds": [{"name": "hunters", "max_number": 4, "chases": "hunted", "catches": True} | herd],
        "objects": [
            {"kind": kind, "x": (place + 0.5) / len(kinds), "y": 0.5}
            for place, kind in enumerate(kinds)
        ],
    }
    return Game(Scene.model_validate(scene))


def _meet_each_kind(body: str) -> None:
    one_of_each = {kind.behaviour: name for name, kind in catalogue().items()}
    for behaviour, kind in one_of_each.items():
        # A fan blows loose objects too. A loose one, though, would give any herd a height.
        others = ["block"] * (behaviour == "fan" and body != "flat")
        game = _game(body, [kind, *others], charge=BEHAVIOURS[behaviour].living)
        thing = game.world.things[f"{kind}-1"]
        game.release([(thing.x, thing.y)], [(0.1, 0)])
        game.step(3)
        game.explain(0)
        warm_up_looks(game.world)


@stampede.rule
def _asks_for_everything(herd):
    pull = herd.mean(herd.offset) + herd.sum(herd.relative_velocity.astype(float))
    return pull + herd.towards(herd.others["hunters"].position)


def _own_rules(body: str) -> None:
    for mode in ("own", "boid"):
        game = _game(body, [], mode=mode)
        game.use_rules([_asks_for_everything])
        game.step(3)
        game.explain(0)


def _blobs() -> None:
    centres, radii = [(20, 20), (40, 30)], [20, 20]
    blobs.density([(0, 0), (30, 30)], centres, radii)
    for method in ("exact", "table"):
        blobs.raster(centres, radii, (64, 48), method)
    for method in ("patrol", "squares"):
        blobs.outline(centres, radii, method=method)
    volume = blobs.soft_field([(0.5, 0.5, 0.5)], [0.5], resolution=6)
    Octree(volume).cast([(0.5, 0.5, -1)], [(0, 0, 1)])
    blobs.isosurface(volume.astype(float))
    blobs.Jelly.from_mesh(blobs.isosurface(volume)).relax()


def _lamp() -> None:
    tank = Tank(seed=1, aspect=1.5)
    tank.advance(1.0)
    wax_surface(tank.lava, tank.glass, 8)
