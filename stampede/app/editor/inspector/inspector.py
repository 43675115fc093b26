"""The card with a tab each for the chosen object, the herds, the desk and the challenge."""

import itertools
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, get_args

from stampede.app.editor import revisions
from stampede.app.editor.inspector.challenge_tab import ChallengeTab
from stampede.app.editor.inspector.rows import Rows, heading, small_button, value_row
from stampede.app.editor.pointing import Pointing
from stampede.app.editor.workbench import Workbench
from stampede.app.hud.settings_controls import herd_chooser
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Chip, choice_buttons
from stampede.app.ui.widgets import Caption, Column, Row, Space, Widget, grid
from stampede.sim.desk.thing import ThingView
from stampede.sim.scene.scene import KindSpec, ObjectSpec, Scene, TrailSpec
from stampede.sim.scene.settings import MAX_HERDS, BoidSettings, Desk

Tab = Literal["object", "herds", "desk", "challenge"]

_TABS = {tab: tab.capitalize() for tab in get_args(Tab)}
WIDTH, HEIGHT = 276, 520
_GAP, _TURNS = 4, 22
_SHOWN_LAST = ("x", "y", "id", "kind")
_METERS = ("energy", "music")
_HERD_FIRST = (
    *("name", "max_number", "body", "look", "mug"),
    *("route", "charge", "prey_range", "velocity", "rate"),
)
_DESK_KEYS = sorted(Desk.model_fields, key=lambda key: key != "place")
_ELSEWHERE = ("song", "desk", "herds", "kinds", "objects", "trails", "challenge", "show", "assets")
"""The scene's keys that have a tab, a page or the palette to themselves."""


class Inspector:
    def __init__(
        self,
        bench: Workbench,
        rows: Rows,
        challenge: ChallengeTab,
        pointing: Pointing,
        songs: Callable[[], None],
    ) -> None:
        """`songs` opens the page that chooses one."""
        self._bench, self._rows, self.challenge, self._songs = bench, rows, challenge, songs
        self._pointing = pointing
        self.tab: Tab = "object"
        self._subject: object = None
        self._first = 0
        """The first row in sight."""

    def card(self, tools: Row) -> Card:
        """`tools` are the buttons that act on the chosen object."""
        bench = self._bench
        work, things = bench.work, bench.session.game.world.things
        subject: object = None
        if self.tab == "object":
            subject, thing = bench.chosen, things.get(bench.chosen or "")
            rows = self._object(work, thing, tools) if thing else self._objects(work)
        elif self.tab == "challenge":
            subject, rows = self.challenge.open, self.challenge.rows(work)
        else:
            rows = self._herds(work) if self.tab == "herds" else self._desk(work)
        if (self.tab, subject) != self._subject:
            self._subject, self._first = (self.tab, subject), 0
        tabs = choice_buttons("tab ", _TABS, self.tab, self._turn_to)
        tabs[-1].grow = True
        content = Column([Row(tabs, 4), Widget(), *self._in_sight(rows)], _GAP, width=WIDTH)
        face = Face(content, (12, 10))
        return Card("inspector", face, Dock.TOP_RIGHT, reserves="right", scroll=self._wheel)

    def _turn_to(self, tab: Tab) -> None:
        if tab != self.tab:
            self._pointing.stop()  # Its question was the other tab's.
        self.tab = tab

    def _object(self, work: Scene, thing: ThingView, tools: Row) -> list[Widget]:
        path = "objects", next(n for n, it in enumerate(work.objects) if it.name == thing.name)
        unused = (*_SHOWN_LAST, *_METERS * (not thing.traits.living))
        shared = [key for key in ObjectSpec.model_fields if key not in (*unused, "locked")]
        keys = ["locked", *thing.traits.keys.model_fields, *shared, *_SHOWN_LAST]
        rows = self._rows.of(work, path, keys)
        if (kind := thing.spec.kind) in work.kinds:
            remove = self._bench.revising(revisions.without_kind, kind, self._bench.kinds)
            tip = "Take this kind out of the palette, and all of it off the desk"
            own = self._rows.of(work, ("kinds", kind), KindSpec.model_fields, "kind ")
            header = heading("All of its kind", small_button("remove kind", remove, "bin", tip))
            rows = [header, *own, heading("This one"), *rows]
        return [heading(thing.kind.title, tools), *rows]

    def _objects(self, work: Scene) -> list[Widget]:
        bench = self._bench
        words = "Drag something from the palette onto the desk, or click an object to choose it."
        names = [it.name for it in bench.session.game.world.things.values() if not it.traits.loose]
        buttons = [
            Chip(f"object {name}", partial(setattr, bench, "chosen", name), name)
            for name in names[:90]
        ]
        return [Caption(words, lines=3), *grid(buttons, 3, _GAP).children]

    def _herds(self, work: Scene) -> list[Widget]:
        bench, names = self._bench, [herd.name for herd in work.herds]
        index = names.index(name := bench.session.herd.name)
        add = Chip("add herd", self._add_herd, "Add a herd", enabled=len(names) < MAX_HERDS)
        remove = bench.revising(revisions.without_herd, index, bench.kinds)
        several = len(names) > 1
        tip = "Remove this herd" if several else "A desk keeps one herd, which may have no boids"
        keys = [*_HERD_FIRST, *(key for key in BoidSettings.model_fields if key not in _HERD_FIRST)]
        return [
            *herd_chooser(bench.session, "editor", 4),
            heading(
                name.capitalize(), add, small_button("remove herd", remove, "bin", tip, several)
            ),
            *self._rows.of(work, ("herds", index), keys),
        ]

    def _add_herd(self) -> None:
        bench = self._bench
        if bench.revise(revisions.with_new_herd):
            bench.session.choose_herd(bench.work.herds[-1].name)

    def _desk(self, work: Scene) -> list[Widget]:
        song = self._bench.session.game.world.song.title
        title, *rest = (key for key in Scene.model_fields if key not in _ELSEWHERE)
        rows = [
            *self._rows.of(work, (), [title]),
            *self._rows.of(work, ("desk",), _DESK_KEYS),
            value_row("key song", "Song", song, self._songs, Widget(width=24), icon="note"),
            *self._rows.of(work, (), rest),
        ]
        for index in range(len(work.trails)):
            path, name = ("trails", index), f"trail {index + 1}"
            remove = self._bench.revising(revisions.removed, path)
            rows.append(
                heading(name.capitalize(), small_button(f"remove {name}", remove, "bin", "Remove"))
            )
            rows += self._rows.of(work, path, TrailSpec.model_fields, f"{name} ")
        return rows

    def _in_sight(self, rows: Sequence[Widget]) -> list[Widget]:
        """As many as fit, and buttons to reach the rest.

        The height is always the same, since the palette would jump if it changed.
        """
        heights = [row.height(WIDTH) + _GAP for row in rows]
        if sum(heights) <= HEIGHT + _TURNS:
            return [*rows, Space(HEIGHT + _TURNS - sum(heights))]
        self._first = min(max(self._first, 0), len(rows) - _fitting(heights[::-1]))
        count = _fitting(heights[self._first :])
        stop = self._first + count
        below, turn = len(rows) - stop, partial(Chip, tall=_TURNS)
        up, down = partial(self._scroll, 1 - count), partial(self._scroll, count - 1)
        more = f"{below} more" if below else "More"
        turns = [
            turn("inspector up", up, "Back", "up", enabled=self._first > 0),
            turn("inspector down", down, more, "down", enabled=below > 0),
        ]
        slack = Space(HEIGHT - _GAP - sum(heights[self._first : stop]))
        return [*rows[self._first : stop], slack, grid(turns, 2, _GAP)]

    def _scroll(self, rows: int) -> None:
        self._first += rows

    def _wheel(self, notches: int) -> None:
        self._scroll(2 * notches)


def _fitting(heights: Sequence[float]) -> int:
    return max(sum(total <= HEIGHT - _GAP for total in itertools.accumulate(heights)), 1)
