"""Whole errands in a real window: hints, challenges, the editor, saves and replays."""

import json
import signal
import time
import wave

import pytest

from stampede.app.ui.canvas import Rect
from stampede.files.scenes.loading import load_scene
from stampede.files.scenes.shipped import chapters, practice
from stampede.game import Game
from tests.app.player import SMALL
from tests.app.test_tools import write_midi

DESK = """
boids: {max_number: 40, rate: 600}
objects:
  - {kind: flower, id: 1, x: 0.3, y: 0.6, energy: 0.3, music: 0.1}
  - {kind: prey, id: 1, x: 0.6, y: 0.5}
"""
CHALLENGE = """
title: <b>\\1Fetch</b>
boids: {max_number: 10}
objects:
  - {kind: coaster, id: 1, x: 0.7, y: 0.5, locked: true}
  - {kind: prey, id: 1, x: 0.4, y: 0.5}
  - {kind: stapler, id: 1, x: 0.2, y: 0.7}
challenge:
  brief: Put the sugar on the coaster.
  hint: It is the round thing.
  arrange: true
  seconds: 1
  settings: [velocity]
  goals: [{goal: reach, text: Sugar on the coaster, object: prey-1, place: coaster-1}]
  limits: [{limit: fallen, most: 9, bonus: true, text: Lose few}]
  solution: [{move: prey-1, to: [0.7, 0.5], speed: 1}]
"""
CONCERT = """
boids: {max_number: 40, rate: 600}
objects:
  - {kind: flower, x: 0.3, y: 0.6, energy: 1, music: 0.85}
  - {kind: dog, x: 0.6, y: 0.6, energy: 1, music: 0.85}
  - {kind: coaster, x: 0.8, y: 0.3}
  - {kind: prey, x: 0.8, y: 0.3}
challenge:
  brief: Listen.
  goals: [{goal: reach, text: Stay, object: prey-1, place: coaster-1, seconds: 2}]
"""


@pytest.fixture
def scene(tmp_path):
    def write(text):
        (tmp_path / "desk.yaml").write_text(text)
        return tmp_path / "desk.yaml"

    return write


def settings_of(player):
    return json.loads(next(player.home.glob(".config/*/settings.json")).read_text())


def listed(state):
    return [key.split()[1] for key in state.controls if key.startswith("challenge ")]


def says(words):
    return lambda state: words in str(state.text)


def test_the_title_and_the_hints_lead_to_the_campaign_and_the_next_start_continues(start, scene):
    player = start(*SMALL)
    state = player.until(lambda state: state.tick > 0 and state.settled)
    assert state.page is None and {"title", "front door"} == set(state.cards)
    assert "title continue" not in state.controls
    player.until(lambda state: state.directed)
    assert not player.point(300, 200).directed
    assert listed(player.click("title campaign")) == chapters()[0].challenges
    assert "title" in player.key("Escape").cards
    state = player.click_at(*state.corners[1])
    assert "title" not in state.cards and says("Drag the sugar cube")(state)
    assert {"pause", "mode boid", "velocity", "distance", "max_number"} <= set(state.controls)
    assert "sugar" not in str(player.click("mode boid").text)
    player.click("mode velocity_matching")
    state = player.view(1)
    player.drag(state.objects["prey-1"]["pixel"], state.objects["flower-1"]["pixel"])
    player.key("bracketright", "bracketright", "bracketright")
    player.until(says("Click the sugar cube"))
    state = player.key("space")
    player.click_at(*player.view(1).objects["prey-1"]["drawn"])
    player.until(says("Click the eraser"))
    player.click_at(*player.view(1).objects["predator-1"]["pixel"])
    player.click("hint campaign")
    assert listed(player.click("map practice")) + listed(player.click("map on")) == practice()
    player.key("Escape", "2", "Up", "Escape")
    player.click("menu campaign")
    player.click("map practice")
    player.click("challenge wake_up")
    state = player.until(lambda state: state.title == "Wake Up" and state.settled)
    assert (state.page, state.tick, state.view) == (state.title, 0, 1)
    assert all(corner[1] < state.cards["dialog"][1] for corner in state.corners)
    player.key("Return")
    player.until(lambda state: state.tick > 0)
    x, y = player.look().objects["prey-1"]["pixel"]
    left_at = player.drag((x, y), (x + 30, y)).objects["prey-1"]["x"]

    player.key("Escape")
    player.click("menu settings")
    volume = player.click("volume", 0.3).volume
    assert player.click("quality medium").quality == "medium"
    player.click("back")
    player.xdo("mousemove", *map(round, player.place_of("menu quit")), "click", 1)
    assert player.process.wait(60) == 0
    assert settings_of(player)["volume"] == volume < 0.5

    player = start("--size", "320x240")
    assert (player.look().volume, player.look().quality) == (volume, "medium")
    player.click("title continue")
    state = player.until(lambda state: state.title == "Wake Up")
    assert state.objects["prey-1"]["x"] == left_at and "title" not in state.cards


def test_no_card_hides_any_of_the_first_desk_and_a_destroyed_window_ends_the_game(start):
    player = start("--size", "1280x720", "--paused")
    free, editing = ("toolbar", "panel", "hint"), ("toolbar", "editor", "inspector", "palette")
    for pressed, cards in (("Shift_L", ("title", "front door")), ("1", free), ("e", editing)):
        player.key(pressed)
        state = player.until(lambda state: state.settled)
        for key in cards:
            for name, thing in state.objects.items():
                assert not Rect(*state.cards[key]).holds(*thing["top"]), (key, name)
                assert not Rect(*state.cards[key]).holds(*thing["pixel"]), (key, name)
    player.xdo("windowclose", player.window)
    assert player.process.wait(60) == 0


def test_a_challenge_is_lost_shown_and_won(start, scene):
    player = start(scene(CHALLENGE), *SMALL)
    assert player.look().page == "<b>\\1Fetch</b>" and set(player.look().cards) == {"dialog"}
    state = player.click("play")
    assert (state.paused, state.tick) == (True, 0)
    assert state.controls["velocity"]["enabled"]
    assert not any(state.controls[key]["enabled"] for key in ("distance", "mode boid"))
    assert player.key("bracketright").speed == 2
    player.click("start")
    finale = player.until(lambda state: state.page == "Not this time")
    assert says("Time ran out")(finale)
    assert finale.speed == 1

    assert "show me" not in finale.controls
    assert says("the round thing")(player.click("hint"))
    player.click("show me")
    player.until(lambda state: state.page == "Like that!")
    assert not list(player.home.glob(".config/*/settings.json"))  # There is no result to store.

    player.click("again")
    state = player.view(1)
    player.drag(state.objects["prey-1"]["pixel"], state.objects["coaster-1"]["pixel"])
    assert player.click("turn chosen").objects["stapler-1"]["angle"] == 15
    assert player.key("z", "z").objects["stapler-1"]["angle"] == 345
    knob = Rect(*player.look().cards["knob"]).middle
    assert player.click_at(*knob).objects["stapler-1"]["angle"] == 0
    x, y = state.objects["stapler-1"]["pixel"]
    for aim, angle in (((x + 150, y), 270), ((x - 60, y), 90)):
        swivelled = player.drag(Rect(*player.look().cards["knob"]).middle, aim).objects["stapler-1"]
        assert swivelled["angle"] == pytest.approx(angle, abs=15)
        assert (swivelled["x"], swivelled["y"]) == pytest.approx((0.32, 0.63))
    x, y = state.objects["coaster-1"]["pixel"]
    assert says("Locked in place")(player.point(x + 22, y))
    arranged = player.look().objects["prey-1"]["x"]
    player.click("start")
    player.until(lambda state: state.page == "Bravo!")
    ((stars, score, bonuses),) = settings_of(player)["best"].values()
    assert stars == 3
    assert score > 0
    assert bonuses == ["Lose few"]
    assert list(settings_of(player)["times"].values()) == [0.02]
    retried = player.key("r")
    assert (retried.page, retried.tick, retried.objects["prey-1"]["x"]) == (None, 0, arranged)


def test_editing_saving_and_reloading_a_desk(start, scene):
    path = scene(DESK)
    player = start(path, "--paused", *SMALL)
    player.key("e")
    player.click("group Leading")
    assert "prey-2" in player.click("add prey").objects
    assert "prey-2" not in player.key("Delete").objects
    player.click("group Levels")
    player.click("add books")
    player.until(lambda state: "books-1" in state.objects)
    assert player.key("x", "x").objects["books-1"]["angle"] == 30
    assert player.key("ctrl+d").objects["books-2"]["angle"] == 30
    state = player.view(1)
    player.click_at(*state.objects["flower-1"]["pixel"])
    assert "flower-1" not in player.key("Delete").objects
    player.click("tab herds")
    player.click("key mug")
    assert player.click("choose righttop").settings["mug"] == "righttop"
    state = player.view(1)
    state = player.drag(state.mug, state.corners[-1])
    assert state.settings["mug"] == "rightbottom"
    edited = state.objects.keys()

    state = player.key(*["ctrl+z"] * 9)
    assert (list(state.objects), state.settings["mug"]) == (["flower-1", "prey-1"], "lefttop")
    assert not state.controls["undo"]["enabled"]
    assert player.key(*["ctrl+y"] * 9).objects.keys() == edited
    assert player.key("r").objects.keys() == edited
    player.press_close_button()
    assert player.look().page == "Quit?"
    player.click("no")

    player.click("save desk")
    assert says("the angle of books-1")(player.click(".txt"))
    player.click(".yaml")
    assert player.click("confirm").page == "Replace it?"
    player.click("no")
    assert path.read_text() == DESK
    player.do("type", "lost")
    assert player.look().controls["name"]["shown"] == "lost"
    player.key("ctrl+a")
    player.do("type", "desk e/2")
    player.key("Return")
    saved = path.with_name("desk e-2.yaml")
    assert {spec.name for spec in load_scene(saved).objects} == edited

    saved.write_text("objects:\n  - {kind: dog, x: 0.5, y: 0.5}\n  - {kind: pengiun, x: 0, y: 0}\n")
    state = player.until(says("desk e-2.yaml:3"))
    assert state.objects.keys() == edited
    saved.write_text("objects:\n  - {kind: dog, x: 0.5, y: 0.5}\n")
    assert "mistake" not in player.until(lambda state: list(state.objects) == ["dog-1"]).cards
    assert player.key("ctrl+z").objects.keys() == edited
    assert player.key("ctrl+q").page == "Quit?"
    player.press_close_button()
    assert player.process.wait(60) == 0


def test_saving_exporting_and_continuing_after_a_crash(start, scene):
    player = start(scene(DESK), *SMALL)
    state = player.until(lambda state: state.tick > 30)
    assert not {"title", "hint", "sign"} & set(state.cards)
    player.click("mode target")
    player.key("space", "F5")
    player.click("mode boid")
    player.key("F9")
    assert player.until(says("Loaded")).settings["mode"] == "target"

    tick = player.key("Escape").tick
    player.click("menu save")
    player.key("Return")
    player.until(says("My game"))
    player.key("Escape")
    player.click("menu export")
    player.click("export .wav")
    assert Game.load(next(player.home.rglob("My game.stampede"))).tick == tick
    assert player.until(lambda state: "export" not in state.cards).tick > tick
    with wave.open(str(next(player.home.rglob("*.wav")))) as song:
        assert song.getnframes() / song.getframerate() >= tick / 60

    player.until(lambda _: list(player.home.rglob(".running")))
    player.kill()
    player = start(scene(DESK), *SMALL)
    player.click("continue")
    state = player.until(says("Loaded"))
    assert state.settings["mode"] == "target"
    player.process.send_signal(signal.SIGINT)
    assert player.process.wait(60) == 130


def test_a_replay_pauses_seeks_and_cannot_be_touched(start, scene, tmp_path):
    game = Game(load_scene(scene(DESK)))
    game.step(600)
    game.move("prey-1", 0.8, 0.5)
    game.step(600)
    game.save(tmp_path / "game.stampede")
    player = start("replay", tmp_path / "game.stampede")
    player.do("windowsize", player.window, 720, 440)
    assert player.click("replay").paused
    for share, x in ((0.75, 0.8), (0.1, 0.6)):
        player.click("timeline", share)
        state = player.until(lambda state, share=share: abs(state.tick - 1200 * share) < 40)
        assert state.objects["prey-1"]["x"] == pytest.approx(1.6 * x)
    start_pixel = state.objects["prey-1"]["pixel"]
    assert player.drag(start_pixel, (start_pixel[0] + 50, start_pixel[1])).log == []
    assert player.click("replay faster").speed == 2
    player.click("timeline", 0.97)
    player.click("replay")
    assert player.until(lambda state: state.paused).tick == 1200


def test_the_lamp_is_poked_and_the_jelly_stretched_or_carried(start, scene):
    desk = "objects: [{kind: lamp, x: 0.3, y: 0.6}, {kind: jelly, x: 0.6, y: 0.6}]"
    player = start(scene(desk), "--paused", *SMALL)
    state = player.view(1)
    assert player.click_at(*state.objects["lamp-1"]["pixel"]).log == ["poke"]
    x, y = state.objects["jelly-1"]["pixel"]
    assert player.drag((x, y), (x + 60, y)).log[1:] == ["grab", "pull", "pull", "let_go"]
    assert player.drag((x, y), (x + 60, y), button=3).log[5:] == ["Move", "Move"]


def test_a_challenges_jelly_lands_where_it_is_put_and_its_sign_covers_no_piece(start, scene):
    desk = """
objects:
  - {kind: prey, x: 0.3, y: 0.5}
  - {kind: prey, x: 0.3, y: 0.57}
  - {kind: jelly, x: 0.6, y: 0.6}
challenge: {brief: Go, arrange: true, goals: [{goal: in_tune, text: Tune, objects: [jelly-1]}]}
"""
    player = start(scene(desk), *SMALL)
    player.key("Return")
    state = player.until(lambda state: state.settled and "drag prey-1" in state.cards)
    left, top, width, height = state.cards["drag prey-1"]
    for x, y in (it["pixel"] for it in state.objects.values()):
        assert not (left < x < left + width and top < y < top + height)
    x, y = state.objects["jelly-1"]["pixel"]
    moved = player.drag((x, y), (x + 60, y))
    assert moved.objects["jelly-1"]["pixel"] == pytest.approx((x + 60, y), abs=4)


@pytest.mark.full
def test_ten_minutes_in_the_window_show_no_growth(start):
    """Every round does the same things and ends in the same state, so the counts compare."""
    player = start(*SMALL)

    def play_a_round():
        player.key("r", "bracketright", "bracketright")
        for toy in ("flower-1", "penguin-1", "dog-1"):
            state = player.view(1)
            player.drag(state.objects["prey-1"]["pixel"], state.objects[toy]["pixel"], button=3)
            player.until(lambda now, tick=state.tick: now.tick > tick + 600)
        for key in ("l", "F1", "2", "4", "c", "F1", "l", "e", "e", "h", "h", "ctrl+z", "F5"):
            player.key(key)
        player.key("r", "space")
        player.point(5, 400)
        player.view(1)
        return player.until(lambda now: not any(key.startswith("notice") for key in now.cards))

    player.click("title free play")
    player.click("skip hints")
    end = time.monotonic() + 600
    rounds = [play_a_round() for _ in range(6)]
    while time.monotonic() < end:
        rounds.append(play_a_round())
    settled, late = rounds[2 : len(rounds) // 2 + 1], rounds[-1]
    assert late.nodes <= max(state.nodes for state in settled)
    assert late.sources is not None
    assert late.sources <= max(state.sources for state in settled)
    assert late.memory <= max(state.memory for state in settled) + 15e6


@pytest.mark.full
def test_trails_rows_cables_and_songs_are_made_by_hand(start, scene):
    desk = DESK + "  - {kind: door, x: 0.8, y: 0.3}\n"
    player = start(scene(desk), "--paused", *SMALL)
    player.click("trail")
    x, y = player.view(1).objects["prey-1"]["pixel"]
    drawn = player.drag((x, y), (x + 70, y + 20))
    assert (drawn.trails, drawn.log) == (1, ["Draw"])
    player.key("g")
    assert player.click_at(x + 35, y + 10).trails == 2
    assert player.key("Escape").page is None

    player.key("e")
    player.click("group Loose")
    player.click("lay domino")
    player.until(lambda state: state.controls.get("lay domino", {}).get("chosen"))
    x, y = player.view(1).objects["prey-1"]["pixel"]
    assert "domino-4" in player.drag((x, y + 30), (x + 70, y + 30)).objects
    assert "domino-1" not in player.key("ctrl+z", "Escape").objects
    state = player.look()
    player.click_at(*state.objects["door-1"]["pixel"])
    player.click("key powered_by")
    cabled = player.click_at(*state.objects["flower-1"]["pixel"])
    assert cabled.objects["door-1"]["spec"]["powered_by"] == "flower-1"
    player.click_at(*state.objects["flower-1"]["pixel"])
    player.click("key instrument")
    assert player.click("choose tuba").objects["flower-1"]["spec"]["instrument"] == "tuba"

    write_midi(player.home / "mine.mid")
    (player.home / "torn.mid").write_bytes(b"MThd")
    player.key("e")
    player.click("more")
    player.click("song")
    assert player.click("song lamplight").song == "lamplight"
    player.click("song file")
    player.click("file torn.mid")
    player.until(says("torn.mid:"))
    player.click("file mine.mid")
    assert player.until(lambda state: state.song == "mine.mid").page == "Song"


@pytest.mark.full
def test_a_press_before_the_win_leaves_the_performance_and_the_win_ends_a_drag(start, scene):
    player = start(scene(CONCERT.replace("seconds: 2", "seconds: 6")), *SMALL)
    player.click("play")
    player.until(lambda state: state.performing)
    state = player.key("space")
    assert state.paused and state.performing and "performance" not in state.cards
    x, y = state.objects["dog-1"]["pixel"]
    player.take((x, y))
    player.point(x + 10, y)
    assert player.do("mouseup", 1).hovered is None
    assert player.point(x + 11, y).hovered == "dog-1"
    player.take((x + 11, y))
    assert player.point(x + 20, y).lifted == "dog-1"
    player.key("space")
    player.until(lambda state: state.sweeping)
    assert player.look().lifted is None
    player.do("mouseup", 1)


@pytest.mark.full
def test_the_band_performs_before_the_result_which_stands_beside_it(start, scene):
    player = start(scene(CONCERT), *SMALL)
    player.click("play")
    state = player.until(lambda state: state.sweeping)
    assert player.until(lambda now: now.tick > state.tick + 120).page is None
    assert not player.key("space").performing
    result = player.until(lambda state: state.page == "Bravo!" and state.settled)
    assert not (result.paused or result.sweeping)
    assert all(corner[0] < result.cards["dialog"][0] for corner in result.corners)
    assert "export" in player.click("clip").cards
    player.xdo("key", "ctrl+q", "ctrl+q")
    assert player.process.wait(60) == 0
