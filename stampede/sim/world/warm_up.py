"""Compiling the kernels of a desk's objects, and not those of its herds."""

from collections.abc import Callable

import numpy as np

from stampede.sim.desk.thing import Assets
from stampede.sim.kinds.behaviour import behaviour_of
from stampede.sim.scene.scene import Scene
from stampede.sim.world.view import WorldView
from stampede.sim.world.world import Supplies, World


def warm_up_objects(scene: Scene, assets_for: Callable[[Scene], Assets]) -> WorldView:
    world = World(scene, Supplies(assets_for), seed=1, empty=True)
    for thing in world.things.values():
        world.herds[0].storage.add(np.array([(thing.x, thing.y, 0, 0)], np.float32))
        behaviour_of(thing).tick(thing, world.context())
        behaviour_of(thing).meet_herd([thing], world.herds[0], world.context())
    if world.bodies.things:
        _shove(world)
    return WorldView(world)


def _shove(world: World) -> None:
    bodies = world.bodies
    bodies.meet_herd(world.herds[0], 0)
    bodies.push(np.zeros(1, np.int64), np.array([1.0, 0, 0]))
    bodies.wake_near(bodies.things[0].solids)
    bodies.step(world.tabletop.desk, list, world.context().emit)
