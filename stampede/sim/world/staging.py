"""Making the changes that a show asks for: its arrivals, its gifts and its songs."""

import contextlib

from stampede.errors import StampedeError
from stampede.sim.herd.herd import Herd
from stampede.sim.scene.scene import ObjectSpec
from stampede.sim.scene.settings import MAX_SUGAR
from stampede.sim.show.gifts import Changes
from stampede.sim.world.moving import add, changing, take_off
from stampede.sim.world.world import World


def stage(world: World, changes: Changes) -> None:
    assert world.show
    scene = world.scene
    sugar = min(round(scene.sugar + changes.sugar, 6), MAX_SUGAR)
    desk = scene.desk.model_copy(update={"sugar": sugar})
    world.scene = scene.model_copy(update={"desk": desk})
    if changes.song:
        world.scene = world.scene.model_copy(update={"song": changes.song, "tracks": {}})
        world.assets = world.supplies.assets_for(world.scene)
    present = {herd.name: herd for herd in world.herds}
    for settings in changes.herds:
        if settings.name in present:
            present[settings.name].adopt(settings)
        else:
            world.herds.append(Herd(settings, world.supplies.threads))
    # Calls that are not used do not pile up.
    world.taps = max(world.taps, world.show.spec.taps * (world.show.sets - 1))
    if changes.objects or changes.herds or changes.leaving:
        with changing(world):
            for name in world.things.keys() & changes.leaving:
                take_off(world, world.things[name])
            for spec in changes.objects:
                _bring_on(world, spec)
        world.show.silences += [0] * (len(world.tabletop.living) - len(world.show.silences))
    world.show.make_offer(world.context(), world.sugar_left)


def _bring_on(world: World, spec: ObjectSpec) -> None:
    if spec.name in world.things:
        world.things[spec.name].spec = spec
    elif spec.upon is None or spec.upon in world.things:
        with contextlib.suppress(StampedeError):  # The player may have filled the desk.
            world.context().emit("arrive", add(world, spec))
