"""The one door to the world: commands go in, ticks pass, readings come out."""

import copy
import dataclasses
import itertools
import logging
import numbers
import os
from array import array
from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, get_args, get_origin

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stampede.errors import RuleError, StampedeError, quote, suggestion
from stampede.files.catalogue import assets_for, catalogue
from stampede.files.spelling import recognise
from stampede.sim import solution
from stampede.sim.commands import (
    Add,
    Arrange,
    Command,
    Draw,
    Move,
    Release,
    Remove,
    RubOut,
    Set,
    Tune,
    Turn,
    UseRules,
)
from stampede.sim.declarations.saved import read_state, write_state
from stampede.sim.events import Event
from stampede.sim.herd.own.library import Given, Library, as_rules, newest
from stampede.sim.herd.own.rule import MAX_RULES, values_of, with_values
from stampede.sim.measures import Measures, measure
from stampede.sim.progress import Progress
from stampede.sim.readings import Boids, Boids3D, DeskObject, Explanation, FrozenMapping
from stampede.sim.recording import DIGEST_TICKS, Recording, checksum
from stampede.sim.scene import KindSpec, ObjectSpec, Scene, TrailSpec
from stampede.sim.settings import FIRST_HERD, BoidSettings
from stampede.sim.world import snapshot
from stampede.sim.world.apply_commands import apply_command, arrange, checked
from stampede.sim.world.view import WorldView
from stampede.sim.world.world import World

if TYPE_CHECKING:
    from PIL.Image import Image

    from stampede.export.notebook import Clip

Table = dict[str, NDArray[Any]]

_log = logging.getLogger(__name__)
_CHOICES = {
    key: get_args(option)
    for key, field in BoidSettings.model_fields.items()
    for option in (field.annotation, *get_args(field.annotation))
    if get_origin(option) is Literal
}


class Game:
    """A desk in play. The same scene, seed and commands always give the same game.

    Commands apply at once. One that is refused raises `StampedeError` and changes nothing.
    `threads` caps the cores that a large herd uses, and has no effect on the result.
    `rules` are functions of your own: a list for the first herd, or lists by the names of herds.
    """

    def __init__(
        self, scene: Scene, seed: int = 1, *, threads: int | None = None, rules: Given | None = None
    ) -> None:
        self.scene = _scene(scene)
        """The scene as it started. `layout()` gives it as it now stands."""
        self.seed = _whole(seed, "seed")
        self._threads = None if threads is None else _whole(threads, "threads", least=1)
        self._catalogue: Mapping[str, KindSpec] = catalogue()
        self._adopt(World(scene, assets_for(scene, self._catalogue), self.seed, self._threads))
        self.log: list[tuple[int, Command]] = []
        self.checksums = array("I")
        """One for each tick so far, taken before that tick's commands."""
        self.digests: dict[int, str] = {}
        self.events: tuple[Event, ...] = ()
        """What happened in the last call of `step`, and in the commands just before it."""
        self._library = Library()
        self.follow(())
        if given := as_rules(rules):
            self.use_rules(given)

    def _adopt(self, world: World) -> None:
        self._world = world
        self._progress = copy.deepcopy(world.progress)

    @property
    def world(self) -> WorldView:
        """For the picture, the sound and the interface. It is not public API."""
        return WorldView(self._world)

    # Time

    @property
    def tick(self) -> int:
        return self._world.tick

    def step(self, ticks: int = 1) -> None:
        """Let so many sixtieths of a second pass.

        If a rule of your own fails, the tick ends without it, and then `RuleError` is raised.
        """
        for _ in range(_whole(ticks, "ticks")):
            self._world.step()
            self.checksums.append(checksum(self._world))
            if self.tick % DIGEST_TICKS == 0:
                self.digests[self.tick] = self.digest()
            self._catch_up_with_script()
            if self._world.faults and self._stops_for(self._world.faults):
                break
        self.events = tuple(self._world.events)
        self._world.events.clear()
        self._refresh_progress()
        if faults := self._world.faults:
            self._world.faults = []
            raise min(faults, key=lambda fault: isinstance(fault, RuleError))  # Ctrl-C comes first.

    def _stops_for(self, faults: list[BaseException]) -> bool:
        """A replay overrides this, to play on past a rule that failed in the game too."""
        return True

    def sample(self, ticks: int, every: int = 1, *, herd: str = FIRST_HERD) -> Table:
        """Step on, and return a table of the measures after `every` ticks, again and again."""
        times, rest = divmod(_whole(ticks, "ticks"), _whole(every, "every", least=1))
        self._world.find_herd(herd)
        when, rows = self.tick + every * np.arange(1, times + 1), []
        for _ in range(times):
            self.step(every)
            rows.append(self.measures(herd))
        if rest:
            self.step(rest)
        columns = np.reshape(rows, (times, len(Measures._fields))).T
        states = np.array([row.state for row in rows], str)
        return {"tick": when, **dict(zip(Measures._fields, columns, strict=True)), "state": states}

    def follow(self, script: Iterable[tuple[int, Command]]) -> None:
        """Give each command of a script when its tick comes, in place of any earlier script.

        What is left of a list or a tuple goes into saves and copies. A generator cannot.
        """
        self._keeps_script = isinstance(script, Sequence)
        self._later = iter(script)
        self._script = deque(self._later if self._keeps_script else ())
        self._catch_up_with_script()

    def follow_solution(self) -> None:
        """Play the challenge's own solution. Call this before the first tick."""
        if not (self.scene.challenge and self.scene.challenge.solution):
            raise StampedeError("this scene is not a challenge with a solution")
        self.follow(list(solution.moves(self.scene, self.scene.challenge)))

    def _catch_up_with_script(self) -> None:
        while True:
            if not self._script:
                self._script.extend(itertools.islice(self._later, 1))
            if not self._script or self._script[0][0] > self.tick:
                return
            self.do(self._script.popleft()[1])

    # Commands

    def do(self, command: Command) -> None:
        """Carry out a command and record it. All the methods below come here."""
        shapes = isinstance(command, Release) and (command.position.shape, command.velocity.shape)
        if shapes == ((0,), (0,)):  # Two empty lists, which release nobody.
            return
        if isinstance(command, Arrange):
            arrange(self._world, command.scene, assets_for(command.scene, self._catalogue))
        elif isinstance(command, UseRules):
            self._world.use_rules(self._library.require(command.rules))
        else:
            apply_command(self._world, command)
        self.log.append((self.tick, command))

    def move(self, name: str, x: float, y: float, *, upon: str | None = None) -> None:
        """Put an object at these fractions of the desk, or as near as there is room.

        What stands upon it goes along. Without `upon`, it keeps to its support while over that.
        """
        self.do(Move(name, _real(x, "x"), _real(y, "y"), upon))

    def turn(self, name: str, angle: float) -> None:
        """Face an object so many degrees clockwise from the front."""
        self.do(Turn(name, _real(angle, "angle")))

    def set(self, *, herd: str = FIRST_HERD, **settings: Any) -> None:
        """Change any keys under `boids:`, for one herd."""
        for key, choices in _CHOICES.items():
            if isinstance(word := settings.get(key), str):
                settings[key] = recognise(word, choices) or word
        valid = checked(BoidSettings, {**dict(self._world.find_herd(herd).settings), **settings})
        self.do(Set({key: getattr(valid, key) for key in settings}, herd))

    def add(self, kind: str, x: float, y: float, **keys: Any) -> str:
        """Add an object, with any other keys that a scene file could give it. Return its name."""
        free = next(n for n in itertools.count(1) if f"{kind}-{n}" not in self._world.things)
        spec = checked(ObjectSpec, {"kind": kind, "id": free, "x": x, "y": y, **keys})
        self.do(Add(spec))
        return spec.name

    def remove(self, name: str) -> None:
        self.do(Remove(name))

    def release(self, position: ArrayLike, velocity: ArrayLike, *, herd: str = FIRST_HERD) -> int:
        """Let boids loose, up to `max_number`, and return how many there was room for.

        Both arrays are in metres: (n, 3), or (n, 2) on the desk.
        """
        try:
            with np.errstate(over="ignore"):
                arrays = [np.array(values, np.float32) for values in (position, velocity)]
        except (TypeError, ValueError, OverflowError):
            raise StampedeError(
                "position and velocity must be arrays of numbers, (n, 2) or (n, 3)"
            ) from None
        found = self._world.find_herd(herd)
        room = found.settings.max_number - found.count
        self.do(Release(arrays[0], arrays[1], herd))
        return min(room, len(arrays[0]))

    def tune(self, name: str, **keys: Any) -> None:
        """Change a toy's `part`, `instrument` or `pattern`, or a chime's `note`."""
        self.do(Tune(name, keys))

    def trail(self, points: ArrayLike, *, herd: str | None = None) -> None:
        """Draw a sugar trail through points given in desk fractions. Ends that meet make a loop."""
        given = points.tolist() if isinstance(points, np.ndarray) else points
        self.do(Draw(checked(TrailSpec, {"points": given, "herd": herd})))

    def rub_out(self, x: float = 0.5, y: float = 0.5, radius: float = 1000) -> None:
        """Take away the trail within `radius` metres of a place. By default that is all of it."""
        self.do(RubOut(_real(x, "x"), _real(y, "y"), _real(radius, "radius")))

    def arrange(self, scene: Scene) -> None:
        """Make the desk match a scene, keeping the herd and the meters of objects that stay."""
        self.do(Arrange(_scene(scene)))

    # Rules of your own

    def use_rules(self, rules: Given | None) -> None:
        """Replace all of your own rules. The values that they keep, and their settings, stay."""
        every = as_rules(rules)
        wanted = newest(every)
        for herd, count in Counter(rule.herd for rule in wanted).items():
            self._world.find_herd(herd)
            if count > MAX_RULES:
                raise StampedeError(f"a herd takes at most {MAX_RULES} rules, not {count}")
        self._library = self._library.plus(every)
        self.do(UseRules(tuple(rule.named for rule in wanted)))

    def set_rule(self, rule: str, /, *, herd: str | None = None, **numbers: float) -> None:
        """Change a rule's `weight`, or any of its arguments that has a number as its default."""
        found = [it for it in self._world.rules if it.name == rule and herd in (None, it.herd)]
        if not found:
            advice = suggestion(str(rule)[:60], self.rules(herd or FIRST_HERD))
            raise StampedeError(f"no rule is named {quote(rule)}{advice}")
        chosen = found[0]
        settings = self._world.find_herd(chosen.herd).settings
        values = {key: _real(value, key) for key, value in numbers.items()}
        self.set(herd=chosen.herd, rule_settings=with_values(chosen, settings, values))

    def rules(self, herd: str = FIRST_HERD) -> dict[str, dict[str, float]]:
        """One herd's own rules by name, each with its weight and arguments as they stand."""
        settings = self._world.find_herd(herd).settings
        return {it.name: values_of(it, settings) for it in self._world.rules if it.herd == herd}

    # Readings

    @property
    def boids(self) -> Boids:
        """The first herd, seen from above."""
        return Boids.of(self._world.herds[0], self._world.rulebooks.get(FIRST_HERD))

    @property
    def herds(self) -> Mapping[str, Boids3D]:
        herds, books = self._world.herds, self._world.rulebooks
        return FrozenMapping({herd.name: Boids3D.of(herd, books.get(herd.name)) for herd in herds})

    @property
    def objects(self) -> Mapping[str, DeskObject]:
        things, desk = self._world.things, self._world.tabletop.desk
        return FrozenMapping({name: DeskObject.of(things[name], desk) for name in things})

    @property
    def settings(self) -> BoidSettings:
        return self._world.herds[0].settings

    @property
    def fallen(self) -> int:
        """How many times a boid has gone over the edge."""
        return sum(herd.fallen for herd in self._world.herds)

    @property
    def progress(self) -> Progress | None:
        """How the challenge stands, if the scene is one. It is a copy that keeps up with play."""
        self._refresh_progress()
        return self._progress

    def _refresh_progress(self) -> None:
        if self._progress:
            write_state(self._progress, read_state(self._world.progress))

    @property
    def assets(self) -> Mapping[str, bytes]:
        return FrozenMapping(self._world.scene.assets)

    def layout(self) -> Scene:
        """The desk as it now stands, with each object where it was last put."""
        return self._world.layout()

    def measures(self, herd: str = FIRST_HERD) -> Measures:
        return measure(self._world.find_herd(herd), self._world.tabletop.desk)

    def explain(self, boid: int, herd: str = FIRST_HERD) -> Explanation | None:
        """What the boid with this id sees and why it steers as it does. None if it is not out."""
        found = self._world.find_herd(herd)
        slots = np.flatnonzero(found.id == _real(boid, "a boid's id"))
        desk, book = self._world.tabletop.desk, self._world.rulebooks.get(herd)
        return Explanation.of(found, int(slots[0]), desk, book) if len(slots) else None

    def digest(self) -> str:
        """A hash of all that affects the future."""
        return snapshot.take(self._world).digest()

    def __repr__(self) -> str:
        herds = ", ".join(f"{herd.count:,} {herd.name}" for herd in self._world.herds)
        return f"<Game {quote(self.scene.title or 'untitled')} at tick {self.tick:,}: {herds}>"

    # Pictures. They are the one place where this layer calls on those above it.

    def picture(
        self, size: tuple[int, int] = (640, 360), *, view: int = 1, bounds: bool = False
    ) -> "Image":
        """The desk as it stands, with no screen. `view` is 1, 2 from above, or 3 from the mug."""
        from stampede.export import notebook

        return notebook.picture(self, size, view, bounds)

    def film(
        self, seconds: float = 4, size: tuple[int, int] = (640, 360), *, view: int = 1
    ) -> "Clip":
        """Step on by so many seconds, and film them. The result plays in a notebook."""
        from stampede.export import notebook

        return notebook.film(self, _real(seconds, "seconds"), size, view)

    def _repr_png_(self) -> bytes | None:
        from stampede.export import notebook

        return notebook.png_or_nothing(self)

    # Keeping

    def recording(self) -> Recording:
        """A copy of the game so far."""
        return Recording(
            self.scene,
            self.seed,
            snapshot.take(self._world),
            tuple(self.log),
            self.checksums[:],
            dict(self.digests),
            catalogue=dict(self._catalogue),
            script=tuple(self._script) if self._keeps_script else (),
            library=self._library,
        )

    @classmethod
    def resume(cls, recording: Recording) -> "Game":
        """Carry on from where a recording ends."""
        game = cls._empty(recording)
        assets = assets_for(recording.state.layout, game._catalogue)
        rules = game._library.require(recording.state.rules)
        game._adopt(snapshot.restore(recording.state, assets, rules=rules))
        game.log, game.digests = list(recording.log), dict(recording.digests)
        game.checksums = array("I", recording.checksums)
        game.follow(recording.script)
        return game

    @classmethod
    def replaying(cls, recording: Recording) -> "Game":
        """A recording's game at its start, which gives itself the recorded commands as it steps."""
        game = cls._empty(recording)
        game._library.require(recording.rules_used())
        game._adopt(World(game.scene, assets_for(game.scene, game._catalogue), game.seed))
        game.follow(recording.log)
        return game

    @classmethod
    def _empty(cls, recording: Recording) -> "Game":
        """With nothing laid out yet, since today's catalogue may not be the recording's."""
        game = cls(Scene(), recording.seed)
        game.scene, game._catalogue = recording.scene, {**catalogue(), **recording.catalogue}
        game._library = Library(recording.library)
        return game

    def __copy__(self) -> "Game":
        return copy.deepcopy(self)

    def __getstate__(self) -> dict[str, Any]:
        # The kernels' tables are views of shared memory, which copying would part.
        return vars(self) | {"_world": snapshot.take(self._world)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        taken = state["_world"]
        assets = assets_for(taken.layout, self._catalogue)
        rules = self._library.require(taken.rules)
        self._adopt(snapshot.restore(taken, assets, self._threads, rules))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a `.stampede` file, which is both a save and a recording."""
        from stampede.files.saves.save_file import write_save

        write_save(path, self.recording())

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, rules: Given | None = None) -> "Game":
        """A save holds no code, so one that was made with rules of your own must be given them."""
        from stampede.files.saves.save_file import read_save

        library = Library(as_rules(rules))
        recording = dataclasses.replace(read_save(path), library=library)
        try:
            library.require(recording.state.rules)
        except StampedeError as error:
            raise StampedeError(f"{path}: {error}") from None
        try:
            game = cls.resume(recording)
        except StampedeError as error:
            if recording.rules > snapshot.RULES_VERSION:
                advice = "it was made under newer rules; `stampede replay` can still play it"
                raise StampedeError(f"{path}: {advice}") from None
            raise StampedeError(f"{path}: this save is damaged: {error}") from None
        if isinstance(rules, Library):  # It is only on offer.
            return game
        if changed := library.changed(recording.state.rules):
            _log.warning("%s: %s", path, changed)
        known = {(name.herd, name.name) for name in recording.rules_used()}
        added = [rule for rule in library if (rule.herd, rule.name) not in known]
        if added or changed:
            game.use_rules([*game._world.rules, *added])
        return game


def _whole(value: int, name: str, least: int = 0) -> int:
    if not isinstance(value, numbers.Integral) or value < least:
        raise StampedeError(f"{name} must be a whole number, {least} or more, not {value!r}")
    return int(value)


def _real(value: float, name: str) -> float:
    if not isinstance(value, numbers.Real):
        raise StampedeError(f"{name} must be a number, not {value!r}")
    try:
        return float(value)
    except OverflowError:
        raise StampedeError(f"{name} is too large") from None


def _scene(value: Scene) -> Scene:
    if not isinstance(value, Scene):
        raise StampedeError(f"{value!r:.60} is not a Scene; read one with stampede.load_scene")
    return value
