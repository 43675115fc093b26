"""Which keys are down, and what each does."""

from collections.abc import Callable, Mapping

from stampede.app.keys.actions import Action
from stampede.app.keys.keymap import Keymap
from stampede.view.camera import CameraRig

MODIFIERS = ("shift", "control", "meta", "alt")
_FIRST_REPEAT, _NEXT_REPEAT = 0.5, 0.05
"""Seconds. The system repeats no key by its position, so all repeats are timed here."""

Handlers = Mapping[str, Callable[[], object]]
"""By the action's name. Those that steer the camera have none."""


class Keyboard:
    def __init__(self, keymap: Keymap, handlers: Handlers) -> None:
        self._keymap, self._handlers = keymap, handlers
        self.modifiers: set[str] = set()
        self._held: dict[str, str] = {}
        """The action that each key began."""
        self._tapped: set[str] = set()
        self._repeating: str | None = None
        self._wait = 0.0

    @property
    def shift(self) -> bool:
        return "shift" in self.modifiers

    @property
    def control(self) -> bool:
        """Or a Mac's Command. Not AltGr, which Windows reports as Control and Alt."""
        return bool(self.modifiers & {"control", "meta"}) and "alt" not in self.modifiers

    def action_for(self, key: str) -> Action | None:
        if self.modifiers >= {"control", "alt"}:
            return None
        return self._keymap.action_for(key, control=self.control, shift=self.shift)

    def begin(self, key: str, action: Action) -> None:
        self._held[key] = action.name
        self._tapped.add(action.name)
        self._repeating, self._wait = key if action.repeats else None, _FIRST_REPEAT
        if handler := self._handlers.get(action.name):
            handler()

    def release(self, key: str) -> None:
        self._held.pop(key, None)
        if key in self.modifiers:
            self.modifiers.remove(key)
            self._repeating = None

    def stop(self) -> None:
        """End what the held keys began."""
        self._held.clear()
        self._tapped.clear()

    def carry_on(self, camera: CameraRig, seconds: float) -> None:
        """Once a frame, for the keys that are down or were tapped within it."""
        self._steer(camera, seconds, {*self._held.values(), *self._tapped})
        name = self._held.get(self._repeating or "")
        fresh, self._tapped = name in self._tapped, set()
        if name and not fresh:
            self._wait -= seconds
            if self._wait <= 0:
                self._wait = _NEXT_REPEAT
                self._handlers[name]()

    def _steer(self, camera: CameraRig, seconds: float, active: set[str]) -> None:
        step = seconds * (2.5 if self.shift else 1)

        def axis(less: str, more: str) -> float:
            return step * ((more in active) - (less in active))

        slide = 0.3 * axis("pan_left", "pan_right"), 0.3 * axis("pan_back", "pan_forward")
        if any(slide):
            camera.pan(*slide)
        if rise := axis("lower", "raise"):
            camera.raise_by(0.7 * rise)
        if turn := axis("look_left", "look_right"):
            camera.orbit(80 * turn)
        if closer := axis("zoom_out", "zoom_in"):
            camera.zoom(2.5**closer)
