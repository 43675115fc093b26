"""The one walk over the world's state, which copies it, hashes it and puts it back."""

import hashlib
import itertools
import json
import operator
from array import array
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stampede.errors import StampedeError
from stampede.sim.challenges.progress import Progress
from stampede.sim.desk.thing import Thing
from stampede.sim.herd.own import kept
from stampede.sim.herd.own.rule import RuleName
from stampede.sim.saved import check_state, read_state, saved_names, write_state
from stampede.sim.scene.invariants import require_playable
from stampede.sim.scene.scene import Scene
from stampede.sim.show.show import Show
from stampede.sim.world.world import Supplies, World

# Files are left out by name, so that moving a scene does not change its digest.
_NOT_HASHED: Any = {
    "title": True,
    "song": True,
    "herds": {"__all__": {"model", "clip", "model_angle"}},
    "kinds": {"__all__": {"model", "sound", "sleep_clip", "dance_clip"}},
    "objects": {"__all__": {"mesh"}},
}
_NUMBERS = operator.itemgetter(*(name for name in saved_names(Thing) if name != "size"))
_as_json = json.JSONEncoder(sort_keys=True, default=np.generic.item).encode


@dataclass(frozen=True)
class Snapshot:
    """All that affects the future. It shares nothing that changes with the world."""

    layout: Scene
    values: dict[str, Any]
    """Plain JSON."""
    arrays: dict[str, NDArray[Any]]
    rules: tuple[RuleName, ...] = ()
    """The user's own. Their names are in `values` too, but their versions are not hashed."""

    def digest(self) -> str:
        return _digest(self.layout, self.values, self.arrays)


def take(world: World) -> Snapshot:
    values, arrays = _walk(world)
    copies = {name: it.copy() for name, it in arrays.items()}
    rules = tuple(rule.named for rule in world.rules)
    return Snapshot(world.layout(), json.loads(_as_json(values)), copies, rules)


def digest(world: World) -> str:
    """That of its snapshot, with nothing copied."""
    return _digest(world.layout(), *_walk(world))


def _walk(world: World) -> tuple[dict[str, Any], dict[str, NDArray[Any]]]:
    things = world.things.values()
    values = {
        **read_state(world),
        "herds": [read_state(herd) for herd in world.herds],
        "rng": world.rng.bit_generator.state,
        "things": [read_state(thing) for thing in things],
        "show": world.show and read_state(world.show),
        "progress": world.progress and read_state(world.progress),
    }
    folders = {f"herds/{n}/": herd.storage.columns() for n, herd in enumerate(world.herds)}
    folders |= {f"things/{n}/": read_state(thing.state) for n, thing in enumerate(things)}
    if rules := world.rules:
        values["rules"] = [(rule.herd, rule.name) for rule in rules]
        books = enumerate(world.rulebooks.values())
        folders |= {f"kept/{n}/": kept.as_arrays(book.kept) for n, book in books}
    return values, {
        path + name: it for path, named in folders.items() for name, it in named.items()
    }


def _digest(layout: Scene, values: dict[str, Any], arrays: dict[str, NDArray[Any]]) -> str:
    hashed = _LAYOUTS.hash_of(layout).copy()
    # Objects are many, and spelling out their numbers would take most of the time.
    things = [(*it["size"], *_NUMBERS(it)) for it in values["things"]]
    hashed.update(array("d", itertools.chain.from_iterable(things)))
    hashed.update(_as_json(values | {"things": None}).encode())
    for name in sorted(arrays):
        hashed.update(np.ascontiguousarray(arrays[name]))
    return str(hashed.hexdigest()[:32])


class _LastLayout:
    """From tick to tick a layout is made of the very same parts, which are quick to compare."""

    _last: tuple[list[object], Any] = [], None

    def hash_of(self, layout: Scene) -> Any:
        whole = [it for key, it in vars(layout).items() if key not in ("objects", "herds")]
        parts, (before, hashed) = [*whole, *layout.objects, *layout.herds], self._last
        if len(parts) != len(before) or not all(map(operator.is_, parts, before)):
            keys = layout.model_dump(mode="json", exclude=_NOT_HASHED, exclude_defaults=True)
            hashed = hashlib.sha256(_as_json(keys).encode())
            hashed.update(layout.assets.get(layout.song) or layout.song.encode())
            self._last = parts, hashed
        return hashed


_LAYOUTS = _LastLayout()


def restore(snapshot: Snapshot, supplies: Supplies) -> World:
    """Rebuild a world. Kernels check no bounds, so all is checked against a fresh one's shapes."""
    layout, values = snapshot.layout, snapshot.values
    assets = supplies.assets_for(layout)
    require_playable(layout, assets.kinds)
    bare = layout.model_copy(update={"objects": (), "challenge": None, "show": None})
    bare = bare.model_copy(update={"herds": tuple(it.revised(route=None) for it in layout.herds)})
    world = World(bare, supplies, 0, empty=True)
    world.assets = assets
    world.use_rules(snapshot.rules)
    world.scene, world.progress = layout, Progress(layout.challenge) if layout.challenge else None
    folders: dict[str, dict[str, NDArray[Any]]] = {}
    for path, saved in snapshot.arrays.items():
        folder, _, name = path.rpartition("/")
        folders.setdefault(folder, {})[name] = saved
    try:
        for number, (spec, saved) in enumerate(zip(layout.objects, values["things"], strict=True)):
            # Made cold, or a lamp would run for half a minute to a state that is then replaced.
            thing = world.create(spec.model_copy(update={"energy": 0.0}))
            thing.spec = spec
            _fill(thing, saved)
            _fill(thing.state, folders.get(f"things/{number}", {}))
            world.tabletop.add(thing)
        for number, (herd, saved) in enumerate(zip(world.herds, values["herds"], strict=True)):
            herd.settings = layout.herds[number]
            _fill(herd, saved)
            herd.storage.restore(folders[f"herds/{number}"], herd.settings.max_number)
        for number, book in enumerate(world.rulebooks.values()):
            book.kept = kept.from_arrays(folders.get(f"kept/{number}", {}))
        world.take_stock()
        _fill(world, values)
        world.show = Show(layout.show, [0] * len(world.tabletop.living)) if layout.show else None
        _fill(world.show, values["show"])
        _fill(world.progress, values["progress"])
        world.rng.bit_generator.state = values["rng"]
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        raise StampedeError(f"its state does not fit its scene ({error})") from None
    return world


def _fill(owner: object, values: dict[str, Any]) -> None:
    check_state(owner, values)
    write_state(owner, values)
