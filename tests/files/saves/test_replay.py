"""Playing, seeking and verifying a recording."""

import numpy as np
import pytest

import stampede
from stampede.app.notices import Notices
from stampede.app.session.session import ReplaySession
from stampede.replay import Difference, Replay
from stampede.sim.scene.scene import Scene
from stampede.sim.tick import tick as one_tick
from tests.files.recordings import LENGTH, tampered


def test_a_recording_plays_to_its_end_and_no_further(busy):
    game, path = busy
    replay = Replay(path)
    assert (replay.tick, replay.length, replay.notice) == (0, LENGTH, None)
    while not replay.finished:
        replay.step(77)
    assert (replay.tick, replay.game.digest()) == (LENGTH, game.digest())
    assert replay.verify() is None


@pytest.mark.parametrize("memory", [1 << 30, 1])
def test_seeking_gives_what_playing_straight_through_does(busy, monkeypatch, memory):
    monkeypatch.setattr("stampede.replay.MAX_BOOKMARK_BYTES", memory)
    stops = [LENGTH, 300, 301, 0, 620, 200, 299, 600]
    straight = stampede.Game(busy[0].scene, busy[0].seed)
    straight.follow(busy[0].log)
    expected = {}
    for tick in sorted(stops):
        straight.step(tick - straight.tick)
        expected[tick] = straight.digest(), len(straight.log), list(straight.checksums)
    replay = Replay(busy[1])
    for tick in stops:
        replay.seek(tick)
        game = replay.game
        assert (game.digest(), len(game.log), list(game.checksums)) == expected[tick]


@pytest.fixture
def played(monkeypatch):
    """It grows by one for each tick that any world runs."""
    ticks = []
    monkeypatch.setattr("stampede.playthrough.one_tick", lambda it: (ticks.append(0), one_tick(it)))
    return ticks


def test_a_tick_already_visited_is_a_few_ticks_away_in_either_direction(busy, played):
    replay = Replay(busy[1])
    replay.step(LENGTH)
    for tick in (5, 599, 100, LENGTH, LENGTH - 1, 329, 0, 450):
        played.clear()
        replay.seek(tick)
        assert replay.tick == tick
        assert len(played) < 30


def test_bookmarks_keep_to_their_memory_and_stay_spread_out(tmp_path, monkeypatch, played):
    game = stampede.Game(Scene(boids={"max_number": 100, "start": "scattered"}))
    game.step(6000)
    game.save(tmp_path / "long.stampede")
    one = sum(array.nbytes for array in game.snapshot().arrays.values())
    monkeypatch.setattr("stampede.replay.MAX_BOOKMARK_BYTES", room := 32 * one)
    replay = Replay(tmp_path / "long.stampede")
    replay.seek(6000)
    states = replay._bookmarks.states
    assert sum(a.nbytes for state in states.values() for a in state.arrays.values()) <= room
    assert np.diff(sorted(states)).max() < 2.5 * 6000 / 32
    played.clear()
    replay.seek(5935)
    assert len(played) < 30


def test_a_long_step_keeps_all_its_events(busy):
    replay, straight = Replay(busy[1]), Replay(busy[1]).game
    replay.step(200)
    straight.step(200)
    assert len({event.tick // 30 for event in straight.events}) > 1
    assert replay.game.events == straight.events


def test_no_frame_waits_on_a_seek_or_shows_a_tick_further_off(busy, monkeypatch, played):
    monkeypatch.setattr("time.perf_counter", lambda: 0.003 * len(played))
    session = ReplaySession(Replay(busy[1]), Notices())
    for tick in (LENGTH, 59, 58, 599, 0):
        session.seek(tick)
        shares = []
        while session.sought is not None:
            before, away = len(played), abs(session.game.tick - tick)
            shares.append(session.share_sought)
            session.advance(1 / 60)
            assert len(played) - before <= 3
            assert abs(session.game.tick - tick) <= away
        assert session.game.tick == tick
        assert shares == sorted(shares)
        assert not tick or 0.8 < shares[-1] < 1


def test_verify_names_the_first_tick_that_differs(tmp_path):
    game = stampede.Game(Scene())
    game.step(123)
    game.set(velocity=0.05)
    game.step(50)
    game.save(tmp_path / "a.stampede")
    changed = tampered(
        tmp_path / "a.stampede", tmp_path / "b.stampede", "commands.jsonl", lambda _: b""
    )
    unchanged = stampede.Game(Scene())
    unchanged.step(123)
    game = Replay(tmp_path / "a.stampede").game
    game.step(123)
    while (game.boids.position == unchanged.boids.position).all():
        game.step()
        unchanged.step()
    assert Replay(changed).verify() == Difference(game.tick)

    replay, said = Replay(changed), []
    replay.announce = said.append
    replay.seek(game.tick - 1)
    assert (replay.parted_at, said) == (None, [])
    for tick in (replay.length, 0, replay.length):
        replay.seek(tick)
    assert replay.parted_at == game.tick
    assert [f"(tick {game.tick})" in words for words in said] == [True]


def test_verify_says_what_it_knows_of_a_hidden_difference(busy, tmp_path):
    path = tampered(
        busy[1],
        tmp_path / "b.stampede",
        "save.json",
        lambda h: h["state"]["herds"][0].update(fallen=99_999),
    )
    assert str(Replay(path).verify()).startswith(f"first differs between ticks 600 and {LENGTH}")


def test_a_recording_from_elsewhere_plays_with_a_notice(busy, tmp_path):
    def age(header):
        header.update(rules=0, platform="Plan9 mips", state={"tick": LENGTH})

    older = tampered(busy[1], tmp_path / "a.stampede", "save.json", age)
    impossible = tampered(
        older, tmp_path / "b.stampede", "commands.jsonl", lambda d: d.replace(b"robot-1", b"cat-1")
    )
    replay = Replay(impossible)
    assert "on Plan9 mips and under older rules" in replay.notice
    replay.seek(LENGTH)
    assert replay.game.objects["prey-1"].x == pytest.approx(0.6)
