"""The parts of the app, and how they are wired to one another, to keys and to the screen."""

from functools import partial

from stampede.app.auto_quality import AutoQuality
from stampede.app.campaign.entries import shipped_entries
from stampede.app.campaign.unlocking import Campaign
from stampede.app.challenges.challenge_screen import ChallengeScreen
from stampede.app.challenges.handling import Handling
from stampede.app.challenges.last_try import LastTry
from stampede.app.editor.editor import NOT_EDITABLE, Editor
from stampede.app.hud.hints import Hints
from stampede.app.hud.legend import legend_cards
from stampede.app.hud.meters import meter_cards, readout_cards
from stampede.app.hud.panel import Panel
from stampede.app.hud.performance import Performance
from stampede.app.hud.settings_controls import key_button
from stampede.app.hud.speed import replay_card, speed_controls
from stampede.app.hud.sugar import sugar_button, sugar_cards, take_sugar
from stampede.app.input.drags import Drag
from stampede.app.input.gestures import TURN
from stampede.app.input.keyboard import Handlers
from stampede.app.input.pointer import Press
from stampede.app.keys.keymap import key_name
from stampede.app.lab import Lab
from stampede.app.menus.menu import Menu
from stampede.app.menus.open_page import OpenPage
from stampede.app.menus.settings_page import SettingsPage
from stampede.app.menus.song_page import SongPage
from stampede.app.menus.title import Title
from stampede.app.preferences import Options
from stampede.app.session.autosave import Saver
from stampede.app.session.exports import Exports
from stampede.app.session.own_rules import OwnRules
from stampede.app.session.reloading import Reloader
from stampede.app.session.session import ReplaySession
from stampede.app.session.shell import Part, Shell
from stampede.app.show.places import places_page
from stampede.app.show.show_screen import ShowScreen
from stampede.app.ui.board import scale_for
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.widgets import Row

_TOOLBAR = (299, 64)
"""How far it reaches from its corner, in points."""


class Features(Part):
    """Only this knows every part."""

    def __init__(self, shell: Shell, auto_quality: AutoQuality, options: Options) -> None:
        super().__init__(shell)
        self.saver, self.reloader, self.exports = Saver(self), Reloader(self), Exports(self)
        self.own_rules = OwnRules(self, options.rules)
        self.settings_page = SettingsPage(self, auto_quality)
        self.performance = Performance(self, self.exports)
        self.campaign = Campaign(self.preferences)
        songs = SongPage(self)
        self.panel, self.lab = Panel(self, songs.open), Lab(self)
        self.lab.open = bool(options.rules)  # Their sliders are there.
        self.editor = editor = Editor(self, songs.open, saved=self.reloader.reset)
        open_page = OpenPage(self, self.saver, editor.sharing.browse, editor.new)
        self.menu = Menu(
            self, self.saver, self.exports, self.settings_page, open_page.open, self.open_encore
        )
        first = self.session if options.welcome else None
        self.title = Title(self, self.saver, self.menu, first)
        self.handling, self.last_try = Handling(self), LastTry(self)
        self.challenge_screen = ChallengeScreen(
            self, self.performance, self.handling, self.menu.campaign, editor.trial.leave
        )
        self.show_screen = ShowScreen(self, self.menu)
        self._advised = first.source if first else None
        """The desk whose line of advice was last given. The first has hints in its place."""
        self.hints = Hints(self, self.menu.campaign, self._advised)
        self._hidden = False

    def open_encore(self) -> None:
        self.dialogs.open(places_page(self.preferences, self.loader.open))

    def update(self, seconds: float) -> None:
        state = self.view.state
        state.meters = self.preferences.meters and not (self._hidden or self.title.is_up)
        for part in (
            self.saver,
            self.reloader,
            self.exports,
            self.editor,
            self.handling,
            self.last_try,
            self.hints,
            self.performance,
        ):
            part.update(seconds)
        if not self.loader.is_cold:  # The lab calls the herd's kernels too.
            self.lab.update(seconds)
        state.hat = None if self._coats_matter() else self.campaign.hat
        self._advise()
        size = self.picker.size
        scale = scale_for(size, self.preferences.zoom)
        shares = (scale * points / side for points, side in zip(_TOOLBAR, size, strict=True))
        self.view.camera.reframe(corners=tuple(shares))

    def drag_for(self, press: Press) -> Drag | None:
        """For a press on a handle, or with the editor's wall."""
        return self.editor.drag_for(press) or self.handling.drag_for(press)

    def touched(self, press: Press, clicked: bool) -> None:
        """The editor chooses any object that is pressed, and the lab a bean that is clicked."""
        self.editor.touched(press, clicked)
        self.handling.touched(press)
        if clicked and self.lab.open:
            self.lab.inspect_at(press.pixel)

    def cards(self) -> list[Card]:
        """From back to front."""
        session = self.session
        front = [*(self.loader.cards() or self.dialogs.cards()), *self.notices.cards()]
        if self._hidden:
            return [*self.show_screen.gift_cards(), *front]
        page = self.dialogs.top
        if self.title.is_up:
            return front if page else [*self.title.cards(), *front]
        if page and page.below:
            return front
        if self.performance.has_the_screen or (page and page.beside):
            return [*self.performance.cards(), *self.exports.cards(), *front]
        performing = self.performance.skippable
        meters = meter_cards(session, self.view, self.picker)
        has_panel = not (session.editor.is_open or performing or session.game.scene.show)
        return [
            # In the lab, nothing may cover the beans or the arrows under study.
            *([] if self.lab.bean else meters),
            *([] if self.lab.open or performing else self.hints.labels()),
            *([] if performing else readout_cards(self.view, self.picker)),
            *self.handling.labels(),
            *self.show_screen.labels(),
            *self.lab.labels(),
            *(self.panel.cards() if has_panel else []),
            self._toolbar(),
            *self.challenge_screen.cards(),
            *self._speed_reminder(),
            *self.lab.cards(),
            *legend_cards(self.view),
            *self.editor.cards(),
            *([replay_card(session)] if isinstance(session, ReplaySession) else []),
            *sugar_cards(session, self.view.state.sketch),
            *self.show_screen.cards(),
            *([] if performing else self.hints.cards()),
            *self.performance.cards(),
            *self.saver.cards(),
            *self.reloader.cards(),
            *self.own_rules.cards(),
            *self.exports.cards(),
            *front,
        ]

    def handlers(self) -> Handlers:
        settings_page, editor = self.settings_page, self.editor
        return {
            **{f"view_{n}": partial(self.view.camera.set_view, n) for n in (1, 2, 3, 4)},
            "dimensions": self._toggle_dimensions,
            "pause": lambda: self.session.toggle_pause(),
            "restart": self.show_screen.restart,
            "next_route": self.show_screen.next_route,
            "menu": self._escape,
            "help": self.menu.help,
            "quit": self.menu.quit,
            "quick_save": self.saver.quick_save,
            "quick_load": self.saver.quick_load,
            "fullscreen": settings_page.toggle_fullscreen,
            "screenshot": self.exports.screenshot,
            "hide": self._toggle_hidden,
            "mute": settings_page.toggle_mute,
            "quieter": partial(settings_page.nudge_volume, -0.1),
            "louder": partial(settings_page.nudge_volume, 0.1),
            "draw": lambda: take_sugar(self.session, "draw", self.notices),
            "rub_out": lambda: take_sugar(self.session, "rub out", self.notices),
            "lab": self.lab.toggle,
            "colour": self.lab.next_colouring,
            "step": lambda: self.session.single_step(),
            "slower": lambda: self.session.pace.shift_speed(-1),
            "faster": lambda: self.session.pace.shift_speed(1),
            "editor": editor.toggle,
            "turn_left": partial(self._turn, -TURN),
            "turn_right": partial(self._turn, TURN),
            "remove": editor.delete,
            "duplicate": editor.duplicate,
            "save_desk": editor.save,
            "undo": lambda: self.session.undo(),
            "redo": lambda: self.session.redo(),
        }

    def _coats_matter(self) -> bool:
        """Whether the beans' colours tell the player something, which a hat would hide."""
        session = self.session
        is_charged = any(herd.settings.charge for herd in session.game.world.herds)
        return is_charged or len(session.walkers) > 1 or self.view.state.herd_colouring != "roast"

    def _advise(self) -> None:
        """Say what to try on a shipped desk that has just opened."""
        if (source := self.session.source) != self._advised:
            self._advised, notices = source, self.notices
            notices.showing = [it for it in notices.showing if it.topic != "advice"]
            entry = shipped_entries("desks").get(source.stem) if source else None
            if entry and entry.path == source and entry.advice:
                notices.say(entry.advice, "bulb", "advice")

    def _turn(self, degrees: float) -> None:
        (self.editor if self.session.editor.is_open else self.handling).turn(degrees)

    def _escape(self) -> None:
        session = self.session
        if session.tool and not self.dialogs.top:
            session.tools.take(None)
        else:
            self.menu.escape()

    def _toolbar(self) -> Card:
        session = self.session
        sound = ("mute", "Unmute") if self.band.muted else ("sound", "Mute")
        editor = key_button("editor", self.editor.toggle, "pencil", "The editor")
        editor.chosen = session.editor.is_open
        if not self.editor.can_open:
            editor.icon, editor.enabled, editor.tip = "lock", False, NOT_EDITABLE
        buttons = [
            Button("menu", self.menu.escape, "Menu", "menu", tip="Esc", grow=True),
            sugar_button(session),
            key_button("lab", self.lab.toggle, "flask", "The lab", chosen=self.lab.open),
            editor,
            key_button("sound", self.settings_page.toggle_mute, *sound, "mute"),
            key_button("help", self.menu.help, "help", "How to play"),
        ]
        return Card("toolbar", Face(Row(buttons, 5, width=263), (12, 10)), Dock.TOP_LEFT)

    def _speed_reminder(self) -> list[Card]:
        """A changed speed always shows somewhere."""
        session = self.session
        if session.pace.speed == 1 or session.watching or self.lab.open or session.game.scene.show:
            return []
        return [Card("speed", Face(speed_controls(session.pace, "speed"), (8, 7)), Dock.TOP_LEFT)]

    def _toggle_dimensions(self) -> None:
        self.view.state.dimension_view = not self.view.state.dimension_view

    def _toggle_hidden(self) -> None:
        self._hidden = not self._hidden
        if self._hidden:
            self.notices.say(f"{key_name('hide')} brings the interface back.", "eye")
