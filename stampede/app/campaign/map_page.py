"""The map: a chapter at a time, with the practice challenges and the player's own beside them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from stampede.app import user_folders
from stampede.app.campaign import road
from stampede.app.campaign.entries import Entry, Reader, own_challenges, result_key, shipped_entries
from stampede.app.campaign.postcards import PLACE_COLOURS, preview
from stampede.app.campaign.road import STOPS, Postcard, Road, Stop
from stampede.app.campaign.unlocking import HAT_NAMES, HAT_STARS, Campaign, short_title
from stampede.app.ui import theme
from stampede.app.ui.controls import Button, Chip
from stampede.app.ui.dialogs import Page
from stampede.app.ui.figures import clock
from stampede.app.ui.widgets import Caption, Column, Icon, Label, Row, Space, Widget, centred, stars
from stampede.errors import StampedeError
from stampede.files.spelling import counted
from stampede.sim.scene.scene import Scene

_B_SIDE_WIDTH, _B_SIDE_HEIGHT = 296, 59


class Section(NamedTuple):
    tab: str
    title: str
    colour: theme.Colour
    entries: list[Entry]
    b_sides: Sequence[Entry] = ()


class MapPage:
    def __init__(self, campaign: Campaign, playing: str, play: Callable[[Path], object]) -> None:
        """It opens where `playing` is, which is the key of a result, or else at what is next."""
        self._campaign, self._play, self._reader = campaign, play, Reader()
        entries = shipped_entries("challenges")
        self._sections = [
            Section(
                short_title(it),
                it.title,
                colour,
                [entries[name] for name in it.main],
                [entries[name] for name in it.b_sides],
            )
            for it, colour in zip(campaign.chapters, PLACE_COLOURS.values(), strict=False)
        ]
        self._sections += [
            Section("Practice", "Practice", theme.CRUST, [entries[n] for n in campaign.practice]),
            Section("Yours", "Your own challenges", (170, 190, 130), own_challenges()),
        ]
        wanted = playing if playing in entries else campaign.up_next()
        self._section = self._first = 0
        for number, section in enumerate(self._sections):
            for index, entry in enumerate([*section.entries, *section.b_sides]):
                if entry.name == wanted and not entry.own:
                    self._show(number, 0 if section.b_sides else index - index % STOPS)

    def page(self) -> Page:
        return Page("Campaign", self._body, road.WIDTH, header=self._header)

    def _show(self, section: int, first: int = 0) -> None:
        self._section, self._first = section, first

    def _wins_wanted(self, section: int) -> int:
        campaign = self._campaign
        return campaign.wins_wanted(section) if section < len(campaign.chapters) else 0

    def _header(self) -> list[Widget]:
        """The stars won, and the hats that they open."""
        campaign = self._campaign
        worn, opened = campaign.hat, campaign.open_hats()
        hats = [
            Chip(
                f"hat {hat}",
                partial(campaign.wear, None if hat == worn else hat),
                name if hat in opened else f"{name} at {HAT_STARS[hat]}",
                "" if hat in opened else "lock",
                chosen=hat == worn,
                enabled=hat in opened,
                tip="For the beans to wear" if hat in opened else f"Win {HAT_STARS[hat]} stars",
            )
            for hat, name in HAT_NAMES.items()
        ]
        total = Label(f"{campaign.total} of {3 * len(campaign.names)}", theme.HEADING)
        return [Icon("star", theme.HONEY, 20), total, Widget(width=6), *hats, Widget(width=12)]

    def _body(self) -> list[Widget]:
        section = self._sections[self._section]
        shown = section.entries[self._first :][:STOPS]
        stops = [self._stop(self._first + n, entry) for n, entry in enumerate(shown, 1)]
        words = [
            Label(section.title, theme.HEADING, theme.CORAL),
            Label(self._remark(section), theme.BODY, theme.COCOA),
        ]
        foot = [
            Column(words, 0, grow=True),
            Space(_B_SIDE_HEIGHT),
            *map(self._b_side, section.b_sides),
        ]
        return [
            Row([self._tab(number) for number in range(len(self._sections))], 5),
            Road(stops, section.colour, self._sign_back(), self._sign_on(section)),
            Row(foot, 10),
        ]

    def _remark(self, section: Section) -> str:
        if wanted := self._wins_wanted(self._section):
            before = self._sections[self._section - 1].tab.lower()
            return f"Win {wanted} more in {before} to open it."
        if section is self._sections[-1]:
            folder = user_folders.short(user_folders.challenges())
            return f"Make one in the editor, or put one in {folder}"
        return "Play them in any order."

    def _tab(self, number: int) -> Button:
        section = self._sections[number]
        names = (it.name for it in (*section.entries, *section.b_sides) if not it.own)
        earned = self._campaign.stars(*names)
        name = section.tab.removeprefix("The ").capitalize()
        return Button(
            f"map {section.tab.lower()}",
            partial(self._show, number),
            f"{earned}   {name}" if earned else name,
            "star" if earned else "lock" if self._wins_wanted(number) else "",
            chosen=number == self._section,
            tall=34,
            grow=True,
        )

    def _sign_back(self) -> Widget:
        if not self._first:
            return Widget()
        back = partial(self._show, self._section, self._first - STOPS)
        return Button("map back", back, "Back", "back", tall=40)

    def _sign_on(self, section: Section) -> Widget:
        following = self._section + 1
        if self._first + STOPS < len(section.entries):
            more = partial(self._show, self._section, self._first + STOPS)
            return Button("map on", more, "More", "forward", tall=40)
        if following >= len(self._campaign.chapters):
            return Widget()
        name = self._sections[following].tab
        if wanted := self._wins_wanted(following):
            words = Label(
                f"Win {wanted} more to open {name.lower()}", theme.STRONG, align=0.5, lines=3
            )
            return Column([centred(Icon("lock", theme.INK, 30)), words])
        return Button("map on", partial(self._show, following), name, "forward", tall=40)

    def _stop(self, number: int, entry: Entry) -> Stop:
        campaign, scene = self._campaign, self._reader.scene(entry)
        key, title, icon, words = entry.name, entry.label, "", ""
        if isinstance(scene, Scene):
            key, title = result_key(scene) if entry.own else key, scene.title or title
        won = campaign.wins(key) > 0 and (isinstance(scene, Scene) or not entry.own)
        if isinstance(scene, StampedeError):
            icon, words = "warning", "It cannot be read. Click to see why."
        elif scene and scene.challenge:
            icon, words = "no star", campaign.next_star(key, scene.challenge)
            if not words:
                icon, words = "check", "Every star is yours"
        elif scene:
            icon, words = "desk", "A desk with no goals"
        is_open = entry.own or campaign.is_open(key)
        picture = preview(entry, scene, locked=not is_open)
        picture.result = self._result(key) if won else None
        ink = theme.INK if is_open else theme.FADED
        rows: list[Widget] = [picture, Label(title, theme.HEADING, ink)]
        if words:
            asked = Caption(words, lines=2, grow=True)
            rows.append(Row([Icon(icon, theme.COCOA, 14), asked], 4, align=0))
        return Stop(number, self._postcard(entry, key, Column(rows, 2), is_open), won)

    def _b_side(self, entry: Entry) -> Postcard:
        campaign, name = self._campaign, entry.name
        is_open, wanted = campaign.is_open(name), campaign.stars_wanted(name)
        picture = preview(entry, self._reader.scene(entry), locked=not is_open)
        picture.width = 80
        under: Widget = self._result(name)
        if wanted and not is_open:
            under = Label(f"{counted(wanted, 'more star')} here", theme.TAG, theme.COCOA)
        title = Label(entry.label, theme.HEADING, theme.INK if is_open else theme.FADED)
        words = Column(
            [title, Row([Label("B-side", theme.TAG, theme.PLUM), under], 8)], 2, grow=True
        )
        postcard = self._postcard(entry, name, Row([picture, words], 8), is_open)
        postcard.width = _B_SIDE_WIDTH
        return postcard

    def _postcard(self, entry: Entry, key: str, face: Widget, is_open: bool) -> Postcard:
        play, is_next = partial(self._play, entry.path), key == self._campaign.up_next()
        return Postcard(f"challenge {entry.name}", play, face, is_next, enabled=is_open)

    def _result(self, key: str) -> Row:
        seconds = self._campaign.best_time(key)
        time = [] if seconds is None else [Label(clock(seconds), theme.TAG)]
        return Row([stars(self._campaign.stars(key), 16), *time])
