"""One unbroken shot: it keeps its subject in the picture and unhidden, and the camera clear."""

import itertools
import math
from collections.abc import Collection
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from stampede.sim.world.view import WorldView
from stampede.view.director.subjects import Points, Subject
from stampede.view.pose import Pose

_LOOK_TICKS = 6
"""The subject is sought so often, and the camera glides in between."""
_RATES = np.array([5.0, 5.0, 4.0, 4.5, 7.0, 4.0])
"""How quickly x, y, z, heading, pitch and the distance's logarithm ease, in each of two stages."""
_LAG = 2 / _RATES[0]
_CLOSING = 0.35
"""The distance may grow at once, but shrinks by at most this share in a second."""
_DODGES = np.array([*itertools.product((0, -15, 15, -32, 32, -55, 55), (0, 8, 18, 32, 50))], float)
"""Changes of heading and pitch that may get round what is in the way."""
_EFFORT = np.hypot(*(_DODGES * (1.7, 1)).T) / 330
"""The share of the subject that each must bring into sight to be worth it.

Going round costs more, since the subject may run on round the same thing."""
_STEEPEST = 86.0
_QUICKEST = 115.0
"""Degrees a second, of heading and of pitch."""
_CLEAR, _WELL_CLEAR = 0.03, 0.1
"""Metres between the camera and any box: at the least, and as it is planned."""


class Scenery:
    """All that could hide a subject or hold the camera, as a table of upright boxes."""

    def __init__(self, world: WorldView, but: Collection[str]) -> None:
        solids = [(mug.solid, True) for mug in world.mugs.values()]
        for thing in world.things.values():
            if thing.left:
                solids += [(solid, thing.name not in but) for solid in thing.solids]
        rows = [(*it.box, it.base, it.top, it.slope, hides) for it, hides in solids]
        self._all = np.reshape(rows, (-1, 9))
        self._hiding = self._all[(self._all[:, 8] > 0) & (self._all[:, 6] - self._all[:, 5] > 0.01)]

    def seen(self, eyes: Points, points: Points) -> NDArray[np.float64]:
        """For each eye, the share of the points that it can see."""
        start = _outside(self._hiding, eyes)[:, :, None]
        end = _outside(self._hiding, points)[:, None]
        # A line from an eye is inside a face from where it crosses it, or until then.
        crossing = start / np.where(start == end, 1e-12, start - end)
        enter = np.where(start > 0, np.where(end > 0, 2, crossing), 0).max(axis=0)
        leave = np.where(end > 0, np.where(start > 0, -1, crossing), 1).min(axis=0)
        return np.asarray(1 - (enter < leave).any(axis=2).mean(axis=1))

    def lowest(self, eyes: Points, margin: float) -> NDArray[np.float64]:
        """The least height for each eye. It slopes up to every box, and so never jumps."""
        beside = (_outside(self._all, eyes)[:4].max(axis=0) - margin).clip(0)
        return np.asarray(np.max(self._all[:, 6] + margin - 2 * beside, axis=1, initial=_CLEAR))


def _outside(table: NDArray[np.float64], points: Points) -> NDArray[np.float64]:
    """(6, points, boxes): how far each point is outside each face."""
    x, y, width, depth, angle, base, top, slope, _ = table.T
    dx, dy, z = points[:, :1] - x, points[:, 1:2] - y, points[:, 2:]
    cos, sin = np.cos(angle), np.sin(angle)
    across, along = dx * cos + dy * sin, dy * cos - dx * sin
    sides = across - width, -across - width, along - depth, -along - depth
    return np.array([*sides, base - z, z - top + slope * (along + depth)])


def fitted(subject: Subject, pose: Pose, aspect: float) -> Pose:
    """The pose, as far off as it must be to take in the subject."""
    halves = subject.fill * np.array(pose.half_extent(aspect))
    seen = (subject.framed() - (pose.x, pose.y, pose.z)) @ pose.axes().T
    needed = (np.abs(seen[:, ::2]) / halves).max(axis=1) - seen[:, 1]
    least = subject.least / math.sqrt(halves.prod()) * subject.fill
    return replace(pose, distance=max(float(needed.max()), least))


def aimed(subject: Subject, heading: float, pitch: float, aspect: float) -> Pose:
    """The pose from these angles that has the subject in the middle of the picture."""
    points = subject.framed()
    x, y, z = ((points.min(axis=0) + points.max(axis=0)) / 2).tolist()
    pose = fitted(subject, Pose(x, y, z, heading, pitch, 1, subject.fov), aspect)
    # What is nearer looks larger, so the middle of a box is not the middle of its picture.
    seen = (points - pose.eye()) @ pose.axes().T
    seen = seen[:, ::2] / seen[:, 1:2]
    off_centre = pose.distance * (seen.min(axis=0) + seen.max(axis=0)) / 2
    pose.x, pose.y, pose.z = ((x, y, z) + 0.8 * off_centre @ pose.axes()[::2]).tolist()
    return fitted(subject, pose, aspect)


class Shot:
    def __init__(
        self, subject: Subject, world: WorldView, aspect: float, heading: float, pitch: float
    ) -> None:
        """It begins from these angles, or from the nearest that give a clear sight."""
        self.subject, self.start = subject, world.tick
        self.seconds = 0.0
        """Of the film, so far."""
        self._aspect, self._pitch, self._looked = aspect, pitch, (world.tick, 0.0)
        self._drift = math.copysign(subject.drift, -heading)
        first = aimed(subject, heading, pitch, aspect)
        self._goal = np.array([first.x, first.y, first.z, heading, pitch, -np.inf])
        self._eased = np.array([self._goal, self._goal])
        self._look(world, 0.0)
        self._eased[:] = self._goal
        self._eased[:, :3] -= np.outer((0.5, 1), subject.velocity * _LAG)  # It is already moving.
        self._lift = 0.0
        self.pose = self._posed(1.0)

    def follow(self, world: WorldView, aspect: float, seconds: float, played: float) -> None:
        """So many `seconds` of the film have passed, and so many were `played` in the game."""
        self.seconds, self._aspect = self.seconds + seconds, aspect
        self._goal[3] += (self._drift + self.subject.turn(self._goal[3])) * seconds
        self._goal[3] = min(max(self._goal[3], -self.subject.arc), self.subject.arc)
        tick, then = self._looked
        if world.tick - tick >= _LOOK_TICKS:
            self._looked = world.tick, self.seconds
            self.subject.find(world, (self.seconds - then) * played / seconds)
            self._look(world, self.seconds - then)
        share = -np.expm1(-_RATES * seconds)
        self._eased[0] += share * (self._goal - self._eased[0])
        step = share * (self._eased[0] - self._eased[1])
        step[3:5] = step[3:5].clip(-_QUICKEST * seconds, _QUICKEST * seconds)
        self._eased[1] += step
        self.pose = self._posed(-math.expm1(-5 * seconds))

    def _look(self, world: WorldView, seconds: float) -> None:
        subject, goal = self.subject, self._goal
        self._scenery = scenery = Scenery(world, subject.parts)
        ahead = subject.velocity * _LAG
        aim = aimed(subject, goal[3], goal[4], self._aspect)
        goal[:3] = np.add((aim.x, aim.y, aim.z), ahead)
        # From where it points now, so that it draws back from what it cannot keep up with.
        now = self._pose_of(np.array([*self._eased[1, :3], *goal[3:5], 0]))
        needed = math.log(fitted(subject, now, self._aspect).distance)
        needed += math.log1p(subject.approach * math.exp(-self.seconds / 2))
        goal[5] = max(needed, goal[5] - _CLOSING * seconds)

        sample = subject.points[:: math.ceil(len(subject.points) / 12)]
        points = np.vstack(
            [sample + lead * np.maximum(ahead, (-np.inf, -np.inf, 0)) for lead in (0, 1, 2.5)]
        )
        pose = self._pose_of(goal)
        eyes = np.array([pose.eye(), np.add(pose.eye(), 2 * ahead)])
        seen = scenery.seen(eyes[:1], points)[0]
        if seen == 1:
            goal[4] -= min(goal[4] - self._pitch, 9 * seconds)
        if seen < 0.93 or any(eyes[:, 2] < scenery.lowest(eyes, _WELL_CLEAR)):
            angles = np.clip(goal[3:5] + _DODGES, (-subject.arc, 0), (subject.arc, _STEEPEST))
            eyes = np.array([replace(pose, heading=h, pitch=p).eye() for h, p in angles.tolist()])
            lowest = np.maximum(
                *(scenery.lowest(it, _WELL_CLEAR) for it in (eyes, eyes + 2 * ahead))
            )
            too_low = (lowest - eyes[:, 2]).clip(0) / pose.distance
            goal[3:5] = angles[(scenery.seen(eyes, points) - _EFFORT - 2 * too_low).argmax()]

    def _pose_of(self, values: NDArray[np.float64]) -> Pose:
        x, y, z, heading, pitch, farness = values.tolist()
        return Pose(x, y, z, heading, pitch, math.exp(farness), self.subject.fov)

    def _posed(self, share: float) -> Pose:
        """Eased up by `share` of the way to well clear, and at once to what is barely so."""
        pose = self._pose_of(self._eased[1])
        x, y, height = pose.eye()
        eye = np.array([(x, y, height)])
        least, better = (float(self._scenery.lowest(eye, it)[0]) for it in (_CLEAR, _WELL_CLEAR))
        self._lift += share * (max(better - height, 0) - self._lift)
        up = max(height + self._lift, least) - pose.z
        across = math.hypot(x - pose.x, y - pose.y)
        pose.pitch, pose.distance = math.degrees(math.atan2(up, across)), math.hypot(up, across)
        return pose
