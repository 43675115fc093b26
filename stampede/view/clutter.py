"""What gives way, so that nothing covers or is mistaken for what the player must read."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from stampede.sim.world.view import WorldView
from stampede.view.camera import CameraRig, framed_camera
from stampede.view.framing import PIN
from stampede.view.looks.look import Look
from stampede.view.looks.lures import LureLook
from stampede.view.pose import Point
from stampede.view.render.geometry import Node
from stampede.view.render.marks.pins import Pin

_MAX_MERGED = 24
_WIDEST_ORNAMENT = 0.3
"""As a share of the window. What is wider is furniture."""


def pin_place(look: Look, looks: Iterable[Look]) -> Point:
    """Where its pins stand: on its crown, or on a cube that is perched there."""
    box = look.thing.box
    cubes = (it for it in looks if it.perched and not box.distance(it.x, it.y))
    return max((each.crown for each in (look, *cubes)), key=lambda crown: crown[2])


def clear_pins(
    pins: Sequence[Pin], looks: Mapping[str, Look], camera: CameraRig, hovered: str | None
) -> list[Pin]:
    """Leave out those that would cover a face, a cube or a readout. Numbers must stay."""
    read = [(name, point) for name, look in looks.items() for point in look.read_at] if pins else []
    if not read:
        return list(pins)
    names, points = zip(*read, strict=True)
    places = [pin_place(looks[pin.over], looks.values()) for pin in pins]
    # In heights of a pin.
    seen = camera.project([*places, *points]) * (camera.aspect, 1) / min(camera.aspect, 1) / PIN / 2
    middles = np.add(seen[: len(pins)], (0, 0.5))
    # At the top of the window it slides down, even over its own object.
    slides = np.maximum(middles[:, 1] + 0.5 - 1 / min(camera.aspect, 1) / PIN / 2, 0)
    middles[:, 1] -= slides
    gaps = np.linalg.norm(middles[:, None] - seen[len(pins) :], axis=2)
    return [
        pin
        for pin, covered, slide in zip(pins, gaps < 0.5, slides, strict=True)
        if pin.sign.isdigit()
        or pin.over == hovered
        or set(itertools.compress(names, covered)) <= (set() if slide else {pin.over})
    ]


def merge_ranges(looks: Iterable[Look]) -> None:
    """Ranges that overlap and mean the same are drawn as one patch of ground."""
    lures = [look for look in looks if isinstance(look, LureLook) and look.reach][:_MAX_MERGED]
    for lure in lures:
        alike = (it for it in lures if it is not lure and it.meaning == lure.meaning)
        lure.merge_with(sorted(alike, key=lambda it: math.hypot(it.x - lure.x, it.y - lure.y)))


def clear_ornaments(decor: Node, root: Node, world: WorldView, looks: Mapping[str, Look]) -> None:
    """Put away those that a challenge's toys, towers and readouts would be seen against."""
    decor.unstash_all()
    things = world.things.values() if world.scene.challenge else ()
    tops = [(it.x, it.y, it.top) for it in things if it.traits.living or it.traits.loose]
    tops += [looks[it.name].crown for it in things if it.traits.powers]
    if not tops:
        return
    camera = framed_camera(world, 16 / 9)
    pieces = camera.project(tops)
    for ornament in decor.get_children():
        if bounds := ornament.get_tight_bounds(root):
            corners = np.array([*itertools.product(*zip(*bounds, strict=True))]) * (1, -1, 1)
            seen = camera.project(corners)
            low, high = seen.min(axis=0), seen.max(axis=0)
            is_behind = (
                corners[:, 1].max() < 0 and ((low < pieces) & (pieces < high)).all(axis=1).any()
            )
            if is_behind and high[0] - low[0] < 2 * _WIDEST_ORNAMENT:
                ornament.stash()
