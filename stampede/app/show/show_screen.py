"""A show from the player's side: what is on the screen, when it waits, and how it ends."""

from dataclasses import dataclass
from functools import partial

from stampede.app.menus.menu import Menu
from stampede.app.session.desk_loader import new_seed
from stampede.app.session.session import Session
from stampede.app.session.shell import Part, Shell
from stampede.app.show.advice import trouble_with
from stampede.app.show.cards import FASTEST, cost_card, routes_card, score_card
from stampede.app.show.coach import Coach
from stampede.app.show.gifts import GiftCard
from stampede.app.show.places import name_of, score_key
from stampede.app.ui import theme
from stampede.app.ui.card import Card, CardLayout
from stampede.app.ui.controls import Button
from stampede.app.ui.dialogs import Page
from stampede.app.ui.figures import clock
from stampede.app.ui.widgets import Caption, Column, Label, Widget, grid
from stampede.files.spelling import counted
from stampede.sim.world.readings import ShowReading
from stampede.view.render.marks.lines import Lines

BOW_SECONDS = 2.0
FIRST_WAIT = 6.0
"""So many seconds in, a player's first show waits for its first route."""
LANDING_TICKS = 50
"""A toy arrives with each offer, and the show runs on until that has landed."""
_WORTH_KEEPING = 30.0


class ShowScreen(Part):
    def __init__(self, shell: Shell, menu: Menu) -> None:
        super().__init__(shell)
        self._menu = menu
        self._marks = Lines(self.view.overlay, on_top=False)
        self._run: _Run | None = None

    @property
    def is_waiting(self) -> bool:
        """For a gift to be chosen."""
        run = self._present
        return bool(run and run.offers and run.session.game.tick >= run.waits_from)

    @property
    def _present(self) -> "_Run | None":
        return self._run if self._run and self._run.session is self.session else None

    def update(self, seconds: float) -> None:
        session = self.session
        if (show := session.game.world.show) is None:
            self._run = None
        else:
            run = self._run = self._present or self._begin(session, show)
            before, run.show = run.show, show
            if show.sets > before.sets:
                run.waits_from = session.game.tick + LANDING_TICKS
            if not session.watching:
                self._pace(run, before)
                run.coach.update(show, seconds, self._marks)
                # A save that had already ended earns nothing, nor do rules of one's own.
                is_earned = not (before.over or session.game.world.rules or self.current.testing)
                if is_earned and (show.over or show.seconds > _WORTH_KEEPING):
                    self.preferences.record_score(run.key, show.score)
                if show.over:
                    self._end(run, seconds)
        self._marks.show()

    def labels(self) -> list[Card]:
        plan, pointer = self.session.routes.sketched, self.window.pointer
        hand = run.coach.hand() if (run := self._present) else []
        return [*hand, *(cost_card(plan, pointer) if plan and pointer else [])]

    def cards(self) -> list[Card]:
        session, run = self.session, self._present
        cards = self.gift_cards()
        if run:
            score = score_card(session, run.show, run.best, self._open_result, self.restart)
            for gifts in cards:  # They reserve just what the score does, or the camera would move.
                gifts.headroom = CardLayout(score.face).height - CardLayout(gifts.face).height
                gifts.reserves = score.reserves
            cards = cards or [score]
        has_routes = any(herd.settings.route is not None for herd in session.routes.herds)
        if has_routes and (run or session.can_draw) and not session.editor.is_open:
            cards.append(routes_card(session, run.gifts.taker() if run else None))
        if run and not self.notices.showing:
            cards += run.coach.cards(run.gifts.asks_roast)
        return cards

    def gift_cards(self) -> list[Card]:
        run = self._present
        return [run.gifts.card(run.show)] if run and run.offers else []

    def restart(self) -> None:
        """A slip of a finger should not end a show that is going well."""
        run = self._present
        is_playing = run and not (run.show.over or run.session.watching)
        if run and is_playing and run.show.seconds > _WORTH_KEEPING:
            words = "This show ends, and begins again with the same seed."
            self.dialogs.ask("Start again?", words, "Start again", self.loader.restart)
        else:
            self.loader.restart()

    def next_route(self) -> None:
        session = self.session
        names = [herd.name for herd in session.routes.herds]
        at = names.index(session.herd.name) + 1 if session.herd.name in names else 0
        if names and not session.routes.sketched:
            session.choose_herd(names[at % len(names)])

    def _begin(self, session: Session, show: ShowReading) -> "_Run":
        key = score_key(session.game.scene, session.game.seed)
        if session.herd.name not in show.roasts and show.roasts:
            session.choose_herd(show.roasts[0])
        best = self.preferences.scores.get(key)
        return _Run(session, show, key, best, Coach(session, self.picker), GiftCard(session))

    def _pace(self, run: "_Run", before: ShowReading) -> None:
        session, show, pace = run.session, run.show, run.session.pace
        # Fast forward would carry the player past what needs a hand.
        is_alarming = show.over or (show.countdowns and not before.countdowns)
        pace.speed = min(pace.speed, 1.0 if is_alarming else FASTEST)
        has_route = any(herd.settings.route for herd in session.routes.herds)
        is_first = not (self.preferences.scores or session.game.log)
        if is_first and not has_route and before.seconds < FIRST_WAIT <= show.seconds:
            run.awaits_route = pace.paused = True
        elif run.awaits_route and (has_route or not pace.paused):
            run.awaits_route = pace.paused = False

    def _end(self, run: "_Run", seconds: float) -> None:
        world = run.session.game.world
        if not run.reason:
            run.reason = trouble_with(world, world.things[run.show.culprit or ""])[1]
        run.since_end += seconds
        if run.since_end > BOW_SECONDS and not (run.is_told or self.dialogs.top):
            run.is_told = True
            self._open_result()

    def _open_result(self) -> None:
        if (run := self._present) is None:
            return
        show, game, restart = run.show, run.session.game, self.loader.restart
        name, time = name_of(game.scene, game.seed), clock(show.seconds)
        line = f"Desktop Stampede, {name}, seed {game.seed}: {show.score:,} points in {time}"
        best = self.preferences.scores.get(run.key)
        news = "" if best is None else f"Your best is {best:,}"
        if best == show.score and run.best is None:
            news = "Your first score here"
        elif best == show.score and run.best is not None and best > run.best:
            news = f"A new best! It was {run.best:,}"
        is_daily = bool(game.scene.show and game.scene.show.daily)
        again = restart if is_daily else lambda: restart(new_seed())
        buttons = [
            *[Button("same seed", restart, "Same seed", "turn back")] * (not is_daily),
            Button("copy", partial(self._copy, line), "Copy result", "copy", tip=line),
            Button("watch", self.loader.watch_again, "Replay", "eye"),
            Button("export", self._menu.export, "Export", "save"),
            Button("places", self._menu.open_encore, "Places", "note"),
            Button("to menu", self._menu.open, "Menu", "menu"),
        ]
        figures = [
            Label(f"{show.score:,}", theme.LOGO, theme.CORAL, 0.5),
            Label(f"{time}, with a band of {counted(len(show.band), 'toy')}", align=0.5),
            Label(news, theme.HEADING, theme.TEAL, 0.5),
        ]
        rows: list[Widget] = [
            Column(figures, 2),
            Label(run.reason, theme.STRONG, lines=9),
            Button("again", again, "Another go", "play", primary=True, tall=42),
            grid(buttons, 2),
            Caption(f"{name}, seed {game.seed}", align=0.5, lines=2),
        ]
        keys = {"enter": again, "restart": restart}
        page = Page("The show is over", lambda: rows, 270, False, keys, beside=True)
        self.dialogs.open(page)

    def _copy(self, line: str) -> None:
        self.window.copy(line)
        self.notices.say(f"Copied: {line}", "copy", "copy")


@dataclass
class _Run:
    """One session of a show."""

    session: Session
    show: ShowReading
    key: str
    best: int | None
    """As it began."""
    coach: Coach
    gifts: GiftCard
    waits_from: int = 0
    awaits_route: bool = False
    reason: str = ""
    since_end: float = 0.0
    is_told: bool = False

    @property
    def offers(self) -> bool:
        return bool(self.show.offer) and not self.session.watching
