"""A game as Python programs see it: commands by name, readings, pictures and saves."""

import dataclasses
import logging
import math
import numbers
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, Self, get_args, get_origin

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stampede.errors import StampedeError, quote, suggestion
from stampede.files.spelling import recognise
from stampede.playthrough import Playthrough, whole
from stampede.sim import RULES_VERSION
from stampede.sim.challenges import solution
from stampede.sim.commands import (
    Add,
    Arrange,
    Choose,
    Draw,
    Move,
    Recall,
    Release,
    Remove,
    RubOut,
    Set,
    Tap,
    Tune,
    Turn,
    UseRules,
)
from stampede.sim.herd.measures import Measures, measure
from stampede.sim.herd.own.library import Given, Library, as_rules, assigned, newest
from stampede.sim.herd.own.rule import MAX_RULES, values_of, with_values
from stampede.sim.scene.scene import ObjectSpec, Scene, TrailSpec
from stampede.sim.scene.settings import BoidSettings
from stampede.sim.world.readings import Boids, DeskObject, Explanation, ShowReading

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


class Game(Playthrough):
    """A desk in play. The same scene, seed and commands always give the same game.

    Commands apply at once. One that is refused raises `StampedeError` and changes nothing.
    `threads` caps the cores that a large herd uses, and has no effect on the result.
    `rules` are functions of your own: a list for the first herd, or lists by the names of herds.
    Whatever takes a `herd` means the first when it is left out.
    """

    def __init__(
        self, scene: Scene, seed: int = 1, *, threads: int | None = None, rules: Given | None = None
    ) -> None:
        threads = None if threads is None else whole(threads, "threads", least=1)
        super().__init__(_scene(scene), whole(seed, "seed"), threads)
        if given := as_rules(rules):
            self.use_rules(given)

    def sample(self, ticks: int, every: int = 1, *, herd: str | None = None) -> Table:
        """Step on, and return a table of the measures after `every` ticks, again and again."""
        times, rest = divmod(whole(ticks, "ticks"), whole(every, "every", least=1))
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

    def follow_solution(self) -> None:
        """Play the challenge's own solution. Call this before the first tick."""
        if not (self.scene.challenge and self.scene.challenge.solution):
            raise StampedeError("this scene is not a challenge with a solution")
        self.follow(list(solution.moves(self.scene, self.scene.challenge)))

    # Commands

    def move(self, name: str, x: float, y: float, *, upon: str | None = None) -> None:
        """Put an object at these fractions of the desk, or as near as there is room.

        What stands upon it goes along. Without `upon`, it keeps to its support while over that.
        """
        self.do(Move(name, _real(x, "x"), _real(y, "y"), upon))

    def turn(self, name: str, angle: float) -> None:
        """Face an object so many degrees clockwise from the front."""
        self.do(Turn(name, _real(angle, "angle")))

    def tap(self, name: str) -> None:
        """Click a cube, which calls, or an eraser, which stomps on the next beat."""
        self.do(Tap(name))

    def set(self, *, herd: str | None = None, **settings: Any) -> None:
        """Change any keys under `boids:`, for one herd."""
        for key, choices in _CHOICES.items():
            if isinstance(word := settings.get(key), str):
                settings[key] = recognise(word, choices) or word
        valid = self._world.find_herd(herd).settings.changed_in_play(settings)
        self.do(Set(valid.model_dump(mode="json", include={*settings}), herd))

    def add(self, kind: str, x: float, y: float, **keys: Any) -> str:
        """Add an object, with any other keys that a scene file could give it. Return its name."""
        free = self._world.tabletop.free_id(str(kind))
        spec = ObjectSpec.checked({"kind": kind, "id": free, "x": x, "y": y, **keys})
        self.do(Add(spec))
        return spec.name

    def remove(self, name: str) -> None:
        self.do(Remove(name))

    def release(self, position: ArrayLike, velocity: ArrayLike, *, herd: str | None = None) -> int:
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
        if not arrays[0].shape == arrays[1].shape == (0,):  # Two empty lists release nobody.
            self.do(Release(arrays[0], arrays[1], herd))
        return min(room, len(arrays[0]))

    def recall(self, ids: ArrayLike, *, herd: str | None = None) -> None:
        """Send the boids with these ids back to their mug, to leave it again at its rate."""
        try:
            given = np.ravel(list(ids) if isinstance(ids, set | frozenset) else ids)
        except ValueError:  # Its rows differ in length.
            given = np.array([None])
        if given.size and (given.dtype.kind not in "iu" or given.min() < 0):
            raise StampedeError(
                f"ids must be whole numbers, such as herd.id[mask], not {ids!r:.60}"
            )
        self.do(Recall(tuple(map(int, given.tolist())), herd))

    def tune(self, name: str, **keys: Any) -> None:
        """Change a toy's `part`, `instrument` or `pattern`, or a chime's `note`."""
        self.do(Tune(name, keys))

    def trail(self, points: ArrayLike, *, herd: str | None = None) -> None:
        """Draw a sugar trail through points given in desk fractions. Ends that meet make a loop."""
        given = points.tolist() if isinstance(points, np.ndarray) else points
        self.do(Draw(TrailSpec.checked({"points": given, "herd": herd})))

    def route(self, stops: Iterable[str] | None, *, herd: str | None = None) -> None:
        """Send a herd from its mug past these objects and back, in place of its last route.

        With no stops it circles its mug, and with None it has no route.
        """
        self.set(herd=herd, route=None if stops is None else _names(stops))

    def sugar_for(self, stops: Iterable[str], *, herd: str | None = None) -> float:
        """The metres that such a route would take. With no way to a stop, that is infinite."""
        route = self.world.route_past(_names(stops), self.world.find_herd(herd))
        return math.inf if route.unreached else route.sugar

    def choose(self, gift: str, *, herd: str | None = None) -> None:
        """Take one of `show.offer`. `herd` is for a gift that goes to one roast."""
        self.do(Choose(gift, herd))

    def rub_out(self, x: float = 0.5, y: float = 0.5, radius: float = 1000) -> None:
        """Take away the trail within `radius` metres of a place. By default that is all of it."""
        self.do(RubOut(_real(x, "x"), _real(y, "y"), _real(radius, "radius")))

    def arrange(self, scene: Scene) -> None:
        """Make the desk match a scene, keeping the herd and the meters of objects that stay."""
        self.do(Arrange(_scene(scene)))

    # Rules of your own

    def use_rules(self, rules: Given | None) -> None:
        """Replace all of your own rules. The values that they keep, and their settings, stay."""
        every = assigned(as_rules(rules), self.settings.name)
        wanted = newest(every)
        for herd, count in Counter(rule.herd for rule in wanted).items():
            self._world.find_herd(herd)
            if count > MAX_RULES:
                raise StampedeError(f"a herd takes at most {MAX_RULES} rules, not {count}")
        supplies = self._world.supplies
        self._world.supplies = supplies._replace(library=supplies.library.plus(every))
        self.do(UseRules(tuple(rule.named for rule in wanted)))

    def set_rule(self, rule: str, /, *, herd: str | None = None, **numbers: float) -> None:
        """Change a rule's `weight`, or any of its arguments that has a number as its default."""
        found = [it for it in self._world.rules if it.name == rule and herd in (None, it.herd)]
        if not found:
            advice = suggestion(str(rule)[:60], self.rules(herd))
            raise StampedeError(f"no rule is named {quote(rule)}{advice}")
        chosen = found[0]
        settings = self._world.find_herd(chosen.herd).settings
        values = {key: _real(value, key) for key, value in numbers.items()}
        self.set(herd=chosen.herd, rule_settings=with_values(chosen, settings, values))

    def rules(self, herd: str | None = None) -> dict[str, dict[str, float]]:
        """One herd's own rules by name, each with its weight and arguments as they stand."""
        settings = self._world.find_herd(herd).settings
        rules = (rule for rule in self._world.rules if rule.herd == settings.name)
        return {rule.name: values_of(rule, settings) for rule in rules}

    # Readings

    @property
    def boids(self) -> Boids:
        """The first herd, seen from above."""
        return Boids.of(self._world.herds[0], self._world.rulebooks.get(self.settings.name), 2)

    @property
    def herds(self) -> Mapping[str, Boids]:
        herds, books = self._world.herds, self._world.rulebooks
        return MappingProxyType({it.name: Boids.of(it, books.get(it.name), 3) for it in herds})

    @property
    def objects(self) -> Mapping[str, DeskObject]:
        things, desk = self._world.things, self._world.tabletop.desk
        return MappingProxyType({name: DeskObject.of(things[name], desk) for name in things})

    @property
    def settings(self) -> BoidSettings:
        return self._world.herds[0].settings

    @property
    def fallen(self) -> int:
        """How many times a boid has gone over the edge."""
        return sum(herd.fallen for herd in self._world.herds)

    @property
    def show(self) -> ShowReading | None:
        """A copy, as it stands. It is None on a desk that is no show."""
        return ShowReading.of(self._world)

    @property
    def assets(self) -> Mapping[str, bytes]:
        return MappingProxyType(dict(self._world.scene.assets))

    def measures(self, herd: str | None = None) -> Measures:
        return measure(self._world.find_herd(herd), self._world.tabletop.desk)

    def explain(self, boid: int, herd: str | None = None) -> Explanation | None:
        """What the boid with this id sees and why it steers as it does. None if it is not out."""
        found = self._world.find_herd(herd)
        slots = np.flatnonzero(found.id == _real(boid, "a boid's id"))
        desk, book = self._world.tabletop.desk, self._world.rulebooks.get(found.name)
        return Explanation.of(found, int(slots[0]), desk, book) if len(slots) else None

    def __repr__(self) -> str:
        herds = ", ".join(f"{herd.count:,} {herd.name}" for herd in self._world.herds)
        return f"<Game {quote(self.scene.title or 'untitled')} at tick {self.tick:,}: {herds}>"

    # Pictures. What draws them is imported late, since it is heavy.

    def picture(
        self,
        size: tuple[int, int] = (640, 360),
        *,
        view: int = 1,
        bounds: bool = False,
        marks: bool = False,
    ) -> "Image":
        """The desk as it stands, with no screen. `view` is 1, 2 from above, or 3 from the mug."""
        from stampede.export import notebook

        return notebook.picture(self, size, view=view, bounds=bounds, marks=marks)

    def film(
        self,
        seconds: float = 4,
        size: tuple[int, int] = (640, 360),
        *,
        camera: str | None = None,
        view: int | None = None,
        marks: bool = False,
        quality: Literal["low", "medium", "high"] = "high",
    ) -> "Clip":
        """Step on by so many seconds, and film them. The result plays in a notebook.

        `camera` is "auto", "follow", "orbit" or "ride". A `view` alone gives a still camera.
        """
        from stampede.export import notebook

        style = {"camera": camera, "view": view, "marks": marks, "quality": quality}
        return notebook.film(self, _real(seconds, "seconds"), size, **style)

    def _repr_png_(self) -> bytes | None:
        from stampede.export import notebook

        return notebook.png_or_nothing(self)

    # Keeping

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a `.stampede` file, which is both a save and a recording."""
        from stampede.files.saves.save_file import write_save

        write_save(path, self.recording())

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, rules: Given | None = None) -> Self:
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
            if recording.version > RULES_VERSION:
                advice = "it was made under newer rules; `stampede replay` can still play it"
                raise StampedeError(f"{path}: {advice}") from None
            raise StampedeError(f"{path}: this save is damaged: {error}") from None
        if isinstance(rules, Library):  # It is only on offer.
            return game
        if changed := library.changed(recording.state.rules):
            _log.warning("%s: %s", path, changed)
        known = {(name.herd, name.name) for name in recording.rules_used()}
        given = assigned(library, game.settings.name)
        added = [rule for rule in given if (rule.herd, rule.name) not in known]
        if added or changed:
            game.use_rules([*game._world.rules, *added])
        return game


def _real(value: float, name: str) -> float:
    if not isinstance(value, numbers.Real):
        raise StampedeError(f"{name} must be a number, not {value!r}")
    try:
        return float(value)
    except OverflowError:
        raise StampedeError(f"{name} is too large") from None


def _names(stops: Iterable[str]) -> list[str]:
    if isinstance(stops, str) or not isinstance(stops, Iterable):
        raise StampedeError(f"stops are a list of names, such as ['flower-1'], not {stops!r:.60}")
    return list(stops)


def _scene(value: Scene) -> Scene:
    if not isinstance(value, Scene):
        raise StampedeError(f"{value!r:.60} is not a Scene; read one with stampede.load_scene")
    return value
