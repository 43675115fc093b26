"""The one walk over the world's state, which copies it, hashes it and puts it back."""

import contextlib
import copy
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stampede.errors import StampedeError
from stampede.sim.commands import RuleName
from stampede.sim.declarations.saved import check_state, read_state, write_state
from stampede.sim.desk.assets import Assets
from stampede.sim.herd.own import kept
from stampede.sim.herd.own.rule import Rule
from stampede.sim.invariants import require_playable
from stampede.sim.progress import Progress
from stampede.sim.scene import Scene
from stampede.sim.world.digest import digest
from stampede.sim.world.world import World

RULES_VERSION = 1
"""A recording made under a later one may play differently here."""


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
        return digest(self.layout, self.values, self.arrays)


def take(world: World) -> Snapshot:
    things, (first, *others) = world.things.values(), world.herds
    values = {
        **read_state(world),
        **read_state(first),
        "rng": world.rng.bit_generator.state,
        "things": [read_state(thing) for thing in things],
        "progress": world.progress and read_state(world.progress),
    }
    if others:
        values["herds"] = [read_state(herd) for herd in others]
    folders = {_folder(n): herd.storage.columns() for n, herd in enumerate(world.herds)}
    folders |= {f"things/{n}": read_state(thing.state) for n, thing in enumerate(things)}
    if rules := tuple(rule.named for rule in world.rules):
        values["rules"] = [(rule.herd, rule.name) for rule in rules]
        books = enumerate(world.rulebooks.values())
        folders |= {f"kept/{n}": kept.as_arrays(book.kept) for n, book in books}
    arrays = {
        f"{folder}/{name}": array.copy()
        for folder, named in folders.items()
        for name, array in named.items()
    }
    plain = json.loads(json.dumps(values, default=np.generic.item))
    return Snapshot(world.layout(), plain, arrays, rules)


def restore(
    snapshot: Snapshot, assets: Assets, threads: int | None = None, rules: Sequence[Rule] = ()
) -> World:
    """Rebuild a world. Kernels check no bounds, so all is checked against a fresh one's shapes."""
    layout, values = snapshot.layout, snapshot.values
    require_playable(layout, assets.kinds)
    bare = layout.model_copy(update={"objects": (), "challenge": None})
    world = World(bare, assets, 0, threads, empty=True)
    world.use_rules(rules)
    world.scene, world.progress = layout, Progress(layout.challenge) if layout.challenge else None
    folders: dict[str, dict[str, NDArray[Any]]] = {}
    for path, array in snapshot.arrays.items():
        folder, _, name = path.rpartition("/")
        folders.setdefault(folder, {})[name] = array
    try:
        for number, (spec, saved) in enumerate(zip(layout.objects, values["things"], strict=True)):
            # Made cold, or a lamp would run for half a minute to a state that is then replaced.
            thing = world.create(spec.model_copy(update={"energy": 0.0}))
            thing.spec = spec
            _fill(thing, saved)
            _fill(thing.state, folders.get(f"things/{number}", {}))
            world.tabletop.add(thing)
        herds = zip(world.herds, [values, *values.get("herds", ())], strict=True)
        for number, (herd, saved) in enumerate(herds):
            _fill(herd, saved)
            herd.storage.restore(folders[_folder(number)], herd.settings.max_number)
        for number, book in enumerate(world.rulebooks.values()):
            book.kept = kept.from_arrays(folders.get(f"kept/{number}", {}))
        world.update_heights()
        _fill(world, values)
        _fill(world.progress, values["progress"])
        world.rng.bit_generator.state = values["rng"]
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        raise StampedeError(f"its state does not fit its scene ({error})") from None
    return world


def _folder(herd: int) -> str:
    return f"herds/{herd}" if herd else "herd"


def _fill(owner: object, values: dict[str, Any]) -> None:
    check_state(owner, values)
    write_state(owner, values)


@contextlib.contextmanager
def rollback_on_refusal(world: World) -> Iterator[None]:
    """Put the objects back as they were, if a change of several steps is refused part-way."""
    layout, rng = (world.scene, world.assets, world.tabletop), world.rng.bit_generator.state
    things = dict(world.things)
    specs = [thing.spec for thing in things.values()]
    owners = [owner for thing in things.values() for owner in (thing, thing.state)]
    states = [copy.deepcopy(read_state(owner)) for owner in owners]
    try:
        yield
    except StampedeError:
        (world.scene, world.assets, world.tabletop), world.rng.bit_generator.state = layout, rng
        world.tabletop.set_things(things.values())
        for thing, spec in zip(things.values(), specs, strict=True):
            thing.spec = spec
        for owner, state in zip(owners, states, strict=True):
            write_state(owner, state)
        world.update_heights()
        raise
