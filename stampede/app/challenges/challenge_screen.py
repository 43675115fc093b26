"""A challenge from the player's side: the brief, the goals, the result and what comes next."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from stampede.app.campaign.credits import CURTAIN_CALL, credits_page, curtain_call
from stampede.app.campaign.entries import result_key, shipped_entries
from stampede.app.campaign.unlocking import HAT_NAMES, Campaign, short_title
from stampede.app.challenges.cards import (
    BRIEF_WIDTH,
    brief,
    point,
    result_rows,
    result_title,
    strip,
)
from stampede.app.challenges.handling import Handling, movable
from stampede.app.hud.performance import Performance
from stampede.app.hud.settings_controls import key_button
from stampede.app.hud.speed import fast_forward, speed_controls
from stampede.app.hud.sugar import sugar_controls
from stampede.app.preferences import Best
from stampede.app.session.demonstration import Demonstration
from stampede.app.session.session import ReplaySession, Session
from stampede.app.session.shell import Part, Shell
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.dialogs import Page
from stampede.app.ui.widgets import Column, Icon, Label, Row, Widget
from stampede.sim.challenges.progress import Progress
from stampede.sim.scene.challenge import Challenge, Melody, Sugar
from stampede.sim.scene.scene import Scene, length_of
from stampede.sim.units import DT
from stampede.view.framing import OVERVIEW
from stampede.view.overlays.meters import read_meters

NO_LONGER_WINS = "This solution no longer wins: the herd has changed since it was recorded."
FINALE_DELAY = 1.5
"""Seconds to enjoy the desk before the result comes, unless the band has the screen."""
SLIP_SHOWN = 3.0
_HINT_WIDTH = 640


class ChallengeScreen(Part):
    def __init__(
        self,
        shell: Shell,
        performance: Performance,
        handling: Handling,
        choose: Callable[[], None],
        leave_test: Callable[[], None],
    ) -> None:
        """`choose` opens the map, and `leave_test` goes back to the editor."""
        super().__init__(shell)
        self._performance, self._handling = performance, handling
        self._choose, self._leave_test = choose, leave_test
        self._campaign = Campaign(self.preferences)
        self._seen: Session | None = None
        self._briefed: Scene | None = None
        self._since_end: float | None = None
        self._finale_due = False
        self._key = self._news = ""
        self._hinted: set[str] = set()
        """The hints that have been seen."""
        self._played, self._since_slip = 0.0, math.inf

    def update(self, seconds: float) -> None:
        session = self.session
        progress = session.game.progress
        if session is not self._seen:
            self._begin(session, progress)
        self._listen(progress, seconds)
        page = self.dialogs.top
        self.view.state.curtain_call = bool(page and page.title == CURTAIN_CALL)
        if not (self._finale_due or page):
            self.view.state.held_meters = None
        if progress is None or progress.outcome is None or isinstance(session, ReplaySession):
            return
        if self.current.testing:  # It earns nothing, and the editor tells how it went.
            return
        if self._since_end is None:
            self._since_end, self._finale_due = 0.0, True
            # The toys play on, and their meters would belie the result.
            self.view.state.held_meters = read_meters(session.game.world.things.values())
            session.pace.speed = 1.0  # The finale is to be seen and heard.
            # Rules of one's own could win anything, so their stars are not kept.
            if progress.won and not (session.watching or session.game.world.rules):
                self._record(progress)
        self._since_end += seconds
        waiting = self._performance.has_the_screen or self.dialogs.top is not None
        if self._finale_due and self._since_end > FINALE_DELAY and not waiting:
            self._finale_due, self._since_end = False, FINALE_DELAY
            self._open_finale(session, progress)

    def cards(self) -> list[Card]:
        session = self.session
        if (progress := session.game.progress) is None:
            return []
        hint = Button("bulb", self._open_hint, icon="bulb", tip="A hint")
        buttons = [
            *([] if session.watching else [fast_forward(session.pace)]),
            Button("brief", self._open_brief, icon="flag", tip="What to do"),
            *([hint] if progress.challenge.hint else []),
            key_button("retry", self.loader.restart, "turn back", "Try again", "restart"),
        ]
        taps_left = session.game.world.taps_left
        shown = _with_sugar(session, progress, length_of(self.view.state.sketch, 1, 1))
        cards = [strip(_title(session), shown, taps_left, buttons)]
        if tools := self._tools(session, progress):
            face = Face(Row(tools, 8), (12, 6))
            cards.append(Card("prompt", face, Dock.BOTTOM, reserves="bottom"))
        if self._since_slip < SLIP_SHOWN and not progress.outcome:
            words = Label("Out of order! The tune starts again at 1.", theme.STRONG, theme.WHITE)
            cards.append(Card("slip", Face(words, (14, 8), 17, theme.CORAL), Dock.BOTTOM))
        return cards

    def _begin(self, session: Session, progress: Progress | None) -> None:
        # A save made after the end has had its finale.
        self._since_end = math.inf if progress and progress.outcome else None
        self._seen, self._finale_due, self._news = session, False, ""
        self._played, self._since_slip = 0.0, math.inf
        self.view.state.held_meters = None
        # A retry is instant: it has the very scene that was briefed.
        fresh = session.game.tick == 0 and session.game.scene is not self._briefed
        self._briefed = session.game.scene
        self._key = result_key(session.game.scene) if progress else ""
        # A challenge of the player's own has no others after it, so it ends as a chapter does.
        stands_alone = self._key not in shipped_entries("challenges") and not self.current.testing
        self._performance.is_grand = stands_alone or self._campaign.ends_a_chapter(self._key)
        if progress and not session.watching:
            if session.can_draw and not movable(session):
                session.tools.take("draw")
            if fresh:
                self._open_brief()

    def _listen(self, progress: Progress | None, seconds: float) -> None:
        """Notice when a chime that is struck too early undoes a melody."""
        goals = zip(progress.challenge.goals, progress.nearness, strict=True) if progress else ()
        played = sum(nearness for goal, nearness in goals if isinstance(goal, Melody))
        self._since_slip = 0.0 if played < self._played else self._since_slip + seconds
        self._played = played

    def _record(self, progress: Progress) -> None:
        before = self._opened()
        earned = tuple(line.text for line in progress.bonuses if line.done)
        stars = self._campaign.stars(self._key)
        better = self.preferences.record(self._key, Best(progress.stars, progress.score, earned))
        # Where bonuses give the stars, the score is not shown, and only breaks ties.
        news = ["Your best yet!"] * (progress.stars > stars > 0 if progress.bonuses else better)
        if self.preferences.record_time(self._key, round(progress.ticks * DT, 2)) and not news:
            news = ["Your quickest yet!"]
        self._news = " ".join([*news, *(it for it in self._opened() if it not in before)])

    def _opened(self) -> list[str]:
        """All that wins and stars have opened, as it would be announced."""
        campaign, entries = self._campaign, shipped_entries("challenges")
        rooms, places = campaign.open_chapters(), campaign.open_places()
        b_sides = (name for it in rooms for name in it.b_sides if campaign.is_open(name))
        return [
            *(f"{short_title(room)} is open!" for room in rooms),
            *(f"A B-side is open: {entries[name].label}!" for name in b_sides if name != self._key),
            *(f"Encore, the endless show, can now go to the {place}!" for place in places),
            *(f"A {HAT_NAMES[hat].lower()} waits on the map!" for hat in campaign.open_hats()),
        ]

    def _tools(self, session: Session, progress: Progress) -> list[Widget]:
        if isinstance(session, ReplaySession):
            return []
        if session.watching:
            return [
                Icon("eye", theme.TEAL, 18),
                Label("Showing you one way", theme.STRONG),
                speed_controls(session.pace, "shown"),
                Button("my turn", self.loader.restart, "My turn", "play", primary=True),
            ]
        tools = [*sugar_controls(session, self.view.state.sketch), *self._handling.controls()]
        if progress.challenge.arrange and session.game.tick == 0:
            if not session.can_draw:
                words = Label("Arrange the desk. Once you start, it is hands off.", theme.STRONG)
                tools = [words, Widget(width=8), *tools]
            tools.append(Button("start", session.toggle_pause, "Start", "play", primary=True))
        return tools

    def _open_brief(self) -> None:
        session = self.session
        if (challenge := session.game.scene.challenge) is None:
            return
        best = self.preferences.best.get(self._key), self._campaign.best_time(self._key)
        kinds = {thing.kind.behaviour for thing in session.game.world.things.values()}
        go = "Arrange the desk" if challenge.arrange else "Play"

        def body() -> list[Widget]:
            label = "Carry on" if session.game.tick else go
            buttons = [
                Button("play", self.dialogs.close, label, "play", primary=True, tall=42),
                Button("to editor", self._leave_test, "Editor", "pencil")
                if self.current.testing
                else Button("map", self._choose, "Map", "flag"),
            ]
            # Not where the hint was, or a double click would give the solution away.
            at = 2 if challenge.hint in self._hinted else 1
            buttons[at:at] = self._help(challenge)
            return [brief(_title(session), challenge, kinds, *best, self._hint(challenge), buttons)]

        keys = dict.fromkeys(("enter", "space"), self.dialogs.close)
        keys |= {"editor": self._leave_test} if self.current.testing else {}
        self.dialogs.open(Page(_title(session), body, BRIEF_WIDTH, keys=keys, below=True))

    def _open_hint(self) -> None:
        if (challenge := self.session.game.scene.challenge) is None:
            return
        self._hinted.add(challenge.hint)
        go = Button("play", self.dialogs.close, "Carry on", "play", primary=True, tall=42)
        words = Column(self._hint(challenge), grow=True)
        body = [Row([words, Column([go, *self._help(challenge)], width=140)], 20)]
        keys = dict.fromkeys(("enter", "space"), self.dialogs.close)
        self.dialogs.open(Page("Hint", lambda: body, _HINT_WIDTH, keys=keys, below=True))

    def _open_finale(self, session: Session, progress: Progress) -> None:
        earned = progress.won and not session.watching
        restart, challenge = self.loader.restart, progress.challenge
        onward = self._onward() if earned else None
        had_a_clip = bool(self._performance.offer())  # One that came later would move the buttons.

        def body() -> list[Widget]:
            offer = self._performance.offer() if had_a_clip else []
            again = "My turn" if session.watching else "Try again"
            buttons = [
                *([onward] if onward else []),
                Button("again", restart, again, "turn back", primary=not earned, tall=36),
                *([] if progress.stars == 3 or session.watching else self._help(challenge)),
                Button("map", self._choose, "Map", "flag", primary=earned and not onward),
                *offer,
            ]
            seconds = (self._since_end or 0) - FINALE_DELAY
            rows = result_rows(progress, session.watching, seconds, self._news)
            if isinstance(session, Demonstration) and not progress.won:
                rows.insert(0, Label(NO_LONGER_WINS, theme.STRONG, lines=4))
            return [*rows, *([] if earned else self._hint(challenge)), Column(buttons)]

        keys = {
            "restart": restart,
            "enter": onward.action if onward else self._choose if earned else restart,
        }
        self.view.camera.set_view(OVERVIEW)  # Which makes room for the result.
        title = result_title(progress, session.watching)
        self.dialogs.open(Page(title, body, 250, holds_game=False, keys=keys, beside=True))

    def _onward(self) -> Button | None:
        action: Callable[[], object]
        if self._campaign.is_finale(self._key):
            action, text = self._call_curtain, "Take a bow"
        elif name := self._campaign.after(self._key):
            entry = shipped_entries("challenges")[name]
            action, text = partial(self.loader.open, entry.path), f"Next: {entry.label}"
        else:
            return None
        return Button("next", action, text, "play", primary=True, tall=42)

    def _call_curtain(self) -> None:
        buttons = [
            Button("map", self._choose, "Map", "flag", primary=True, tall=36),
            Button("credits", lambda: self.dialogs.open(credits_page()), "Credits"),
        ]
        self.dialogs.open(curtain_call(self._campaign, buttons))

    def _hint(self, challenge: Challenge) -> list[Widget]:
        seen = challenge.hint in self._hinted
        return [point("bulb", theme.HONEY, challenge.hint, theme.TEAL)] * seen

    def _help(self, challenge: Challenge) -> list[Button]:
        """First the hint, and only then the solution."""
        if challenge.hint and challenge.hint not in self._hinted:
            return [Button("hint", partial(self._hinted.add, challenge.hint), "Hint", "bulb")]
        button = Button("show me", self.loader.show_solution, "Show me", "eye")
        return [button] if challenge.solution else []


def _with_sugar(session: Session, progress: Progress, in_hand: float) -> Progress:
    """Limits are judged at each tick, but sugar is spent before the first, and in mid-stroke."""
    if progress.outcome:
        return progress
    drawn = session.game.scene.sugar - session.game.world.sugar_left + in_hand
    limits = zip(progress.challenge.limits, progress.used, strict=True)
    used = [max(it, drawn) if isinstance(limit, Sugar) else it for limit, it in limits]
    return replace(progress, used=used)


def _title(session: Session) -> str:
    return session.game.scene.title or "Challenge"
