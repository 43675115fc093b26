"""What a scene must obey beyond its declaration: the checks that tie one part to another.

A file's reader also asks about a scene that it has salvaged, so as to find every mistake in one
run. There a required key, or a whole row of a list, may be None.
"""

import itertools
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from stampede.errors import StampedeError, is_one_line, quote, suggestion
from stampede.music.general_midi import INSTRUMENTS
from stampede.sim.scene.behaviours import BEHAVIOURS, MAX_BODIES, STEEPEST_RAMP, Traits
from stampede.sim.scene.challenge import MAX_BONUSES, Challenge, Form, Gather, Topple
from stampede.sim.scene.keys import Declaration, KeyPath
from stampede.sim.scene.scene import LONGEST_ID, MAX_OBJECTS, KindSpec, ObjectSpec, Scene, length_of
from stampede.sim.scene.settings import MAX_BOIDS, MAX_HERDS, BoidSettings
from stampede.sim.scene.show import ShowSpec

Kinds = Mapping[str, KindSpec]
Part = TypeVar("Part", bound=Declaration)

MAX_STACK = 32


class Breach(NamedTuple):
    path: KeyPath
    message: str
    fatal: bool = True
    """Whether no game could be played. A scene built in Python is let off the rest."""
    in_a_file: str = ""
    """Other words for a file's reader. The last {} stands for the line of `other`."""
    other: KeyPath = ()

    def for_a_file(self, line: int) -> str:
        if self.other:
            return str(line).join(self.in_a_file.rsplit("{}", 1))
        return self.in_a_file or self.message


def require_playable(scene: Scene, kinds: Kinds, part: KeyPath | None = None) -> None:
    """`part` is held to all that a file is held to."""
    for breach in breaches(scene, kinds):
        if breach.fatal or (part is not None and breach.path[: len(part)] == part):
            raise StampedeError(breach.message)


def breaches(scene: Scene, kinds: Kinds) -> Iterator[Breach]:
    yield from _herds(scene)
    yield from _trails(scene)
    if len(scene.objects) > MAX_OBJECTS:
        in_a_file = f"more objects than the limit of {MAX_OBJECTS}"
        message = f"a desk holds at most {MAX_OBJECTS} objects"
        yield Breach(("objects", MAX_OBJECTS), message, in_a_file=in_a_file)
        return
    objects = _Objects(kinds)
    for path, spec in _rows(scene.objects, "objects"):
        yield from objects.add(path, spec)
    yield from _stacks(objects)
    yield from _cables(objects)
    loose = [entry.path for entry in objects.by_name.values() if entry.traits.loose]
    if len(loose) > MAX_BODIES:
        yield Breach(loose[MAX_BODIES], f"a desk holds at most {MAX_BODIES} loose objects")
    yield from _routes(scene, objects)
    if scene.challenge:
        yield from _challenge(scene.challenge, objects)
    if scene.show:
        yield from _show(scene, scene.show, kinds)


def out_of_reach(scene: Scene, kinds: Kinds) -> Iterator[Breach]:
    """Goals that ask for more than there is. Such a scene still opens, so that it can be mended."""
    if not (challenge := scene.challenge):
        return
    loose = sum(BEHAVIOURS[kinds[spec.kind].behaviour].loose for spec in scene.objects)
    for path, goal in _rows(challenge.goals, "challenge", "goals"):
        if goal.seconds > challenge.seconds:
            message = (
                f"this goal takes {goal.seconds:g} s, and there are only {challenge.seconds:g}"
            )
            yield Breach((*path, "seconds"), message)
        if isinstance(goal, Topple):
            most, what = len(goal.objects) or loose, "loose objects"
        elif isinstance(goal, Gather | Form) and "max_number" not in challenge.settings:
            herd = next(herd for herd in scene.herds if goal.herd in (None, herd.name))
            most, what = herd.max_number, herd.name
        else:
            continue
        if goal.number > most:
            message = f"this goal needs {goal.number:,} {what}, and there are only {most:,}"
            yield Breach((*path, "number"), message)


def is_fit_name(name: str) -> bool:
    return len(name) <= LONGEST_ID and (name.isprintable() or is_one_line(name))


def _rows(parts: Sequence[Part] | None, *path: str) -> list[tuple[KeyPath, Part]]:
    return [((*path, index), part) for index, part in enumerate(parts or ()) if part]


def _words(path: KeyPath, part: Declaration, *keys: str) -> Iterator[tuple[KeyPath, str]]:
    """Each key's word, or each of its list of words, if the part has that key."""
    values = vars(part) | (part.model_extra or {})
    for key in keys:
        if isinstance(value := values.get(key), str):
            yield (*path, key), value
        elif isinstance(value, tuple):
            yield from (((*path, key, n), it) for n, it in enumerate(value) if isinstance(it, str))


def _unknown(
    what: str, path: KeyPath, word: str, known: Collection[str], fatal: bool = True
) -> Iterator[Breach]:
    if word not in known:
        yield Breach(path, f"{what} {quote(word)}{suggestion(word[:60], known)}", fatal)


class _Entry(NamedTuple):
    path: KeyPath
    spec: ObjectSpec
    traits: Traits
    kind: KindSpec


class _Objects:
    def __init__(self, kinds: Kinds) -> None:
        self._kinds = kinds
        self.by_name: dict[str, _Entry] = {}

    def add(self, path: KeyPath, spec: ObjectSpec) -> Iterator[Breach]:
        if (kind := self._kinds.get(spec.kind)) is None:
            for at, word in _words(path, spec, "kind"):
                yield from _unknown("unknown object", at, word, self._kinds)
        elif kind.behaviour not in BEHAVIOURS:
            message = f"{quote(spec.kind)} has the unknown behaviour {quote(kind.behaviour)}"
            yield Breach(path, message)
        else:
            entry = _Entry(path, spec, BEHAVIOURS[kind.behaviour], kind)
            yield from self._name(entry)
            yield from _own_keys(entry) if spec.own else ()

    def _name(self, entry: _Entry) -> Iterator[Breach]:
        path, spec, *_ = entry
        if not is_fit_name(spec.id):
            in_a_file = f"an id must be one line of at most {LONGEST_ID} characters"
            yield Breach(path, f"an id is one short line, not {quote(spec.id)}", False, in_a_file)
        if (first := self.by_name.setdefault(spec.name, entry)) is not entry:
            message = f"there is already a {spec.name}, and two objects cannot have one name"
            in_a_file = f"{quote(spec.name)} is given twice, first on line {{}}"
            yield Breach(path, message, True, in_a_file, first.path)

    def unknown(self, path: KeyPath, name: str, fatal: bool = True) -> Iterator[Breach]:
        return _unknown("the desk has no object called", path, name, self.by_name, fatal)


def _own_keys(entry: _Entry) -> Iterator[Breach]:
    path, spec, traits, kind = entry
    for key in spec.own:
        if key not in traits.keys.model_fields:
            in_a_file = f"{quote(spec.kind)} does not take '{key}'"
            yield Breach((*path, key), f"a {spec.kind} takes no '{key}'", False, in_a_file)
    for at, name in _words(path, spec, "instrument"):
        yield from _unknown("unknown instrument", at, name, INSTRUMENTS)
    if kind.behaviour == "ramp" and kind.box and (rise := spec.own.get("rise")):
        length = kind.box[1] * (spec.size / max(kind.box) if spec.size else 1.0)
        if rise > (most := STEEPEST_RAMP * length) + 1e-9:
            cause = f"at {length:g} m long it can rise {most:g} m, not {rise:g}"
            yield Breach((*path, "rise"), f"the ramp is too steep: {cause}")


def _chain(links: Mapping[str, str], name: str) -> list[str]:
    """An object, the one that it names, and so on, until that ends or comes round."""
    chain, met = [name], set[str]()
    while chain[-1] in links and chain[-1] not in met:
        met.add(chain[-1])
        chain.append(links[chain[-1]])
    return chain


def _in_loops(links: Mapping[str, str]) -> set[str]:
    """Those whose chains come round to themselves. No link is followed twice."""
    looped, met_from = set[str](), dict[str, str]()
    for first in links:
        name = first
        while name in links and name not in met_from:
            met_from[name], name = first, links[name]
        if met_from.get(name) == first:
            looped.update(_chain(links, name))
    return looped


def _stacks(objects: _Objects) -> Iterator[Breach]:
    links = {name: it.spec.upon for name, it in objects.by_name.items() if it.spec.upon is not None}
    for name, below in links.items():
        entry, support = objects.by_name[name], objects.by_name.get(below)
        path, chain = (*entry.path, "upon"), _chain(links, name)
        yield from objects.unknown(path, below)
        if chain[-1] == name:
            yield Breach(path, f"{quote(name)} would stand upon itself: {' upon '.join(chain)}")
        elif len(set(chain)) > MAX_STACK:
            yield Breach(path, f"a stack may be at most {MAX_STACK} objects high")
        elif not entry.traits.stackable:
            yield Breach(path, f"{quote(name)} can lie only on the desk")
        elif support and not support.kind.platform:
            yield Breach(path, f"{quote(below)} has no flat top to stand upon")
        elif support and support.traits.loose and not entry.traits.loose:
            yield Breach(path, f"{quote(below)} is loose, so only loose things can stand upon it")


def _cables(objects: _Objects) -> Iterator[Breach]:
    owns = ((name, entry.spec.own) for name, entry in objects.by_name.items())
    links = {name: own["powered_by"] for name, own in owns if "powered_by" in own}
    looped = _in_loops(links)
    for name, other in links.items():
        path, source = (*objects.by_name[name].path, "powered_by"), objects.by_name.get(other)
        yield from objects.unknown(path, other)
        if name in looped:
            yield Breach(path, f"a loop of power: {' is powered by '.join(_chain(links, name))}")
        elif source and not (source.traits.living or source.traits.powers):
            yield Breach(path, f"{quote(other)} gives no power; name a scale or a toy")


def _herd_rows(scene: Scene) -> list[tuple[KeyPath, BoidSettings]]:
    return [(("boids",), scene.boids), *_rows(scene.herds[1:], "herds")]


def _herds(scene: Scene) -> Iterator[Breach]:
    if len(scene.herds) > MAX_HERDS:
        message = f"more herds than the limit of {MAX_HERDS}, counting {scene.boids.name}"
        yield Breach(("herds", MAX_HERDS - 1), message)
        return
    herds = _herd_rows(scene)
    names, total = list[str](), 0
    for path, herd in herds:
        if herd.name in names:
            yield Breach((*path, "name"), f"there is a herd called {quote(herd.name)} already")
        elif not is_fit_name(herd.name):
            message = f"a herd's name must be one line of at most {LONGEST_ID} characters"
            yield Breach((*path, "name"), message)
        names.append(herd.name)
        if total <= MAX_BOIDS < (total := total + herd.max_number):
            message = f"the herds may have at most {MAX_BOIDS:,} boids in all, not {total:,}"
            yield Breach((*path, "max_number"), message)
        if herd.catches and not herd.chases:
            yield Breach((*path, "catches"), "catches needs a herd that this one chases", False)
        for at, other in _words(path, herd, "chases", "flees"):
            if other == herd.name:
                yield Breach(at, f"{quote(other)} {at[-1]} itself; name another herd")
    users: list[tuple[KeyPath, Any]] = [*herds, *_rows(scene.trails, "trails")]
    users += [row for row in _rows(scene.objects, "objects") if row[1].own]
    for key in ("goals", "limits", "solution") if scene.challenge else ():
        users += _rows(getattr(scene.challenge, key), "challenge", key)
    for path, part in users:
        for at, name in _words(path, part, "herd", "likes", "chases", "flees"):
            yield from _unknown("unknown herd", at, name, names)


def _trails(scene: Scene) -> Iterator[Breach]:
    desk, total = scene.desk, 0.0
    is_fixed = desk.sugar == 0  # Nobody can draw or rub out, so the scene's own trails stay.
    for path, trail in _rows(scene.trails, "trails"):
        total += (length := length_of(trail.points or (), desk.width, desk.depth))
        if trail.points and not length:
            yield Breach(path, "a trail needs two different points")
        elif total > scene.sugar + 1e-3 and not is_fixed:
            cause = f"this desk has sugar for {scene.sugar:g} m"
            yield Breach(path, f"the trails would be {total:.2f} m long, and {cause}")
            return


def _routes(scene: Scene, objects: _Objects) -> Iterator[Breach]:
    for path, herd in _herd_rows(scene):
        for at, name in _words(path, herd, "route"):
            yield from objects.unknown(at, name)
            if (entry := objects.by_name.get(name)) and (entry.traits.loose or entry.traits.taps):
                yield Breach(at, f"{quote(name)} moves about, so a route cannot stop at it")
        if herd.route and any(a == b for a, b in itertools.pairwise(herd.route)):
            yield Breach((*path, "route"), "a route cannot stop at one object twice running")


def _show(scene: Scene, show: ShowSpec, kinds: Kinds) -> Iterator[Breach]:
    if scene.challenge:
        yield Breach(("show",), "a desk may be a challenge or a show, but not both")
    lives = {name for name, traits in BEHAVIOURS.items() if traits.living}
    living = [name for name, kind in kinds.items() if kind.behaviour in lives]
    for path, performer in _rows(show.cast, "show", "cast"):
        for at, kind in _words(path, performer, "kind"):
            yield from _unknown("a band has no use for", at, kind, living)


def _challenge(challenge: Challenge, objects: _Objects) -> Iterator[Breach]:
    for path, key in _words(("challenge",), challenge, "settings"):
        yield from _unknown("unknown setting", path, key, BoidSettings.model_fields, False)
    goals = _rows(challenge.goals, "challenge", "goals")
    parts: list[tuple[KeyPath, Any]] = [*goals, *_rows(challenge.limits, "challenge", "limits")]
    for path, part in parts:
        for at, name in _words(path, part, "object", "place", "objects"):
            yield from objects.unknown(at, name)
            if "objects" in at and name in objects.by_name:
                yield from _unsuited(at, vars(part), objects.by_name[name])
    bonuses = [path for path, part in parts if part.bonus]
    if len(bonuses) > MAX_BONUSES:
        yield Breach(bonuses[MAX_BONUSES], f"there are stars for only {MAX_BONUSES} bonuses")
    if goals and all(goal.bonus for _, goal in goals):
        yield Breach(goals[0][0], "a challenge needs a goal that is not a bonus")
    taps = 0
    for path, step in _rows(challenge.solution, "challenge", "solution"):
        for at, name in (*_words(path, step, "upon"), *list(_words(path, step, "handle"))[:1]):
            yield from objects.unknown(at, name, fatal=False)
        for at, name in _words(path, step, "move", "turn"):
            yield from objects.unknown(at, name, fatal=False)
            if name in objects.by_name and objects.by_name[name].spec.locked:
                yield Breach(at, f"the solution moves {quote(name)}, which is locked", False)
        for at, name in _words(path, step, "tap"):
            yield from objects.unknown(at, name, fatal=False)
            if (taps := taps + 1) == challenge.taps + 1:
                yield Breach(at, f"the solution taps more often than taps, {challenge.taps}", False)
        if len(step.draw) == 1:
            yield Breach((*path, "draw"), "a trail needs two different points")
        for key in step.set:
            if key not in (*challenge.settings, "route"):
                message = f"the solution sets '{key}', which is not among the settings"
                yield Breach((*path, "set", key), message, False)


def _unsuited(path: KeyPath, keys: Mapping[str, Any], entry: _Entry) -> Iterator[Breach]:
    """Whether one of a goal's or a limit's `objects` cannot do what it asks."""
    name = quote(entry.spec.name)
    match keys.get("goal", keys.get("limit")):
        case "topple" | "standing" if not entry.traits.loose:
            yield Breach(path, f"{name} is not loose, so it cannot fall")
        case "melody" if entry.kind.behaviour != "chime":
            yield Breach(path, f"{name} is not a chime")
        case "run" if "powered_by" not in entry.traits.keys.model_fields:
            yield Breach(path, f"{name} is not a machine")
        case "in_tune" | "asleep" if not entry.traits.living:
            yield Breach(path, f"{name} can neither wake nor play", False)
