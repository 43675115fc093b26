"""The player's own settings: sound, picture and interface."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import get_args

from stampede.app.auto_quality import AutoQuality
from stampede.app.campaign.credits import credits_page
from stampede.app.hud.hints import DONE, DRAG
from stampede.app.menus.keys_page import KeysPage
from stampede.app.notices import Notices
from stampede.app.preferences import Preferences
from stampede.app.session.session import Current
from stampede.app.ui import theme
from stampede.app.ui.controls import Button, Scale, Slider, choice_buttons
from stampede.app.ui.dialogs import Dialogs, Page
from stampede.app.ui.widgets import Label, Row, Widget, grid
from stampede.app.window import Window
from stampede.audio.band import Band
from stampede.view.desk_view import DeskView
from stampede.view.render.quality import Quality

_VOLUME = Scale(0, 1, 0.05)
_CALM = "No blur, glow, camera sweeps, sparks or confetti"
_QUALITIES = {quality: quality.capitalize() for quality in get_args(Quality)}
_ZOOMS = {"Small": 0.85, "Normal": 1.0, "Large": 1.25}


@dataclass(eq=False)
class SettingsPage:
    _current: Current
    _window: Window
    _view: DeskView
    _preferences: Preferences
    _notices: Notices
    _band: Band
    _auto_quality: AutoQuality
    _dialogs: Dialogs

    @property
    def muted(self) -> bool:
        return self._band.muted

    def toggle_mute(self) -> None:
        self._band.muted = self._preferences.muted = not self._band.muted

    def set_volume(self, volume: float) -> None:
        self._band.volume = self._preferences.volume = volume
        self._band.muted = self._preferences.muted = False

    def nudge_volume(self, step: float) -> None:
        self.set_volume(_VOLUME.value(self._preferences.volume + step))
        self._notices.say(f"Volume {self._preferences.volume:.0%}", "sound", "volume")

    def toggle_fullscreen(self) -> None:
        window = self._window
        window.fullscreen = self._preferences.fullscreen = not window.fullscreen

    def page(self) -> Page:
        # The band plays on, so that the volume can be set by ear, unless a clock is running.
        timed = self._current.session.game.progress is not None
        return Page("Settings", self._body, 340, holds_game=timed)

    def _body(self) -> list[Widget]:
        preferences = self._preferences
        volume = preferences.volume
        loudness = "Muted" if self.muted else f"{volume:.0%}"
        shown = loudness if self._band.audible else f"{loudness}, but no sound device"
        auto, wide = self._auto_quality, partial(Button, grow=True)
        qualities = choice_buttons("quality ", _QUALITIES, self._view.quality, auto.choose, wide)
        lowering = partial(auto.choose, self._view.quality if auto.on else None)
        zoom, set_zoom = preferences.zoom, partial(setattr, preferences, "zoom")
        zooms = [
            wide(f"zoom {name.lower()}", partial(set_zoom, it), name, chosen=it == zoom)
            for name, it in _ZOOMS.items()
        ]
        switches = [
            _switch("Mute", self.muted, self.toggle_mute),
            _switch("Full screen", self._window.fullscreen, self.toggle_fullscreen),
            self._preference("Meters", "meters"),
            _switch("Hints", preferences.hints_done < DONE, self._toggle_hints),
            self._preference("Open all chapters", "all_chapters"),
            self._preference("Calm picture", "calm", _CALM),
            Button("keys", KeysPage(self._dialogs).open, "Keys…", "sliders", left=True),
            Button("credits", self._roll_credits, "Credits…", "star", left=True),
        ]
        return [
            Slider("volume", self.set_volume, "Volume", volume, shown, _VOLUME),
            Row([Label("Picture", theme.STRONG, width=64), *qualities]),
            _switch("Lower the picture's quality when it is slow", auto.on, lowering),
            Row([Label("Interface", theme.STRONG, width=64), *zooms]),
            grid(switches, 2),
        ]

    def _preference(self, text: str, name: str, tip: str = "") -> Button:
        on = getattr(self._preferences, name)
        return _switch(text, on, partial(setattr, self._preferences, name, not on), tip)

    def _roll_credits(self) -> None:
        self._dialogs.open(credits_page(holds_game=self.page().holds_game))

    def _toggle_hints(self) -> None:
        self._preferences.hints_done = DONE if self._preferences.hints_done < DONE else DRAG


def _switch(text: str, on: bool, action: Callable[[], None], tip: str = "") -> Button:
    return Button(
        text.lower(), action, text, "check" if on else "ring", chosen=on, left=True, tip=tip
    )
