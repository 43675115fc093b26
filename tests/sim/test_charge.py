"""A bean carries one charge from a mug to the first toy that has room."""

import numpy as np
import pytest

from stampede.sim.kinds.meters import IDLE_LOSS, MOVING_COST
from tests.sim.desks import game_with

HELD = 24


def crowd_at(game, count, name="flower-1", herd=None):
    """Beside an object, well away from the mug."""
    thing = game.objects[name]
    turns = np.linspace(0, 2 * np.pi, count, endpoint=False)
    ring = np.column_stack([np.cos(turns), np.sin(turns)])
    game.release((1.6 * thing.x, 0.9 * thing.y) + 0.11 * ring, 0.01 * ring[:, ::-1], herd=herd)


def still(*objects, **keys):
    return game_with(*objects, **{"rate": 0, "velocity": 0.05, "charge": True} | keys)


@pytest.mark.parametrize(("beans", "taken"), [(5, 5), (40, HELD)])
def test_each_bean_gives_one_charge_while_the_toy_has_room(beans, taken):
    game = still(("flower", 0.7, 0.6))
    crowd_at(game, beans)
    game.step(30)
    assert (~game.boids.charged).sum() == taken
    assert sum(event.strength for event in game.events if event.kind == "charge") == taken
    cost = MOVING_COST if game.objects["flower-1"].moving else IDLE_LOSS
    assert game.objects["flower-1"].energy == pytest.approx(taken / HELD - cost / 2, abs=0.002)


def towards_the_flower(herd):
    return 5 * ((1.12, 0.54) - herd.position)


def test_the_touch_of_the_spent_gives_nothing():
    energies = {}
    for charge in (True, False):
        game = still(("flower", 0.7, 0.6), charge=charge, mode="own")
        game.use_rules([towards_the_flower])
        crowd_at(game, 4)
        game.step(300)
        energies[charge] = game.objects["flower-1"].energy
    assert energies[True] == pytest.approx(4 / HELD - 5 * IDLE_LOSS, abs=0.002)
    assert energies[False] > 4 / HELD


def test_a_toy_takes_charge_only_from_the_roast_that_it_likes():
    game = still(("flower", 0.7, 0.6))
    scene = game.scene.model_dump()
    scene["herds"] = [scene["boids"] | {"name": "dark"}]
    scene["objects"][0]["likes"] = "dark"
    game = type(game)(type(game.scene)(**scene))
    for herd in ("beans", "dark"):
        crowd_at(game, 6, herd=herd)
    game.step(8)
    assert game.herds["beans"].charged.all()
    assert not game.herds["dark"].charged.any()


@pytest.mark.parametrize("source", [None, "mug", "coffee"])
def test_a_mug_or_coffee_refills(source):
    game = still(("flower", 0.7, 0.6))
    crowd_at(game, 8)
    game.step(8)
    game.remove("flower-1")
    if source:
        game.add(source, 0.7, 0.6, **{"size": 0.5} if source == "coffee" else {})
    game.step(8)
    assert game.boids.charged.tolist() == [bool(source)] * 8


def test_with_no_route_the_spent_go_home_and_come_back():
    game = game_with(("dog", 0.7, 0.6), ("prey", 0.7, 0.6), max_number=15, charge=True)
    given = 0
    for _ in range(40):
        game.step(60)
        given += sum(event.strength for event in game.events if event.kind == "charge")
    assert given > 30
    assert game.objects["dog-1"].playing


def test_an_eraser_makes_beans_spill_and_switching_charge_off_refills_them():
    game = still(("predator", 0.7, 0.6))
    crowd_at(game, 8, "predator-1")
    game.step(8)
    assert not game.boids.charged.any()
    game.set(charge=False)
    assert game.boids.charged.all()


def test_appetite_multiplies_what_moving_costs():
    game = still(("flower", 0.7, 0.6, {"energy": 1, "appetite": 3}))
    game.step(120)
    assert game.objects["flower-1"].energy == pytest.approx(1 - 2 * 3 * MOVING_COST)
