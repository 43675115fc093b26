"""A challenge in words: the brief below the desk, the strip of live progress, and the result."""

import math
from collections.abc import Collection, Sequence

from stampede.app.preferences import Best
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.figures import clock, stopwatch
from stampede.app.ui.widgets import (
    Bar,
    Caption,
    Column,
    Icon,
    Label,
    Row,
    Widget,
    centred,
    grid,
    stars,
)
from stampede.files.spelling import counted
from stampede.sim.challenges.progress import Line, Progress
from stampede.sim.scene.challenge import Challenge
from stampede.sim.units import TICKS_PER_SECOND

BRIEF_WIDTH = 976
_MAX_POINTS = 8
_LOW_SECONDS = 15
_WIDEST_CELL, _ALL_CELLS = 240, 690
_MAX_COLUMNS = 4
_MAX_ROWS = 10
_TAPS = {"prey": "on a cube, to call its herd", "predator": "on an eraser, to stomp"}
_STAR_EVERY = 0.35
_WIN_TITLES = {1: "You did it!", 2: "Well played!", 3: "Bravo!"}


def brief(
    title: str,
    challenge: Challenge,
    kinds: Collection[str],
    best: Best | None,
    best_time: float | None,
    hint: Sequence[Widget],
    buttons: Sequence[Widget],
) -> Row:
    story: list[Widget] = [Label(title, theme.TITLE), Label(challenge.brief, lines=6), *hint]
    wins = [Label("To win", theme.HEADING, theme.TEAL), *_needs(challenge, kinds)]
    more = [Label("For more stars", theme.HEADING, theme.CORAL), *_stars(challenge)]
    if any(goal.bonus for goal in challenge.goals):
        more.append(Caption("Only what is done before the win counts."))
    if best:
        figures = [] if challenge.bonuses else [f"{best.score:,}"]
        figures += [] if best_time is None else [clock(best_time)]
        words = f"Your best: {', '.join(figures)}".rstrip(": ")
        more.append(Row([stars(best.stars, 14), Label(words, theme.SMALL)]))
    columns = [
        Column(story, 3, grow=True),
        Column(wins, 2, width=240),
        Column(more, 2, width=220),
    ]
    # The card grows upwards, so buttons at its foot are in one place on every brief.
    return Row([Row(columns, 20, align=0, grow=True), Column(buttons, 6, width=140)], 20, align=1)


def point(icon: str, colour: theme.Colour, text: str, ink: theme.Colour = theme.INK) -> Row:
    words = Label(text, theme.STRONG, ink, lines=5 if icon == "bulb" else 3, grow=True)
    return Row([Icon(icon, colour, 17), words], 6, align=0)


def _needs(challenge: Challenge, kinds: Collection[str]) -> list[Row]:
    goals = [goal for goal in challenge.goals if not goal.bonus]
    points = [
        *(point("forward" if goal.then else "flag", theme.TEAL, goal.text) for goal in goals),
        *(point("warning", theme.CORAL, it.text) for it in challenge.limits if not it.bonus),
    ]
    time_allowed = point("clock", theme.COCOA, f"You have {clock(challenge.seconds)}")
    uses = [words for kind, words in _TAPS.items() if kind in kinds]
    taps = point(
        "pointer", theme.COCOA, f"Up to {counted(challenge.taps, 'click')} {', or '.join(uses)}"
    )
    return [*points[:_MAX_POINTS], time_allowed, *[taps] * bool(challenge.taps)]


def _stars(challenge: Challenge) -> list[Row]:
    two, three = challenge.stars
    scores = [f"Two stars at {two:,} points", f"Three at {three:,}"] if three else []
    asked = [bonus.text for bonus in challenge.bonuses] or scores or ["A win earns all three"]
    return [point("star", theme.HONEY, text) for text in asked]


def strip(title: str, progress: Progress, taps_left: int | None, buttons: Sequence[Widget]) -> Card:
    cells = [*goal_rows(progress)[:_MAX_ROWS], *_bonus_rows(progress)]
    columns = math.ceil(len(cells) / math.ceil(len(cells) / _MAX_COLUMNS))
    goals = grid(cells, columns, 12)
    goals.width, goals.gap = min(_WIDEST_CELL * columns, _ALL_CELLS), 2
    heading = [Label(title, theme.HEADING, theme.CORAL, lines=2), _figures(progress)]
    if progress.challenge.taps:
        ink = theme.INK if taps_left else theme.FADED
        left = Label(f"{counted(taps_left or 0, 'click')} left", theme.STRONG, ink)
        heading.append(Row([Icon("pointer", ink), left], 4))
    row = Row([Column(heading, 1, width=130), goals, Row(buttons, 4)], 12)
    return Card("goals", Face(row, (14, 7), 18), Dock.BOTTOM, reserves="bottom")


def goal_rows(progress: Progress) -> list[Widget]:
    """What is needed to win. Goals whose turn is still to come are greyed."""
    turns = zip(progress.challenge.goals, progress.waiting, strict=True)
    waiting = [waits for goal, waits in turns if not goal.bonus]
    goals = (
        _row(line, "check" if line.done else "clock" if waits else "ring", theme.TEAL, waits)
        for line, waits in zip(progress.goals, waiting, strict=True)
    )
    limits = (_row(it, "close" if it.done else "warning", theme.CORAL) for it in progress.limits)
    return [*goals, *limits]


def _bonus_rows(progress: Progress) -> list[Widget]:
    """A star is full while a win would earn it, and crossed out once its limit is broken."""
    turns = zip(progress.challenge.goals, progress.waiting, strict=True)
    waiting = [waits for goal, waits in turns if goal.bonus]
    lines = progress.bonuses
    goals = (
        _row(line, "star" if line.done else "no star", theme.HONEY, waits)
        for line, waits in zip(lines, waiting, strict=False)
    )
    limits = (
        _row(line, "star" if line.done else "close", theme.HONEY, not line.done)
        for line in lines[len(waiting) :]
    )
    return [*goals, *limits]


def _figures(progress: Progress) -> Row:
    """The time left, and the score if the stars depend on it."""
    low = min(_LOW_SECONDS, progress.challenge.seconds / 4)
    hurry = progress.seconds_left <= low and not progress.won
    ink = theme.CORAL if hurry else theme.INK
    time_left = Label(clock(math.ceil(progress.seconds_left)), theme.HEADING, ink, grow=True)
    score = Label(f"Score {progress.score:,}", theme.TAG, theme.COCOA, 1)
    scored = not progress.challenge.bonuses
    return Row([Icon("warning" if hurry else "clock", ink), time_left, *[score] * scored], 4)


def _row(line: Line, icon: str, colour: theme.Colour, greyed: bool = False) -> Row:
    colour, ink = (theme.FADED, theme.FADED) if greyed else (colour, theme.INK)
    figure = Label(line.figure, theme.TAG, theme.FADED if greyed else theme.COCOA, 1)
    bar = Row([Bar(line.fraction, colour, 6, grow=True), figure])
    words = Column([Label(line.text, theme.TAG, ink, lines=2), bar], -1, grow=True)
    return Row([Icon(icon, colour, 16), words], gap=5)


def result_title(progress: Progress, watching: bool) -> str:
    if not progress.won:
        return "Not this time"
    return "Like that!" if watching else _WIN_TITLES[progress.stars]


def _bonus_result(line: Line) -> Row:
    if line.done:
        return point("star", theme.HONEY, line.text)
    figure = line.figure.replace(" ", "\N{NO-BREAK SPACE}")
    return point("no star", theme.FADED, f"Missed: {line.text} ({figure})", theme.COCOA)


def result_rows(progress: Progress, watching: bool, seconds: float, news: str) -> list[Widget]:
    """The stars land one by one over the first `seconds`."""
    if not progress.won:
        broken = any(line.done for line in progress.limits)
        reason = f"A rule was broken: {progress.reason}" if broken else progress.reason
        return [Label(reason, theme.HEADING, theme.CORAL, lines=3), *goal_rows(progress)[:6]]
    if watching:
        return [Label("That is one way. Stars are for your own runs.", lines=2)]
    rows: list[Widget] = [centred(stars(int(min(seconds / _STAR_EVERY, progress.stars)), 72))]
    if progress.bonuses:
        tenths = math.ceil(10 * progress.ticks / TICKS_PER_SECOND)  # A star can turn on one.
        earned = [point("star", theme.HONEY, f"You won in {stopwatch(tenths)}")]
        earned += map(_bonus_result, progress.bonuses)
        rows.append(Column(earned, 4))
    else:
        rows.append(Label(f"{progress.score:,}", theme.BANNER, align=0.5))
        higher = [needed for needed in progress.challenge.stars if needed > progress.score]
        news = " ".join([news, *(f"Next star at {needed:,}." for needed in higher[:1])])
    return [*rows, Label(news, theme.STRONG, theme.TEAL, 0.5, lines=3)]
