"""The mouse on the desk: hovering, clicks, and which drag a press becomes."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from stampede.app.input import drags
from stampede.app.input.gestures import click
from stampede.app.input.routing import Hand
from stampede.app.input.strokes import stroke_for
from stampede.app.session.editing import Tool
from stampede.app.session.pace import Chore
from stampede.app.session.session import Session
from stampede.app.session.shell import Part, Shell
from stampede.app.ui.board import Board
from stampede.app.ui.interface import Pixel
from stampede.sim.scene.settings import MugSite
from stampede.view.framing import RIDING, TOP_DOWN
from stampede.view.looks.marks import desk_top
from stampede.view.mug import MUG
from stampede.view.picking import Pick

LEFT, MIDDLE, RIGHT = "mouse1", "mouse2", "mouse3"
CLICK_SLACK = 4
"""The pixels that a press may wander and still be a click."""
_LEADERS = ("prey", "predator")


class Press(NamedTuple):
    button: str
    pixel: Pixel
    pick: Pick | None
    """The object under it, which is never the mug."""
    mug: MugSite | None
    session: Session
    tool: Tool | None
    covered: drags.Sides = (0, 0, 0, 0)
    """The shares of the window that cards then kept for themselves."""


class DeskPointer(Part):
    def __init__(
        self,
        shell: Shell,
        claim: Callable[[Press], drags.Drag | None],
        touched: Callable[[Press, bool], None],
    ) -> None:
        """`claim` may give a drag in place of the usual one.

        `touched` hears of each other press, as it turns out to be a click (True) or a drag (False).
        """
        super().__init__(shell)
        self._claim, self._touched = claim, touched
        self.drag: drags.Drag | None = None
        self._press: Press | None = None
        self._pointer: Pixel | None = None
        self._dropped_at: Pixel | None = None
        self._hover_chore = Chore(8)

    @property
    def busy(self) -> bool:
        return self._press is not None

    def press(self, button: str, pixel: Pixel, board: Board) -> None:
        pick = self.picker.pick(pixel)
        mug = pick.site if pick else None
        session = self.session
        if button == LEFT and mug and session.game.scene.show:
            session.tools.take(None)  # From a show's mug, the hand means a route.
        if button == LEFT:
            self.drag = stroke_for(session, self.view, self.picker, self.notices, pixel)
        if self.drag:  # A tool reaches past whatever is there.
            pick = mug = None
        pick, covered = None if mug else pick, board.reserved(self.window.size)
        self._press = Press(button, pixel, pick, mug, session, session.tool, covered)

    def take_over(self, drag: drags.Drag, pixel: Pixel) -> None:
        session = self.session
        self._press, self.drag = Press(LEFT, pixel, None, None, session, session.tool), drag

    def trace(self, path: Sequence[Pixel]) -> None:
        """Where the pointer went since it was last heard of. A slow frame may hold a whole drag."""
        for pixel in path if self._press and self._still_holds(self._press) else ():
            self._begin_drag(pixel)
            if self.drag:
                self.drag.pass_over(pixel)

    def release(self, pointer: Pixel | None) -> None:
        self.update(pointer)
        press, dragged = self._press, self.drag is not None
        if self.drag:
            self.drag.drop()
            self._dropped_at = pointer if self.drag.lifted else None
        self.cancel()
        if self._dropped_at:
            self.view.state.hovered = None
        if press and not dragged and press.button == RIGHT:
            self._hand.take_off(press.pixel, press.pick)
        if press and not dragged and press.button == LEFT:
            is_spent = self._hand.click(press.pixel, press.pick)
            if press.pick and not (is_spent or press.session.editor.is_open):
                click(press.session, press.pick, self.notices)
            self._touched(press, True)

    def cancel(self) -> None:
        """Leave whatever is held where it is."""
        if self.drag:
            self.drag.end()
        self._press = self.drag = self.view.state.lifted = None

    def update(self, pointer: Pixel | None, seconds: float = 0.0) -> None:
        """`pointer` is None when it is off the desk."""
        press = self._press
        if press and not self._still_holds(press):
            self.cancel()
        elif press and pointer:
            self._begin_drag(pointer)
            if self.drag:
                self.drag.move(pointer)
        moved, self._pointer = pointer != self._pointer, pointer
        if press or pointer != self._dropped_at:
            self._dropped_at = None
        # Under a still pointer, only what wanders beneath it can change the answer.
        if self._hover_chore.due(seconds, now=moved or press is not None) is not None:
            self.view.state.hovered = self._hovered(pointer)

    @property
    def _hand(self) -> Hand:
        return Hand(self.session, self.picker, self.view.state, self.notices)

    def _begin_drag(self, pointer: Pixel) -> None:
        press = self._press
        if not press or self.drag or math.dist(pointer, press.pixel) <= CLICK_SLACK:
            return
        if claimed := self._claim(press):
            self.take_over(claimed, press.pixel)
        else:
            self._press = press = self._as_meant(press)
            self.drag = self._drag_for(press)
            self.view.state.lifted = self.drag.lifted
            self._touched(press, False)

    def _as_meant(self, press: Press) -> Press:
        """In a challenge, a drag that just misses what can be moved takes it all the same."""
        session, pick = press.session, press.pick
        if not session.game.progress or press.button != LEFT or press.mug:
            return press
        if pick and (session.can_move(pick.name) or self._prey_on(pick.name)):
            return press
        picks = (it for it in self.picker.picks_round(press.pixel) if it.name != MUG)
        near = (it if session.can_move(it.name) else self._prey_on(it.name) or it for it in picks)
        return press._replace(pick=next((it for it in near if session.can_move(it.name)), pick))

    def _hovered(self, pointer: Pixel | None) -> str | None:
        if self.drag and self.drag.aimed_at:
            return self.drag.aimed_at
        if self._dropped_at:  # A card would hide what the player has just set going.
            return None
        # On a ride or a sweep, things pass under the pointer unasked, and their marks are huge.
        is_carried = self.view.camera.view == RIDING or self.view.state.sweeping
        if (is_carried or self.session.tool not in (None, "point")) and not self._press:
            return None
        pick = self._press.pick if self._press else pointer and self.picker.pick(pointer)
        self.view.state.hovered_mug = pick.site if pick else None
        is_editing = self.session.editor.is_open
        return pick.name if pick and (pick.name != MUG or is_editing) else None

    def _still_holds(self, press: Press) -> bool:
        """A restart, an undo or a challenge's start can take an object out of the hand."""
        session = self.session
        if press.session is not session or press.tool != session.tool:
            return False
        if press.pick and press.pick.name not in session.game.world.things:
            return False
        return not (self.drag and self.drag.lifted and not session.can_move(self.drag.lifted))

    def _drag_for(self, press: Press) -> drags.Drag:
        pick, start = press.pick, press.pixel
        session, camera = self.session, self.view.camera
        is_free = press.button == LEFT and not (pick and self._prey_on(pick.name))
        if is_free and not session.tool and (drag := self._hand.drag_from(start, pick, press.mug)):
            return drag
        if pick and press.button != MIDDLE:
            if session.can_move(pick.name):
                return self._object_drag(press, pick)
            if prey := self._prey_on(pick.name):
                return self._object_drag(press, prey)
            if not session.watching:
                title = session.game.world.things[pick.name].kind.title.lower()
                self.notices.say(f"The {title} is locked.", "lock", "refusal")
        if press.mug and press.button != MIDDLE and session.editor.is_open:
            return drags.MoveMug(session, self.picker, press.mug, start)
        if press.button == LEFT and camera.view != RIDING:
            # With all of a challenge in sight, the hand was after a piece and not the camera.
            desk = desk_top(session.game.world).box.corners().tolist()
            if session.game.progress and all(self.picker.pixel(x, y) for x, y in desk):
                return drags.Drag()
            return drags.Pan(camera, self.picker, start)
        return drags.Orbit(camera, self.window, start)

    def _prey_on(self, name: str) -> Pick | None:
        """A hand that reaches for a locked object with the prey on it means to take the prey."""
        session = self.session
        things = session.game.world.things
        for prey in things.values():
            is_free = prey.kind.behaviour == "prey" and prey.left and session.can_move(prey.name)
            look = self.view.looks.get(prey.name)
            # One that floats stays up while the toy shuffles a little way from under it.
            slack = prey.size[0] if look and look.perched else 0
            if is_free and things[name].box.distance(prey.x, prey.y) <= slack:
                return drags.pick_centre(prey)
        return None

    def _object_drag(self, press: Press, pick: Pick) -> drags.Drag:
        session, view, picker = self.session, self.view, self.picker
        thing = session.game.world.things[pick.name]
        role = thing.kind.behaviour
        # In a challenge it is first of all a piece, which must land where it is put.
        tugs = RIGHT if session.game.progress else LEFT
        if press.button == tugs and "grab" in thing.traits.gestures and not session.editor.is_open:
            return drags.Tug(session, picker, pick)
        plain = drags.CarryLoose if thing.traits.loose else drags.Carry
        kind = drags.CarryPrey if role == "prey" else plain
        carry = kind(session, view, picker, pick, press.pixel)
        if press.button == LEFT and role in _LEADERS and view.camera.view == TOP_DOWN:
            return drags.WithCamera(carry, view, press.pixel, press.covered)
        return carry
