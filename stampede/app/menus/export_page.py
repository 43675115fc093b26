"""The page that turns a stretch of the game into a film, a GIF, a song or its notes."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from stampede.app.session.exports import Exports
from stampede.app.session.session import ReplaySession
from stampede.app.session.shell import Part, Shell
from stampede.app.ui.controls import Button, Chip, Scale, Slider, choice_buttons
from stampede.app.ui.dialogs import Page
from stampede.app.ui.figures import duration, stopwatch
from stampede.app.ui.widgets import Caption, Label, Row, Widget, grid
from stampede.export.render import LAPSE_SECONDS, Style
from stampede.sim.units import DT, TICKS_PER_SECOND

_FILES = {
    ".mp4": ("Film with sound", "play"),
    ".gif": ("GIF", "play"),
    ".wav": ("Song (WAV)", "note"),
    ".mid": ("Notes (MIDI)", "sliders"),
}
_SIZES = {
    (640, 360): "Small",
    (1280, 720): "Wide",
    (1920, 1080): "Large",
    (720, 720): "Square",
    (720, 1280): "Upright",
}
_CAMERAS = {"auto": "Directed", "follow": "Follow", "orbit": "Orbit", "ride": "Ride", None: "Still"}
_QUALITIES = {"low": "Draft", "medium": "Good", "high": "Best"}
_PACES = {False: "As played", True: f"Time-lapse of {LAPSE_SECONDS} s"}
_SHORTEST = TICKS_PER_SECOND // 2


class ExportPage(Part):
    """Over a recording it stands aside, and the desk shows the end of the stretch being moved."""

    def __init__(self, shell: Shell, exports: Exports) -> None:
        super().__init__(shell)
        self._exports, session = exports, self.session
        self._replay = session if isinstance(session, ReplaySession) else None
        self._length = self._replay.replay.length if self._replay else session.game.tick
        self.ticks = range(self._length)
        self.style = Style(camera="auto", view=1)

    def open(self) -> None:
        if self._replay:
            self._replay.pace.paused = True
        is_replay = self._replay is not None
        self.dialogs.open(Page("Export", self._body, 370, not is_replay, beside=is_replay))

    def _body(self) -> list[Widget]:
        if self._length < _SHORTEST:
            return [Label("Nothing has been played yet.")]
        scale = Scale(0, self._length * DT, 0.1)
        ends = [
            Slider(f"export {title.lower()}", move, title, tick * DT, _moment(tick), scale)
            for title, tick, move in (
                ("From", self.ticks.start, self._start_at),
                ("To", self.ticks.stop, self._stop_at),
            )
        ]
        rows = [
            self._choice("size", _SIZES),
            self._choice("camera", _CAMERAS),
            self._choice("quality", _QUALITIES),
        ]
        if self._length * DT > LAPSE_SECONDS:  # Not the stretch's: no row may go in mid-drag.
            rows.append(self._choice("time_lapse", _PACES, len(self.ticks) * DT > LAPSE_SECONDS))
        words = "{} by {} pixels. It is made while you play on.".format(*self.style.size)
        return [*ends, *rows, Caption(words), *map(self._file, _FILES)]

    def _choice(self, key: str, choices: Mapping[Any, str], enabled: bool = True) -> Widget:
        def choose(value: Any) -> None:
            self.style = replace(self.style, **{key: value})

        chips = choice_buttons(f"export {key} ", choices, getattr(self.style, key), choose, Chip)
        for chip in chips:
            chip.enabled = enabled
        return grid(chips, len(chips), 4)

    def _file(self, suffix: str) -> Widget:
        start = partial(self._export, suffix)
        button = Button(f"export {suffix}", start, *_FILES[suffix], left=True, grow=True)
        button.primary = suffix == ".mp4"
        takes = duration(self._exports.seconds_for(suffix, self.ticks, self.style))
        return Row([button, Caption(f"Takes about {takes}", align=1, width=120)])

    def _start_at(self, seconds: float) -> None:
        start = min(round(seconds / DT), self._length - _SHORTEST)
        self._show(range(start, max(self.ticks.stop, start + _SHORTEST)), start)

    def _stop_at(self, seconds: float) -> None:
        stop = max(round(seconds / DT), _SHORTEST)
        self._show(range(min(self.ticks.start, stop - _SHORTEST), stop), stop)

    def _show(self, ticks: range, moment: int) -> None:
        self.ticks = ticks
        if self._replay:
            self._replay.seek(moment)

    def _export(self, suffix: str) -> None:
        self._exports.export(suffix, self.ticks, self.style)
        self.dialogs.close()


def _moment(tick: int) -> str:
    return stopwatch(10 * tick // TICKS_PER_SECOND)
