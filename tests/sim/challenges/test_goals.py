"""Each kind of goal and limit, their order, bonuses, and the steps of a solution."""

import numpy as np
import pytest

from stampede import Game, Scene, StampedeError, load_scene
from stampede.sim.challenges import solution
from tests.campaign.players import played_out
from tests.files.samples import load

COASTER = {"kind": "coaster", "id": 1, "x": 0.5, "y": 0.5}
FAR = {"kind": "coaster", "id": 2, "x": 0.85, "y": 0.5}
CUBE = {"kind": "prey", "id": 1, "x": 0.2, "y": 0.5}
NEVER = {"goal": "gather", "place": "coaster-1", "number": 999}


def reach(place, **keys):
    return {"goal": "reach", "object": "prey-1", "place": place, **keys}


def challenge(objects, goals, limits=(), boids=(), desk=(), **keys):
    def worded(parts):
        return [{"text": f"Part {number}", **part} for number, part in enumerate(parts)]

    rules = {"brief": "Go.", "seconds": 20, "goals": worded(goals), "limits": worded(limits)}
    data = {"boids": {"rate": 0, **dict(boids)}, "desk": dict(desk), "objects": objects}
    return Game(Scene.model_validate(data | {"challenge": rules | keys}))


def visit(game, *places):
    for place in places:
        game.move("prey-1", place["x"], place["y"])
        game.step(2)
    return game.progress


def test_a_goal_marked_then_counts_only_after_those_before_it():
    game = challenge([COASTER, FAR, CUBE], [reach("coaster-1"), reach("coaster-2", then=True)])
    assert [line.figure for line in visit(game, FAR).goals][1] == "later"
    assert not visit(game, COASTER).won
    assert visit(game, FAR).won


def test_a_bar_is_as_full_as_its_words_say():
    gather = {"goal": "gather", "place": "coaster-1", "number": 200, "within": 0.3}
    game = challenge([COASTER, CUBE], [gather, reach("coaster-1", seconds=10)], boids={"rate": 60})
    game.move("prey-1", 0.5, 0.5)
    game.step(180)
    count = (np.linalg.norm(game.boids.position - (0.8, 0.45), axis=1) < 0.3).sum()
    lines = [(line.figure, line.fraction) for line in game.progress.goals]
    assert count > 0
    assert lines == [(f"{count} of 200", count / 200), ("3 of 10 s", 0.3)]


def test_a_bar_shows_a_toy_waking_and_tuning_and_then_counts_its_seconds():
    goal = {"goal": "in_tune", "objects": ["dog-1"], "seconds": 4}
    game = challenge([CUBE | {"kind": "dog"}, CUBE], [goal], boids={"rate": 60})
    dog, asleep, tuning = game.world.things["dog-1"], [], []
    while not dog.in_tune:
        (line,) = game.progress.goals
        assert line.figure == f"{line.fraction:.0%} in tune, hold 4 s"
        (tuning if dog.moving else asleep).append(line.fraction)
        game.step()
    assert asleep[0] == 0 < asleep[-1] < tuning[0] < 0.9 < tuning[-1] < 1
    assert tuning == sorted(tuning)
    game.step(119)
    assert game.progress.goals[0][1:3] == (0.5, "2 of 4 s")


def test_a_goal_over_several_toys_counts_those_in_tune():
    dogs = [{"kind": "dog", "id": n, "x": 0.2 + 0.3 * n, "y": 0.5, "energy": 1} for n in range(3)]
    for dog, music in zip(dogs, (1, 0.8, 0.8), strict=True):
        dog["music"] = music
    game = challenge(dogs, [{"goal": "in_tune", "objects": ["dog-0", "dog-1", "dog-2"]}])
    game.step()
    assert game.progress.goals[0].figure == "1 of 3 in tune"


@pytest.mark.parametrize(("ticks", "figure"), [(61, "1.1 of 1 s"), (204, "3.4 of 1 s")])
def test_a_missed_time_tells_how_long_it_took(ticks, figure):
    limit = {"limit": "time", "seconds": 1, "bonus": True}
    game = challenge([COASTER, CUBE], [reach("coaster-1")], [limit])
    game.step(ticks - 1)
    assert visit(game, COASTER).bonuses[0].figure == figure


def test_a_count_that_fell_tells_its_best_in_the_end():
    scale = FAR | {"kind": "scale", "needs": 100}
    weigh = {"goal": "run", "objects": ["scale-2"], "bonus": True}
    gather = {"goal": "gather", "place": "scale-2", "number": 500, "bonus": True}
    herd = {"rate": 60, "max_number": 40}
    game = challenge([COASTER, scale, CUBE], [reach("coaster-1"), weigh, gather], boids=herd)
    weights, crowds = [], []
    for x in [0.85] * 480 + [0.1] * 300:
        game.move("prey-1", x, 0.5)
        game.step()
        weights.append(round(game.world.things["scale-2"].state.count[0]))
        crowds.append((np.linalg.norm(game.boids.position - (1.36, 0.45), axis=1) < 0.2).sum())
    assert [line.figure for line in game.progress.bonuses] == ["0%", "0 of 500"]
    figures = [line.figure for line in visit(game, COASTER).bonuses]
    assert figures == [f"at best {max(weights) / 100:.0%}", f"at best {max(crowds)} of 500"]


def test_those_in_tune_at_a_win_play_on():
    dog = FAR | {"kind": "dog", "energy": 0.4, "music": 1, "appetite": 20}
    game = challenge(
        [dog, COASTER | {"kind": "flower"}], [{"goal": "in_tune", "objects": ["dog-2"]}]
    )
    game.step(600)
    assert [it.in_tune for it in game.world.things.values()] == [True, False]


@pytest.mark.parametrize(("places", "wait", "stars"), [([FAR], 0, 3), ([], 0, 2), ([], 120, 1)])
def test_each_bonus_is_a_star(places, wait, stars):
    goals = [reach("coaster-1"), reach("coaster-2", bonus=True)]
    game = challenge([COASTER, FAR, CUBE], goals, [{"limit": "time", "seconds": 1, "bonus": True}])
    game.step(wait)
    assert visit(game, *places, COASTER).stars == stars


def test_topple_counts_what_is_down_and_standing_forbids_it():
    row = [{"kind": "domino", "id": n, "x": 0.5, "y": 0.4 + 0.04 * n} for n in range(4)]
    parts, herd = [*row, CUBE | {"x": 0.5, "y": 0.9}], {"rate": 100, "mug": {"x": 0.5, "y": 0.1}}
    untouched = challenge(parts, [{"goal": "topple", "number": 2}])
    assert played_out(untouched).goals[0].figure == "0 of 2"

    limit = {"limit": "standing", "objects": ["domino-3"], "bonus": True}
    game = challenge(parts, [{"goal": "topple", "number": 4}], [limit], herd)
    assert played_out(game).stars == 2
    assert min(game.objects[f"domino-{n}"].tilt for n in range(4)) > 20


def test_run_is_met_while_the_machine_works():
    scale = {"kind": "scale", "id": 1, "x": 0.75, "y": 0.4}
    door = {"kind": "door", "id": 1, "x": 0.8, "y": 0.8, "powered_by": "scale-1"}
    goals = [{"goal": "run", "objects": ["door-1"]}]
    idle, busy = (challenge([scale, door, CUBE], goals, boids={"rate": 60}) for _ in range(2))
    busy.move("prey-1", 0.75, 0.4)
    assert (played_out(idle).won, played_out(busy).won) == (False, True)


@pytest.mark.parametrize(("order", "won"), [((0, 1, 2), True), ((0, 2, 1), False)])
def test_a_melody_must_be_struck_in_its_order(order, won):
    chimes = [
        {"kind": "chime", "id": n, "x": 0.35 + 0.25 * n, "y": 0.4, "angle": 90} for n in range(3)
    ]
    goal = {"goal": "melody", "objects": [f"chime-{n}" for n in order]}
    herd = {"rate": 20, "max_number": 6}
    game = challenge(chimes, [goal], boids=herd, desk={"sugar": 3}, seconds=7)
    game.trail([(0.15, 0.2), (0.25, 0.4), (0.97, 0.4)])
    assert played_out(game).won == won


@pytest.mark.parametrize("order", [(0, 1, 2), (0, 2, 1)])
def test_a_strict_melody_is_lost_on_the_tick_that_a_chime_comes_too_early(order):
    chimes = [
        {"kind": "chime", "id": n, "x": 0.35 + 0.25 * n, "y": 0.4, "angle": 90} for n in range(3)
    ]
    goal = {"goal": "melody", "objects": [f"chime-{n}" for n in order], "strict": True}
    game = challenge(chimes, [goal], boids={"rate": 20, "max_number": 6}, desk={"sugar": 3})
    game.trail([(0.15, 0.2), (0.25, 0.4), (0.97, 0.4)])
    while not 0 <= game.world.things["chime-1"].state.struck[0] <= game.tick:
        assert not game.progress.outcome
        game.step()
    if order == (0, 1, 2):
        assert played_out(game).won
    else:
        assert game.progress.reason == "Chime 3 was struck before chime 2"


def test_keep_out_is_broken_by_the_first_bean_too_many():
    limit = {"limit": "keep_out", "place": "coaster-1", "most": 5, "within": 0.1}
    game = challenge([COASTER, CUBE], [NEVER], [limit], boids={"rate": 30})
    game.move("prey-1", 0.5, 0.5)
    while (np.linalg.norm(game.boids.position - (0.8, 0.45), axis=1) < 0.1).sum() <= 5:
        assert not game.progress.outcome
        game.step()
    assert game.progress.outcome == "lost"


def test_swats_are_counted():
    cat = {"kind": "cat", "id": 1, "x": 0.3, "y": 0.7, "reach": 0.6}
    game = challenge([COASTER, CUBE, cat], [NEVER], [{"limit": "swats", "most": 1}], {"rate": 60})
    swats = 0
    while not game.progress.outcome:
        game.step()
        swats += sum(event.kind == "swat" for event in game.events)
    assert (swats, game.progress.reason) == (2, "Part 0")


def test_swats_are_still_counted_once_their_star_is_lost():
    cat = {"kind": "cat", "id": 1, "x": 0.3, "y": 0.7, "reach": 0.6}
    game = challenge(
        [COASTER, CUBE, cat], [NEVER], [{"limit": "swats", "most": 1, "bonus": True}], {"rate": 60}
    )
    swats = 0
    while not game.progress.outcome:
        game.step()
        swats += sum(event.kind == "swat" for event in game.events)
    assert swats > 2
    assert game.progress.bonuses[0].figure == f"{swats} of 1"


def test_sugar_is_judged_at_its_most():
    limit = {"limit": "sugar", "metres": 0.5, "bonus": True}
    game = challenge([COASTER, CUBE], [reach("coaster-1")], [limit], desk={"sugar": 2})
    game.trail([(0.25, 0.8), (0.75, 0.8)])
    game.step()
    game.rub_out()
    progress = visit(game, COASTER)
    assert (progress.bonuses[0].figure, progress.stars) == ("0.80 of 0.5 m", 2)


@pytest.mark.parametrize(
    ("goals", "cause"),
    [
        ("{goal: topple, objects: [dog-1], text: a}", "'dog-1' is not loose"),
        ("{goal: melody, objects: [dog-1], text: a}", "'dog-1' is not a chime"),
        ("{goal: run, objects: [dog-1], text: a}", "'dog-1' is not a machine"),
        ("{goal: gather, place: dog-1, number: 1, herd: bats, text: a}", "bats"),
        ("{goal: in_tune, objects: [dog-1], bonus: true, text: a}", "a goal that is not a bonus"),
    ],
)
def test_a_goal_that_cannot_be_met_is_refused_with_its_line(tmp_path, goals, cause):
    text = f"objects: [{{kind: dog, x: 0.5, y: 0.5}}]\nchallenge:\n  brief: a\n  goals: [{goals}]\n"
    with pytest.raises(StampedeError, match=rf"desk.yaml:4: .*{cause}"):
        load(tmp_path, "desk.yaml", text)


@pytest.mark.parametrize("name", ["round_trip", "island_hopping", "missing_links", "whirlpool"])
def test_a_game_told_as_steps_plays_the_same_again(name):
    scene = load_scene(name)
    game = Game(scene)
    game.follow_solution()
    game.step(900)
    steps = solution.steps_of(game.log, arrange=scene.challenge.arrange)
    again = Game(scene)
    again.follow(solution.moves(scene, scene.challenge.model_copy(update={"solution": steps})))
    again.step(900)
    assert game.log
    assert again.digest() == game.digest()
