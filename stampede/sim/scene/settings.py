"""Each setting of the desk and herd, declared once for validation, the panel and the schema."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import Field, create_model

from stampede.errors import StampedeError
from stampede.sim.scene.keys import Declaration, Fraction, setting
from stampede.sim.scene.steering import WEIGHTS, Mode

Corner = Literal["lefttop", "leftbottom", "righttop", "rightbottom"]
Follow = Literal["prey", "flock"]

Place = Literal["study", "kitchen", "playroom", "attic", "stage"]
Approach = Literal["ring", "direct"]
Body = Literal["bean", "moth", "bird", "plane"]
Edges = Literal["fall", "wall", "wrap"]
Start = Literal["mug", "scattered"]
Look = Literal["plain", "dark", "light", "green"]

MAX_HERDS, MAX_STOPS, MAX_SUGAR = 8, 100, 1000
SCENE_KEYS = ("name", "model", "clip")
"""The keys of a herd that only its scene can set."""
MAX_BOIDS = 2_000_000
MAX_RULE_SETTINGS, LONGEST_RULE_NAME, MAX_RULE_VALUE = 256, 60, 1e12


class Desk(Declaration):
    """The desk's size, and where it stands."""

    width: float = setting(1.6, "Width", "From left to right.", "m", ge=0.4, le=100)
    depth: float = setting(0.9, "Depth", "From back to front.", "m", ge=0.4, le=100)
    air: float = setting(0.9, "Air", "The height that flyers keep below.", "m", ge=0.1, le=100)
    place: Place = setting("study", "Place", "The table, the room and the light.")
    edges: Edges = setting("fall", "Edges", "Whether boids fall off, rebound, or wrap round.")
    sugar: float | None = setting(
        None,
        "Sugar",
        "The total length of trails and routes. It is twice the desk's perimeter unless it is set, "
        "and 0 in a challenge. "
        "At 0, the scene's own trails are fixed.",
        "m",
        ge=0,
        le=MAX_SUGAR,
    )


class MugSpot(Declaration):
    """Where a mug lies, if not in a corner."""

    x: Fraction
    y: Fraction
    angle: float | None = setting(
        None, "Angle", "Where its mouth points. Left out, at the middle.", "°", ge=-1e6, le=1e6
    )


MugSite = Corner | MugSpot


class RuleSetting(Declaration):
    """A number for one of the user's own rules. It counts only in a game that has that rule."""

    rule: str = Field(max_length=LONGEST_RULE_NAME + 4, description="The function's name.")
    key: str = Field(max_length=LONGEST_RULE_NAME, description="An argument's name, or weight.")
    value: float = Field(ge=-MAX_RULE_VALUE, le=MAX_RULE_VALUE)


class _HerdKeys(Declaration):
    name: str = setting("beans", "Name", "What commands and other herds call it.", min_length=1)
    max_number: int = setting(
        300, "Max number of boids", "How many may be on the desk at once.", ge=0, le=MAX_BOIDS
    )
    mug: MugSite = setting("lefttop", "Mug", "Where the mug lies: a corner, or an x and a y.")
    rate: float = setting(
        30.0, "Rate", "How fast boids leave the mug; 0 keeps them in.", "/s", ge=0, le=1_000_000
    )
    start: Start = setting("mug", "Start", "In the mug, or all scattered over the desk.")
    mode: Mode = setting("velocity_matching", "Mode", "How many of the steering steps apply.")
    follow: Follow = setting("prey", "Follow", "What the herd heads for in the last two modes.")
    velocity: float = setting(0.3, "Max velocity", "A boid's top speed.", "m/s", ge=0.05, le=2)
    distance: float = setting(
        0.035, "Max avoid distance", "The gap kept from the closest neighbour.", "m", ge=0, le=1
    )
    predator_range: float = setting(
        0.2, "Predator range", "Boids flee the predator when this near.", "m", ge=0, le=20
    )
    vision: float = setting(0.12, "Sight", "How far a boid sees others.", "m", ge=0.005, le=10)
    field_of_view: float = setting(
        270.0, "Field of view", "The whole cone that a boid sees.", "°", ge=1, le=360
    )
    stride: Annotated[int, Field(ge=1, le=60)] | Literal["auto"] = setting(
        "auto", "Stride", "The ticks between one update of steps b to e and the next."
    )
    prey_range: float | None = setting(
        None,
        "Prey range",
        "Only boids this near a cube notice it. Left out, all do.",
        "m",
        ge=0,
        le=200,
    )
    approach: Approach = setting("direct", "Approach", "Run at the prey, or join a ring round it.")
    charge: bool = setting(False, "Charge", "Whether each carries one charge, and must refill.")
    route: tuple[str, ...] | None = setting(
        None,
        "Route",
        "The objects that it runs past from its mug, in a loop.",
        max_length=MAX_STOPS,
    )
    body: Body = setting("bean", "Body", "What each boid is. All but beans fly.")
    look: Look = setting("plain", "Look", "Its shade and markings, which tell herds apart.")
    colour: str | None = setting(
        None, "Colour", "Its colour as '#rrggbb', if not its look's.", pattern="^#[0-9a-fA-F]{6}$"
    )
    model: str | None = setting(None, "Model", "A glTF file for each boid to look like.")
    clip: str | None = setting(None, "Clip", "That model's animation as it moves, or none.")
    model_angle: float = setting(
        0.0, "Model angle", "Turns that model clockwise, to face forwards.", "°", ge=-360, le=360
    )
    size: float = setting(1.0, "Size", "How large a flyer or model is drawn.", "×", ge=0.25, le=20)
    chases: str | None = setting(None, "Chases", "A herd that it heads for, in place of the prey.")
    catches: bool = setting(
        False, "Catches", "Whether those that it chases and reaches go back in their mug."
    )
    flees: str | None = setting(None, "Flees", "A herd that it runs from, as from the predator.")
    rule_settings: tuple[RuleSetting, ...] = setting(
        (), "Rule settings", "The sliders of your own rules.", max_length=MAX_RULE_SETTINGS
    )


if TYPE_CHECKING:

    class _Weights(Declaration):
        def __getattr__(self, key: str) -> float: ...

else:
    _Weights = create_model(
        "_Weights",
        __base__=Declaration,
        **{
            key: (float, setting(default, title, help, "×", ge=0, le=3))
            for key, title, help, default in WEIGHTS
        },
    )


class BoidSettings(_Weights, _HerdKeys):
    """How a herd leaves the mug and steers."""

    @property
    def flies(self) -> bool:
        return self.body != "bean"

    def has_mug(self, desk: Desk) -> bool:
        """A scattered herd that cannot fall has no use for one, which would be in its way."""
        return self.start == "mug" or desk.edges == "fall"

    def changed_in_play(self, changes: Mapping[str, Any]) -> Self:
        for key, value in changes.items():
            if key in Desk.model_fields:
                advice = "give it under 'desk' in the scene"
                raise StampedeError(f"{key} is a key of the desk, not of a herd; {advice}")
            if key in SCENE_KEYS and value != getattr(self, key):
                raise StampedeError(f"a herd's {key} is chosen by its scene")
        return self.revised(**changes)
