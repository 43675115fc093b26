"""The editor as a whole: opening and closing it, what is chosen, and its cards."""

import math
from collections.abc import Callable
from functools import partial

from stampede.app.editor.inspector.challenge_tab import ChallengeTab
from stampede.app.editor.inspector.inspector import Inspector
from stampede.app.editor.inspector.rows import Rows
from stampede.app.editor.own_files import OwnFiles
from stampede.app.editor.palette import Palette
from stampede.app.editor.pointing import Pointing
from stampede.app.editor.sharing import Sharing, is_challenge
from stampede.app.editor.trial import Trial
from stampede.app.editor.walls import WALL, WallDrag, ends_of
from stampede.app.editor.workbench import Workbench
from stampede.app.hud.settings_controls import key_button
from stampede.app.input.drags import Drag
from stampede.app.input.gestures import TURN, turn
from stampede.app.input.pointer import LEFT, Press
from stampede.app.input.strokes import Point, point_under
from stampede.app.keys.keymap import KEYS, key_name, with_key
from stampede.app.menus.save_pages import SaveDesk
from stampede.app.notices import Notices
from stampede.app.session.session import ReplaySession, Session
from stampede.app.session.shell import Part, Shell
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.widgets import Label, Row, Widget
from stampede.game import Game
from stampede.sim.challenges.draft import desk_of, draft_of, fingerprint
from stampede.sim.commands import Set
from stampede.sim.desk.mug import Mug
from stampede.sim.desk.thing import ThingView
from stampede.sim.scene.scene import Scene
from stampede.sim.scene.settings import MugSpot
from stampede.view.render.marks.lines import Colour, Lines

NOT_EDITABLE = "A recording cannot be edited."
_CHOSEN = (1.0, 0.62, 0.05, 1.0)
_FITTING = (1.0, 1.0, 1.0, 0.75)
_NAMED = (0.05, 0.85, 0.78, 1.0)
_HANDLE = 0.02
"""The radius of the ring at a wall's end, in metres."""


def editing_session(scene: Scene, notices: Notices) -> Session:
    """A scene at its start and paused, with its challenge as the draft."""
    session = Session(Game(desk_of(scene).model_copy(update={"show": None})), notices, paused=True)
    editor = session.editor
    editor.is_open, editor.draft, editor.show = True, draft_of(scene), scene.show
    if editor.draft:
        editor.draft = editor.draft.model_copy(update={"solved": fingerprint(editor.work())})
    return session


class Editor(Part):
    def __init__(self, shell: Shell, songs: Callable[[], None], saved: Callable[[], None]) -> None:
        """`songs` opens the page that chooses one, and `saved` hears when the desk is saved."""
        super().__init__(shell)
        self._bench = bench = Workbench(shell)
        self._saved = saved
        self._pointing = pointing = Pointing(bench)
        self.trial = Trial(shell)
        self.sharing = Sharing(shell, self.trial, saved)
        files = OwnFiles(bench)
        rows = Rows(bench, pointing, files)
        challenge = ChallengeTab(bench, rows, pointing, self.trial)
        self._inspector = Inspector(bench, rows, challenge, pointing, songs)
        self._palette = Palette(bench, files)
        self._outline = Lines(self.view.overlay)

    @property
    def selected(self) -> ThingView | None:
        session, name = self.session, self._bench.chosen or ""
        return session.game.world.things.get(name) if session.editor.is_open else None

    @property
    def _chosen_mug(self) -> Mug | None:
        """A scattered herd may have none."""
        session = self.session
        shown = session.editor.is_open and self._inspector.tab == "herds"
        return session.game.world.mugs.get(session.herd.settings.mug) if shown else None

    @property
    def can_open(self) -> bool:
        return not isinstance(self.session, ReplaySession)

    def toggle(self) -> None:
        session, progress = self.session, self.session.game.progress
        if self.current.testing:
            self.trial.leave()
        elif session.can_edit:
            self._toggle_on_a_desk(session)
        elif not self.can_open:
            self.notices.say(NOT_EDITABLE, "lock", "refusal")
        elif progress and progress.ticks and not (progress.outcome or session.watching):
            words = "This try ends, and the challenge opens in the editor."
            self.dialogs.ask("Edit this challenge?", words, "Edit it", self._open_challenge)
        elif (show := session.game.show) and session.game.log and not show.over:
            words = "This show ends, and its opening desk goes to the editor."
            self.dialogs.ask("Edit this show?", words, "Edit it", self._open_challenge)
        else:
            self._open_challenge()

    def new(self) -> None:
        """A blank desk."""
        self.loader.unless_unsaved(partial(self._begin, Scene()))

    def save(self) -> None:
        if self.current.testing:
            self.trial.leave()
        if self.session.can_edit and is_challenge(self._bench.work):
            self.sharing.save()
        else:
            SaveDesk(self, self._saved)

    def touched(self, press: Press, clicked: bool) -> None:
        """A click answers any question that is open. If not, what is pressed is chosen."""
        session, name = self.session, press.pick.name if press.pick else None
        if not session.editor.is_open:
            return
        if self._pointing.question:
            if clicked:
                point = point_under(session, self.picker, press.pixel)
                self._pointing.clicked(name, point and session.fractions(*point, 3))
        elif press.mug:
            self._bench.chosen, self._inspector.tab = None, "herds"
            if press.mug != session.herd.settings.mug and (herds := session.herds_from(press.mug)):
                session.choose_herd(herds[0])
        elif name or clicked:
            self._bench.chosen = name
            if name and clicked:
                self._inspector.tab = "object"

    def drag_for(self, press: Press) -> Drag | None:
        """A press that draws a wall, or that takes the chosen one by its end."""
        session, picker, drag = self.session, self.picker, None
        if press.button != LEFT or not session.editor.is_open:
            return None
        if session.tool == WALL and (start := point_under(session, picker, press.pixel)):
            drag = WallDrag(self._bench, start)
        elif not session.tool and (wall := self.selected) and (ends := self._handles()):
            for end, other in (ends, ends[::-1]):
                pixel, reach = picker.pixel(*end, wall.z), 1.5 * _HANDLE
                if pixel and math.dist(pixel, press.pixel) * picker.metres_a_pixel(*end) < reach:
                    drag = WallDrag(self._bench, other, wall.spec)
        return drag

    def duplicate(self) -> None:
        if thing := self.selected:
            spec = self.session.placed(thing.spec, thing.x + thing.size[0] + 0.02, thing.y)
            self._bench.add(spec.model_copy(update={"locked": thing.spec.locked}))

    def turn(self, degrees: float) -> None:
        """The chosen object or, with none, the mug of the herd in the inspector."""
        session = self.session
        if thing := self.selected:
            turn(session, thing, degrees)
        elif mug := self._chosen_mug:
            site, box = session.herd.settings.mug, mug.box
            angle = (round(math.degrees(box.angle) / TURN) * TURN + degrees) % 360
            x, y = session.fractions(box.x, box.y, 3)
            for herd in session.herds_from(site):
                session.do(Set({"mug": MugSpot(x=x, y=y, angle=angle)}, herd))

    def delete(self) -> None:
        if thing := self.selected:
            self._bench.remove(thing.name)

    def update(self, seconds: float) -> None:
        self.trial.update()
        if self.session.editor.is_open:
            self._palette.update()
            self._mark()
        self._outline.show()

    def cards(self) -> list[Card]:
        if not self.session.editor.is_open:
            return self.trial.cards()
        inspector = self._inspector.card(self._object_tools())
        return [self._bar(), inspector, self._palette.card(), *self._pointing.cards()]

    def _handles(self) -> list[Point]:
        thing = self.selected
        return ends_of(thing) if thing and thing.spec.kind == WALL else []

    def _toggle_on_a_desk(self, session: Session) -> None:
        session.history.end_step()
        session.editor.is_open, self._bench.chosen = not session.editor.is_open, None
        session.tools.take(None)
        work, show = session.editor.work(), session.editor.show
        what = "challenge" if is_challenge(work) else "show" if show else None
        if session.editor.is_open or not what:
            return
        if session.source and not session.editor.unsaved:
            self.loader.open(session.source)
        else:
            back = f"{key_name('editor')} goes back to it."
            self.notices.say(f"The {what} waits in the editor. {back}", "pencil")

    def _open_challenge(self) -> None:
        before = self.session
        self._begin(before.game.scene)
        self.session.source = before.source
        self._inspector.tab = "challenge" if before.game.progress else "object"

    def _begin(self, scene: Scene) -> None:
        self._bench.chosen, self._inspector.tab = None, "object"
        self.loader.begin(editing_session(scene, self.notices))

    def _test(self) -> None:
        if not self.session.editor.show:
            self._inspector.tab, self._inspector.challenge.open = "challenge", None
        self.trial.start()

    def _bar(self) -> Card:
        session = self.session
        history, restart = session.history, self.loader.restart
        icon = "play" if session.pace.paused else "pause"
        title = session.game.world.scene.title or "Editor"
        unsaved, save_key = session.editor.unsaved, KEYS.name("save_desk")
        share = partial(self.sharing.save, share=True)
        buttons: list[Widget] = [
            Label(title, theme.HEADING, theme.CORAL, grow=True),
            key_button("pause", session.toggle_pause, icon, "Let the desk run, or hold it"),
            key_button("rewind", restart, "turn back", "Everything back to its start", "restart"),
            Widget(width=4),
            key_button("undo", history.undo, "undo", "Undo", enabled=history.can_undo),
            key_button("redo", history.redo, "redo", "Redo", enabled=history.can_redo),
            Widget(width=4),
            Button("new desk", self.new, "New", tip="A blank desk"),
            Button("test", self._test, "Test", "flag", tip="Play it as a player would"),
            Button("save desk", self.save, "Save", "save", primary=unsaved, tip=save_key),
            Button("share", share, "Share", tip="As one file, for a friend"),
            key_button("close editor", self.toggle, "close", "Close the editor", "editor"),
        ]
        face = Face(Row(buttons, 5, width=670), (12, 10))
        return Card("editor", face, Dock.TOP_RIGHT, reserves="top")

    def _object_tools(self) -> Row:
        tools = (
            ("turn back", partial(self.turn, -TURN), with_key("Turn left", "turn_left")),
            ("turn", partial(self.turn, TURN), with_key("Turn right", "turn_right")),
            ("copy", self.duplicate, with_key("Duplicate", "duplicate")),
            ("bin", self.delete, with_key("Delete", "remove")),
        )
        return Row([Button(key, act, icon=key, tip=tip, tall=26) for key, act, tip in tools], 4)

    def _mark(self) -> None:
        """What is chosen, what could be pointed at, and what the goals are about."""
        session, pointing, lines = self.session, self._pointing, self._outline
        things, work = session.game.world.things, self._bench.work

        def ring(name: str, colour: Colour, width: float) -> None:
            if thing := things.get(name):
                lines.margin(thing.box, 0.008, colour, width, z=thing.z)

        if question := pointing.question:
            for name in pointing.fitting:
                ring(name, _FITTING, 2)
            for answer in pointing.answers:
                if question.spots:
                    x, y = answer[0] * work.desk.width, answer[1] * work.desk.depth
                    lines.circle(x, y, 0.012, _NAMED, 4, z=session.game.world.floor_at(x, y))
                else:
                    ring(answer, _NAMED, 5)
        elif thing := self.selected:
            for solid in thing.solids:
                lines.solid(solid, _CHOSEN, 2.5)
            for end in self._handles():
                lines.circle(*end, _HANDLE, _CHOSEN, 5, z=thing.z)
        elif mug := self._chosen_mug:
            lines.solid(mug.solid, _CHOSEN, 2.5)
        if self._inspector.tab == "challenge" and (draft := work.challenge):
            part = self._inspector.challenge.part(work)
            for each in [part] if part else [*draft.goals, *draft.limits]:
                mark = things.get(getattr(each, "place", ""))
                if mark and (within := getattr(each, "within", 0)):
                    lines.circle(mark.x, mark.y, within, _NAMED, 3, dashed=True, z=mark.z)
                named = getattr(each, "object", ""), getattr(each, "place", "")
                for name in () if question else (*named, *getattr(each, "objects", ())):
                    ring(name, _NAMED, 3)
