"""A challenge that is still being made. It lies beside its desk, which stays open to editing."""

import hashlib
import math

from pydantic import Field

from stampede.errors import StampedeError
from stampede.sim import RULES_VERSION
from stampede.sim.scene.challenge import MAX_GOALS, AnyGoal, Challenge
from stampede.sim.scene.scene import Scene, length_of

_WORDS = {"__all__": {"text"}}
_NO_BEARING = {
    "title": True,
    "desk": {"place"},
    "kinds": {"__all__": {"title", "sound", "part"}},
    "objects": {"__all__": {"part", "instrument", "pattern", "note", "colour"}},
    "challenge": {
        **dict.fromkeys(("brief", "hint", "order", "stars", "solution"), True),
        "goals": _WORDS,
        "limits": _WORDS,
    },
}
"""What cannot change whether a solution wins."""


class Draft(Challenge):
    """It may lack a goal as yet."""

    brief: str = ""
    goals: tuple[AnyGoal, ...] = Field(default=(), max_length=MAX_GOALS)
    solved: str = ""
    """The `fingerprint` of the scene that the solution is known to win."""
    score: int = 0
    """Of the win that became the solution."""


def desk_of(work: Scene) -> Scene:
    return work.model_copy(update={"challenge": None})


def draft_of(work: Scene) -> Draft | None:
    """The challenge of a scene, as a draft."""
    challenge = work.challenge
    if challenge is None or isinstance(challenge, Draft):
        return challenge
    return Draft(**dict(challenge))


def with_sugar(work: Scene) -> Scene:
    """A challenge has no sugar unless it says so, and the trails that lie there need theirs."""
    desk = work.desk
    if not (work.challenge and work.trails and desk.sugar is None):
        return work
    laid = sum(length_of(trail.points, desk.width, desk.depth) for trail in work.trails)
    sugar = math.ceil(100 * laid) / 100
    return work.model_copy(update={"desk": desk.model_copy(update={"sugar": sugar})})


def finished(work: Scene) -> Scene:
    """The scene to play, of one whose challenge is a draft."""
    draft = work.challenge
    if draft is None or all(goal.bonus for goal in draft.goals):
        raise StampedeError("A challenge needs a goal. Add one on the Challenge tab.")
    keys = {key: getattr(draft, key) for key in Challenge.model_fields}
    keys["brief"] = draft.brief or usual_brief(draft)
    return with_sugar(work).model_copy(update={"challenge": Challenge(**keys)})


def usual_brief(challenge: Challenge) -> str:
    parts = (*challenge.goals, *challenge.limits)
    return " ".join(f"{part.text.rstrip('.')}." for part in parts if not part.bonus)


def fingerprint(work: Scene) -> str:
    """It changes with anything that might keep a solution from winning."""
    text = work.model_dump_json(exclude=_NO_BEARING)  # type: ignore[arg-type]
    return hashlib.sha256(f"{RULES_VERSION} {text}".encode()).hexdigest()[:16]
