"""Scripted players for a challenge: its solution, a clumsy copy of that, and thoughtless play.

`python -m tests.campaign.players NAME...` reports how each fares, for those who make challenges.
"""

import argparse
import contextlib
import itertools
import math

import numpy as np

from stampede import Game, StampedeError, load_scene
from stampede.sim.challenges import solution
from stampede.sim.commands import Draw
from stampede.sim.scene.scene import length_of

SEEDS = range(1, 6)
HANDS = (3, 0.6), (6, 0.12), (10, 0.3), (16, 0.15)
"""Seconds between drags, and the hand's speed in m/s."""
SLIP, LAG = 0.02, 0.3


def played_out(game):
    while not game.progress.outcome:
        game.step(30)
    return game.progress


def solved(scene, seed):
    game = Game(scene, seed)
    game.follow_solution()
    return played_out(game)


def solved_clumsily(scene, seed):
    """Each step is 2 cm off in some direction, and 0.3 s early or late."""
    rng, size = np.random.default_rng(seed), (scene.desk.width, scene.desk.depth)
    steps = []
    for step in scene.challenge.solution:
        angle = rng.uniform(0, 2 * math.pi)
        slip = SLIP * np.array([math.cos(angle), math.sin(angle)]) / size

        def off(spot, slip=slip):
            return tuple(np.clip(spot + slip, 0, 1).tolist())

        changes = {key: tuple(map(off, getattr(step, key))) for key in ("draw", "via", "path")}
        if step.rub_out:
            changes["rub_out"] = (*off(step.rub_out[:2]), step.rub_out[2])
        lag = 0 if scene.challenge.arrange else rng.choice([-LAG, LAG])
        changes |= {"to": off(step.to), "at": max(step.at + lag, 0)}
        steps.append(step.model_copy(update=changes))
    game = Game(scene, seed)
    clumsy = scene.challenge.model_copy(update={"solution": tuple(steps)})
    for tick, command in solution.moves(scene, clumsy):
        while game.tick < tick and not game.progress.outcome:
            game.step(min(tick - game.tick, 30))
        with contextlib.suppress(StampedeError):  # A slip may leave no room, as for a player.
            game.do(command)
    return played_out(game)


def sugar_needed(scene):
    drawn = (c.trail for _, c in solution.moves(scene, scene.challenge) if isinstance(c, Draw))
    return sum(length_of(trail.points, scene.desk.width, scene.desk.depth) for trail in drawn)


def _movable(game):
    return [spec.name for spec in game.scene.objects if not spec.locked]


def _cubes(game):
    return [name for name in _movable(game) if name.startswith("prey-")]


def _targets(game):
    """The objects that the goals name, in their order."""
    names = []
    for goal in game.scene.challenge.goals:
        named = [
            *getattr(goal, "objects", ()),
            *(getattr(goal, k, "") for k in ("object", "place")),
        ]
        if goal.goal == "topple" and not named[0]:
            named = [name for name, thing in game.world.things.items() if thing.traits.loose][::8]
        names += [name for name in named if name and not goal.bonus and name not in _cubes(game)]
    return list(dict.fromkeys(names))


def _spot(game, name):
    thing, desk = game.world.things[name], game.scene.desk
    return thing.x / desk.width, thing.y / desk.depth


def tourist(game, rng):
    """Takes the cubes round the goals' objects."""
    if _cubes(game):
        for cube, target in zip(itertools.cycle(_cubes(game)), itertools.cycle(_targets(game))):
            yield cube, _spot(game, target)


def nurse(game, rng):
    """Takes the nearest cube to the toy with the least energy, of the goals' or else of all."""
    things = game.world.things
    toys = [name for name, thing in things.items() if thing.traits.living]
    toys = [name for name in toys if name in _targets(game)] or toys
    while toys and _cubes(game):
        spot = _spot(game, min(toys, key=lambda name: things[name].energy))
        yield min(_cubes(game), key=lambda cube: math.dist(spot, _spot(game, cube))), spot


def fidget(game, rng):
    """Drags anything anywhere."""
    while names := _movable(game):
        yield names[rng.integers(len(names))], tuple(rng.uniform(0.05, 0.95, 2).tolist())


def played_thoughtlessly(scene, script, pace, speed, seed=1):
    game = Game(scene, seed)
    drags = script(game, np.random.default_rng([seed, pace]))
    size = np.array([scene.desk.width, scene.desk.depth])
    if scene.challenge.arrange:
        for name, spot in itertools.islice(drags, pace):
            with contextlib.suppress(StampedeError):
                game.move(name, *spot)
        return played_out(game)
    for name, spot in drags:
        start = np.array(_spot(game, name))
        strides = math.ceil(np.linalg.norm((spot - start) * size) / speed * 15)
        for share in np.linspace(0, 1, strides + 1)[1:]:
            with contextlib.suppress(StampedeError):
                game.move(name, *(start + (spot - start) * share).clip(0, 1))
            game.step(4)
        game.step(pace * 60)
        if game.progress.outcome:
            break
    return played_out(game)


def thoughtless_wins(scene):
    """The scripts and hands that win it."""
    for script in (tourist, nurse, fidget):
        if next(script(Game(scene), np.random.default_rng(0)), None):
            for hand in HANDS:
                if played_thoughtlessly(scene, script, *hand).won:
                    yield script.__name__, *hand


def _told(progress):
    if progress.won:
        missed = [f"{line.text}: {line.figure}" for line in progress.bonuses if not line.done]
        return f"{'*' * progress.stars} at {progress.ticks / 60:.0f} s {missed or ''}"
    figures = [line.figure for line in progress.goals]
    return f"lost at {progress.ticks / 60:.0f} s: {progress.reason} {figures}"


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("challenges", nargs="+")
    parser.add_argument("--seeds", type=int, default=len(SEEDS))
    parser.add_argument("--only", choices=["solution", "clumsy", "thoughtless"])
    args = parser.parse_args()
    for name in args.challenges:
        scene = load_scene(name)
        print(f"{name}, whose solution draws {sugar_needed(scene):.2f} m of trail")
        for title, player in (("solution", solved), ("clumsy", solved_clumsily)):
            for seed in SEEDS[: args.seeds] if args.only in (None, title) else ():
                print(f"  {title} {seed}: {_told(player(scene, seed))}", flush=True)
        if args.only in (None, "thoughtless"):
            print(f"  doing nothing: {_told(played_out(Game(scene)))}")
            print(f"  thoughtless wins: {list(thoughtless_wins(scene))}")


if __name__ == "__main__":
    main()
