"""What a scene file says about a show: its pace, its cast, its twists and its gifts."""

from typing import Literal

from pydantic import Field

from stampede.sim.scene.behaviours import Part
from stampede.sim.scene.keys import Declaration, setting

ToyTwist = Literal["picky", "wall", "books"]
Hazard = Literal["eraser", "cat", "spill", "fan"]
Gift = Literal["beans", "sugar", "roast", "mug", "ramp", "catapult", "moths"]


class Performer(Declaration):
    """A toy that may join the band."""

    kind: str = Field(description="A living kind, such as flower.")
    part: Part | None = setting(None, "Part", "What it plays, in place of its kind's own part.")
    size: float | None = setting(None, "Size", "Its longest side.", "m", ge=0.01, le=2)


class Twist(Declaration):
    """Something that makes an arrival harder. A hazard comes in place of the toy."""

    twist: ToyTwist | Hazard
    first: int = setting(..., "First", "The arrival that it first comes with.", ge=1, le=1000)
    again: int | None = setting(
        None,
        "Again",
        "How many arrivals pass before it comes again. Left out, never.",
        ge=1,
        le=1000,
    )

    def comes_with(self, arrival: int) -> bool:
        since = arrival - self.first
        return since == 0 or bool(since > 0 and self.again and since % self.again == 0)


class Gifts(Declaration):
    """What each gift brings. One that is 0 is never offered."""

    beans: int = setting(60, "Beans", "The beans that are added to one roast.", ge=0, le=10_000)
    sugar: float = setting(4.0, "Sugar", "The sugar that is added.", "m", ge=0, le=100)
    roast: int = setting(80, "Roast", "The beans of a new roast, with its route.", ge=0, le=10_000)
    mug: int = setting(2, "Mug", "How many more mugs may be had in all.", ge=0, le=20)
    ramp: int = setting(2, "Ramp", "How many ramps over walls may be had.", ge=0, le=20)
    catapult: int = setting(2, "Catapult", "The most catapults that may be collected.", ge=0, le=20)
    moths: int = setting(12, "Moths", "They feed the neediest toy unasked.", ge=0, le=1000)


class ShowSpec(Declaration):
    """The band grows, and the player keeps it playing for as long as they can."""

    brief: str = setting("", "Brief", "What is particular to this show, in a line.")
    order: int = setting(0, "Order", "Where a shipped show is listed.", ge=0, le=1000)
    daily: bool = setting(False, "Daily", "Whether its seed is the date, unless one is given.")
    bars: int = setting(10, "Bars", "The bars from one arrival to the next.", ge=2, le=1000)
    opening: int = setting(
        0, "Opening", "How many arrivals at the start come twice as fast.", ge=0, le=1000
    )
    notice: int = setting(2, "Notice", "The bars for which a ghost shows first.", ge=1, le=100)
    set: int = setting(3, "Set", "The arrivals from one gift to the next.", ge=1, le=100)
    patience: float = setting(15.0, "Patience", "How long a toy may be silent.", "s", ge=1, le=600)
    hunger: float = setting(
        0.026,
        "Hunger",
        "The share by which each arrival is hungrier than the last.",
        "×",
        ge=0,
        le=1,
    )
    sugar_each: float = setting(
        0.45, "Sugar each", "The sugar that each toy brings.", "m", ge=0, le=100
    )
    widening: int = setting(
        14, "Widening", "The arrivals until all the desk is used.", ge=1, le=1000
    )
    taps: int = setting(1, "Taps", "The clicks of a cube that each set brings.", ge=0, le=1000)
    cast: tuple[Performer, ...] = Field(
        min_length=1, max_length=100, description="The toys that arrive, in shuffled order."
    )
    twists: tuple[Twist, ...] = setting(
        (), "Twists", "What makes some arrivals harder.", max_length=100
    )
    leeway: int = setting(
        0, "Leeway", "The arrivals by which a seed may delay a twist.", ge=0, le=100
    )
    gifts: Gifts = Field(default_factory=Gifts)
    songs: tuple[str, ...] = setting(
        (), "Songs", "Shipped songs, one for each later set in turn.", max_length=100
    )

    def bar_of(self, arrival: int) -> int:
        """How many bars have been played when it comes."""
        return arrival * self.bars - min(arrival, self.opening) * (self.bars - self._quick)

    def arrivals_by(self, bar: int) -> int:
        later = bar - self.bar_of(self.opening)
        return bar // self._quick if later < 0 else self.opening + later // self.bars

    def bars_of_notice(self, arrival: int) -> int:
        return min(self.notice, self.bar_of(arrival) - self.bar_of(arrival - 1) - 1)

    @property
    def _quick(self) -> int:
        return max(self.bars // 2, 2)
