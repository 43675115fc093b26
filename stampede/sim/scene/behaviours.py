"""The table of behaviours, with the keys that each takes. The catalogue gives every kind one."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from stampede.music.song import PATTERNS
from stampede.sim.scene.keys import Declaration, Fraction, setting

Anchors = Literal["none", "base", "top", "left", "right"]
Part = Literal["melody", "bass", "drums", "arpeggio", "pad", "chip", "wobble"]
HIGHEST_NOTE = 9
MAX_BODIES = 300
MAX_APPETITE = 20
STEEPEST_RAMP = 0.75
"""Its rise over its length."""
Gesture = Literal["poke", "grab", "pull", "let_go"]
Point = tuple[float, float, float]
"""x and y on the desk and the height above it, in metres."""


class NoKeys(Declaration):
    pass


class LivingKeys(Declaration):
    likes: str | None = setting(None, "Likes", "The one herd whose touch feeds it.")
    part: Part | None = setting(None, "Part", "What it plays. Left out, its kind's own.")
    instrument: str | None = setting(
        None, "Instrument", "What plays its part. Left out, the song's own."
    )
    pattern: int = setting(
        1, "Pattern", "Which of its part's patterns it plays.", ge=1, le=PATTERNS
    )
    appetite: float = setting(
        1.0, "Appetite", "How fast moving spends its energy.", "×", ge=0.1, le=MAX_APPETITE
    )


class ChimeKeys(Declaration):
    note: int = setting(
        0, "Note", "Which note of the chord a chime sounds, from 0 upwards.", ge=0, le=HIGHEST_NOTE
    )


class PowerKeys(Declaration):
    powered_by: str | None = setting(
        None, "Powered by", "A scale that must be pressed, or a toy that must be playing."
    )


class ScaleKeys(PowerKeys):
    needs: int = setting(15, "Needs", "How many beans press a scale.", ge=1, le=1_000_000)


class ReachKeys(PowerKeys):
    reach: float | None = setting(
        None, "Reach", "How far a catapult throws, a fan blows or a cat swats.", "m", ge=0.05, le=20
    )


class CatKeys(ReachKeys):
    hearing: float = setting(
        0.8, "Hearing", "A toy that is in tune this near lulls a cat.", "m", ge=0, le=20
    )


class FanKeys(ReachKeys):
    gale: bool = setting(False, "Gale", "Whether a fan blows beans on the ground too.")


class LureKeys(Declaration):
    herd: str | None = setting(None, "Herd", "The one herd that heeds this prey or predator.")
    patrol: tuple[tuple[Fraction, Fraction], ...] = setting(
        (), "Patrol", "Points that the prey or predator goes round, in a loop.", max_length=1000
    )
    patrol_speed: float = setting(0.12, "Patrol speed", "How fast it patrols.", "m/s", gt=0, le=2)


class PreyKeys(LureKeys):
    meal: float | None = setting(
        None,
        "Meal",
        "How long a crowd takes to eat the prey. Left out, it lasts.",
        "s",
        ge=0.1,
        le=3600,
    )


class ColourKeys(LivingKeys):
    colour: str | None = setting(
        None, "Colour", "Of a jelly or a lamp's wax, as '#rrggbb'.", pattern="^#[0-9a-fA-F]{6}$"
    )


class JellyKeys(ColourKeys):
    mesh: str | None = setting(None, "Mesh", "A jelly's shape: OBJ, STL, PLY, glTF or VRML97.")
    stiffness: float = setting(1.0, "Stiffness", "How firm a jelly is.", "×", ge=0.1, le=10)
    anchors: Anchors | tuple[Annotated[int, Field(ge=0)], ...] | None = setting(
        None, "Anchors", "The side of a jelly that is held still, or a list of its mesh's vertices."
    )


class WalkwayKeys(Declaration):
    rise: float | None = setting(
        None, "Rise", "The height of a ramp's back, or of a bridge's deck.", "m", ge=0.005, le=2
    )
    width: float | None = setting(
        None, "Width", "How wide a ramp or a bridge is.", "m", ge=0.02, le=2
    )


class BehaviourKeys(
    ChimeKeys, ScaleKeys, CatKeys, FanKeys, WalkwayKeys, JellyKeys, PreyKeys, NoKeys
):
    """For reading a key before its object's kind is known. No object holds them all."""


class Traits(NamedTuple):
    code: str
    """Its class in `sim/kinds`. By name, so that a desk loads only the kernels that it needs."""
    keys: type[Declaration] = NoKeys
    solid: bool = True
    """Whether boids steer round its boxes, and other objects keep out of its box."""
    rigid: bool = True
    """Whether the herd is kept out of its boxes and touches them. If not, `meet_herd` does both."""
    living: bool = False
    """Whether it has the two meters."""
    unique: bool = False
    """Whether classic text may name at most one."""
    stackable: bool = True
    """Whether it can stand upon another object."""
    walkway: bool = False
    """Whether it leads off the desk's surface."""
    throws: bool = False
    """Whether it sends walkers through the air. Like a walkway, it gives them a height."""
    loose: bool = False
    """Whether it is a rigid body, which boids shove and nothing makes room for."""
    is_round: bool = False
    weighs: bool = True
    """Whether it presses a scale that it stands on. A door is set into the desk."""
    powers: bool = False
    """Whether `powered_by` may name it, as it may any living object."""
    refills: bool = False
    """Whether boids that pass it get their charge back."""
    taps: bool = False
    """Whether it answers a click, which a challenge rations."""
    gestures: tuple[Gesture, ...] = ()
    """Those that its `handle` answers."""

    @property
    def gives_height(self) -> bool:
        return self.walkway or self.throws


BEHAVIOURS = {
    "prop": Traits("behaviour:Behaviour"),
    "mat": Traits("behaviour:Behaviour", solid=False, stackable=False),
    "mug": Traits("behaviour:Behaviour", refills=True),
    "ramp": Traits("walkways:Ramp", WalkwayKeys, walkway=True),
    "bridge": Traits("walkways:Bridge", WalkwayKeys, walkway=True),
    "toy": Traits("toy:Toy", LivingKeys, living=True),
    "prey": Traits("lures:Prey", PreyKeys, solid=False, unique=True, taps=True),
    "predator": Traits("lures:Predator", LureKeys, unique=True, taps=True),
    "lamp": Traits("lamp:Lamp", ColourKeys, living=True, gestures=("poke",)),
    "monitor": Traits("monitor:Monitor", LivingKeys, living=True),
    "loose": Traits("loose:Loose", solid=False, throws=True, loose=True),
    "ball": Traits("loose:Loose", solid=False, throws=True, loose=True, is_round=True),
    "catapult": Traits("machines.catapult:Catapult", ReachKeys, solid=False, throws=True),
    "fan": Traits("machines.fan:Fan", FanKeys),
    "scale": Traits("machines.switches:Scale", ScaleKeys, solid=False, powers=True),
    "door": Traits("machines.switches:Door", PowerKeys, weighs=False),
    "cat": Traits("machines.cat:Cat", CatKeys, throws=True),
    "chime": Traits("chime:Chime", ChimeKeys, solid=False),
    "coffee": Traits("coffee:Coffee", solid=False, rigid=False, stackable=False),
    "jelly": Traits(
        "jelly.behaviour:JellyBehaviour",
        JellyKeys,
        rigid=False,
        living=True,
        stackable=False,
        gestures=("grab", "pull", "let_go"),
    ),
}
