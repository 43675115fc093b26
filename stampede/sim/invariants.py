"""What a scene must obey beyond its declaration: the rules that tie one part to another.

They take plain data, in which any value may be missing or of the wrong type. So a file's reader can
ask before pydantic does, and find every mistake in one run.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pydantic import ValidationError

from stampede.errors import StampedeError, quote, suggestion
from stampede.music.general_midi import INSTRUMENTS
from stampede.sim.challenge import MAX_BONUSES
from stampede.sim.declarations.behaviours import (
    BEHAVIOURS,
    MAX_BODIES,
    STEEPEST_RAMP,
    BehaviourKeys,
    Traits,
)
from stampede.sim.desk.trails import length_of
from stampede.sim.scene import LONGEST_ID, MAX_OBJECTS, KindSpec, Scene, TrailSpec, sugar_for
from stampede.sim.settings import FIRST_HERD, MAX_BOIDS, MAX_HERDS, BoidSettings, Desk

Place = tuple[str | int, ...]
"""The keys and indices that lead to a value, such as ("objects", 2, "x")."""
Data = dict[str, Any]

MAX_STACK = 32
_CHALLENGE = ("challenge",)


class Breach(NamedTuple):
    place: Place
    message: str
    fatal: bool = True
    """Whether no game could be played. A scene built in Python is let off the rest."""
    in_a_file: str = ""
    """Other words for a file's reader. The last {} stands for the line of `other`."""
    other: Place = ()

    def for_a_file(self, line: int) -> str:
        if self.other:
            return str(line).join(self.in_a_file.rsplit("{}", 1))
        return self.in_a_file or self.message


def require_playable(scene: Scene, kinds: Mapping[str, KindSpec]) -> None:
    for breach in breaches(scene.model_dump(mode="json"), kinds):
        if breach.fatal:
            raise StampedeError(breach.message)


def require_valid(scene: Scene, kinds: Mapping[str, KindSpec], part: Place) -> None:
    """Hold one part of a scene to all that a file is held to."""
    for breach in breaches(scene.model_dump(mode="json"), kinds):
        if breach.fatal or breach.place[: len(part)] == part:
            raise StampedeError(breach.message)


def breaches(scene: Data, kinds: Mapping[str, KindSpec]) -> Iterator[Breach]:
    yield from _herds(scene)
    yield from _trails(scene)
    rows = list(rows_of(scene, "objects", ()))
    if len(rows) > MAX_OBJECTS:
        in_a_file = f"more objects than the limit of {MAX_OBJECTS}"
        message = f"a desk holds at most {MAX_OBJECTS} objects"
        yield Breach(rows[MAX_OBJECTS][0], message, in_a_file=in_a_file)
        return
    objects = _Objects(kinds)
    for place, row in rows:
        yield from objects.add(place, row)
    yield from _stacks(objects)
    yield from _cables(objects)
    loose = [entry.place for entry in objects.by_name.values() if entry.traits.loose]
    if len(loose) > MAX_BODIES:
        yield Breach(loose[MAX_BODIES], f"a desk holds at most {MAX_BODIES} loose objects")
    if isinstance(scene.get("challenge"), dict):
        yield from _challenge(scene["challenge"], objects)


def rows_of(data: Data, key: str, place: Place) -> Iterator[tuple[Place, Data]]:
    """The well-formed items of a list, and their places."""
    items = data.get(key)
    for index, row in enumerate(items if isinstance(items, list) else ()):
        if isinstance(row, dict):
            yield (*place, key, index), row


def words_of(row: Data, key: str, place: Place) -> Iterator[tuple[Place, str]]:
    """A key's word, or each of its list of words, and their places."""
    value = row.get(key)
    if isinstance(value, str):
        yield (*place, key), value
    for index, word in enumerate(value if isinstance(value, list) else ()):
        if isinstance(word, str):
            yield (*place, key, index), word


def is_fit_name(name: str) -> bool:
    return name.isprintable() and len(name) <= LONGEST_ID


class _Entry(NamedTuple):
    place: Place
    row: Data
    traits: Traits
    kind: KindSpec


class _Objects:
    def __init__(self, kinds: Mapping[str, KindSpec]) -> None:
        self._kinds = kinds
        self.by_name: dict[str, _Entry] = {}

    def add(self, place: Place, row: Data) -> Iterator[Breach]:
        kind = row.get("kind")
        if not isinstance(kind, str):
            return
        if kind not in self._kinds:
            advice = suggestion(kind[:60], self._kinds)
            yield Breach((*place, "kind"), f"unknown object {quote(kind)}{advice}")
        elif (behaviour := self._kinds[kind].behaviour) not in BEHAVIOURS:
            yield Breach(place, f"{quote(kind)} has the unknown behaviour {quote(behaviour)}")
        else:
            entry = _Entry(place, row, BEHAVIOURS[behaviour], self._kinds[kind])
            yield from self._name(entry)
            yield from _stray_keys(entry)
            yield from _steepness(entry)
            for at, name in words_of(row, "instrument", place):
                if name not in INSTRUMENTS:
                    yield Breach(
                        at, f"unknown instrument {quote(name)}{suggestion(name[:60], INSTRUMENTS)}"
                    )

    def _name(self, entry: _Entry) -> Iterator[Breach]:
        place, row, *_ = entry
        if not isinstance(id := row.get("id"), str):
            return
        if not is_fit_name(id):
            in_a_file = f"an id must be one line of at most {LONGEST_ID} characters"
            yield Breach(place, f"an id is one short line, not {quote(id)}", False, in_a_file)
        name = f"{row['kind']}-{id}"
        if (first := self.by_name.setdefault(name, entry)) is not entry:
            message = f"there is already a {name}, and two objects cannot have one name"
            in_a_file = f"{quote(name)} is given twice, first on line {{}}"
            yield Breach(place, message, True, in_a_file, first.place)

    def chain(self, name: str, key: str) -> list[str]:
        """An object, the one that its `key` names, and so on, until that ends or comes round."""
        chain, met = [name], set[str]()
        while chain[-1] in self.by_name and chain[-1] not in met:
            met.add(chain[-1])
            chain.append(str(self.by_name[chain[-1]].row.get(key)))
        return chain

    def in_loops(self, key: str) -> set[str]:
        """Those whose chains come round to themselves. No link is followed twice."""
        looped, met_from = set[str](), dict[str, str]()
        for first in self.by_name:
            name = first
            while name in self.by_name and name not in met_from:
                met_from[name] = first
                name = str(self.by_name[name].row.get(key))
            if met_from.get(name) == first:
                looped.update(self.chain(name, key))
        return looped

    def unknown(self, place: Place, name: str, fatal: bool = True) -> Iterator[Breach]:
        if name not in self.by_name:
            advice = suggestion(name[:60], self.by_name)
            yield Breach(place, f"the desk has no object called {quote(name)}{advice}", fatal)


def _stray_keys(entry: _Entry) -> Iterator[Breach]:
    kind, declared = entry.row["kind"], BehaviourKeys.model_fields
    for key, value in entry.row.items():
        is_set = key in declared and value not in (declared[key].default, [])
        if is_set and key not in entry.traits.keys.model_fields:
            in_a_file = f"{quote(kind)} does not take '{key}'"
            yield Breach((*entry.place, key), f"a {kind} takes no '{key}'", False, in_a_file)


def _steepness(entry: _Entry) -> Iterator[Breach]:
    box, rise, size = entry.kind.box, entry.row.get("rise"), entry.row.get("size")
    if entry.kind.behaviour == "ramp" and box and isinstance(rise, float):
        length = box[1] * (size / max(box) if isinstance(size, float) else 1.0)
        if rise > (most := STEEPEST_RAMP * length) + 1e-9:
            message = (
                f"the ramp is too steep: at {length:g} m long it can rise {most:g} m, not {rise:g}"
            )
            yield Breach((*entry.place, "rise"), message)


def _stacks(objects: _Objects) -> Iterator[Breach]:
    for name, entry in objects.by_name.items():
        for place, below in words_of(entry.row, "upon", entry.place):
            yield from objects.unknown(place, below)
            chain = objects.chain(name, "upon")
            if chain[-1] == name:
                yield Breach(
                    place, f"{quote(name)} would stand upon itself: {' upon '.join(chain)}"
                )
            elif len(set(chain)) > MAX_STACK:
                yield Breach(place, f"a stack may be at most {MAX_STACK} objects high")
            elif not entry.traits.stackable:
                yield Breach(place, f"{quote(name)} can lie only on the desk")
            elif below in objects.by_name and not objects.by_name[below].kind.platform:
                yield Breach(place, f"{quote(below)} has no flat top to stand upon")
            elif (
                below in objects.by_name
                and objects.by_name[below].traits.loose > entry.traits.loose
            ):
                yield Breach(
                    place, f"{quote(below)} is loose, so only loose things can stand upon it"
                )


def _cables(objects: _Objects) -> Iterator[Breach]:
    looped = objects.in_loops("powered_by")
    for name, entry in objects.by_name.items():
        for place, other in words_of(entry.row, "powered_by", entry.place):
            yield from objects.unknown(place, other)
            source = objects.by_name.get(other)
            if name in looped:
                chain = objects.chain(name, "powered_by")
                yield Breach(place, f"a loop of power: {' is powered by '.join(chain)}")
            elif source and not (source.traits.living or source.traits.powers):
                yield Breach(place, f"{quote(other)} gives no power; name a scale or a toy")


def _herds(scene: Data) -> Iterator[Breach]:
    rows = list(rows_of(scene, "herds", ()))
    if len(rows) >= MAX_HERDS:
        message = f"more herds than the limit of {MAX_HERDS}, counting {FIRST_HERD}"
        yield Breach(rows[MAX_HERDS - 1][0], message)
        return
    first = scene.get("boids")
    herds: dict[str, tuple[Place, Data]] = {
        FIRST_HERD: (("boids",), first if isinstance(first, dict) else {})
    }
    for at, row in rows:
        for place, name in words_of(row, "name", at):
            if name in herds:
                yield Breach(place, f"there is a herd called {quote(name)} already")
            elif not is_fit_name(name):
                yield Breach(
                    place, f"a herd's name must be one line of at most {LONGEST_ID} characters"
                )
            herds.setdefault(name, (at, row))
    users = [*rows_of(scene, "objects", ()), *rows_of(scene, "trails", ())]
    if isinstance(challenge := scene.get("challenge"), dict):
        for part in ("goals", "limits", "solution"):
            users += rows_of(challenge, part, _CHALLENGE)
    for at, row in users:
        for place, name in (word for key in ("herd", "likes") for word in words_of(row, key, at)):
            if name not in herds:
                yield Breach(place, f"unknown herd {quote(name)}{suggestion(name[:60], herds)}")
    total = 0
    for name, (at, row) in herds.items():
        for key in ("chases", "flees"):
            for place, other in words_of(row, key, at):
                if other not in herds:
                    yield Breach(
                        place, f"unknown herd {quote(other)}{suggestion(other[:60], herds)}"
                    )
                elif other == name:
                    yield Breach(place, f"{quote(name)} {key} itself; name another herd")
        if isinstance(number := row.get("max_number"), int) and number <= MAX_BOIDS:
            total += number
            if total - number <= MAX_BOIDS < total:
                yield Breach(
                    (*at, "max_number"), f"the herds may have at most {MAX_BOIDS:,} boids in all"
                )


def _trails(scene: Data) -> Iterator[Breach]:
    if not scene.get("trails"):
        return
    try:
        desk = Desk.model_validate(scene.get("desk", {}))
        trails = [(at, TrailSpec.model_validate(row)) for at, row in rows_of(scene, "trails", ())]
    except ValidationError:
        return
    sugar, total = sugar_for(desk.sugar, desk.width, desk.depth, bool(scene.get("challenge"))), 0.0
    is_fixed = desk.sugar == 0  # Nobody can draw or rub out, so the scene's own trails stay.
    for place, trail in trails:
        total += (length := length_of(trail.points, desk.width, desk.depth))
        if not length:
            yield Breach(place, "a trail needs two different points")
        elif total > sugar + 1e-3 and not is_fixed:
            message = (
                f"the trails would be {total:.2f} m long, and this desk has sugar for {sugar:g} m"
            )
            yield Breach(place, message)
            return


def _challenge(challenge: Data, objects: _Objects) -> Iterator[Breach]:
    for place, key in words_of(challenge, "settings", _CHALLENGE):
        if key not in BoidSettings.model_fields:
            advice = suggestion(key[:60], BoidSettings.model_fields)
            yield Breach(place, f"unknown setting {quote(key)}{advice}", False)
    goals = list(rows_of(challenge, "goals", _CHALLENGE))
    rows = [*goals, *rows_of(challenge, "limits", _CHALLENGE)]
    for at, row in rows:
        for key in ("object", "place", "objects"):
            for place, name in words_of(row, key, at):
                yield from objects.unknown(place, name)
                if key == "objects" and name in objects.by_name:
                    yield from _unsuited(place, row, name, objects.by_name[name])
    bonuses = [at for at, row in rows if row.get("bonus") is True]
    if len(bonuses) > MAX_BONUSES:
        yield Breach(bonuses[MAX_BONUSES], f"there are stars for only {MAX_BONUSES} bonuses")
    if goals and all(at in bonuses for at, _ in goals):
        yield Breach(goals[0][0], "a challenge needs a goal that is not a bonus")
    allowed = challenge.get("settings", [])
    for at, row in rows_of(challenge, "solution", _CHALLENGE):
        handled = list(words_of(row, "handle", at))[:1]
        for place, name in (*words_of(row, "upon", at), *handled):
            yield from objects.unknown(place, name, fatal=False)
        for place, name in (*words_of(row, "move", at), *words_of(row, "turn", at)):
            yield from objects.unknown(place, name, fatal=False)
            if name in objects.by_name and objects.by_name[name].row.get("locked") is True:
                yield Breach(place, f"the solution moves {quote(name)}, which is locked", False)
        if isinstance(row.get("draw"), list) and len(row["draw"]) == 1:
            yield Breach((*at, "draw"), "a trail needs two different points")
        if isinstance(row.get("set"), dict) and isinstance(allowed, list):
            for key in row["set"]:
                if key not in allowed:
                    message = f"the solution sets '{key}', which is not among the settings"
                    yield Breach((*at, "set", key), message, False)


def _unsuited(place: Place, rule: Data, name: str, entry: _Entry) -> Iterator[Breach]:
    """Whether one of a goal's or a limit's `objects` cannot do what it asks."""
    match rule.get("goal", rule.get("limit")):
        case "topple" | "standing" if not entry.traits.loose:
            yield Breach(place, f"{quote(name)} is not loose, so it cannot fall")
        case "melody" if entry.kind.behaviour != "chime":
            yield Breach(place, f"{quote(name)} is not a chime")
        case "run" if "powered_by" not in entry.traits.keys.model_fields:
            yield Breach(place, f"{quote(name)} is not a machine")
        case "in_tune" | "asleep" if not entry.traits.living:
            yield Breach(place, f"{quote(name)} can neither wake nor play", False)
