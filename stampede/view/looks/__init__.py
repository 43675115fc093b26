"""The table of looks: how each behaviour of sim/kinds is drawn."""

import pkgutil

from stampede.sim.world.view import WorldView
from stampede.view.herds.bodies import body_look
from stampede.view.looks.look import Look
from stampede.view.render.models.animation import loops_of
from stampede.view.render.models.own import own_model

# By name, so that a desk loads only the looks that it needs.
LOOKS = {
    "prop": "look:PropLook",
    "mug": "look:MugLook",
    "mat": "look:MatLook",
    "ramp": "look:RampLook",
    "bridge": "look:BridgeLook",
    "toy": "toy:ToyLook",
    "prey": "lures:PreyLook",
    "predator": "lures:PredatorLook",
    "lamp": "lamp:LampLook",
    "monitor": "monitor:MonitorLook",
    "coffee": "coffee:CoffeeLook",
    "jelly": "jelly:JellyLook",
    "loose": "loose:LooseLook",
    "ball": "loose:LooseLook",
    "catapult": "machines:CatapultLook",
    "fan": "machines:FanLook",
    "scale": "machines:ScaleLook",
    "door": "machines:DoorLook",
    "cat": "cat:CatLook",
    "chime": "machines:ChimeLook",
}


def look_for(behaviour: str) -> type[Look]:
    look: type[Look] = pkgutil.resolve_name(f"{__name__}.{LOOKS[behaviour]}")
    return look


def warm_up_looks(world: WorldView) -> None:
    """Compile the kernels that a world's looks call, and get its own models ready."""
    for behaviour, thing in {t.kind.behaviour: t for t in world.things.values()}.items():
        look_for(behaviour).warm_up(thing, world)
    assets = world.scene.assets
    for herd in world.herds:
        body_look(herd.settings, assets)
    for kind in {thing.kind.model: thing.kind for thing in world.things.values()}.values():
        if kind.model:
            loops_of(own_model(assets[kind.model], kind.model), kind)
