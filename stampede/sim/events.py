"""Things that happen in a tick, for pictures and sound to answer. They never affect play."""

from typing import Literal, NamedTuple

EventKind = Literal[
    "touch",  # boids touched an object; strength is how many
    "wake",
    "sleep",
    "in_tune",
    "fall",  # a boid went over the edge, at (vx, vy); only the first few of a tick are told
    "merge",  # of wax in a lamp
    "split",
    "poke",
    "impact",  # of a jelly; strength is from 0 to 1
    "eaten",  # the last of a sugar cube
    "knock",  # of a loose object; strength is from 0 to 1
    "land",  # of walkers, at one of them; strength is how many
    "on",  # a machine starts or stops, a scale is pressed or rises, the cat wakes or is lulled
    "off",
    "throw",  # of a catapult
    "warn",  # the cat has chosen where to swat
    "swat",
    "call",  # a cube was clicked
    "crouch",  # an eraser was clicked, and stomps on the next beat
    "stomp",
    "caught",  # of a boid, by a hunter; only the first few of a tick are told
    "chime",  # its tick is when it sounds, which is a little ahead
    "band",  # every living object has come into tune
    "charge",  # boids gave a toy their charge; strength is how many
    "foretell",  # of a show: a ghost shows where something will arrive; its name says what
    "arrive",
    "hungrier",
    "set",  # one has ended, and a gift is on offer
    "countdown",  # of a silent toy, each second; strength is the seconds left
    "over",
    "won",
    "lost",
]


class Event(NamedTuple):
    tick: int
    kind: EventKind
    name: str
    """The object that it happened to, or empty. Of a fall, a landing or a catch, the herd."""
    x: float
    y: float
    strength: float = 1.0
    vx: float = 0.0
    vy: float = 0.0
    z: float = 0.0
    note: int = 0
    """Of a chime: which note of the chord, counted upwards."""
