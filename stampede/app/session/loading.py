"""Getting a game ready on a worker thread, and the card that shows meanwhile.

Importing this must stay quick, since the window opens before numba has loaded.
"""

import contextlib
import itertools
import math
import time
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from stampede.app.jobs import Job, Report
from stampede.app.session import precompile
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.widgets import Bar, Caption, Column, Icon, Label, Widget, centred
from stampede.sim.scene.scene import ObjectSpec, Scene

if TYPE_CHECKING:
    from stampede.game import Game
    from stampede.sim.commands import Command
    from stampede.sim.herd.warm_up import Stage

_warm: set["Stage"] = set()
_SHOWS_PROPS = ("predator", "cat", "fan", "coffee", "ramp", "catapult", "mug")
_NOTE_COLOURS = (theme.CORAL, theme.HONEY, theme.TEAL, theme.PLUM)


def prepare(scene: Scene, report: Report) -> None:
    """Compile, or load from the cache, all that a scene's ticks and looks will call."""
    report("Grinding the beans", 0.05)
    _from_the_cache(lambda: rehearse_scene(scene), lambda: _tasks_for(scene), report)
    if scene.show:
        prepare(_all_that_may_come(scene), report)
    report("Tuning up", 0.95)


def _all_that_may_come(scene: Scene) -> Scene:
    """A plain desk with one of each, so that nothing compiles in the middle of a show."""
    from stampede.sim.scene.settings import BoidSettings, Desk

    assert scene.show
    kinds = dict.fromkeys([*(each.kind for each in scene.show.cast), *_SHOWS_PROPS])
    side = math.ceil(math.sqrt(len(kinds)))
    objects = tuple(
        ObjectSpec(kind=kind, x=(n % side + 0.5) / side, y=(n // side + 0.5) / side)
        for n, kind in enumerate(kinds)
    )
    roast = scene.boids.revised(route=(), mug="lefttop", chases=None, flees=None)
    moths = BoidSettings(name=f"{roast.name} moths", body="moth", charge=True, max_number=12)
    desk = Desk(width=3 * side, depth=3 * side, edges=scene.desk.edges)
    herds = (roast, moths)[: 1 + bool(scene.show.gifts.moths)]
    changes = {"desk": desk, "objects": objects, "herds": herds, "trails": (), "show": None}
    return scene.model_copy(update=changes)


def _from_the_cache(
    rehearse: Callable[[], None], tasks: Callable[[], Sequence[precompile.Task]], report: Report
) -> None:
    """Rehearse with no compiling or, if that fails, have the tasks compiled first."""
    from stampede.compute.jit import NotCached, cached_only

    with contextlib.suppress(NotCached), cached_only():
        rehearse()
        return
    precompile.compile_all(tasks(), report)
    rehearse()
    precompile.compile_the_rest_unseen()


def _tasks_for(scene: Scene) -> list[precompile.Task]:
    """Worked out with no game, since making one compiles."""
    from stampede.files.catalogue import catalogue
    from stampede.sim.herd.warm_up import stages_for
    from stampede.sim.scene.behaviours import BEHAVIOURS

    kinds = catalogue() | scene.kinds
    behaviours = {kinds[spec.kind].behaviour for spec in scene.objects}
    tasks = [precompile.task_for(name, BEHAVIOURS[name].loose) for name in sorted(behaviours)]
    has_height = any(BEHAVIOURS[name].gives_height for name in behaviours)
    has_height |= any(spec.upon for spec in scene.objects)
    for herd in scene.herds:
        tasks += stages_for(herd, has_height or herd.flies, scene.desk)
    return [task for task in dict.fromkeys(tasks) if task]


def rehearse_scene(scene: Scene) -> None:
    from stampede.game import Game
    from stampede.view.looks import warm_up_looks

    trial = Game(scene)
    _rehearse_herds(cold_herds(trial))
    trial.step(2)
    if any(thing.traits.loose for thing in trial.world.things.values()):
        precompile.run(("block",))
    if any(thing.kind.behaviour == "monitor" for thing in trial.world.things.values()):
        precompile.run(("monitor",))
    warm_up_looks(trial.world)


def prepare_kind(scene: Scene, kind: str, report: Report) -> None:
    """For an object that is about to join a scene."""
    prepare(scene.model_copy(update={"objects": (ObjectSpec(kind=kind, x=0.5, y=0.5),)}), report)


def prepare_log(scene: Scene, log: Iterable[tuple[int, "Command"]], report: Report) -> None:
    """For the shipped kinds that a recording will add to its scene as it plays."""
    from stampede.files.catalogue import catalogue
    from stampede.sim.commands import Add, Arrange

    kinds: set[str] = set()
    for _, command in log:
        if isinstance(command, Add):
            kinds.add(command.spec.kind)
        elif isinstance(command, Arrange):
            kinds.update(spec.kind for spec in command.scene.objects)
    for kind in sorted(kinds.intersection(catalogue()) - {spec.kind for spec in scene.objects}):
        prepare_kind(Scene(), kind, report)


def cold_herds(game: "Game") -> list["Stage"]:
    """What the next tick may need of the herds' kernels, and has not got."""
    from stampede.sim.herd.warm_up import stages_for

    world = game.world
    stages = (stages_for(herd.settings, herd.has_height, world.desk) for herd in world.herds)
    return [stage for stage in dict.fromkeys(itertools.chain(*stages)) if stage not in _warm]


def warm_up_herds(stages: Sequence["Stage"], report: Report) -> None:
    _from_the_cache(lambda: _rehearse_herds(stages), lambda: stages, report)


def _rehearse_herds(stages: Sequence["Stage"]) -> None:
    for stage in stages:
        stage.run()
    for flies, has_height in {stage[1:] for stage in stages}:
        _rehearse(flies, has_height)
    _warm.update(stages)


def _rehearse(flies: bool, has_height: bool) -> None:
    """A whole tick, and what the lab asks of a herd."""
    from stampede.game import Game

    game = Game(Scene.model_validate({"boids": {"body": "bird" if flies else "bean"}}))
    game.release([(0.5, 0.5, 0.05 * has_height)], [(0.1, 0, 0)])
    game.step(2)
    game.explain(0)
    game.measures()


def progress_card(job: Job[Any], title: str, footnote: str = "") -> Card:
    beat = math.floor(time.monotonic() * 4) % len(_NOTE_COLOURS)
    notes = [
        Icon("note", colour, 28 if index == beat else 18, width=30)
        for index, colour in enumerate(_NOTE_COLOURS)
    ]
    rows: list[Widget] = [
        centred(*notes),
        Label(title, theme.BANNER, align=0.5),
        Bar(job.share, theme.CORAL, 10),
        Label(job.label, theme.STRONG, theme.COCOA, 0.5),
    ]
    if footnote:
        rows.append(Caption(footnote, align=0.5))
    return Card("progress", Face(Column(rows, 10, width=380), (30, 24), 24), Dock.CENTRE, True)
