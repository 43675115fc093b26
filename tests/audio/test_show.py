"""What a show sounds like."""

from contextlib import closing

import numpy as np

from stampede.audio.band import Recorder
from stampede.audio.conductor import Conductor
from stampede.audio.cues import Prompter
from stampede.audio.voices import DESK, Lineup
from stampede.game import Game
from stampede.sim.scene.scene import Scene
from tests.audio.studio import FRONT, ROWS, TICK, lag, level, loudest_click, mono


def show(*parts, awake=1.0, **spec):
    toys = [
        {"kind": "notes", "id": n, "x": x, "y": y, "part": part, "energy": awake, "music": awake}
        for n, (part, (x, y)) in enumerate(zip(parts, ROWS, strict=False), 1)
    ]
    spec = {"cast": [{"kind": "notes", "part": "pad"}], **spec}
    size = {"width": 3.2, "depth": 1.8}
    return Game(Scene(desk=size, boids={"max_number": 0}, objects=toys, show=spec))


def cues_of(game, ticks, kind):
    """With the tick that prompted each."""
    conductor, prompter = Conductor(game.world.song.timeline), Prompter(game.world.song)
    for _ in range(ticks):
        game.step()
        conductor.follow(game.tick, now := game.tick * TICK)
        events = [event for event in game.events if event.kind == kind]
        yield from ((game.tick, cue) for cue in prompter.answer(events, game, conductor, now))


def test_the_newest_two_play_a_part_and_any_toy_in_trouble_sours_it():
    game = show(*["bass"] * 5, "melody")
    game._world.things["notes-1"].music = 0.4
    voices = Lineup(game.world.song).voices(game, ())
    heard = {turn.player: voice.music for turn, voice in voices.items() if turn.player != DESK}
    assert heard == {"notes-4": 0.4, "notes-5": 0.4, "notes-6": 1.0}


def test_an_arrival_is_announced_on_a_beat():
    game = show("bass", bars=2)
    [(tick, first), *_] = cues_of(game, 270, "arrive")
    assert first.start % (32 * TICK) == 0 and 0 <= first.start / TICK - tick <= 32


def test_a_countdown_swells_and_quickens():
    cues = list(cues_of(show("bass", "pad", awake=0, patience=12), 12 * 60, "countdown"))
    ticks = sorted({tick for tick, _ in cues})
    counts = [sum(tick == it for tick, _ in cues) for it in ticks]
    assert len(ticks) == 12 and counts == sorted(counts) and counts[-1] > 2 * counts[0]
    assert cues[-1][1].gain > cues[0][1].gain


def test_a_new_set_s_song_comes_in_on_its_own_bar_with_no_gap():
    game, blocks = show("bass", bars=2, set=1, songs=["lamplight"]), [np.zeros((TICK, 2))]
    with closing(Recorder()) as recorder:
        for _ in range(700):
            game.step()
            blocks.append(recorder.record(game, game.events, FRONT))
        assert recorder.band.dropouts == 0
    sound, song = mono(np.concatenate(blocks)) / 32768, game.world.song
    assert min(level(it) for it in sound[240 * TICK : 480 * TICK].reshape(-1, 20 * TICK)) > -45
    first = song.timeline.next_bar(258) * TICK
    heard = sound[first : first + 100 * TICK]
    (late, new), (_, old) = lag(heard, "bass", first, song=song), lag(heard, "bass", first)
    assert abs(late) < 400 and new > 2 * old


def test_the_band_stops_once_the_show_is_over():
    game, blocks = show("pad", "bass", patience=1), []
    game._world.things["notes-2"].energy = game._world.things["notes-2"].music = 0
    with closing(Recorder()) as recorder:
        for _ in range(420):
            game.step()
            blocks.append(recorder.record(game, game.events, FRONT) / 32768)
    assert game.objects["notes-1"].playing and level(blocks[70:120]) > -35
    assert level(blocks[-30:]) < -70 and loudest_click(np.concatenate(blocks[-120:])) < -50
