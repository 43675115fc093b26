"""The band's performance from the player's side: skipping it, and keeping it as a clip."""

from stampede.app.notices import message
from stampede.app.session.exports import Exports
from stampede.app.session.shell import Part, Shell
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.widgets import Column, Label, Row


class Performance(Part):
    def __init__(self, shell: Shell, exports: Exports) -> None:
        super().__init__(shell)
        self._exports, self._game = exports, self.session.game
        self._clip: range | None = None
        """The ticks of the latest performance, until the offer of it is taken or turned down."""
        self._is_won = self._is_reprise = False
        self.is_grand = False
        """Whether a win earns the sweep along the band, which the result then waits for."""

    @property
    def running(self) -> bool:
        """It counts from the moment that the band is complete, a little before its first bar."""
        game, ticks = self.session.game, self.view.state.performance
        return self.view.game is game and ticks is not None and game.tick < ticks.stop

    @property
    def skippable(self) -> bool:
        """A show, or a challenge that is still undecided, needs the player's presses."""
        is_free = self.session.game.world.can_edit
        return self.has_the_screen or (self.running and is_free)

    @property
    def has_the_screen(self) -> bool:
        progress = self.session.game.progress
        return self.running and self.is_grand and bool(progress and progress.won)

    def update(self, seconds: float) -> None:
        game = self.session.game
        if game is not self._game:
            self._game, self._clip, self._is_won, self._is_reprise = game, None, False, False
        if self.running and game.progress and game.progress.outcome and not game.progress.won:
            self.skip()
        is_kept = not (self.session.watching or game.scene.show or self._is_reprise)
        if self.running and is_kept:
            self._clip = self.view.state.performance
        if not self._is_won and game.progress and game.progress.won:
            self._is_won = True
            # A band that had to be kept in tune has spent its performance before the win.
            if self.is_grand and self._clip and self._clip[len(self._clip) // 2] < game.tick:
                self.view.state.performance = ticks = game.world.song.performance(game.tick)
                self.band.perform(ticks)
                self._is_reprise = True
        self.view.state.sweeping = self.has_the_screen

    def skip(self) -> None:
        self.view.state.performance, self.view.state.sweeping = None, False
        self.band.perform(range(0))

    def offer(self) -> list[Button]:
        """The button that keeps the clip, if there is one to keep."""
        if self._clip is None:
            return []
        busy = self._exports.job is not None
        tip = "Wait for the export that is running." if busy else "As a film with sound"
        return [
            Button("clip", self._keep, "Keep the clip", "save", enabled=not busy, tip=tip, tall=36)
        ]

    def cards(self) -> list[Card]:
        if self.skippable:
            face = message("The whole band! Press anything to skip.", "note")
            return [Card("performance", face, Dock.BOTTOM)]
        if self._clip is None or self.session.game.progress:
            return []  # A challenge makes the offer with its result.
        title = Label("The whole band played!", theme.HEADING, grow=True)
        decline = Button("no clip", self._forget, icon="close", tip="No, thanks")
        content = Column([Row([title, decline]), *self.offer()], 8, width=226)
        return [Card("clip", Face(content), Dock.BOTTOM_RIGHT, reserves="right")]

    def _keep(self) -> None:
        self._exports.export(".mp4", self._clip)
        self._forget()

    def _forget(self) -> None:
        self._clip = None
