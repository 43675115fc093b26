"""The frame loop: input, ticks, sound, picture."""

import time
from collections.abc import Sequence

from stampede.app.auto_quality import AutoQuality
from stampede.app.features import Features
from stampede.app.input.keyboard import Keyboard
from stampede.app.input.pointer import DeskPointer
from stampede.app.input.router import Router
from stampede.app.jobs import Jobs, any_running
from stampede.app.keys.keymap import KEYS
from stampede.app.notices import Notices
from stampede.app.preferences import Options, PreferenceFile
from stampede.app.session.desk_loader import LOADING, DeskLoader
from stampede.app.session.pace import LONGEST_FRAME, Chore
from stampede.app.session.session import Current, Session
from stampede.app.session.shell import Shell
from stampede.app.ui.board import scale_for
from stampede.app.ui.dialogs import Dialogs
from stampede.app.ui.interface import Interface
from stampede.app.ui.overlay import Overlay
from stampede.app.window import Input, Window
from stampede.audio.band import Band
from stampede.audio.mixer import Listener
from stampede.errors import StampedeError
from stampede.sim.events import Event
from stampede.view.desk_view import DeskView
from stampede.view.render.display import DrawingError, renderer_name
from stampede.view.render.quality import quality_for

SHORTEST_FRAME = 1 / 250
"""For drivers that do not wait for the screen."""
_MINIMISED_FRAME = 0.1
_CHORE_RATE = 22
"""Times a second. A meter moves a pixel in between, and music is planned further ahead."""
_FAST_FRAME = 1 / 90
"""On screens faster than this, limbs move with the ticks and not with every frame."""
_SKIP_KEYS = ("space", "enter", "escape")


class App(Shell):
    def __init__(
        self,
        window: Window,
        overlay: Overlay,
        stored: PreferenceFile,
        notices: Notices,
        session: Session,
        options: Options,
    ) -> None:
        preferences = stored.preferences
        KEYS.use(preferences.keys)
        KEYS.follow(window.layout)
        suited = quality_for(renderer_name(window.base))
        view = DeskView(window.base, session.game, options.quality or preferences.quality or suited)
        view.is_live = True
        band = Band.open(volume=preferences.volume, muted=options.muted or preferences.muted)
        current, dialogs, jobs = Current(session), Dialogs(), Jobs(notices.warn)
        loader = DeskLoader(current, view, dialogs, jobs, notices)
        super().__init__(current, window, view, band, dialogs, jobs, notices, preferences, loader)
        by_flag = bool(options.quality)
        self.auto_quality = AutoQuality(view, preferences, notices, suited, by_flag=by_flag)
        self.features = Features(self, self.auto_quality, options)
        self.interface = Interface()
        self.desk_pointer = DeskPointer(self, self.features.drag_for, self.features.touched)
        handlers = {**self.features.handlers(), "select_all": self.interface.select_all}
        self.keyboard = Keyboard(KEYS, handlers)
        self._router = Router(self, self.interface, self.desk_pointer, self.keyboard)
        self._overlay, self._stored = overlay, stored
        self._drawing_seconds = 0.0
        self._interface_chore, self._sound_chore = Chore(_CHORE_RATE), Chore(_CHORE_RATE)
        self._posing_chore, self._posed_at = Chore(45), session.game.tick
        self._heard, self._unheard = session.game, list[Event]()
        self._unseen = list[Event]()
        self._pointer, self._size = window.pointer, window.size
        self._clock = time.perf_counter()
        window.call_while_dragged(self._play_unseen)
        self._lay_out()
        view.camera.snap()

    def run(self) -> None:
        self._lap()
        while not self._ending:
            self.frame(self._lap())
            shortest = _MINIMISED_FRAME if self.window.minimised else SHORTEST_FRAME
            time.sleep(max(self._clock + shortest - time.perf_counter(), 0))

    def frame(self, seconds: float) -> None:
        # Easing and held keys need a cap too, or the camera would leap after a stall.
        eased = min(seconds, 2 * LONGEST_FRAME)
        stirred = self._take_input(eased)
        # A desk that has just loaded must get its rules and its brief before its first tick.
        before = self.session
        stirred |= self.jobs.collect() or self.session is not before
        tended = self._interface_chore.due(eased, now=stirred or self._cards_must_keep_up)
        self.loader.warm_up()
        if tended is not None:
            self.features.own_rules.update(tended)
            self.features.challenge_screen.update(tended)
            self.features.show_screen.update(tended)
            if self._router.idle:
                self.session.history.end_step()
            # A slider's drag is written once it ends, but a win must not wait for a held cube.
            if self._router.idle or self.desk_pointer.busy:
                self._stored.write()
        events = self._advance(seconds)
        if tended is not None:
            self.features.update(tended)
            self.notices.age(tended)
        self._show(events, eased, stirred)
        self._sound(events, eased, stirred)
        if not self.window.closed:
            if tended is not None:
                self._lay_out()
                self._overlay.draw(self.interface, self.window.size, tended)
            start = time.perf_counter()
            try:
                self.window.draw()
            except DrawingError as error:
                self.auto_quality.recover(error)
            self._drawing_seconds = time.perf_counter() - start
        if self._is_a_fair_sample:
            self.auto_quality.judge(seconds, self._drawing_seconds)

    def close(self) -> None:
        """After a fault the last autosave stands, to be offered at the next start."""
        self.features.exports.cancel()
        self.features.saver.close(cleanly=self._ending)
        self.jobs.finish("screenshot")
        self.band.close()
        self.view.destroy()

    @property
    def _ending(self) -> bool:
        return self.features.menu.quitting or self.window.closed

    @property
    def _held(self) -> bool:
        page = self.dialogs.top
        waits = (page and page.holds_game) or self.features.show_screen.is_waiting
        return bool(waits or self.jobs.get(LOADING) or self.window.minimised)

    @property
    def _cards_must_keep_up(self) -> bool:
        """Labels follow the camera, the lab's arrows follow their bean, and new cards fade in."""
        has_arrows = self.features.lab.bean is not None
        return not self.view.camera.is_at_rest or has_arrows or self._overlay.is_fading

    @property
    def _is_a_fair_sample(self) -> bool:
        """Jobs take the processor, and a desktop may slow down a window that is behind others.

        A drag is left out too, since a change of quality would jolt it.
        """
        in_front = self.window.focused and not self._ending
        return in_front and self._router.idle and not any_running()

    def _lap(self) -> float:
        """The seconds since the last call."""
        before, self._clock = self._clock, time.perf_counter()
        return self._clock - before

    def _advance(self, seconds: float) -> Sequence[Event]:
        return () if self._held or self._ending else self.session.advance(seconds)

    def _play_unseen(self) -> None:
        """Keep the game and its music going while nothing can be drawn."""
        events = self._advance(seconds := self._lap())
        self._unseen += events
        self._sound(events, seconds, stirred=False)

    def _take_input(self, seconds: float) -> bool:
        """Say whether there was any. A new size of the window counts."""
        events, before = self.window.poll(), (self._pointer, self._size)
        self._pointer, self._size = self.window.pointer, self.window.size
        KEYS.follow(self.window.layout)
        for index, event in enumerate(events):
            # A slow frame holds many inputs. Each meets the cards as the one before left them.
            if index and not event.name.startswith("wheel"):
                self._lay_out()
            try:
                if event.kind == "close":
                    self.features.menu.quit()
                elif not self._spent_on_skipping(event):
                    self._route(event)
            except StampedeError as error:
                self.notices.warn(error, "refusal")
            if self._router.idle:
                self.session.history.end_step()
        if self.features.performance.has_the_screen:  # The desk would slide under a drag.
            self.desk_pointer.cancel()
        try:
            self._router.follow(self._pointer, self.window.path, seconds)
        except StampedeError as error:  # From a key that repeats.
            self.notices.warn(error, "refusal")
        return bool(events) or (self._pointer, self._size) != before or not self._router.idle

    def _route(self, event: Input) -> None:
        """Under the title, a touch of the desk or a key of the game begins free play."""
        title = self.features.title
        at_the_door = title.is_up and event.kind == "down" and not self.dialogs.top
        focused = self.interface.focused
        self._router.route(event, event.pixel or self._pointer)
        if not at_the_door or self.dialogs.top:
            return
        action = None if focused else self.keyboard.action_for(event.name)
        if self.desk_pointer.busy or (action and not action.everywhere):
            title.dismiss()
        elif event.name == "enter" and not focused:
            title.choose_first()

    def _spent_on_skipping(self, event: Input) -> bool:
        """Any press skips a performance. Most then do their own work too."""
        performance = self.features.performance
        if event.kind != "down" or not performance.skippable or self.dialogs.top:
            return False
        unaimed = performance.has_the_screen and event.name.startswith(("mouse", "wheel"))
        performance.skip()
        return unaimed or event.name in _SKIP_KEYS

    def _show(self, events: Sequence[Event], seconds: float, stirred: bool) -> None:
        session, view = self.session, self.view
        view.state.chosen_herd, view.state.calm = session.herd.name, self.preferences.calm
        if view.game is session.game:
            events = [*self._unseen, *events]
        else:
            view.set_game(session.game)
        self._unseen = []
        self.features.title.film(events, seconds, stirred or self.dialogs.top is not None)
        ticked, self._posed_at = session.game.tick != self._posed_at, session.game.tick
        posed = self._posing_chore.due(seconds, now=stirred or ticked or seconds > _FAST_FRAME)
        view.update(session.pace.alpha, seconds, events, posing=posed is not None)

    def _sound(self, events: Sequence[Event], seconds: float, stirred: bool) -> None:
        session, camera = self.session, self.view.camera
        if self._heard is not session.game:
            self._heard, self._unheard = session.game, []
        self._unheard += events
        is_urgent = stirred or any(event.kind == "chime" for event in events)
        if self._sound_chore.due(seconds, now=is_urgent) is not None:
            right = camera.pose.axes()[0]
            listener = Listener(*camera.position, right[1], -right[0])
            events, self._unheard = self._unheard, []
            self.band.update(session.game, events, listener, self._held or session.pace.paused)

    def _lay_out(self) -> None:
        size = self.window.size
        cards = [*self.features.cards(), *self.interface.tip()]
        self.interface.board.arrange(cards, size, scale_for(size, self.preferences.zoom))
        if not self.desk_pointer.busy:  # The desk must not slide from under a drag.
            self.view.camera.reframe(covered=self.interface.board.reserved(size))
