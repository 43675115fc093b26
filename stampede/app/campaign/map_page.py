"""The map: a chapter at a time, with the practice challenges and the player's own beside them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from stampede.app import user_folders
from stampede.app.campaign import road
from stampede.app.campaign.entries import Entry, Reader, own_challenges, result_key, shipped_entries
from stampede.app.campaign.postcards import PLACE_COLOURS, preview
from stampede.app.campaign.road import STOPS, Postcard, Road, Stop
from stampede.app.campaign.unlocking import Campaign, short_title
from stampede.app.ui import theme
from stampede.app.ui.controls import Button
from stampede.app.ui.dialogs import Page
from stampede.app.ui.widgets import Column, Icon, Label, Row, Widget, centred, stars
from stampede.errors import StampedeError
from stampede.sim.scene.scene import Scene


class Section(NamedTuple):
    tab: str
    title: str
    colour: theme.Colour
    entries: list[Entry]


class MapPage:
    def __init__(
        self,
        campaign: Campaign,
        playing: str,
        play: Callable[[Path], object],
        roll_credits: Callable[[], object],
    ) -> None:
        """It opens where `playing` is, which is the key of a result, or else at what is next."""
        self._campaign, self._play, self._roll_credits = campaign, play, roll_credits
        self._reader = Reader()
        entries = shipped_entries("challenges")
        self._sections = [
            Section(short_title(it), it.title, colour, [entries[name] for name in it.challenges])
            for it, colour in zip(campaign.chapters, PLACE_COLOURS.values(), strict=False)
        ]
        self._sections += [
            Section("Practice", "Practice", theme.CRUST, [entries[n] for n in campaign.practice]),
            Section("Yours", "Your own challenges", (170, 190, 130), own_challenges()),
        ]
        wanted = playing if playing in entries else campaign.up_next()
        self._section = self._first = 0
        for number, section in enumerate(self._sections):
            for index, entry in enumerate(section.entries):
                if entry.name == wanted and not entry.own:
                    self._show(number, index - index % STOPS)

    def page(self) -> Page:
        return Page("Challenges", self._body, road.WIDTH)

    def _show(self, section: int, first: int = 0) -> None:
        self._section, self._first = section, first

    def _wins_wanted(self, section: int) -> int:
        campaign = self._campaign
        return campaign.wins_wanted(section) if section < len(campaign.chapters) else 0

    def _body(self) -> list[Widget]:
        section, campaign = self._sections[self._section], self._campaign
        shown = section.entries[self._first :][:STOPS]
        stops = [self._stop(self._first + n, entry) for n, entry in enumerate(shown, 1)]
        tally = [
            Label(section.title, theme.HEADING, theme.CORAL),
            Label(self._remark(section), theme.BODY, theme.COCOA, grow=True),
            Icon("star", theme.HONEY, 18),
            Label(f"{campaign.stars(*campaign.names)} of {3 * len(campaign.names)}", theme.STRONG),
        ]
        return [
            Row([self._tab(number) for number in range(len(self._sections))], 5),
            Road(stops, section.colour, self._sign_back(), self._sign_on(section)),
            Row([*tally, Button("credits", self._roll_credits, "Credits", tall=26)], 10),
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
        earned = self._campaign.stars(*(it.name for it in section.entries if not it.own))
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
        earned = campaign.stars(key) if isinstance(scene, Scene) or not entry.own else 0
        if isinstance(scene, StampedeError):
            icon, words = "warning", "It cannot be read. Click to see why."
        elif scene and scene.challenge:
            icon, words = "no star", campaign.next_star(key, scene.challenge)
            if not words:
                icon, words = "check", "Every star is yours"
        elif scene:
            icon, words = "desk", "A desk with no goals"
        is_open = entry.own or campaign.is_open(key)
        name = Label(title, theme.HEADING, theme.INK if is_open else theme.FADED, grow=True)
        rows: list[Widget] = [
            preview(entry, scene, locked=not is_open),
            Row([name, stars(earned, 16)]),
        ]
        if words:
            asked = Label(words, theme.SMALL, theme.COCOA, lines=2, grow=True)
            rows.append(Row([Icon(icon, theme.COCOA, 14), asked], 4, top=True))
        postcard = Postcard(
            f"challenge {entry.name}",
            partial(self._play, entry.path),
            Column(rows, 2),
            key == campaign.up_next(),
            enabled=is_open,
        )
        return Stop(number, postcard, earned > 0)
