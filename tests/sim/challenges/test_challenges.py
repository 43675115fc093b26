"""Every shipped challenge can be won, and cannot be won lazily."""

import math

import pytest

from stampede import Game, Scene, StampedeError, load_scene
from stampede.files.scenes.shipped import practice
from stampede.sim.challenges import solution
from stampede.sim.commands import Handle, Move
from tests.sweeps import sampled

CHALLENGES = practice()
LURED = [name for name in CHALLENGES[1:] if name != "hands_off"]


def played_out(game):
    while not game.progress.outcome:
        game.step(60)
    return game.progress


def test_there_are_ten_in_order():
    assert [load_scene(name).challenge.order for name in CHALLENGES] == list(range(1, 11))


@pytest.mark.parametrize("name", sampled(CHALLENGES, CHALLENGES[::2]))
def test_the_solution_wins(name, full):
    wins = []
    for seed in range(1, 6 if full else 2):
        game = Game(load_scene(name), seed)
        game.follow_solution()
        wins.append(played_out(game).won)
    assert sum(wins) >= (4 if full else 1), wins


@pytest.mark.parametrize("name", CHALLENGES)
def test_the_solution_moves_at_a_hands_speed(name):
    scene = load_scene(name)
    places = {spec.name: (0, spec.x, spec.y) for spec in scene.objects}
    for tick, command in solution.moves(scene, scene.challenge):
        if scene.challenge.arrange:
            assert tick == 0
        elif isinstance(command, Move):
            then, x, y = places[command.name]
            moved = math.hypot(
                (command.x - x) * scene.desk.width, (command.y - y) * scene.desk.depth
            )
            assert tick > then
            assert moved <= 1 / 60 + 1e-9
            places[command.name] = tick, command.x, command.y


@pytest.mark.parametrize("name", sampled(CHALLENGES, CHALLENGES[1::4]))
def test_doing_nothing_loses(name, full):
    for seed in range(1, 6 if full else 2):
        progress = played_out(Game(load_scene(name), seed))
        assert (progress.outcome, progress.stars) == ("lost", 0)


@pytest.mark.parametrize("name", sampled(LURED, LURED[:2]))
def test_parking_the_prey_on_one_toy_loses(name, full):
    scene = load_scene(name)
    world = Game(scene).world
    toys = [t.spec for t in world.things.values() if t.traits.living or not t.size[2] > 0.01]
    prey = next((t for t in world.things.values() if t.kind.behaviour == "prey"), None)
    if prey is None or prey.spec.locked:
        with pytest.raises(StampedeError, match="cannot be edited"):
            Game(scene).add("prey", 0.5, 0.5)
        return
    for toy in toys if full else toys[:1]:
        game = Game(scene)
        game.move("prey-1", toy.x, toy.y)
        assert not played_out(game).won, toy.name


@pytest.mark.parametrize("toy", ["flower-1", "penguin-1", "dog-1", "notes-1"])
def test_hands_off_needs_arranging_and_then_locks(toy, full):
    game = Game(load_scene("hands_off"))
    game.move("prey-1", game.objects[toy].x, game.objects[toy].y)
    game.step()
    with pytest.raises(StampedeError, match="locked"):
        game.move(toy, 0.5, 0.5)
    if full:
        assert not played_out(game).won


@pytest.mark.parametrize(
    "cheat",
    [
        lambda game: game.move("jelly-1", 0.8, 0.3),
        lambda game: game.turn("books-1", 10),
        lambda game: game.do(Handle("jelly-1", "grab", (0.4, 0.4, 0.05))),
        lambda game: game.remove("books-1"),
        lambda game: game.add("flower", 0.5, 0.8),
        lambda game: game.set(velocity=2),
        lambda game: game.release([[0.5, 0.5]], [[0, 0]]),
        lambda game: game.arrange(load_scene("default")),
    ],
)
def test_locks_hold_in_the_simulation(cheat):
    with pytest.raises(StampedeError, match=r"locked|challenge"):
        cheat(Game(load_scene("jelly_drum")))


def band(size, **challenge):
    toys = [{"kind": "dog", "id": n, "x": 0.3 + 0.2 * n, "y": 0.5} for n in range(3)]
    for toy in toys[:size]:
        toy.update(energy=1, music=1)
    goal = {"goal": "in_tune", "objects": ["dog-0"], "seconds": 2, "text": "Play"}
    rules = {"brief": "Play.", "seconds": 10, "goals": [goal], "stars": [550, 900], **challenge}
    return Game(Scene.model_validate({"boids": {"rate": 0}, "objects": toys, "challenge": rules}))


@pytest.mark.parametrize(("parts", "stars"), [(1, 1), (2, 2), (3, 3)])
def test_the_score_grows_with_the_parts_in_tune(parts, stars):
    progress = played_out(band(parts))
    assert progress.score == parts * (2 * 10 + 200) + 8 * 10 * 4
    assert (progress.stars, progress.seconds_left) == (stars, 8)


def test_a_broken_limit_loses_and_says_which():
    progress = played_out(
        band(2, limits=[{"limit": "asleep", "objects": ["dog-1"], "text": "Hush"}])
    )
    assert (progress.outcome, progress.reason) == ("lost", "Hush")


@pytest.mark.parametrize("state", ["parallel", "mill", "swarm"])
def test_each_state_has_a_desk_that_reaches_it(state, full):
    for seed in range(1, 6 if full else 4):
        game = Game(load_scene(state), seed)
        game.step(25 * 60)
        states = []
        for _ in range(20):
            game.step(30)
            states.append(game.measures().state)
        assert states.count(state) >= 15, (seed, states)


def test_the_banquet_table_pours_fifty_thousand_within_twenty_seconds(full):
    game = Game(load_scene("stampede"))
    seconds = 20 if full else 2
    game.step(seconds * 60)
    assert game.settings.stride == 1
    assert len(game.boids) >= 50_000 * seconds / 20
