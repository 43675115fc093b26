"""Synthesises every sound from score.yaml. Run `python -m sounds.make [NAME ...]`."""

import json
import sys
import zlib

import numpy as np
import soundfile
from scipy import signal

from sounds.instruments import INSTRUMENTS
from sounds.notation import SCORE, Score, read_score
from sounds.percussion import DRUMS, EFFECTS
from sounds.shaping import Wave, hertz
from stampede.audio.units import RATE, STEP

FOLDER = SCORE.parent
COMPRESSION = 0.9
"""Of Vorbis, from 0 for the best sound to 1 for the smallest file."""
PEAK = 0.7
STRUM = RATE // 160
"""The samples between one note of a chord and the next."""

# The two filters of ITU-R BS.1770 at 48 kHz, which weigh a sound as the ear does.
_K_WEIGHTING = (
    (1.53512485958697, -2.69169618940638, 1.19839281085285, 1, -1.69065929318241, 0.73248077421585),
    (1.0, -2.0, 1.0, 1, -1.99004745483398, 0.99007225036621),
)


def loudness(wave: Wave) -> float:
    """In LUFS, with no gate."""
    return float(10 * np.log10(np.mean(signal.sosfilt(_K_WEIGHTING, wave) ** 2)) - 0.691)


def perform(score: Score, name: str) -> Wave:
    """One part, as a loop: what rings on past the end is heard at the start."""
    part, rng = score.parts[name], _generator(name)
    wave = np.zeros(score.steps * STEP)
    strummed, last_step = 0, None
    for note in part.notes:
        force = note.force * rng.uniform(0.93, 1.0)
        start = _swung(note.step, score.swing)
        if isinstance(note.pitch, str):
            sound = DRUMS[note.pitch](rng)
        else:
            seconds = (_swung(note.step + note.length, score.swing) - start) / RATE
            sound = INSTRUMENTS[part.instrument](hertz(note.pitch), seconds, force, rng)
            strummed, last_step = (strummed + STRUM if note.step == last_step else 0), note.step
        wave[(start + strummed + np.arange(len(sound))) % len(wave)] += force * sound
    wave = _without_rumble(wave)
    wave *= 10 ** ((part.loudness - loudness(wave)) / 20)
    return PEAK * np.tanh(wave / PEAK) if np.abs(wave).max() > PEAK else wave


def _swung(step: int, swing: float) -> int:
    return round((step + swing * (step % 2)) * STEP)


def _without_rumble(loop: Wave) -> Wave:
    high_pass = signal.butter(2, 35, "highpass", fs=RATE, output="sos")
    filtered: Wave = signal.sosfilt(high_pass, np.concatenate([loop[-RATE:], loop]))
    return filtered[RATE:]


def _generator(name: str) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(name.encode()))


def _write(name: str, wave: Wave) -> None:
    path = FOLDER / f"{name}.ogg"
    path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 1, compression_level=COMPRESSION) as file:
        # Given a long sound all at once, libsndfile's Vorbis encoder overflows its stack.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    print(f"{name}.ogg: {path.stat().st_size // 1024} KiB, peak {np.abs(wave).max():.2f}")


def main(names: list[str]) -> None:
    """Make the sounds with these names, or all of them."""
    try:
        score = read_score()
    except ValueError as error:
        sys.exit(str(error))
    effects = {f"effects/{effect.__name__}": effect for effect in EFFECTS}
    for name in names or [*score.parts, *effects]:
        if name in score.parts:
            _write(name, perform(score, name))
        elif name in effects:
            wave = effects[name](_generator(name))
            _write(name, wave * EFFECTS[effects[name]] / np.abs(wave).max())
        else:
            sys.exit(f"unknown sound '{name}'; choose from {', '.join([*score.parts, *effects])}")
    chords = json.dumps([chord.pitch_classes for chord in score.chords], separators=(",", ":"))
    (FOLDER / "chords.json").write_text(chords + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
