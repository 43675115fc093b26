"""What is wrong with a route or a toy, worked out from the state and put in plain words."""

import itertools

import numpy as np

from stampede.app.hud.settings_controls import herd_label
from stampede.app.input.routing import gaps_to
from stampede.app.session.routes import title_of
from stampede.files.spelling import counted
from stampede.sim.desk.routes import Route
from stampede.sim.desk.thing import ThingView
from stampede.sim.kinds.charge import CHARGES_HELD, charging_radius
from stampede.sim.kinds.meters import MOVING_COST
from stampede.sim.scene.scene import ObjectSpec
from stampede.sim.show.show import LITTLE_SUGAR
from stampede.sim.world.view import HerdView, WorldView

_PACE = 0.8
"""The share of its top speed at which a bean gets round a route."""
_FRIGHTENED, _SHARE_FRIGHTENED = 0.5, 0.1
_HAZARDS = {
    "predator": "An eraser is coming for a while: frightened beans drop their charge",
    "cat": "A cat is coming: keep routes out of its reach",
    "fan": "A fan is coming: it blows beans off their route",
    "coffee": "A spill is coming: it slows beans, but recharges them",
    "wall": "The next toy stands behind a wall",
    "books": "The next toy stands on books",
}


def supply(world: WorldView, herd: HerdView, route: Route) -> float | None:
    """The charges that a route brings, over those that its toys use. None if it has no toys.

    Each refill begins afresh, so only the hungriest run of toys between two of them counts.
    """
    stops = [world.things[name] for name in route.stops]
    if not route.sugar or not any(it.traits.living for it in stops):
        return None
    appetite = run = 0.0
    for stop, is_refilled in zip(stops, _refills(world, route), strict=False):
        run = run * (not is_refilled) + _appetite(stop, herd)
        appetite = max(appetite, run)
    laps = _PACE * herd.settings.velocity / route.sugar
    needed = appetite * MOVING_COST * CHARGES_HELD
    return herd.settings.max_number * laps / needed if needed else None


def _refills(world: WorldView, route: Route) -> list[bool]:
    """For each leg, whether it passes a mug or wades through coffee."""
    things = world.things.values()
    circles = [(*mug.box[:2], charging_radius(mug.box)) for mug in world.refills()]
    circles += [(it.x, it.y, it.size[0] / 3) for it in things if it.kind.behaviour == "coffee"]
    table = np.reshape(circles, (-1, 1, 3))
    points = np.array(route.points) * (world.desk.width, world.desk.depth)
    is_near = (gaps_to(table[..., :2], points[:-1], points[1:])[0] < table[..., 2]).any(axis=0)
    return [bool(is_near[a:b].any()) for a, b in itertools.pairwise([0, *route.arrivals])]


def _appetite(thing: ThingView, herd: HerdView) -> float:
    is_fed = thing.traits.living and thing.keys.likes in (None, herd.name)
    return float(thing.keys.appetite) if is_fed else 0.0


def trouble_with(world: WorldView, toy: ThingView) -> tuple[str, str]:
    """Why it goes short, in a few words and then in full, as it would be told afterwards."""
    routes, likes, it = world.routes, toy.keys.likes, f"The {title_of(toy)}"
    passing = [h for h in world.herds if not h.flies and toy.name in (h.settings.route or ())]
    feeding = [herd for herd in passing if likes in (None, herd.name)]
    sugar = f" Only {world.sugar_left:.1f} m of sugar was left." * (world.sugar_left < LITTLE_SUGAR)
    if not feeding and likes:
        liked = herd_label(world.find_herd(likes))
        full = f"{it} took a charge only from {liked}, whose route did not stop there.{sugar}"
        return f"it needs {liked}'s route", full
    if not feeding:
        full = f"{it} fell silent: it was on no route, so no beans charged it.{sugar}"
        return "it is on no route", full
    herd = max(feeding, key=lambda each: supply(world, each, routes[each.name]) or 0)
    route = routes[herd.name]
    if (share := supply(world, herd, route) or 0) < 1:
        toys = counted(sum(world.things[name].traits.living for name in route.stops), "toy")
        return "its loop is too long for its beans", (
            f"{it} ran dry: the beans were spent before they reached it. "
            f"{herd.settings.max_number} beans on a {route.sugar:.1f} m loop brought "
            f"{share:.0%} of what its {toys} used. A mug or a spill halfway round "
            "doubles that. You can also shorten the loop, split it, or add beans."
        )
    if herd.count and (herd.fright > _FRIGHTENED).mean() > _SHARE_FRIGHTENED:
        full = f"{it} ran dry: its beans were being frightened, and dropped their charge."
        return (
            "its beans are being frightened",
            f"{full} Drag an eraser away, and keep routes clear of cats.",
        )
    if herd.count and herd.spent.mean() > 0.5:
        full = f"{it} ran dry: the toys before it took the beans' charge first."
        return "the beans are spent before they reach it", f"{full} Put it earlier on a loop."
    full = f"{it} had a route, but too few beans reached it in time."
    return "too few beans are reaching it", f"{full} A silent toy needs several charges to start."


def foretold(world: WorldView, ghosts: tuple[ObjectSpec, ...]) -> str:
    """Nothing for a plain toy, whose ghost says it all."""
    for spec in ghosts:
        if likes := spec.own.get("likes"):
            liked = herd_label(world.find_herd(likes))
            return f"A heart marks a toy that takes one roast. The next wants {liked}"
        if spec.kind in _HAZARDS:
            return _HAZARDS[spec.kind]
    return ""
