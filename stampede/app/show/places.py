"""Encore's page: the five places and the daily show, and what their best scores are kept under."""

import contextlib
import datetime
from collections.abc import Callable
from functools import partial
from pathlib import Path

from stampede.app.campaign.entries import Entry, Reader, result_key, shipped_entries
from stampede.app.campaign.postcards import preview
from stampede.app.campaign.road import Postcard
from stampede.app.campaign.unlocking import PLACE_STARS, Campaign
from stampede.app.preferences import Preferences
from stampede.app.ui import theme
from stampede.app.ui.dialogs import Page
from stampede.app.ui.widgets import Caption, Column, Icon, Label, Row, Space, Widget, grid
from stampede.files.scenes.shipped import daily_seed
from stampede.sim.scene.scene import Scene

_IDEA = "The band keeps growing. Lay routes for the beans, and keep every toy playing."


def score_key(scene: Scene, seed: int) -> str:
    """Each day's show has a best of its own."""
    key = result_key(scene)
    return f"{key} {seed}" if scene.show and scene.show.daily else key


def name_of(scene: Scene, seed: int) -> str:
    """With its date, if its seed is one."""
    title = scene.title or "Encore"
    if scene.show and scene.show.daily and len(str(seed)) == 8:
        with contextlib.suppress(ValueError):
            return f"{title}, {datetime.date.fromisoformat(str(seed))}"
    return title


def places_page(preferences: Preferences, play: Callable[[Path], object]) -> Page:
    campaign, reader = Campaign(preferences), Reader()
    entries = list(shipped_entries("shows").values())

    def postcard(entry: Entry) -> Postcard:
        scene = reader.scene(entry)
        brief, standing, is_open = "", Label(""), False
        if isinstance(scene, Scene) and scene.show:
            brief, is_daily = scene.show.brief, scene.show.daily
            best = preferences.scores.get(score_key(scene, daily_seed()))
            is_open = is_daily or best is not None or scene.desk.place in campaign.open_places()
            words = "Not played today" if is_daily else "Not played yet"
            if not is_open:
                words = f"Opens at {PLACE_STARS[scene.desk.place]} stars in the campaign"
            elif best is not None:
                words = f"Today's best: {best:,}" if is_daily else f"Best: {best:,}"
            standing = Label(words, theme.STRONG, theme.COCOA if best is None else theme.TEAL)
        rows: list[Widget] = [
            preview(entry, scene, locked=scene is not None and not is_open),
            Label(entry.label, theme.HEADING, theme.INK if is_open else theme.FADED),
            Row([Caption(brief, lines=2, grow=True), Space(32)], 0, True),
            standing,
        ]
        action, is_first = partial(play, entry.path), entry is entries[0]
        return Postcard(f"show {entry.name}", action, Column(rows, 2), is_first, enabled=is_open)

    def header() -> list[Widget]:
        return [Icon("star", theme.HONEY, 20), Label(f"{campaign.total}  ", theme.HEADING)]

    def body() -> list[Widget]:
        return [Label(_IDEA), grid([*map(postcard, entries)], 3, 12)]

    keys = {"enter": partial(play, entries[0].path)}
    return Page("Encore", body, 800, keys=keys, header=header)
