"""A toy: it droops and breathes asleep, and awake it moves in its gait, on the beat.

The simulation moves and turns the toy. What is added here is only show. A model's named parts
move if it has them, and a scene's own model plays its own clips, or else moves as a whole.
"""

import math
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field

from stampede.sim.kinds.meters import crowd_at
from stampede.sim.scene.scene import Gait
from stampede.view.frame import Frame
from stampede.view.looks.look import Look, approach
from stampede.view.render.geometry import SUN, Node
from stampede.view.render.models.animation import Puppet
from stampede.view.render.models.own import own_model
from stampede.view.render.models.shipped import FAR, in_one_piece

Angles = tuple[float, float, float]
"""Heading, pitch and roll in degrees. A positive pitch bows forwards."""

_DROOP: dict[str, Angles] = {"head": (0, 11, 10)}
_LIMBS = [f"{side}_{limb}" for side in ("left", "right") for limb in ("arm", "foot", "hind")]
_PARTS = ("head", "tail", *_LIMBS)
_BREATH_SECONDS = 10 / 3
_BLINK_SECONDS = 0.12
_STILL: Angles = (0, 0, 0)


@dataclass
class GaitPose:
    """One moment of a gait."""

    rise: float
    """As a share of the toy's height."""
    stretch: float
    lean: Angles = _STILL
    parts: dict[str, Angles] = field(default_factory=dict)


def _bounce(beats: float) -> float:
    """0 on each beat, and 1 between."""
    return abs(math.sin(math.pi * beats))


def _squash(beats: float) -> float:
    """Squat on landing, and long in the air."""
    return 0.35 - (1 - _bounce(beats)) ** 2


def _arms(angle: float) -> dict[str, Angles]:
    return {"left_arm": (0, 0, angle), "right_arm": (0, 0, -angle)}


def _twirl(beats: float) -> GaitPose:
    sway, nod = math.cos(math.pi * beats), math.cos(math.tau * beats)
    head: Angles = (10 * math.sin(math.pi * beats), 4 * nod - 6, 15 * sway)
    parts = {"head": head, **_arms(8 - 16 * nod)}
    return GaitPose(0.04 * _bounce(beats), 0.08 * _squash(beats), (0, 0, 4 * sway), parts)


def _waddle(beats: float) -> GaitPose:
    sway = math.cos(math.pi * beats)
    parts = {
        "head": (0, -5, -8 * sway),
        "left_foot": (0, -22 * max(sway, 0), 0),
        "right_foot": (0, -22 * max(-sway, 0), 0),
        **_arms(8 + 38 * _bounce(beats)),
    }
    return GaitPose(0.04 * abs(sway), 0.07 * _squash(beats), (7 * sway, 0, 11 * sway), parts)


def _trot(beats: float) -> GaitPose:
    stride = 28 * math.cos(math.tau * beats)
    parts = {
        "head": (0, 6 * math.cos(math.tau * beats) - 8, 7 * math.sin(math.pi * beats)),
        "tail": (0, 0, 32 * math.sin(2 * math.tau * beats)),
        "left_foot": (0, stride, 0),
        "right_hind": (0, stride, 0),
        "right_foot": (0, -stride, 0),
        "left_hind": (0, -stride, 0),
        **_arms(8 + 30 * _bounce(2 * beats - 0.3)),
    }
    return GaitPose(0.06 * _bounce(2 * beats), 0.06 * _squash(2 * beats), (0, stride / 9, 0), parts)


def _hop(beats: float) -> GaitPose:
    tilt = 11 * math.sin(math.pi * beats)
    return GaitPose(0.24 * _bounce(beats), 0.2 * _squash(beats), (0, 0, tilt), _arms(tilt))


GAITS: dict[Gait, Callable[[float], GaitPose]] = {
    "twirl": _twirl,
    "waddle": _waddle,
    "trot": _trot,
    "hop": _hop,
}


class ToyLook(Look):
    contact = 0.85
    snores = True

    def build(self) -> None:
        super().build()
        self._body = self.node.attach_new_node("body")
        self.model.reparent_to(self._body)
        ours = self.thing.kind.model is None
        found = {name: self.model.find(f"**/{name}") for name in _PARTS if ours}
        self._parts = {name: part for name, part in found.items() if not part.is_empty()}
        self._open_eyes = self.model.find_all_matches("**/awake")
        self._shut_eyes = self.model.find_all_matches("**/asleep")
        for eyes in (*self._open_eyes, *self._shut_eyes) if ours else ():
            eyes.hide(SUN)
        self._puppet: Puppet | None = None
        if file := self.thing.kind.model:
            self._puppet = Puppet(own_model(self.assets[file], file), self.model, self.thing.kind)
        self._eyes_are_open: bool | None = None
        self._whole: Node | None = None
        self._awake = float(self.thing.moving)
        self._tickle = 0.0
        self._offset = zlib.crc32(self.thing.name.encode()) % 997 / 100

    def update(self, frame: Frame) -> None:
        thing, seconds = self.thing, frame.seconds + self._offset
        share = -math.expm1(-7 * frame.dt)
        self._awake = awake = approach(self._awake, thing.moving, share)
        tickle = (thing.touches > 0 and not thing.moving) * (1 + 1.5 * crowd_at(thing))
        self._tickle = approach(self._tickle, tickle, share)
        asleep = 1 - awake
        step = GAITS[thing.kind.gait](frame.beats)
        if self._puppet:
            self._puppet.update(frame, seconds, awake)
            if self._puppet.dances:
                step = GaitPose(0, 0.04 * _squash(frame.beats))
        breath = math.sin(math.tau * seconds / _BREATH_SECONDS)
        shiver = 2.5 * self._tickle * math.sin(38 * seconds)

        stretch = 1 + awake * step.stretch + asleep * 0.018 * (breath - 0.4)
        heading, pitch, roll = (awake * angle for angle in step.lean)
        self._body.set_pos_hpr_scale(
            (0, 0, awake * step.rise * thing.size[2]),
            (heading, pitch, roll + shiver),
            (stretch**-0.5, stretch**-0.5, stretch),
        )
        self._set_whole(
            self.is_far and thing.moving and thing.spec.kind in FAR and not self._puppet
        )
        if self._whole:
            return
        droop = asleep * (1 - 0.18 * breath)
        for name, part in self._parts.items():
            pairs = zip(step.parts.get(name, _STILL), _DROOP.get(name, _STILL), strict=True)
            part.set_hpr(*(awake * lively + droop * limp for lively, limp in pairs))
        self._set_eyes(thing.moving and seconds % 3.7 > _BLINK_SECONDS)

    def _set_whole(self, is_whole: bool) -> None:
        if is_whole and not self._whole:
            self._whole = in_one_piece(self.thing.spec.kind).copy_to(self._body)
            self._whole.set_transform(self.model.get_transform())
            self.model.stash()
        elif self._whole and not is_whole:
            self._whole.remove_node()
            self._whole = None
            self.model.unstash()

    def _set_eyes(self, are_open: bool) -> None:
        if are_open != self._eyes_are_open:
            self._eyes_are_open = are_open
            (self._open_eyes if are_open else self._shut_eyes).unstash()
            (self._shut_eyes if are_open else self._open_eyes).stash()
