"""A show: its arrivals, its gifts, its end and its score."""

import copy
import datetime
import json
import math

import numpy as np
import pytest

import stampede
from benchmarks.players import GIFTS, player
from stampede import Game, StampedeError, load_scene
from stampede.cli import main
from stampede.files.scenes.shipped import shows
from stampede.replay import Replay
from tests.files.samples import load
from tests.sim.test_routes import inside
from tests.sweeps import sampled

BAR = 4 * 32
"""In ticks, of the first song."""


def hurried(name="encore", seed=1, **keys):
    """Something arrives every other bar, and nothing ends it."""
    scene = load_scene(name)
    keys = {"bars": 2, "notice": 1, "patience": 600, "songs": (), "leeway": 0} | keys
    return Game(scene.model_copy(update={"show": scene.show.revised(**keys)}), seed=seed)


def until_an_offer(game):
    while not game.show.offer:
        assert game.show.seconds < 60
        game.step(32)


def test_a_plain_desk_is_no_show():
    game = Game(load_scene())
    assert game.show is None
    with pytest.raises(StampedeError):
        game.choose("beans")


def test_left_alone_it_ends_after_a_countdown_and_scores_the_bars_in_tune():
    game, bars, silent_since = hurried(bars=10, notice=2, patience=15), 0, {}
    while not game.show.over:
        band = game.show.band
        game.step(16)
        bars += sum(game.objects[name].in_tune for name in band) * (game.tick % BAR == 0)
        for name in game.show.countdowns:
            silent_since.setdefault(name, game.tick / 60)
    show = game.show
    assert show.seconds < 75
    assert show.score == bars > 20
    assert show.seconds - silent_since[show.culprit] == pytest.approx(15, abs=0.3)
    game.step(20 * BAR)
    assert (game.show.score, game.show.band, game.show.seconds) == (bars, show.band, show.seconds)


def test_feeding_a_silent_toy_stops_its_countdown():
    game = Game(load_scene("encore"))
    while not game.show.countdowns:
        game.step(30)
    game.route(game.show.band)
    game.step(16 * 60)
    assert not game.show.over


@pytest.mark.parametrize("name", sampled(shows(), ["encore_playroom", "encore_attic"]))
def test_every_arrival_is_foretold_clear_reachable_and_given_time(name, full):
    game = hurried(name, sugar_each=20)
    while game.show.sets < (12 if full else 4):
        if game.show.offer:
            game.choose(game.show.offer[0])
        game.route(game.show.band[:4])
        while not (ghosts := game.show.ghosts) and game.show.bars_to_arrival > 1:
            game.step(16)
        before, points = game.objects, np.array(game.world.routes["beans"].points)
        while game.show.bars_to_arrival == 1:
            game.step(16)
        size = np.array([game.world.desk.width, game.world.desk.depth])
        way = np.concatenate([np.linspace(*leg, 200) for leg in zip(points, points[1:])]) * size  # noqa: B905, RUF007
        assert set(game.objects) - set(before) == {ghost.name for ghost in ghosts}
        for ghost in (ghost for ghost in ghosts if ghost.kind not in ("predator", "coffee")):
            new = game.objects[ghost.name]
            assert math.dist((new.x, new.y), (ghost.x, ghost.y)) < 0.01
            assert not inside(way, new.footprint).any()
            others = (old for old in before.values() if old.kind != "predator")
            assert not any(inside(old.footprint, new.footprint).any() for old in others)
            assert not game.world.can_move(ghost.name)
            assert new.in_tune or ghost.name not in game.show.band
        spots = {name: np.array([it.x, it.y]) * size for name, it in game.objects.items()}
        for cat in (name for name in spots if name.startswith("cat")):
            assert all(math.dist(spots[cat], spots[toy]) > 0.3 for toy in game.show.band)
        assert all(game.sugar_for([toy]) < math.inf for toy in game.show.band)
    assert len(game.show.band) > 10


def test_the_opening_comes_twice_as_fast_and_a_seed_delays_a_twist_within_the_leeway():
    spills = set()
    for seed in range(4):
        twists = [{"twist": "spill", "first": 1}]
        game, bars = hurried(seed=seed, bars=4, opening=2, leeway=2, twists=twists), []
        for bar in range(1, 9):
            before = len(game.objects)
            game.step(bar * BAR - game.tick)
            bars += [bar] * (len(game.objects) - before)
        assert bars == [2, 4, 8]
        spills.add(list(game.objects)[-3:].index("coffee-1"))
    assert len(spills) > 1


def test_the_stage_widens_toys_get_hungrier_and_sets_change_the_song():
    game = hurried(songs=("lamplight",))
    first = game.show.stage
    until_an_offer(game)
    assert game.show.stage.half_width > first.half_width
    appetites = [spec.own.get("appetite", 1) for spec in game.layout().objects if spec.energy]
    assert appetites == sorted(appetites) and appetites[-1] > 1
    assert (game.scene.song, game.layout().song) == ("second_cup", "lamplight")


@pytest.mark.parametrize("gift", GIFTS)
def test_each_gift_gives_what_it_says(gift):
    amounts = dict.fromkeys(GIFTS, 0) | {gift: 7}
    game = hurried(gifts=amounts, twists=[{"twist": "wall", "first": 1}], set=2, widening=1)
    until_an_offer(game)
    assert game.show.offer == (gift,)
    with pytest.raises(StampedeError, match="not on offer"):
        game.choose("gold")
    before = game.layout()
    game.choose(gift, herd="beans")
    after = game.layout()
    gained = {
        "beans": after.boids.max_number - before.boids.max_number,
        "sugar": round(after.sugar - before.sugar, 3),
        **{"moths" if it.flies else "roast": it.max_number for it in after.herds[1:]},
        **{spec.kind: 7 for spec in after.objects[len(before.objects) :] if not spec.locked},
    }
    assert {name: amount for name, amount in gained.items() if amount} == {gift: 7}
    assert game.show.roasts == ("beans", "dark")[: 1 + (gift == "roast")]
    assert not game.show.offer


def test_moths_feed_the_neediest_unasked():
    energies = []
    for takes in (True, False):
        game = hurried(gifts=dict.fromkeys(GIFTS, 0) | {"moths": 30}, set=1, bars=4)
        until_an_offer(game)
        if takes:
            game.choose("moths")
        game.step(20 * 60)
        energies.append(sum(game.objects[toy].energy for toy in game.show.band))
    assert energies[0] > energies[1] + 1


def test_a_show_gives_nothing_away():
    game = Game(load_scene("encore"))
    for cheat in (
        lambda: game.set(max_number=900),
        lambda: game.add("coffee", 0.2, 0.2),
        lambda: game.remove("flower-1"),
        lambda: game.move("flower-1", 0.4, 0.4),
        lambda: game.choose("beans"),
    ):
        with pytest.raises(StampedeError):
            cheat()


def test_a_show_saves_resumes_and_replays(tmp_path):
    game = hurried(seed=4, songs=("full_tilt", "lamplight"))
    player("always_roast", game).play(26)
    until_an_offer(game)
    game.save(path := tmp_path / "show.stampede")
    again = Game.load(path)
    assert again.show == game.show and len(game.show.roasts) > 1
    for each in (game, again):
        each.choose(each.show.offer[0])
        each.step(3 * BAR)
    assert again.digest() == game.digest()
    again.save(path)
    assert Replay(path).verify() is None


def test_seeds_give_different_shows():
    games = [hurried(seed=seed) for seed in (1, 1, 2)]
    for game in games:
        game.step(BAR + 2)
    assert games[0].show.ghosts == games[1].show.ghosts != games[2].show.ghosts


def test_a_seed_brings_the_same_toys_and_gifts_however_the_beans_are_led():
    idle, busy = hurried(seed=3), hurried(seed=3)
    busy.tap("prey-1")
    for game in (idle, busy):
        until_an_offer(game)
    assert idle.layout().objects[3:] == busy.layout().objects[3:]
    assert idle.show.offer == busy.show.offer


def test_sugar_is_on_offer_whenever_it_is_short():
    for seed in range(6):
        game = hurried(seed=seed, set=1, sugar_each=0)
        game.trail([(0.05, 0.1), (0.95, 0.1), (0.95, 0.9), (0.05, 0.9)])
        until_an_offer(game)
        assert "sugar" in game.show.offer


def test_run_plays_to_the_end_and_the_daily_seed_is_the_date(capsys):
    assert main(["run", "daily", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    game = Game(load_scene("daily"), seed=int(datetime.date.today().strftime("%Y%m%d")))
    game.step(result["tick"] - 1)
    assert not game.show.over
    game.step()
    assert (result["over"], result["score"], result["digest"]) == (
        True,
        game.show.score,
        game.digest(),
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cast: [{kind: flwoer}]", "did you mean 'flower'"),
        ("cast: [{kind: stapler}]", "stapler"),
        ("songs: [lamplihgt]", "did you mean 'lamplight'"),
        ("bars: 1", "at least 2"),
        ("gifts: {baens: 3}", "did you mean 'beans'"),
        ("twists: [{twist: dog, first: 2}]", "dog"),
    ],
)
def test_a_mistake_in_a_show_gets_its_line_and_cause(tmp_path, line, cause):
    cast = "" if line.startswith("cast") else "  cast: [{kind: dog}]\n"
    with pytest.raises(stampede.StampedeError, match=rf"show\.yaml:3: .*{cause}"):
        load(tmp_path, "show.yaml", f"show:\n  set: 2\n  {line}\n{cast}")


@pytest.mark.full
@pytest.mark.parametrize("name", shows())
def test_planning_outlasts_the_cube_in_every_place(name):
    cube = player("cube", Game(load_scene(name), seed=1)).play()
    game = Game(load_scene(name), seed=1)
    player("need", game).play(cube + 30)
    assert not game.show.over


def test_a_show_of_random_routes_gifts_and_moves_resumes_and_replays_exactly(full):
    game, rng = hurried(seed=4, sugar_each=1), np.random.default_rng(4)

    def pick(choices):
        return list(choices)[rng.integers(len(choices))]

    def movable():
        return pick([name for name in game.objects if game.world.can_move(name)])

    acts = [
        lambda: game.route(
            rng.permutation(game.show.band)[:4].tolist(), herd=pick(game.show.roasts)
        ),
        lambda: game.show.offer and game.choose(pick(game.show.offer), herd=pick(game.show.roasts)),
        lambda: game.move(movable(), *rng.random(2)),
        lambda: game.tap(movable()),
    ]
    while game.show.seconds < (300 if full else 25):
        before = game.digest()
        try:
            pick(acts)()
        except StampedeError:
            assert game.digest() == before
        twin = copy.copy(game)
        for each in (game, twin):
            each.step(40)
        assert twin.digest() == game.digest(), game.log[-3:]
    assert any(type(command).__name__ == "Choose" for _, command in game.log)
    again = Game.replaying(game.recording())
    again.step(game.tick)
    assert again.digest() == game.digest()


def test_an_eraser_rests_where_it_is_put_and_leaves_after_two_arrivals():
    game = hurried(twists=[{"twist": "eraser", "first": 1}])
    game.step(2 * BAR + 30)
    game.move("predator-visitor", 0.1, 0.1)
    game.step(3 * BAR)
    assert game.objects["predator-visitor"].x == pytest.approx(0.1)
    game.step(BAR)
    assert "predator-visitor" not in game.objects
    assert (game.show.sets, game.world.taps_left) == (1, 2)
    game.step(6 * BAR)
    assert (game.show.sets, game.world.taps_left) == (2, 2)
