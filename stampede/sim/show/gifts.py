"""Which gifts a show can offer, and what each one changes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

from stampede.errors import StampedeError, quote
from stampede.sim.desk.boxes import Box, overlap
from stampede.sim.herd.herd import Herd
from stampede.sim.kinds.context import Context
from stampede.sim.scene.scene import ObjectSpec
from stampede.sim.scene.settings import MAX_BOIDS, MAX_HERDS, BoidSettings, Look
from stampede.sim.scene.show import Gift, Gifts
from stampede.sim.show.arrivals import is_fair, poses_on, put

MOTHS = "moths"
_RAMP = 0.16


@dataclass
class Changes:
    """What a show asks of the world. An object or a herd is added, or replaces one of its name."""

    objects: Sequence[ObjectSpec] = ()
    herds: Sequence[BoidSettings] = ()
    sugar: float = 0.0
    song: str | None = None
    leaving: Sequence[str] = ()


def on_offer(gifts: Gifts, context: Context) -> list[Gift]:
    """All that could be given now."""
    top, herds = context.tabletop, context.herds
    has_room = sum(herd.settings.max_number for herd in herds) < MAX_BOIDS // 2
    is_possible = {
        "beans": has_room,
        "sugar": True,
        "roast": has_room and len(herds) < MAX_HERDS and bool(_free_look(herds)),
        "mug": len(top.find_all("mug")) < gifts.mug,
        "ramp": len([it for it in top.find_all("ramp") if not it.spec.locked]) < gifts.ramp
        and bool(next(_ramps_over_walls(context), None)),
        "catapult": len(top.find_all("catapult")) < gifts.catapult,
        "moths": len(herds) < MAX_HERDS and all(herd.name != MOTHS for herd in herds),
    }
    return [gift for gift in get_args(Gift) if getattr(gifts, gift) and is_possible[gift]]


def changes_for(gift: str, gifts: Gifts, herd: Herd, stage: Box, context: Context) -> Changes:
    first = context.herds[0].settings
    match gift:
        case "beans":
            if herd.flies:
                raise StampedeError(f"beans go to a roast, and {quote(herd.name)} is none")
            more = herd.settings.max_number + gifts.beans
            return Changes(herds=[herd.settings.revised(max_number=more)])
        case "sugar":
            return Changes(sugar=gifts.sugar)
        case "roast":
            look = _free_look(context.herds)
            keys = {"name": look, "look": look, "colour": None, "max_number": gifts.roast}
            return Changes(herds=[first.revised(**keys, route=())])
        case "moths":
            keys = {"name": MOTHS, "body": "moth", "max_number": gifts.moths, "charge": True}
            moths = BoidSettings.checked(keys | {"mug": first.mug, "velocity": 0.6, "route": ()})
            return Changes(herds=[moths.revised(prey_range=0.0, predator_range=0.0)])
        case "ramp":
            ramp = next(_ramps_over_walls(context), None)
            return Changes([ramp or put(context, stage[:2], kind="ramp", size=_RAMP, locked=False)])
    # Far from the mug, where it is of most use. The player may move it.
    mug, wanted = context.mug.box, 0.6 * stage.half_width
    poses = list(poses_on(stage, context, context.rng))
    poses.sort(key=lambda pose: abs(math.dist(pose[:2], mug[:2]) - wanted))
    specs = [put(context, pose[:2], kind=gift, locked=False) for pose in poses]
    return Changes([next((spec for spec in specs if is_fair([spec], context)), specs[0])])


def _free_look(herds: Sequence[Herd]) -> str | None:
    taken = {word for herd in herds if not herd.flies for word in (herd.name, herd.settings.look)}
    return next((look for look in get_args(Look) if look not in taken), None)


def _ramps_over_walls(context: Context) -> Iterator[ObjectSpec]:
    """One that leans on the front of each wall that has room for it."""
    top = context.tabletop
    walls = [thing for thing in top.standing if thing.spec.kind == "wall"]
    for wall in walls:
        x, y = wall.box.to_desk(0, wall.box.half_depth + _RAMP / 2 + 0.002)
        box = Box(x, y, 0.06, _RAMP / 2, wall.angle)
        if not any(overlap(box, solid.box) for solid in top.solids_near(box)):
            keys = {"size": _RAMP, "rise": wall.top + 0.01, "width": 0.12, "locked": False}
            yield put(context, (x, y), kind="ramp", angle=math.degrees(wall.angle), **keys)
