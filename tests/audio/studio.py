"""Desks whose meters are held still, recorded through OpenAL, and measures of the sound."""

from contextlib import closing

import numpy as np
from scipy import signal

from stampede.audio.band import Recorder
from stampede.audio.mixer import Listener
from stampede.files.songs.loading import read_song
from stampede.game import Game
from stampede.music.song import ROLES
from stampede.music.synth.stem import stem_of
from stampede.sim.events import Event
from stampede.sim.scene.scene import Scene

RATE, TICK, STEP, BEAT = 48_000, 800, 6400, 25_600
BAR_TICKS = 128
FRONT = Listener(0.8, 2.0, 1.3)
PARTS = ["melody", "bass", "drums", "arpeggio", "pad", "chip", "wobble"]
SECOND_CUP = read_song("second_cup")
LINES = {role.line: role for role in ROLES}
ROWS = [(0.5 + (i + 4) % 9 * 0.1 - 0.4, 0.5 + ((i // 9 + 3) % 7 - 3) * 0.12) for i in range(63)]


def desk(*parts, music=1.0, places=ROWS, size=(1.6, 0.9), song="second_cup"):
    """A game with no herd, and a toy awake for each part: notes-0, notes-1 and so on."""
    # One plain kind plays every part, so that no test waits for a lamp or a jelly to compile.
    objects = [
        {"kind": "notes", "id": i, "x": places[i][0], "y": places[i][1], "part": part}
        for i, part in enumerate(parts)
    ]
    extent = {"width": size[0], "depth": size[1]}
    game = Game(Scene(desk=extent, boids={"max_number": 0}, objects=objects, **song_keys(song)))
    hold(game, music)
    return game


def hold(game, music):
    for thing in game._world.things.values():
        thing.music, thing.playing, thing.moving = music, music > 0, music > 0


def record(game, ticks, listener=FRONT, each=None, events=None):
    """Stereo floats. Only the tick moves on, and `each(index)` may change the game beforehand."""
    with closing(Recorder()) as recorder:
        return take(recorder, game, ticks, listener, each, events)


def take(recorder, game, ticks, listener=FRONT, each=None, events=None, paused=False):
    blocks = []
    for index in range(ticks):
        if each:
            each(index)
        now = events(game.tick) if events else ()
        blocks.append(recorder.record(game, now, listener, paused=paused))
        game._world.tick += not paused
    return np.concatenate(blocks) / 32768


def song_keys(song):
    """A shipped song's name, or a MIDI file's bytes, as a scene has it."""
    if isinstance(song, bytes):
        return {"song": "tune.mid", "assets": {"tune.mid": song}}
    return {"song": song}


def choose(game, song):
    game.arrange(game.layout().model_copy(update=song_keys(song)))


def band_event(at):
    return lambda tick: [Event(tick, "band", "", 0.8, 0.45)] * (tick == at)


def stem(name, song=SECOND_CUP):
    """One line, once through, straight from the synthesiser."""
    return written(name, 0, round(song.timeline.ticks * TICK), song)


def mono(sound):
    return sound.mean(axis=1)


def level(sound):
    """RMS, in decibels."""
    return 10 * np.log10(np.mean(np.square(sound)) + 1e-20)


def written(name, first, count, song=SECOND_CUP):
    return stem_of(song, LINES[name]).read(first, count)


def lag(heard, name, first, reach=4800, song=SECOND_CUP):
    """How many samples `heard` is behind a part from its sample `first` on, and their likeness."""
    part = written(name, first - reach, len(heard) + 2 * reach, song)
    match = signal.correlate(part, heard, "valid", "fft")
    best = int(match.argmax())
    scale = np.linalg.norm(heard) * np.linalg.norm(part[best : best + len(heard)])
    return reach - best, match[best] / scale


def cents_off(sound, note):
    """How far the strongest frequency within a tone of a MIDI note is from it."""
    spectrum = np.abs(np.fft.rfft(sound * np.hanning(len(sound)), 1 << 19))[1:]
    cents = 1200 * np.log2(np.fft.rfftfreq(1 << 19, 1 / RATE)[1:] / 440) - 100 * (note - 69)
    near = np.abs(cents) < 190
    return cents[near][spectrum[near].argmax()]


def loudest_click(sound):
    """The peak above 6 kHz, in decibels. The pad has nothing there, and a click has plenty."""
    high = signal.sosfilt(signal.butter(8, 6000, "highpass", fs=RATE, output="sos"), sound, axis=0)
    return 20 * np.log10(np.abs(high).max() + 1e-10)
