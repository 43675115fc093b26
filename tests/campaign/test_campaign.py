"""Every challenge of the campaign is fair to a careful player, and not to a thoughtless one."""

import pytest

from stampede import Game, load_scene
from stampede.files.scenes.shipped import chapters
from tests.campaign import players
from tests.sweeps import sampled

ROOMS = [chapter.challenges for chapter in chapters()]
CHAPTERS = [room[:6] for room in ROOMS]
NAMES = [name for room in ROOMS for name in room]
SAMPLE = [name for chapter in CHAPTERS for name in chapter[::3]]
EARLY = [name for chapter in CHAPTERS[:3] for name in chapter]


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room[0])
def test_a_room_has_six_challenges_and_then_its_b_sides(room):
    challenges = [load_scene(name).challenge for name in room]
    places = [(challenge.order, challenge.stars_to_open) for challenge in challenges]
    assert places[:6] == [(order, 0) for order in range(1, 7)]
    assert places[6:] == [(7, 10), (8, 14)]


def test_each_of_five_rooms_has_its_own_place_and_song():
    looks = [{(s.desk.place, s.song) for s in map(load_scene, room)} for room in ROOMS]
    assert [len(look) for look in looks] == [1] * 5
    places, songs = zip(*(look.pop() for look in looks), strict=True)
    assert len(set(places)) == len(set(songs)) == 5


@pytest.mark.parametrize("name", NAMES)
def test_it_has_a_short_brief_a_hint_and_two_named_stars(name):
    challenge = load_scene(name).challenge
    assert len(challenge.brief) <= 160
    assert challenge.hint
    assert len(challenge.bonuses) == 2


@pytest.mark.parametrize("name", sampled(NAMES, SAMPLE))
def test_the_solution_earns_three_stars(name, full):
    scene, seeds = load_scene(name), players.SEEDS if full else [1]
    stars = [players.solved(scene, seed).stars for seed in seeds]
    assert stars[0] == 3, "Show me plays this seed"
    assert stars.count(3) >= (4 if full else 1), stars


@pytest.mark.full
@pytest.mark.parametrize("name", NAMES)
def test_the_solution_wins_when_it_is_a_little_off(name):
    wins = [players.solved_clumsily(load_scene(name), seed).won for seed in players.SEEDS]
    assert sum(wins) >= 4, wins


@pytest.mark.full
@pytest.mark.parametrize("name", NAMES)
def test_doing_nothing_loses(name):
    assert not players.played_out(Game(load_scene(name))).won


@pytest.mark.full
def test_thoughtless_play_wins_at_most_five_of_the_early_chapters():
    won = [name for name in EARLY if next(players.thoughtless_wins(load_scene(name)), None)]
    assert len(won) <= 5, won


@pytest.mark.full
@pytest.mark.parametrize("name", [name for name in NAMES if name not in EARLY])
def test_thoughtless_play_wins_no_b_side_and_none_of_the_last_two_chapters(name):
    assert not next(players.thoughtless_wins(load_scene(name)), None)


@pytest.mark.parametrize("name", sampled(NAMES, ["missing_links", "cat_nap"]))
@pytest.mark.parametrize("is_solved", [True, False])
def test_a_run_that_is_saved_again_and_again_ends_as_one_that_never_was(name, is_solved, tmp_path):
    games = [Game(load_scene(name), 3) for _ in range(2)]
    for game in games if is_solved else ():
        game.follow_solution()
    whole, resumed = games
    while not whole.progress.outcome:
        whole.step(100)
        resumed.step(100)
        resumed.save(tmp_path / "run.stampede")
        resumed = Game.load(tmp_path / "run.stampede")
    assert resumed.progress.goals == whole.progress.goals
    assert resumed.digest() == whole.digest()
