"""The table of steering steps, which feeds the kernel, `explain`, the settings and the panel."""

from typing import Literal, NamedTuple, get_args

Mode = Literal["boid", "flocking", "target", "avoid_distance", "velocity_matching", "own"]
MODES: tuple[Mode, ...] = get_args(Mode)[:-1]
"""The five that have built-in steps. In `own`, only a user's own rules steer."""


class Weight(NamedTuple):
    """A step's setting."""

    key: str
    title: str
    help: str
    default: float = 1.0


class SteeringStep(NamedTuple):
    label: str
    """What `explain` calls it. Steps are shown in order of label, those with a letter first."""
    function: str
    """In `sim/herd/steering/steps.py`."""
    priority: int
    """The budget goes to the lowest first, and equals share what they get."""
    weight: Weight
    modes: tuple[Mode, ...] = MODES
    only_flyers: bool = False


# In order of priority. Equals are added up in this order, so a new step goes after its equals.
STEPS = (
    SteeringStep(
        "a. avoid",
        "avoidance",
        0,
        Weight("avoid_weight", "a. Avoid", "How hard boids swerve round objects and edges."),
    ),
    SteeringStep(
        "e. flee",
        "fleeing",
        1,
        Weight("flee_weight", "e. Flee", "How hard they run from the predator."),
    ),
    SteeringStep(
        "c. keep distance",
        "separation",
        2,
        Weight("distance_weight", "c. Keep distance", "How hard they back off a neighbour."),
        MODES[3:],
    ),
    SteeringStep(
        "d. match",
        "alignment",
        3,
        Weight(
            "match_weight",
            "d. Match",
            "How closely they copy a neighbour's velocity, and catch its fright.",
        ),
        MODES[4:],
    ),
    SteeringStep(
        "b. seek",
        "cohesion",
        3,
        Weight("seek_weight", "b. Seek", "How hard they head for the centre or the prey."),
        MODES[1:],
    ),
    SteeringStep(
        "cruise",
        "cruising",
        3,
        Weight("cruise_weight", "Cruise", "How hard they keep up their pace."),
    ),
    SteeringStep(
        "wander",
        "wandering",
        3,
        Weight("wander_weight", "Wander", "How much each strays on a whim.", 0.0),
    ),
    SteeringStep(
        "level",
        "levelling",
        3,
        Weight("level_weight", "Level", "How much flyers would rather fly level."),
        only_flyers=True,
    ),
    SteeringStep(
        "rim",
        "closing_up",
        3,
        Weight("rim_weight", "Rim", "How hard the outermost turn inwards."),
        MODES[1:],
        only_flyers=True,
    ),
)

AS_SHOWN = tuple(sorted(STEPS, key=lambda step: (step.label[1] != ".", step.label)))
WEIGHTS = tuple(step.weight for step in AS_SHOWN)
