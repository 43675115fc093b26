"""What a click or a turn does to an object, outside the editor."""

from stampede.app.notices import Notices
from stampede.app.session.session import Session
from stampede.music.song import PATTERNS
from stampede.sim.commands import Handle, Tap, Tune, Turn
from stampede.sim.desk.thing import ThingView
from stampede.sim.herd.rings import follows_prey
from stampede.sim.scene.behaviours import HIGHEST_NOTE
from stampede.sim.world.view import WorldView
from stampede.view.picking import Pick

TURN = 15
"""Degrees."""
_TAPS = {"prey": "call the herd", "predator": "stomp"}
_DOUBLE_CLICK_TICKS = 15
"""A second click so soon after a call or a stomp would only waste a tap."""
_POINTLESS = ("prey", "predator", "ball", "mat", "scale", "coffee")


def next_tuning(thing: ThingView) -> Tune | None:
    """A chime's next note or a player's next pattern. A toy with its own sound has neither."""
    if thing.kind.behaviour == "chime":
        return Tune(thing.name, {"note": (thing.keys.note + 1) % (HIGHEST_NOTE + 1)})
    if thing.traits.living and (thing.keys.part or thing.kind.part):
        return Tune(thing.name, {"pattern": thing.keys.pattern % PATTERNS + 1})
    return None


def tuning_of(thing: ThingView) -> str:
    if thing.traits.living:
        return f"Pattern {thing.keys.pattern} of {PATTERNS}"
    return f"Note {thing.keys.note + 1} of {HIGHEST_NOTE + 1}"


def clicked_tuning(thing: ThingView) -> Tune | None:
    """A sleeping toy takes no notice."""
    return next_tuning(thing) if thing.moving or not thing.traits.living else None


def click(session: Session, pick: Pick, notices: Notices) -> None:
    thing = session.game.world.things[pick.name]
    if thing.traits.taps and thing.left:
        _tap(session, thing, notices)
    if "poke" in thing.traits.gestures:
        session.do(Handle(pick.name, "poke", pick.point))
    if (tune := clicked_tuning(thing)) and session.do(tune):
        when = ", from the next bar" if thing.traits.living else ""
        notices.say(f"{thing.kind.title}: {tuning_of(thing).lower()}{when}", "note", "tune")


def tap_words(world: WorldView, thing: ThingView) -> str | None:
    """What a click on a cube or an eraser would do, if anything."""
    if not (thing.traits.taps and thing.left) or world.taps_left == 0:
        return None
    herds = (herd.settings for herd in world.herds if thing.keys.herd in (None, herd.name))
    if thing.kind.behaviour == "prey" and not any(map(follows_prey, herds)):
        return None
    left = "" if world.taps_left is None else f" ({world.taps_left} left)"
    return f"Click to {_TAPS[thing.kind.behaviour]}{left}"


def _tap(session: Session, thing: ThingView, notices: Notices) -> None:
    world, progress = session.game.world, session.game.progress
    if session.watching or world.tick < thing.state.tapped[0] + _DOUBLE_CLICK_TICKS:
        return
    if tap_words(world, thing):
        session.do(Tap(thing.name))
    elif progress and world.taps_left == 0:
        words = "No taps are left." if progress.challenge.taps else "This challenge has no taps."
        notices.say(words, "lock", "refusal")


def can_turn(session: Session, thing: ThingView) -> bool:
    """Only where the way that it faces matters."""
    faces = not thing.traits.living and thing.kind.behaviour not in _POINTLESS
    return faces and session.game.progress is not None and session.can_move(thing.name)


def turn(session: Session, thing: ThingView, degrees: float) -> None:
    session.do(Turn(thing.name, (thing.spec.angle + degrees) % 360))
