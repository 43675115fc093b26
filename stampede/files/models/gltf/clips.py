"""A model's animations, and which of them suits a purpose."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from stampede.blobs.mesh import Floats
from stampede.errors import StampedeError, quote, suggestion

Purpose = Literal["sleep", "dance", "run", "fly"]
NO_CLIP = "none"
CLIP_KEYS = ("sleep_clip", "dance_clip", "clip")
"""Those with which a scene names a clip of its `model`."""

# From the likeliest. Each is sought among the words of a clip's name.
_WORDS: dict[Purpose, tuple[str, ...]] = {
    "sleep": (r"\b(a?sleep|nap\b|snor|doz)", r"\b(lie|lying|sit\w*)\b.*\bidle", r"\b(idle|breath)"),
    "dance": (r"\b(danc|samba|hip ?hop)", r"\b(cheer|happy|wav)", r"\bwalk", r"\b(run|jump|fly)"),
    "run": (r"\b(run|gallop|sprint)", r"\b(walk|trot)", r"\b(hop|jump|swim|fly)"),
    "fly": (r"\b(fly|flap|flight)", r"\b(swim|glid)", r"\b(run|walk)"),
}
_UNSUITABLE = r"\b(die|death|dead|dying|[at]? ?pose)\b"


class Channel(NamedTuple):
    columns: slice
    """The numbers of a pose that it drives."""
    times: Floats
    values: Floats
    """For each time, the slope in, the value and the slope out."""
    interpolation: str
    turns: bool

    def at(self, times: Floats) -> Floats:
        last = len(self.times) - 1
        before = (np.searchsorted(self.times, times, "right") - 1).clip(0, last)
        after = np.minimum(before + 1, last)
        span = (self.times[after] - self.times[before])[:, None]
        t = ((times - self.times[before])[:, None] / np.where(span > 0, span, np.inf)).clip(0, 1)
        start, end = self.values[before, 1], self.values[after, 1]
        if self.interpolation == "STEP":
            return np.asarray(start)
        if self.interpolation == "CUBICSPLINE":
            slopes = (1 - t) * self.values[before, 2] - t * self.values[after, 0]
            eased = t * t * (3 - 2 * t) * (end - start)
            return np.asarray(start + eased + span * t * (1 - t) * slopes)
        if not self.turns:
            return np.asarray(start + t * (end - start))
        cosine = (start * end).sum(axis=1, keepdims=True)
        angle = np.arccos(np.abs(cosine).clip(0, 1)).clip(1e-6)
        ahead = np.sin(t * angle) * np.where(cosine < 0, -end, end)
        return np.asarray((np.sin((1 - t) * angle) * start + ahead) / np.sin(angle))


class Clip(NamedTuple):
    name: str
    channels: tuple[Channel, ...]

    @property
    def start(self) -> float:
        return float(min(channel.times[0] for channel in self.channels))

    @property
    def seconds(self) -> float:
        return float(max(channel.times[-1] for channel in self.channels)) - self.start

    def poses(self, rest: Floats, shares: Floats) -> Floats:
        """The pose at each of these shares of the way through."""
        poses, times = np.tile(rest, (len(shares), 1)), self.start + self.seconds * shares
        for channel in self.channels:
            poses[:, channel.columns] = channel.at(times)
        return poses


def choose_clip(clips: Sequence[Clip], purpose: Purpose, named: str | None = None) -> Clip | None:
    """The clip that a scene names, or else the one whose own name suits best."""
    if named:
        return named_clip(clips, named)
    for pattern in _WORDS[purpose]:
        if found := [clip for clip in clips if re.search(pattern, _words(clip.name))]:
            return min(found, key=lambda clip: len(clip.name))
    others = [clip for clip in clips if not re.search(_UNSUITABLE, _words(clip.name))]
    if purpose == "sleep" or not others:
        return None
    # Some exporters write a clip for each object of what is one animation.
    channels = [channel for clip in others for channel in clip.channels]
    if len({channel.columns.start for channel in channels}) == len(channels):
        return Clip(others[0].name, tuple(channels))
    return others[0]


def named_clip(clips: Sequence[Clip], name: str) -> Clip | None:
    """Case counts only where it must, and so does an exporter's prefix, such as `Armature|`."""
    for spelling in (str, _words, lambda it: _words(it.rpartition("|")[2])):
        for clip in clips:
            if spelling(clip.name) == spelling(name):
                return clip
    if name.lower() == NO_CLIP:
        return None
    advice = suggestion(name[:60], [clip.name for clip in clips]) if clips else "; it has none"
    raise StampedeError(f"the model has no clip called {quote(name)}{advice}")


def _words(name: str) -> str:
    return re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z\d])", " ", name).lower().strip()
