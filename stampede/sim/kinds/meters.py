"""The chain from a boid's touch to music: touch, energy, moving, music, playing."""

from stampede.sim.desk.thing import Thing, ThingView
from stampede.sim.kinds.context import Context
from stampede.sim.units import DT

# Rates are shares of a full meter a second.
TOUCH_GAIN = 0.125
TRICKLE, CROWD = 2, 14
"""So many touches at once give `TOUCH_GAIN`, and so many give all that there is to give."""
CROWD_ENERGY, CROWD_MUSIC = 4.0, 2.7
"""How many times as fast a crowd fills each meter as a trickle does."""
IDLE_LOSS = 0.01
MOVING_COST = 0.035
MUSIC_GAIN = 0.18
PLAYING_COST = 0.05

START_MOVING, STOP_MOVING = 0.35, 0.1
START_PLAYING, STOP_PLAYING = 0.12, 0.02


def start_meters(thing: Thing) -> None:
    """Set a new living object as awake as its scene says."""
    thing.energy, thing.music = thing.spec.energy, thing.spec.music
    thing.moving = thing.energy >= START_MOVING
    thing.playing = thing.music >= START_PLAYING


def run_meters(thing: Thing, context: Context) -> None:
    """One tick of the whole chain."""
    run_energy(thing, context)
    run_music(thing, context)


def run_energy(
    thing: Thing, context: Context, gain: float = TOUCH_GAIN, cost: float = MOVING_COST
) -> None:
    """Touches add energy, enough of it starts movement, and moving spends it."""
    income, thing.fed = thing.fed, 0.0
    if thing.touches:
        income += gain * min(thing.touches / TRICKLE, 1.0) * _boost(thing, CROWD_ENERGY)
    elif not (income or thing.energy or thing.moving):
        return
    loss = cost * thing.keys.appetite if thing.moving else min(cost, IDLE_LOSS)
    thing.energy = _fill(thing.energy, income - loss)
    moving = thing.energy >= (STOP_MOVING if thing.moving else START_MOVING)
    if moving != thing.moving:
        context.emit("wake" if moving else "sleep", thing)
    thing.moving = moving


def run_music(thing: Thing, context: Context) -> None:
    """Only moving makes music, some of it starts the playing, and playing spends it."""
    if not (thing.moving or thing.music or thing.playing):
        return
    was_in_tune = thing.in_tune
    cost = PLAYING_COST if thing.playing else IDLE_LOSS
    thing.music = _fill(thing.music, MUSIC_GAIN * _boost(thing, CROWD_MUSIC) * thing.moving - cost)
    thing.playing = thing.music >= (STOP_PLAYING if thing.playing else START_PLAYING)
    if not was_in_tune and thing.in_tune:
        context.emit("in_tune", thing)


def crowd_at(thing: Thing | ThingView) -> float:
    """From 0 for a trickle or less, to 1 for a crowd."""
    return min(max(thing.touches - TRICKLE, 0) / (CROWD - TRICKLE), 1.0)


def _boost(thing: Thing, most: float) -> float:
    return 1 + (most - 1) * crowd_at(thing) if thing.touches > TRICKLE else 1.0


def _fill(meter: float, rate: float) -> float:
    level = meter + rate * DT
    return 0.0 if level < 0.0 else 1.0 if level > 1.0 else level
