"""What a scene file says about a challenge: its goals, its limits and its solution."""

from typing import Annotated, Any, Literal

from pydantic import Field

from stampede.sim.scene.behaviours import Gesture
from stampede.sim.scene.keys import Declaration, Fraction, setting

MAX_GOALS = 200
"""And as many limits."""
MAX_BONUSES, MAX_NAMES = 2, 2000
MAX_PATH = 216_000
"""The places of one recorded drag, and the steps of a solution."""

Names = Annotated[
    tuple[str, ...],
    Field(min_length=1, max_length=MAX_NAMES, description="Names, such as flower-1."),
]
Seconds = Annotated[float, Field(ge=0, le=3600)]
Spot = tuple[Fraction, Fraction]


def _herd() -> Any:
    return setting(None, "Herd", "The herd that counts. Left out, the first.")


class Goal(Declaration):
    """Something to bring about. Time spent meeting it adds up; it need not be in one stretch."""

    text: str = Field(description="The goal as the player reads it.")
    seconds: Seconds = setting(0.0, "Seconds", "How long it must be met for, in all.", "s")
    then: bool = setting(False, "Then", "Whether it, and those after it, wait for those before.")
    bonus: bool = setting(False, "Bonus", "Whether it earns a star, and is not needed to win.")


class Limit(Declaration):
    """Something to avoid."""

    text: str = Field(description="The limit as the player reads it.")
    bonus: bool = setting(False, "Bonus", "Whether keeping it earns a star, and no more.")


class InTune(Goal):
    """The objects are all in tune at once."""

    goal: Literal["in_tune"]
    objects: Names


class Reach(Goal):
    """An object's middle is over another's box."""

    goal: Literal["reach"]
    object: str
    place: str


class Gather(Goal):
    """Enough boids are near an object."""

    goal: Literal["gather"]
    place: str
    number: int = Field(ge=1)
    within: float = setting(0.2, "Within", "How near counts.", "m", gt=0)
    herd: str | None = _herd()
    level: bool = setting(False, "Level", "Whether only boids at the object's height count.")


class Form(Goal):
    """Enough boids are on the desk, and move as a mill, a parallel stream or a swarm."""

    goal: Literal["form"]
    state: Literal["mill", "parallel", "swarm"]
    number: int = Field(default=100, ge=1)
    herd: str | None = _herd()


class Topple(Goal):
    """Enough loose objects are down: tipped over, dropped, or off the desk."""

    goal: Literal["topple"]
    number: int = Field(default=1, ge=1)
    objects: tuple[str, ...] = setting(
        (), "Objects", "Those that count. Left out, all.", max_length=MAX_NAMES
    )


class Run(Goal):
    """The machines are all at work at once: a scale pressed, a door open, a fan turning."""

    goal: Literal["run"]
    objects: Names


class Melody(Goal):
    """The chimes are struck in this order. One that is struck too early starts it afresh."""

    goal: Literal["melody"]
    objects: Names
    strict: bool = setting(False, "Strict", "Whether a slip, once the tune has begun, loses.")


class Fallen(Limit):
    """No more than so many boids may fall off."""

    limit: Literal["fallen"]
    most: int = Field(ge=0)


class Asleep(Limit):
    """None of the objects may wake."""

    limit: Literal["asleep"]
    objects: Names


class Standing(Limit):
    """None of the loose objects may go down."""

    limit: Literal["standing"]
    objects: Names


class KeepOut(Limit):
    """No more than so many boids may be near an object at once."""

    limit: Literal["keep_out"]
    place: str
    most: int = Field(default=0, ge=0)
    within: float = setting(0.2, "Within", "How near counts.", "m", gt=0)
    herd: str | None = _herd()
    level: bool = setting(False, "Level", "Whether only boids at the object's height count.")


class Swats(Limit):
    """Cats may swat no more than so many times."""

    limit: Literal["swats"]
    most: int = Field(default=0, ge=0)


class Sugar(Limit):
    """No more than so much trail may lie on the desk at once."""

    limit: Literal["sugar"]
    metres: float = setting(..., "Metres", "The length allowed.", "m", ge=0, le=1000)


class Time(Limit):
    """It must be won within so long. It is meant as a bonus."""

    limit: Literal["time"]
    seconds: float = setting(..., "Seconds", "The time allowed.", "s", gt=0, le=3600)


AnyGoal = Annotated[
    InTune | Reach | Gather | Form | Topple | Run | Melody, Field(discriminator="goal")
]
AnyLimit = Annotated[
    Fallen | Asleep | Standing | KeepOut | Swats | Sugar | Time, Field(discriminator="limit")
]


class Step(Declaration):
    """A move of the solution. Its parts are done in the order in which they are declared."""

    at: Seconds = setting(0.0, "At", "When it begins. A drag waits for the one before it.", "s")
    set: dict[str, Any] = setting({}, "Set", "Keys under boids, and their new values.")
    rub_out: tuple[Fraction, Fraction, Annotated[float, Field(ge=0, le=1000)]] | None = setting(
        None, "Rub out", "The place and the radius in metres within which trail is taken away."
    )
    draw: tuple[Spot, ...] = setting((), "Draw", "The points of a trail.", max_length=2000)
    herd: str | None = setting(None, "Herd", "The herd that `set` or `draw` is for.")
    move: str | None = setting(None, "Move", "The object to drag.")
    via: tuple[Spot, ...] = setting((), "Via", "Places on the way.", max_length=1000)
    path: tuple[Spot | None, ...] = setting(
        (),
        "Path",
        "A recorded drag, in place of `via`: a place for each tick, or null if the hand rests.",
        max_length=MAX_PATH,
    )
    to: Spot = setting((0.5, 0.5), "To", "Where to, in desk fractions.")
    upon: str | None = setting(None, "Upon", "What to stand it on at the end.")
    speed: float = setting(0.5, "Speed", "The speed of the hand.", "m/s", gt=0, le=1)
    at_once: bool = setting(False, "At once", "Whether the move itself takes no time.")
    turn: str | None = setting(None, "Turn", "The object to turn.")
    angle: float = setting(0.0, "Angle", "The angle to turn it to.", "°", ge=-1e6, le=1e6)
    handle: tuple[str, Gesture, float, float, float] | None = setting(
        None, "Handle", "A jelly or a lamp, what the hand does to it, and x, y and z in metres."
    )
    tap: str | None = setting(None, "Tap", "A cube or an eraser to click.")


class Challenge(Declaration):
    """Meet every goal before time runs out, and break no limit."""

    brief: str = Field(description="What to do, in a sentence or two.")
    hint: str = setting("", "Hint", "A nudge for a player who is stuck, before 'Show me'.")
    order: int = setting(0, "Order", "Its place in the menu.")
    stars_to_open: int = setting(
        0, "Stars to open", "How many of its chapter's stars open a B-side.", ge=0, le=100
    )
    seconds: Seconds = setting(120.0, "Seconds", "The time allowed.", "s")
    arrange: bool = setting(False, "Arrange", "Whether everything locks once the clock starts.")
    settings: tuple[str, ...] = setting((), "Settings", "Keys under boids that may be changed.")
    taps: int = setting(0, "Taps", "How often a cube or an eraser may be clicked.", ge=0, le=1000)
    goals: tuple[AnyGoal, ...] = Field(min_length=1, max_length=MAX_GOALS)
    limits: tuple[AnyLimit, ...] = Field(default=(), max_length=MAX_GOALS)
    stars: tuple[int, int] = setting(
        (0, 0), "Stars", "The scores that earn two and three stars, if there is no bonus."
    )
    solution: tuple[Step, ...] = setting(
        (), "Solution", "The moves that 'Show me' plays.", max_length=MAX_PATH
    )

    @property
    def bonuses(self) -> list[Goal | Limit]:
        """The goals and then the limits that each earn a star."""
        parts: tuple[Goal | Limit, ...] = (*self.goals, *self.limits)
        return [part for part in parts if part.bonus]
