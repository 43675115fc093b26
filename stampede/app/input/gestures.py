"""What a click or a turn does to an object, outside the editor."""

from stampede.app.notices import Notices
from stampede.app.session.session import Session
from stampede.music.song import PATTERNS
from stampede.sim.commands import Handle, Tune, Turn
from stampede.sim.desk.thing import ThingView
from stampede.sim.scene.behaviours import HIGHEST_NOTE
from stampede.view.desk_view import Pick

TURN = 15
"""Degrees."""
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
    if "poke" in thing.traits.gestures:
        session.do(Handle(pick.name, "poke", pick.point))
    if (tune := clicked_tuning(thing)) and session.do(tune):
        when = ", from the next bar" if thing.traits.living else ""
        notices.say(f"{thing.kind.title}: {tuning_of(thing).lower()}{when}", "note", "tune")


def can_turn(session: Session, thing: ThingView) -> bool:
    """Only where the way that it faces matters."""
    faces = not thing.traits.living and thing.kind.behaviour not in _POINTLESS
    return faces and session.game.progress is not None and session.can_move(thing.name)


def turn(session: Session, thing: ThingView, degrees: float) -> None:
    session.do(Turn(thing.name, (thing.spec.angle + degrees) % 360))
