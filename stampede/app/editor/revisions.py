"""Edits as plain functions, from one scene to the next. Its challenge, if any, is a `Draft`."""

import itertools
from collections.abc import Callable, Collection, Mapping
from typing import Any, get_args

from stampede.app.editor.wording import usual_text
from stampede.app.session.routes import without
from stampede.errors import StampedeError
from stampede.files.scenes.resolving import HERD_KEYS, OBJECT_KEYS
from stampede.files.scenes.writing import used_assets
from stampede.sim.challenges.draft import Draft, with_sugar
from stampede.sim.scene.behaviours import BEHAVIOURS
from stampede.sim.scene.challenge import Goal, Limit
from stampede.sim.scene.invariants import breaches
from stampede.sim.scene.keys import Declaration, KeyPath
from stampede.sim.scene.scene import KindSpec, ObjectSpec, Scene
from stampede.sim.scene.settings import BoidSettings, Corner

Kinds = Mapping[str, KindSpec]

_NEW_HERDS = (
    {"name": "dark", "look": "dark"},
    {"name": "light", "look": "light"},
    {"name": "moths", "body": "moth"},
    {"name": "birds", "body": "bird"},
)
_BLANK = Draft()


def value_at(work: Scene, path: KeyPath) -> Any:
    node: Any = work
    for part in path:
        if isinstance(node, Declaration):
            # An object holds only those of its own keys that it sets.
            node = getattr(node, str(part), node.written().model_fields[str(part)].default)
        else:
            node = node[part]
        node = _BLANK if node is None and part == "challenge" else node
    return node


def replaced(node: Any, path: KeyPath, value: Any) -> Any:
    """A copy with one value changed, which is held to its declaration."""
    if not path:
        return value
    part: Any = path[0]
    new = replaced(value_at(node, path[:1]), path[1:], value)
    if isinstance(node, Declaration):
        return node.revised(**{part: new})
    return node | {part: new} if isinstance(node, dict) else (*node[:part], new, *node[part + 1 :])


def changed(work: Scene, path: KeyPath, value: Any, kinds: Kinds) -> Scene:
    """With one key changed, and what follows: names elsewhere, and a goal's usual text."""
    after: Scene = replaced(work, path, value)
    old, new = (value_at(scene, path[:-1]) for scene in (work, after))
    if isinstance(new, ObjectSpec) and new.name != old.name:
        taken = BEHAVIOURS[kinds[new.kind].behaviour].keys.model_fields
        suited = {key: value for key, value in new if key in taken or key not in new.own}
        after = replaced(after, path[:-1], ObjectSpec.checked(suited))
        after = _renamed(after, OBJECT_KEYS, old.name, new.name)
    elif isinstance(new, BoidSettings) and new.name != old.name:
        after = _renamed(after, HERD_KEYS, old.name, new.name)
    elif isinstance(new, Goal | Limit) and path[-1] != "text":
        after = replaced(after, path[:-1], _reworded(old, new, work, kinds))
    return after.model_copy(update={"assets": used_assets(after)})


def appended(work: Scene, path: KeyPath, item: Any) -> Scene:
    after: Scene = replaced(work, path, (*value_at(work, path), item))
    return after


def removed(work: Scene, path: KeyPath) -> Scene:
    """Without one item of a list."""
    items = [item for index, item in enumerate(value_at(work, path[:-1])) if index != path[-1]]
    after: Scene = replaced(work, path[:-1], tuple(items))
    return after


def with_new_herd(work: Scene) -> Scene:
    herds = {herd.name: herd for herd in work.herds}
    numbered = ({"name": f"herd_{number}"} for number in itertools.count(2))
    keys = next(it for it in itertools.chain(_NEW_HERDS, numbered) if it["name"] not in herds)
    used = [herd.mug for herd in herds.values()]
    mug = min(get_args(Corner), key=used.count)
    return appended(work, ("herds",), BoidSettings.checked({**keys, "mug": mug, "max_number": 100}))


def without_herd(work: Scene, index: int, kinds: Kinds) -> Scene:
    names = {work.herds[index].name}
    return _unnamed(removed(work, ("herds", index)), HERD_KEYS, names, work, kinds)


def without_objects(work: Scene, names: Collection[str], kinds: Kinds) -> Scene:
    """A goal or a limit that was only about them goes too."""
    objects = tuple(spec for spec in work.objects if spec.name not in names)
    return _unnamed(work.model_copy(update={"objects": objects}), OBJECT_KEYS, names, work, kinds)


def without_kind(work: Scene, kind: str, kinds: Kinds) -> Scene:
    after = without_objects(work, [it.name for it in work.objects if it.kind == kind], kinds)
    own = {name: spec for name, spec in work.kinds.items() if name != kind}
    after = after.model_copy(update={"kinds": own})
    return after.model_copy(update={"assets": used_assets(after)})


def with_locks(work: Scene, names: Collection[str]) -> Scene:
    objects = tuple(it.model_copy(update={"locked": it.name in names}) for it in work.objects)
    return work.model_copy(update={"objects": objects})


def mistakes(work: Scene, kinds: Kinds) -> list[str]:
    """All that a file would be refused for. A solution may go stale, and is checked by playing."""
    unsolved = work.challenge and work.challenge.model_copy(update={"solution": ()})
    scene = with_sugar(work).model_copy(update={"challenge": unsolved})
    # What a kind is comes from the scene, and its box from the world, which has measured it.
    own = {
        name: kind.model_copy(update={"box": kinds.get(name, kind).box})
        for name, kind in work.kinds.items()
    }
    return [breach.message for breach in breaches(scene, {**kinds, **own})]


def require_no_worse(before: Scene, after: Scene, kinds: Kinds) -> None:
    if found := mistakes(after, kinds):
        old = mistakes(before, kinds)
        if new := [message for message in found if message not in old]:
            raise StampedeError(new[0])


def _reworded(old: Any, new: Any, work: Scene, kinds: Kinds) -> Any:
    if not isinstance(old, Goal | Limit) or old.text != usual_text(old, work, kinds):
        return new
    return new.model_copy(update={"text": usual_text(new, work, kinds)})


def _renamed(work: Scene, keys: Collection[str], old: str, new: str) -> Scene:
    def rename(part: Any) -> Any:
        return part.model_copy(update={key: spelt(value) for key, value in part if key in keys})

    def spelt(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(spelt, value))
        return new if value == old else value

    return _with_parts(work, rename, ("goals", "limits", "solution"))


def _unnamed(
    work: Scene, keys: Collection[str], names: Collection[str], before: Scene, kinds: Kinds
) -> Scene:
    def forget(part: Any) -> Any:
        update: dict[str, Any] = {}
        for key, value in part:
            if key in keys and key == "route" and value:
                update[key] = without(value, names) or None
            elif key in keys and isinstance(value, tuple) and set(value) & set(names):
                update[key] = tuple(name for name in value if name not in names)
                if not update[key]:
                    return None
            elif key in keys and value in names:
                if part.written().model_fields[key].is_required():
                    return None
                update[key] = None
        return _reworded(part, part.revised(**update), before, kinds) if update else part

    return _with_parts(work, forget, ("goals", "limits"))


def _with_parts(work: Scene, change: Callable[[Any], Any], groups: Collection[str]) -> Scene:
    """With every part that can name another changed, or dropped where `change` gives None."""

    def lists(owner: Declaration, keys: Collection[str]) -> dict[str, Any]:
        return {key: tuple(filter(None, map(change, getattr(owner, key)))) for key in keys}

    draft = work.challenge and work.challenge.model_copy(update=lists(work.challenge, groups))
    parts = lists(work, ("herds", "objects", "trails"))
    return work.model_copy(update={**parts, "challenge": draft})
