"""One line of a song as endless sound, any stretch of which can be mixed from its notes' tones."""

import math
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.music.general_midi import KIT
from stampede.music.lines import line_of
from stampede.music.song import Note, Role, Song
from stampede.music.synth.instruments import INSTRUMENTS
from stampede.music.synth.percussion import DRUMS
from stampede.music.synth.shaping import RATE, TICK, Samples, fast_length, hertz
from stampede.music.timeline import TICKS_PER_SECOND, Timeline

_RING, _DRUM_RING = 0.65, 1.9
_SHORTEST = 0.04
_DRUM_TAKES = 3

# The two filters of ITU-R BS.1770 at 48 kHz, which weigh a sound as the ear does.
_K_WEIGHTING = (
    ((1.535124859587, -2.691696189406, 1.198392810853), (1, -1.690659293182, 0.732480774216)),
    ((1.0, -2.0, 1.0), (1, -1.990047454834, 0.990072250366)),
)
FOREVER = range(1 << 40)
"""All the steps that there will ever be."""
KNEE, PEAK = 0.55, 0.78
"""Sound above the first is squeezed, so that it never passes the second."""
_LOUDEST_NOTE = 1.1
"""A line of few or brief notes stays below its loudness rather than be squeezed from above this."""
_MEASURED = 8
_SECONDS_MEASURED = 4


class Tone(NamedTuple):
    """All that a note's sound depends on, rounded so that many notes share one."""

    instrument: str
    pitch: int | str
    seconds: float = 0.0
    force: float = 1.0
    take: int = 0

    @classmethod
    def of(cls, note: Note, instrument: str, index: int) -> "Tone":
        if instrument == KIT:
            return cls(KIT, note.pitch, take=index % _DRUM_TAKES)
        seconds = max(round(note.duration / TICKS_PER_SECOND, 2), _SHORTEST)
        return cls(instrument, note.pitch, seconds, max(round(note.force * 8), 2) / 8)

    @property
    def samples(self) -> int:
        """It rings for no longer than this."""
        return round((self.seconds + (_DRUM_RING if self.instrument == KIT else _RING)) * RATE)


@lru_cache(maxsize=96)
def make_tone(tone: Tone) -> NDArray[np.float32]:
    rng = np.random.default_rng(zlib.crc32(repr(tone).encode()))
    if isinstance(tone.pitch, str):
        wave = DRUMS[tone.pitch](rng)
    else:
        wave = INSTRUMENTS[tone.instrument](hertz(tone.pitch), tone.seconds, tone.force, rng)
    return wave.astype(np.float32, copy=False)


def energy(wave: NDArray[np.float32]) -> float:
    """The sum of the squares of its samples, weighted as loudness is."""
    size = fast_length(len(wave))
    power = np.square(np.abs(np.fft.rfft(wave, size)))
    return 2 * float((power * _weights(size)).sum()) / size


@lru_cache(maxsize=32)
def _weights(size: int) -> NDArray[np.float32]:
    coarse = np.geomspace(1e-5, 0.5, 400)
    z = np.exp(2j * np.pi * coarse)
    gain = np.prod([np.abs(np.polyval(b, z) / np.polyval(a, z)) for b, a in _K_WEIGHTING], axis=0)
    return np.asarray(np.interp(np.fft.rfftfreq(size), coarse, gain**2), np.float32)


class Stem:
    """Times are samples from tick 0."""

    def __init__(self, song: Song, role: Role) -> None:
        line, self._timeline = line_of(song, role), song.timeline
        self._tones = [Tone.of(note, line.instrument, i) for i, note in enumerate(line.notes)]
        self._starts = np.array([note.start * TICK for note in line.notes])
        self._lengths = np.array([tone.samples for tone in self._tones])
        self._longest = int(self._lengths.max(initial=0))
        # No player strikes twice alike.
        touch = np.random.default_rng(0).uniform(0.93, 1.0, len(line.notes))
        forces = touch * [note.force for note in line.notes]
        wanted = 10 ** ((line.loudness + 0.691) / 10) * _busy_samples(song.timeline, self._starts)
        self._gains = (forces * _level(self._tones, forces.tolist(), wanted)).tolist()

    def tones(self, first: int, count: int, steps: range = FOREVER) -> list[Tone]:
        """Those that `read` needs."""
        return [self._tones[index] for index, _ in self._sounding(first, count, steps)]

    def read(
        self,
        first: int,
        count: int,
        steps: range = FOREVER,
        sound_of: Callable[[Tone], Samples] = make_tone,
    ) -> Samples:
        """The sound of the notes that begin within `steps`, which ring on past its end."""
        mix = np.zeros(count, np.float32)
        for index, start in self._sounding(first, count, steps):
            wave = sound_of(self._tones[index])[max(first - start, 0) : first + count - start]
            mix[max(start - first, 0) :][: len(wave)] += self._gains[index] * wave
        loud = np.flatnonzero(np.abs(mix) > KNEE)
        excess = np.tanh((np.abs(mix[loud]) - KNEE) / (PEAK - KNEE))
        mix[loud] = np.copysign(KNEE + (PEAK - KNEE) * excess, mix[loud])
        return mix

    def _sounding(self, first: int, count: int, steps: range) -> Iterator[tuple[int, int]]:
        """Each note's index and start."""
        since = max(first - self._longest, sample_of(self._timeline, steps.start) - 1)
        until = min(first + count, sample_of(self._timeline, steps.stop) - 1)
        length = self._timeline.ticks * TICK
        # A strummed note may begin just after the end of its own round.
        for round_ in range(max(int(since // length) - 1, 0), int(until // length) + 1):
            offset = round_ * length
            low, high = np.searchsorted(self._starts, (since - offset, until - offset))
            starts = np.rint(self._starts[low:high] + offset).astype(np.int64)
            ringing = np.flatnonzero(starts + self._lengths[low:high] > first)
            yield from zip((low + ringing).tolist(), starts[ringing].tolist(), strict=True)


@lru_cache(maxsize=64)
def stem_of(song: Song, role: Role) -> Stem:
    return Stem(song, role)


def sample_of(timeline: Timeline, step: int) -> int:
    return round(timeline.tick_of_step(step) * TICK)


def _busy_samples(timeline: Timeline, starts: NDArray[np.float64]) -> float:
    """The length of the bars in which a note begins."""
    edges = [sample_of(timeline, timeline.first_step(bar)) for bar in range(timeline.bars + 1)]
    return float(np.diff(edges)[np.histogram(starts + 1, edges)[0] > 0].sum() or edges[-1])


def _level(tones: list[Tone], forces: list[float], wanted: float) -> float:
    """The gain that gives the notes the `wanted` energy, judged from a fair sample of them."""
    if not tones:
        return 0.0
    squares: dict[Tone, float] = {}
    for tone, force in zip(tones, forces, strict=True):
        plain = tone._replace(take=0)
        squares[plain] = squares.get(plain, 0) + force**2
    if tones[0].instrument != KIT:
        squares = _sample(squares)
    waves = {tone: make_tone(tone) for tone in squares}
    total = sum(square * energy(waves[tone]) for tone, square in squares.items())
    peak = max(forces) * max(float(np.abs(wave).max()) for wave in waves.values())
    return min(math.sqrt(wanted / total), _LOUDEST_NOTE / peak)


def _sample(squares: dict[Tone, float]) -> dict[Tone, float]:
    """A few tones, from short to long, each weighted to stand for an equal share of them all."""
    tones = sorted(squares, key=lambda tone: (tone.seconds, tone.force, tone.pitch))
    sizes = np.sqrt([tone.seconds + 0.1 for tone in tones])
    shares = np.cumsum(sizes * [squares[tone] for tone in tones])
    typical = tones[int(np.searchsorted(shares, shares[-1] / 2))]
    count = min(max(int(_SECONDS_MEASURED / typical.seconds), 3), _MEASURED)
    picks = Counter(np.searchsorted(shares, (np.arange(count) + 0.5) / count * shares[-1]).tolist())
    return {tones[i]: float(times * shares[-1] / count / sizes[i]) for i, times in picks.items()}
