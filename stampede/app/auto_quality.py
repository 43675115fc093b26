"""Lowers the picture's quality when drawing is slow, unless the player has chosen it."""

import statistics
from typing import Protocol, get_args

from stampede.app.notices import Notices
from stampede.app.preferences import Preferences
from stampede.view.render.quality import Quality

_SLOW = 1 / 25
"""Seconds to draw a frame. Waiting for a screen of 30 Hz takes less."""
_LEAST_SECONDS, _LEAST_FRAMES = 3.0, 8
"""A verdict needs both, and goes by the median, so a few stalls do not sway it."""
_LEVELS: tuple[Quality, ...] = get_args(Quality)


class Picture(Protocol):
    @property
    def quality(self) -> Quality: ...

    def set_quality(self, quality: Quality) -> None: ...


class AutoQuality:
    """A step down is not remembered: the machine may only be busy today."""

    def __init__(
        self,
        view: Picture,
        preferences: Preferences,
        notices: Notices,
        suited: Quality,
        *,
        by_flag: bool,
    ) -> None:
        """`suited` is the level for this renderer."""
        self._view, self._preferences, self._notices = view, preferences, notices
        self._suited = suited
        # Older settings do not say whether it was chosen, but any other level must have been.
        self.on = not (by_flag or preferences.quality_chosen or preferences.quality != suited)
        self._frames: list[float] = []
        self._drawings: list[float] = []

    def choose(self, quality: Quality | None) -> None:
        """None leaves it to the game."""
        self.on, self._preferences.quality_chosen = quality is None, quality is not None
        self._preferences.quality = level = quality or self._suited
        self._view.set_quality(level)
        self._frames, self._drawings = [], []

    def judge(self, frame: float, drawing: float) -> None:
        """Take note of the seconds that a frame took, and of those that it spent on drawing."""
        level = _LEVELS.index(self._view.quality)
        if not self.on or level == 0:
            return
        frames, drawings = self._frames, self._drawings
        frames.append(frame)
        drawings.append(drawing)
        if len(frames) < _LEAST_FRAMES or sum(frames) < _LEAST_SECONDS:
            return
        self._frames, self._drawings = [], []
        # Where the simulation takes most of a frame, a plainer picture would gain little.
        if statistics.median(drawings) > max(_SLOW, statistics.median(frames) / 2):
            self._view.set_quality(lower := _LEVELS[level - 1])
            text = f"The picture was slow, so its quality is now {lower}. Settings can change that."
            self._notices.say(text, "eye", "quality")
