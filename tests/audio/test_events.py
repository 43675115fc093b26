"""The sounds of toys, loose things, machines and the cat, and the loops under the music."""

from contextlib import closing
from itertools import combinations

import numpy as np
import pytest
from scipy import signal

from stampede import Game, Scene
from stampede.audio.band import Recorder
from stampede.audio.cues import MOTIFS
from stampede.audio.mixer import Listener
from stampede.sim.events import Event
from tests.audio.studio import (
    BAR_TICKS,
    FRONT,
    PARTS,
    RATE,
    SECOND_CUP,
    STEP,
    TICK,
    desk,
    level,
    mono,
    record,
)

KINDS = ("domino", "block", "ball", "scale", "door", "fan", "cat", "catapult", "prey")
HAPPENINGS = [
    *(("knock", kind) for kind in KINDS[:3]),
    *((switch, kind) for kind in KINDS[3:7] for switch in ("on", "off")),
    ("warn", "cat"),
    ("swat", "cat"),
    ("throw", "catapult"),
    ("eaten", "prey"),
    ("land", "beans"),
    ("call", "prey"),
    ("caught", "beans"),
]


def stirring(song="second_cup"):
    """A desk whose one toy moves but does not yet play, so that only events are heard."""
    game = desk("pad", music=0, song=song)
    game._world.things["notes-0"].moving = True
    return game


def at(ticks, kind, strength=1.0, x=0.8):
    return lambda tick: [Event(tick, kind, "notes-0", x, 0.45, strength)] * (tick in ticks)


def onsets(sound):
    envelope = np.abs(sound[: len(sound) // 400 * 400]).reshape(-1, 400).max(axis=1)
    rises = np.diff(envelope, prepend=[0, 0])
    return (signal.find_peaks(rises, height=0.3 * envelope.max(), distance=12)[0] - 1) * 400


@pytest.mark.parametrize("kind", MOTIFS)
def test_an_event_sounds_on_a_waking_desk_and_only_a_verdict_on_a_sleeping_one(kind):
    assert np.abs(record(stirring(), 40, events=at([5], kind))).max() > 0.03
    asleep = record(desk("pad", music=0), 40, events=at([5], kind))
    assert asleep.any() == (kind in ("won", "lost"))


def test_a_storm_of_touches_plinks_at_a_limited_rate_on_the_grid():
    def storm(tick):
        return [Event(tick, "touch", "notes-0", 0.8, 0.45, 9.0)] * 20

    starts = onsets(mono(record(stirring(), 240, events=storm)))
    assert 6 <= len(starts) <= 12
    assert np.all(starts % STEP <= 400)


@pytest.mark.parametrize("kind", ["touch", "merge", "split"])
def test_plinks_and_chimes_are_notes_of_the_chord(kind):
    for bar in (0, 1, 6, 13):
        game = stirring()
        game._world.tick = bar * BAR_TICKS
        sound = mono(record(game, 50, events=at([game.tick + 3], kind)))
        frequency = np.abs(np.fft.rfft(sound, 8 * RATE)).argmax() / 8
        note = 69 + 12 * np.log2(frequency / 440)
        assert abs(note - round(note)) < 0.1
        assert round(note) % 12 in SECOND_CUP.chords[16 * bar].pitch_classes


@pytest.mark.parametrize("tick", [1, 9, 16, 30])
def test_an_impact_waits_for_the_next_half_beat(tick):
    sound = mono(record(stirring(), 60, events=at([tick], "impact")))
    assert np.argmax(np.abs(sound) > 0.01) == pytest.approx(-(-tick // 16) * 16 * TICK, abs=200)


def test_a_harder_impact_is_louder_and_comes_from_its_place():
    soft, hard = (record(stirring(), 40, events=at([1], "impact", s, x=0.1)) for s in (0.1, 1.0))
    assert level(hard) > level(soft) + 4
    assert level(hard[:, 0]) > level(hard[:, 1]) + 3


def test_the_herd_patters_under_the_music_from_where_it_is():
    def patter(count, game):
        game.set(max_number=count, rate=0)
        places = np.random.default_rng(0).uniform((0.05, 0.1), (0.3, 0.8), (count, 2))
        game.release(places, np.tile((0.3, 0.0), (count, 1)))
        return record(game, 60)

    few, many = patter(10, stirring()), patter(300, stirring())
    assert level(few) + 10 < level(many) < level(record(desk("pad"), 60)) - 10
    assert level(many[:, 0]) > level(many[:, 1]) + 3
    assert not patter(300, desk("pad", music=0)).any()


def furnished(game, kinds=KINDS):
    for index, kind in enumerate(kinds):
        game.add(kind, 0.25 + index % 5 * 0.15, 0.13 + index // 5 * 0.75)
    return game


def event(tick, what, kind, strength=1.0):
    return Event(tick, what, kind and f"{kind}-1", 0.8, 0.45, strength)


@pytest.fixture(scope="module")
def sounds():
    """Each alone, in the first bar, on a desk that is asleep."""
    game, heard = furnished(desk()), {}
    for pair in HAPPENINGS:
        game._world.tick = 0
        sound = record(game, 60, events=lambda tick, p=pair: [event(tick, *p)] * (tick == 3))
        heard[pair] = mono(sound)
    return heard


@pytest.mark.parametrize("pair", HAPPENINGS, ids=" ".join)
def test_each_starts_on_the_next_step_and_is_in_the_chord(sounds, pair):
    sound = sounds[pair]
    assert np.abs(sound).max() > 0.04
    assert 0 <= np.argmax(np.abs(sound) > 0.001) - STEP < 0.03 * RATE
    note = 69 + 12 * np.log2(np.abs(np.fft.rfft(sound, 2 * RATE)).argmax() / 880)
    assert abs(note - round(note)) < 0.35 and round(note) % 12 in (0, 4, 7)


def test_no_two_are_alike(sounds):
    prints = {pair: signal.spectrogram(s, nperseg=2048)[2].ravel() for pair, s in sounds.items()}
    for one, other in combinations(prints, 2):
        assert np.corrcoef(prints[one] ** 0.5, prints[other] ** 0.5)[0, 1] < 0.9, (one, other)


def test_a_running_fan_hums_and_only_a_lulled_cat_purrs():
    game = furnished(desk(), ["fan"])
    assert not record(game, 20).any()
    game.step()
    assert -48 < level(record(game, 20)) < -30

    alone, with_cat = desk("pad"), furnished(desk("pad"), ["cat"])
    toy = record(alone, 60)
    assert -50 < level(record(with_cat, 60) - toy) < -30
    with_cat._world.tick, with_cat._world.things["cat-1"].moving = 0, True
    assert np.array_equal(record(with_cat, 60), toy)


def test_every_herd_is_heard_and_flyers_sound_unlike_walkers():
    def second_herd(body):
        herds = [{"name": "more", "body": body, "max_number": 200, "rate": 0}]
        game = Game(Scene(boids={"max_number": 0}, herds=herds, objects=stirring().scene.objects))
        game._world.things["notes-0"].moving = True
        places = np.random.default_rng(0).uniform((0.05, 0.1), (0.3, 0.8), (200, 2))
        game.release(places, np.tile((0.3, 0.0), (200, 1)), herd="more")
        return record(game, 40)

    feet, wings = second_herd("bean"), second_herd("moth")
    for sound in (feet, wings):
        assert -60 < level(sound) < -35 and level(sound[:, 0]) > level(sound[:, 1]) + 3
    assert abs(np.corrcoef(mono(feet), mono(wings))[0, 1]) < 0.2


def test_nothing_clips_with_all_of_them_over_a_performance():
    game = furnished(desk(*PARTS))
    game._world.things["fan-1"].moving = True

    def everything(tick):
        return [event(tick, *pair, 9.0 if pair[0] == "land" else 1.0) for pair in HAPPENINGS] + [
            event(tick, "band", "")
        ] * (tick == 0)

    sound = record(game, 130, Listener(0.8, 0.5, 0.1), events=everything)
    assert level(sound[20 * TICK :]) > -20
    assert np.mean(np.abs(sound) > 0.9) < 1e-3 and np.abs(sound).max() < 0.98


@pytest.mark.parametrize(("tapped_at", "beat"), [(2, 32), (22, 32), (23, 64)])
def test_a_stomp_thumps_once_and_on_its_beat(tapped_at, beat):
    game = furnished(desk(), ["predator"])
    blocks = []
    with closing(Recorder()) as recorder:
        for tick in range(110):
            if tick == tapped_at:
                game.tap("predator-1")
            game.step()
            blocks.append(recorder.record(game, game.events, FRONT))
    sound = mono(np.concatenate([np.zeros((TICK, 2)), *blocks])) / 32768
    [start] = onsets(sound)
    assert abs(start - beat * TICK) <= 400 and np.abs(sound).max() > 0.2
    assert 0.02 < np.abs(sound[: start - 400]).max() < 0.2


def test_the_frightened_squeak_softly_by_their_number_from_where_they_are():
    def squeaks(frightened):
        game = desk()
        game.set(max_number=200, rate=0)
        places = np.random.default_rng(0).uniform((0.05, 0.1), (0.3, 0.8), (200, 2))
        game.release(places, np.tile((0.3, 0.0), (200, 1)))
        game._world.herds[0].frighten(np.arange(frightened))
        return record(game, 40)

    few, many = squeaks(4), squeaks(200)
    assert not squeaks(0).any() and level(few) + 10 < level(many)
    assert -50 < level(many) < level(record(desk("pad"), 60)) - 8
    assert level(many[:, 0]) > level(many[:, 1]) + 3


def test_a_feeding_crowd_sounds_fuller_than_a_trickle():
    def feeding(touches):
        game = stirring()
        game._world.things["notes-0"].touches = touches
        return record(game, 100, events=at(range(100), "touch"))

    assert level(feeding(14)) > level(feeding(2)) + 5


@pytest.mark.parametrize("paused_at", [4, 24])
def test_a_pause_in_the_crouch_puts_off_the_thump(paused_at):
    game, blocks = furnished(desk(), ["predator"]), []
    game.tap("predator-1")
    with closing(Recorder()) as recorder:
        for frame in range(150):
            if not (paused := paused_at <= frame < paused_at + 60):
                game.step()
            blocks.append(
                recorder.record(game, () if paused else game.events, FRONT, paused=paused)
            )
    loud = np.flatnonzero(np.abs(blocks).max(axis=(1, 2)) > 0.2 * 32768)
    assert len(loud) and loud[0] >= 88
