"""The parts of the app, and how they are wired to one another, to keys and to the screen."""

from collections.abc import Sequence
from functools import partial

from stampede.app.auto_quality import AutoQuality
from stampede.app.campaign.entries import shipped_entries
from stampede.app.campaign.unlocking import Campaign
from stampede.app.challenges.challenge_screen import ChallengeScreen
from stampede.app.challenges.handling import Handling
from stampede.app.challenges.last_try import LastTry
from stampede.app.editor.editor import Editor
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
from stampede.app.input.picking import Picker
from stampede.app.input.pointer import Press
from stampede.app.jobs import Jobs
from stampede.app.keys.keymap import key_name, with_key
from stampede.app.lab import Lab
from stampede.app.menus.menu import Menu
from stampede.app.menus.save_pages import SaveDesk
from stampede.app.menus.settings_page import SettingsPage
from stampede.app.menus.song_page import SongPage
from stampede.app.menus.title import Title
from stampede.app.notices import Notices
from stampede.app.preferences import Preferences
from stampede.app.session.autosave import Saver
from stampede.app.session.desk_loader import DeskLoader
from stampede.app.session.exports import Exports
from stampede.app.session.own_rules import OwnRules
from stampede.app.session.reloading import Reloader
from stampede.app.session.session import Current, ReplaySession
from stampede.app.show.places import places_page
from stampede.app.show.show_screen import ShowScreen
from stampede.app.ui.board import scale_for
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.dialogs import Dialogs
from stampede.app.ui.widgets import Row
from stampede.app.window import Window
from stampede.audio.band import Band
from stampede.files.rules import RuleFile
from stampede.view.desk_view import DeskView
from stampede.view.render.marks.lines import Lines

_TOOLBAR = (299, 64)
"""How far it reaches from its corner, in points."""


class Features:
    """Only this knows every part. Each part is given just what it uses."""

    def __init__(
        self,
        current: Current,
        window: Window,
        view: DeskView,
        picker: Picker,
        band: Band,
        dialogs: Dialogs,
        jobs: Jobs,
        notices: Notices,
        preferences: Preferences,
        auto_quality: AutoQuality,
        rules: Sequence[RuleFile],
        *,
        welcome: bool,
    ) -> None:
        self._current, self._view, self._picker = current, view, picker
        self._dialogs, self._notices, self._preferences = dialogs, notices, preferences
        self.loader = DeskLoader(current, view, dialogs, jobs, notices)
        self.saver = Saver(current, jobs, notices, self.loader)
        self.reloader = Reloader(current, jobs, notices, self.loader)
        self.own_rules = OwnRules(current, notices, rules)
        self.exports = Exports(current, window, jobs, notices)
        self.settings_page = SettingsPage(
            current,
            window,
            view,
            preferences,
            notices,
            band,
            auto_quality,
            dialogs,
        )
        self.performance = Performance(current, view, band, self.exports)
        self.campaign = Campaign(preferences)
        songs = SongPage(current, dialogs, self.loader, notices)
        self.panel = Panel(current, window, preferences, self.loader.restart, songs.open)
        self.lab = Lab(current, view, picker, notices)
        self.lab.open = bool(rules)  # Their sliders are there.
        self.editor = Editor(
            current,
            window,
            view,
            picker,
            notices,
            dialogs,
            self.loader,
            songs=songs.open,
            save_desk=self._save_desk,
            saved=self.reloader.reset,
        )
        self.menu = Menu(
            current,
            dialogs,
            self.campaign,
            self.loader,
            self.saver,
            self.exports,
            self.settings_page,
            self.editor.sharing.browse,
            self.editor.new,
            self.open_encore,
        )
        first = current.session if welcome else None
        self.title = Title(current, self.loader, self.saver, self.campaign, self.menu, first)
        self.handling = Handling(current, view, picker)
        self.last_try = LastTry(current, view.state)
        self.challenge_screen = ChallengeScreen(
            current,
            dialogs,
            preferences,
            self.loader,
            self.performance,
            view,
            self.handling,
            self.menu.campaign,
            self.editor.leave_test,
        )
        self.show_screen = ShowScreen(
            current,
            window,
            picker,
            Lines(view.overlay, on_top=False),
            dialogs,
            notices,
            preferences,
            self.loader,
            self.menu.export,
            self.open_encore,
            self.menu.open,
        )
        self._advised = first.source if first else None
        """The desk whose line of advice was last given. The first has hints in its place."""
        self.hints = Hints(current, view, picker, preferences, self.menu.campaign, self._advised)
        self._hidden = False

    def open_encore(self) -> None:
        self._dialogs.open(places_page(self._preferences, self.loader.open))

    def update(self, seconds: float) -> None:
        self._view.state.meters = self._preferences.meters and not (
            self._hidden or self.title.is_up
        )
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
        self._view.state.hat = None if self._coats_matter() else self.campaign.hat
        self._advise()
        size = self._picker.size
        scale = scale_for(size, self._preferences.zoom)
        shares = (scale * points / side for points, side in zip(_TOOLBAR, size, strict=True))
        self._view.camera.reframe(corners=tuple(shares))

    def touched(self, press: Press, clicked: bool) -> Drag | None:
        """The editor chooses any object that is pressed, and the lab a bean that is clicked.

        A drag that is returned takes the place of the usual one.
        """
        if not clicked and (drag := self.editor.drag_for(press)):
            return drag
        self.editor.touched(press, clicked)
        self.handling.choose(press.pick.name if press.pick else None)
        if clicked and self.lab.open:
            self.lab.inspect_at(press.pixel)
        return None

    def cards(self) -> list[Card]:
        """From back to front."""
        session = self._current.session
        front = [*(self.loader.cards() or self._dialogs.cards()), *self._notices.cards()]
        if self._hidden:
            return [*self.show_screen.gift_cards(), *front]
        page = self._dialogs.top
        if self.title.is_up:
            return front if page else [*self.title.cards(), *front]
        if page and page.below:
            return front
        if self.performance.has_the_screen or (page and page.beside):
            return [*self.performance.cards(), *self.exports.cards(), *front]
        performing = self.performance.skippable
        meters = meter_cards(session, self._view, self._picker)
        has_panel = not (session.editor.is_open or performing or session.game.scene.show)
        return [
            # In the lab, nothing may cover the beans or the arrows under study.
            *([] if self.lab.bean else meters),
            *([] if self.lab.open or performing else self.hints.labels()),
            *([] if performing else readout_cards(self._view, self._picker)),
            *self.handling.labels(),
            *self.show_screen.labels(),
            *self.lab.labels(),
            *(self.panel.cards() if has_panel else []),
            self._toolbar(),
            *self.challenge_screen.cards(),
            *self._speed_reminder(),
            *self.lab.cards(),
            *legend_cards(self._view),
            *self.editor.cards(),
            *([replay_card(session)] if isinstance(session, ReplaySession) else []),
            *sugar_cards(session, self._view.state.sketch),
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
        current, settings_page, editor = self._current, self.settings_page, self.editor
        return {
            **{f"view_{n}": partial(self._view.camera.set_view, n) for n in (1, 2, 3, 4)},
            "dimensions": self._toggle_dimensions,
            "pause": lambda: current.session.toggle_pause(),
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
            "draw": lambda: take_sugar(current.session, "draw", self._notices),
            "rub_out": lambda: take_sugar(current.session, "rub out", self._notices),
            "lab": self.lab.toggle,
            "colour": self.lab.next_colouring,
            "step": lambda: current.session.single_step(),
            "slower": lambda: current.session.pace.shift_speed(-1),
            "faster": lambda: current.session.pace.shift_speed(1),
            "editor": editor.toggle,
            "turn_left": partial(self._turn, -TURN),
            "turn_right": partial(self._turn, TURN),
            "remove": editor.delete,
            "duplicate": editor.duplicate,
            "save_desk": editor.save,
            "undo": lambda: current.session.undo(),
            "redo": lambda: current.session.redo(),
        }

    def _coats_matter(self) -> bool:
        """Whether the beans' colours tell the player something, which a hat would hide."""
        session = self._current.session
        is_charged = any(herd.settings.charge for herd in session.game.world.herds)
        return is_charged or len(session.walkers) > 1 or self._view.state.herd_colouring != "roast"

    def _advise(self) -> None:
        """Say what to try on a shipped desk that has just opened."""
        if (source := self._current.session.source) != self._advised:
            self._advised, notices = source, self._notices
            notices.showing = [it for it in notices.showing if it.topic != "advice"]
            entry = shipped_entries("desks").get(source.stem) if source else None
            if entry and entry.path == source and entry.advice:
                notices.say(entry.advice, "bulb", "advice")

    def _turn(self, degrees: float) -> None:
        (self.editor if self._current.session.editor.is_open else self.handling).turn(degrees)

    def _escape(self) -> None:
        session = self._current.session
        if session.tool and not self._dialogs.top:
            session.tools.take(None)
        else:
            self.menu.escape()

    def _toolbar(self) -> Card:
        session = self._current.session
        sound = ("mute", "Unmute") if self.settings_page.muted else ("sound", "Mute")
        buttons = [
            Button("menu", self.menu.escape, "Menu", "menu", tip="Esc"),
            sugar_button(session),
            key_button("lab", self.lab.toggle, "flask", "The lab", chosen=self.lab.open),
            Button(
                "editor",
                self.editor.toggle,
                icon="pencil" if self.editor.can_open else "lock",
                chosen=session.editor.is_open,
                enabled=self.editor.can_open,
                tip=with_key("The editor", "editor")
                if self.editor.can_open
                else "A recording cannot be edited.",
            ),
            key_button("sound", self.settings_page.toggle_mute, *sound, "mute"),
            key_button("help", self.menu.help, "help", "How to play"),
        ]
        buttons[0].grow = True
        return Card("toolbar", Face(Row(buttons, 5, width=263), (12, 10)), Dock.TOP_LEFT)

    def _speed_reminder(self) -> list[Card]:
        """A changed speed always shows somewhere."""
        session = self._current.session
        if session.pace.speed == 1 or session.watching or self.lab.open or session.game.scene.show:
            return []
        return [Card("speed", Face(speed_controls(session.pace, "speed"), (8, 7)), Dock.TOP_LEFT)]

    def _save_desk(self) -> None:
        SaveDesk(self._current.session, self._dialogs, self._notices, self.reloader.reset)

    def _toggle_dimensions(self) -> None:
        view = self._view
        view.state.dimension_view = not view.state.dimension_view

    def _toggle_hidden(self) -> None:
        self._hidden = not self._hidden
        if self._hidden:
            self._notices.say(f"{key_name('hide')} brings the interface back.", "eye")
