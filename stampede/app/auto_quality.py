"""Lowers the picture's quality when drawing fails, or is slow at a level that nobody chose."""

import logging
import statistics
from typing import get_args

from stampede.app.notices import Notices
from stampede.app.preferences import Preferences
from stampede.view.desk_view import DeskView
from stampede.view.render.display import DrawingError
from stampede.view.render.quality import Quality

_SLOW = 1 / 25
"""Seconds to draw a frame. Waiting for a screen of 30 Hz takes less."""
_LEAST_SECONDS, _LEAST_FRAMES = 3.0, 8
"""A verdict needs both, and goes by the median, so a few stalls do not sway it."""
_LEVELS: tuple[Quality, ...] = get_args(Quality)
_log = logging.getLogger(__name__)


class AutoQuality:
    """A step down is not remembered: the machine may only be busy today."""

    def __init__(
        self,
        view: DeskView,
        preferences: Preferences,
        notices: Notices,
        suited: Quality,
        *,
        by_flag: bool,
    ) -> None:
        """`suited` is the level for this renderer."""
        self._view, self._preferences, self._notices = view, preferences, notices
        self._suited = suited
        self.on = not (by_flag or preferences.quality)
        self._just_failed = False
        self._complaint = ""
        self._frames: list[float] = []
        self._drawings: list[float] = []

    def choose(self, quality: Quality | None) -> None:
        """None leaves it to the game."""
        self.on, self._preferences.quality = quality is None, quality
        self._view.set_quality(quality or self._suited)
        self._frames, self._drawings, self._just_failed = [], [], False

    def recover(self, error: DrawingError) -> None:
        """Step down, even from a chosen level, since the picture may be black."""
        if self._just_failed and error.may_be_old:  # It may be of the level that was left.
            self._just_failed = False
        elif self._view.quality != _LEVELS[0]:
            self._just_failed = True
            _log.warning("%s. Its quality is now %s.", error, self._step_down())
        elif str(error) != self._complaint:
            self._complaint = str(error)
            _log.warning("%s. Try a newer graphics driver.", error)

    def judge(self, frame: float, drawing: float) -> None:
        """Take note of the seconds that a frame took, and of those that it spent on drawing."""
        if not self.on or self._view.quality == _LEVELS[0]:
            return
        frames, drawings = self._frames, self._drawings
        frames.append(frame)
        drawings.append(drawing)
        if len(frames) < _LEAST_FRAMES or sum(frames) < _LEAST_SECONDS:
            return
        self._frames, self._drawings = [], []
        # Where the simulation takes most of a frame, a plainer picture would gain little.
        if statistics.median(drawings) > max(_SLOW, statistics.median(frames) / 2):
            lower = self._step_down()
            text = f"The picture was slow, so its quality is now {lower}. Settings can change that."
            self._notices.say(text, "eye", "quality")

    def _step_down(self) -> Quality:
        self._view.set_quality(lower := _LEVELS[_LEVELS.index(self._view.quality) - 1])
        self._frames, self._drawings = [], []
        return lower
