"""The player's own settings: sound, picture and interface."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from stampede.app.auto_quality import AutoQuality
from stampede.app.campaign.credits import credits_page
from stampede.app.hud.hints import DONE, DRAG
from stampede.app.menus.keys_page import KeysPage
from stampede.app.session.shell import Part, Shell
from stampede.app.ui import theme
from stampede.app.ui.controls import Button, Scale, Slider, choice_buttons
from stampede.app.ui.dialogs import Page
from stampede.app.ui.widgets import Label, Row, Widget, grid
from stampede.view.render.quality import Quality

_VOLUME = Scale(0, 1, 0.05)
_CALM = "No blur, glow, camera sweeps, sparks or confetti"
_QUALITIES = {quality: quality.capitalize() for quality in get_args(Quality)}
_ZOOMS = {"Small": 0.85, "Normal": 1.0, "Large": 1.25}


class SettingsPage(Part):
    def __init__(self, shell: Shell, auto_quality: AutoQuality) -> None:
        super().__init__(shell)
        self._auto_quality = auto_quality

    def toggle_mute(self) -> None:
        self.band.muted = self.preferences.muted = not self.band.muted

    def set_volume(self, volume: float) -> None:
        self.band.volume = self.preferences.volume = volume
        self.band.muted = self.preferences.muted = False

    def nudge_volume(self, step: float) -> None:
        self.set_volume(_VOLUME.value(self.preferences.volume + step))
        self.notices.say(f"Volume {self.preferences.volume:.0%}", "sound", "volume")

    def toggle_fullscreen(self) -> None:
        window = self.window
        window.fullscreen = self.preferences.fullscreen = not window.fullscreen

    def open(self) -> None:
        self.dialogs.open(Page("Settings", self._body, 340, self._holds_game))

    @property
    def _holds_game(self) -> bool:
        """The band plays on, so that the volume can be set by ear, unless a clock is running."""
        return self.session.game.progress is not None

    def _body(self) -> list[Widget]:
        preferences = self.preferences
        volume = preferences.volume
        loudness = "Muted" if self.band.muted else f"{volume:.0%}"
        shown = loudness if self.band.audible else f"{loudness}, but no sound device"
        auto, wide = self._auto_quality, partial(Button, grow=True)
        qualities = choice_buttons("quality ", _QUALITIES, self.view.quality, auto.choose, wide)
        lowering = partial(auto.choose, self.view.quality if auto.on else None)
        zoom, set_zoom = preferences.zoom, partial(setattr, preferences, "zoom")
        zooms = [
            wide(f"zoom {name.lower()}", partial(set_zoom, it), name, chosen=it == zoom)
            for name, it in _ZOOMS.items()
        ]
        switches = [
            _switch("Mute", self.band.muted, self.toggle_mute),
            _switch("Full screen", self.window.fullscreen, self.toggle_fullscreen),
            self._preference("Meters", "meters"),
            _switch("Hints", preferences.hints_done < DONE, self._toggle_hints),
            self._preference("Open all chapters", "all_chapters"),
            self._preference("Calm picture", "calm", _CALM),
            Button("keys", KeysPage(self.dialogs).open, "Keys…", "sliders", left=True),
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
        on = getattr(self.preferences, name)
        return _switch(text, on, partial(setattr, self.preferences, name, not on), tip)

    def _roll_credits(self) -> None:
        self.dialogs.open(credits_page(holds_game=self._holds_game))

    def _toggle_hints(self) -> None:
        self.preferences.hints_done = DONE if self.preferences.hints_done < DONE else DRAG


def _switch(text: str, on: bool, action: Callable[[], None], tip: str = "") -> Button:
    return Button(
        text.lower(), action, text, "check" if on else "ring", chosen=on, left=True, tip=tip
    )
