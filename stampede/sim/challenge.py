"""What a scene file says about a challenge: its goals, its limits and its solution."""

from typing import Annotated, Any, Literal

from pydantic import Field

from stampede.sim.settings import Declaration, Fraction, setting

Names = Annotated[tuple[str, ...], Field(min_length=1, description="Names, such as flower-1.")]
Seconds = Annotated[float, Field(ge=0, le=3600)]


class Goal(Declaration):
    """Something to bring about. Time spent meeting it adds up; it need not be in one stretch."""

    text: str = Field(description="The goal as the player reads it.")
    seconds: Seconds = setting(0.0, "Seconds", "How long it must be met for, in all.", "s")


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


class Form(Goal):
    """Enough boids are on the desk, and move as a mill, a parallel stream or a swarm."""

    goal: Literal["form"]
    state: Literal["mill", "parallel", "swarm"]
    number: int = Field(default=100, ge=1)


class Fallen(Declaration):
    """The challenge is lost when more than so many boids have fallen off."""

    limit: Literal["fallen"]
    text: str
    most: int = Field(ge=0)


class Asleep(Declaration):
    """The challenge is lost when one of the objects wakes."""

    limit: Literal["asleep"]
    text: str
    objects: Names


AnyGoal = Annotated[InTune | Reach | Gather | Form, Field(discriminator="goal")]
AnyLimit = Annotated[Fallen | Asleep, Field(discriminator="limit")]


class Step(Declaration):
    """A move of the solution: drag an object along a line, change settings, or both."""

    at: Seconds = setting(0.0, "At", "When it begins. A drag waits for the one before it.", "s")
    move: str | None = setting(None, "Move", "The object to drag.")
    to: tuple[Fraction, Fraction] = setting((0.5, 0.5), "To", "Where to, in desk fractions.")
    speed: float = setting(0.5, "Speed", "The speed of the hand.", "m/s", gt=0, le=1)
    set: dict[str, Any] = setting({}, "Set", "Keys under boids, and their new values.")


class Challenge(Declaration):
    """Meet every goal before time runs out, and break no limit."""

    brief: str = Field(description="What to do, in a sentence or two.")
    order: int = setting(0, "Order", "Its place in the menu.")
    seconds: Seconds = setting(120.0, "Seconds", "The time allowed.", "s")
    arrange: bool = setting(False, "Arrange", "Whether everything locks once the clock starts.")
    settings: tuple[str, ...] = setting((), "Settings", "Keys under boids that may be changed.")
    goals: tuple[AnyGoal, ...] = Field(min_length=1)
    limits: tuple[AnyLimit, ...] = ()
    stars: tuple[int, int] = setting((0, 0), "Stars", "The scores that earn two and three stars.")
    solution: tuple[Step, ...] = setting((), "Solution", "The moves that 'Show me' plays.")

    def names(self) -> set[str]:
        """Every object that the challenge speaks of."""
        parts = (*self.goals, *self.limits, *self.solution)
        single = {getattr(part, key, None) for part in parts for key in ("object", "place", "move")}
        listed = {name for part in parts for name in getattr(part, "objects", ())}
        return {name for name in single | listed if name}
