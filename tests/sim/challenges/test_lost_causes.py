"""A run that cannot be won ends at once, and one that can never does."""

import numpy as np
import pytest

from stampede.sim.challenges.progress import Progress
from tests.campaign.players import played_out
from tests.sim.challenges.test_goals import COASTER, CUBE, FAR, challenge, reach

DOMINO = {"kind": "domino", "id": 1, "x": 0.8, "y": 0.5, "angle": 90}
DOG = {"kind": "dog", "id": 1, "x": 0.8, "y": 0.2}
FENCE = {"kind": "wall", "id": 1, "x": 0.4, "y": 0.5, "angle": 90, "size": 0.898}
TOPPLE = {"goal": "topple", "objects": ["domino-1"]}
TUNE = {"goal": "in_tune", "objects": ["dog-1"]}
BEANS = {"rate": 60, "max_number": 60}
AT_REST = "All has come to rest, short of “Part 0”"


@pytest.mark.parametrize(
    ("goals", "limits", "needed"),
    [
        ([reach("coaster-1", seconds=3)], [], 3),
        ([reach("coaster-1", seconds=3), reach("coaster-1", seconds=2)], [], 3),
        ([reach("coaster-1", seconds=3), reach("coaster-1", seconds=2, then=True)], [], 5),
        ([reach("coaster-1", seconds=3), reach("coaster-2", seconds=7, bonus=True)], [], 3),
        ([reach("coaster-1", seconds=3)], [{"limit": "time", "seconds": 6}], 5),
        ([reach("coaster-1", seconds=3)], [{"limit": "time", "seconds": 1, "bonus": True}], 3),
    ],
)
def test_it_is_won_at_the_last_moment_and_lost_just_after_it(goals, limits, needed):
    prompt, late = (challenge([COASTER, FAR, CUBE], goals, limits, seconds=8) for _ in range(2))
    last = (8 - needed) * 60
    prompt.step(last)
    prompt.move("prey-1", 0.5, 0.5)
    assert played_out(prompt).won
    assert played_out(late).reason.startswith("Too little time is left for “Part ")
    assert last < late.progress.ticks <= last + 20


@pytest.mark.parametrize(
    ("locked", "reason"), [(True, "The ball fell off the desk"), (False, "Time ran out")]
)
def test_a_needed_object_is_lost_over_the_edge_unless_it_can_be_fetched(locked, reason):
    ramp = {"kind": "ramp", "x": 0.2, "y": 0.7}
    ball = {"kind": "ball", "id": 1, "x": 0.2, "y": 0.55, "locked": locked}
    game = challenge([COASTER, ramp, ball], [reach("coaster-1", object="ball-1")], seconds=5)
    assert played_out(game).reason == reason


@pytest.mark.parametrize("goal", [TOPPLE, TUNE, reach("dog-1", object="domino-1")])
@pytest.mark.parametrize(
    ("fence", "beans", "arrange", "reason"),
    [
        (FENCE, BEANS, True, AT_REST),
        (FENCE | {"kind": "door"}, BEANS, True, AT_REST),
        (COASTER, {"max_number": 0}, True, AT_REST),
        (FENCE, BEANS, False, "Time ran out"),
        (FENCE | {"size": 0.84}, BEANS, True, "Time ran out"),
        (FENCE, BEANS | {"body": "moth"}, True, "Time ran out"),
    ],
    ids=["penned", "shut in", "no beans", "hands on", "a gap", "flyers"],
)
def test_a_hands_off_desk_is_lost_once_nothing_can_get_at_the_goal(
    goal, fence, beans, arrange, reason
):
    game = challenge([DOMINO, DOG, fence, CUBE], [goal], boids=beans, arrange=arrange, seconds=1)
    assert played_out(game).reason == reason


@pytest.mark.parametrize(
    ("goal", "loosened", "keys", "reason"),
    [
        (TUNE, {}, {}, AT_REST),
        (TUNE, {"locked": False}, {}, "Time ran out"),
        (TUNE, {}, {"taps": 1}, "Time ran out"),
        (reach("dog-1"), {}, {}, "Time ran out"),
    ],
    ids=["only a cube", "a loose fence", "a stomp", "the cube's own errand"],
)
def test_a_hands_on_desk_is_lost_too_if_the_hand_can_only_steer(goal, loosened, keys, reason):
    eraser = {"kind": "predator", "x": 0.1, "y": 0.9}
    dog, fence, eraser = (it | {"locked": True} for it in (DOG, FENCE, eraser))
    game = challenge([dog, fence | loosened, eraser, CUBE], [goal], boids=BEANS, seconds=1, **keys)
    assert played_out(game).reason == reason


def test_a_shut_door_is_no_pen_if_the_herd_can_open_it():
    notes = {"kind": "notes", "id": 1, "x": 0.2, "y": 0.5}
    door = FENCE | {"kind": "door", "powered_by": "notes-1"}
    goal = {"goal": "run", "objects": ["door-1"]}
    assert played_out(challenge([notes, door, CUBE], [goal], boids=BEANS, arrange=True)).won


def a_desk_by_chance(seed):
    rng = np.random.default_rng(seed)
    extras = [
        [{"kind": "catapult", "x": 0.2, "y": 0.5, "angle": -90, "reach": 0.7}],
        [{"kind": "ramp", "x": 0.25, "y": 0.5, "angle": 90}],
        [{"kind": "cat", "x": 0.55, "y": 0.8, "reach": 0.9}],
        [{"kind": "predator", "x": 0.6, "y": 0.5, "patrol": [[0.95, 0.5]], "patrol_speed": 0.2}],
        [{"kind": "lamp", "x": 0.65, "y": 0.2, "energy": 1}],
        [{"kind": "penguin", "x": 0.75, "y": 0.5, "energy": 1}],
        [
            {"kind": "ramp", "x": 0.55, "y": 0.5, "angle": -90},
            {"kind": "ball", "x": 0.46, "y": rng.uniform(0.44, 0.56)},
        ],
        [
            {"kind": "notes", "id": 1, "x": 0.2, "y": 0.5},
            {"kind": "fan", "x": 0.5, "y": 0.5, "angle": -90, "powered_by": "notes-1"},
            {"kind": "ball", "x": 0.6, "y": rng.uniform(0.46, 0.54)},
        ],
    ]
    objects = [DOMINO, DOG, FENCE, CUBE, *extras[seed % len(extras)]]
    goal = TUNE if objects[-1]["kind"] == "lamp" else TOPPLE
    return challenge(objects, [goal], boids=BEANS, arrange=True, seconds=15)


def test_no_run_is_ended_that_would_have_been_won(monkeypatch, full):
    seeds = range(64 if full else 8)
    judged = [played_out(a_desk_by_chance(seed)) for seed in seeds]
    monkeypatch.setattr(Progress, "_lost_cause", lambda *_: "")
    wins = [played_out(a_desk_by_chance(seed)).won for seed in seeds]
    assert [progress.won for progress in judged] == wins
    assert sum(wins) >= len(seeds) / 4
