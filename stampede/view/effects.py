"""Sparks, notes, snores, dust and confetti: what lets the game be read with the sound off."""

import math
import zlib
from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stampede.sim.desk.thing import IN_TUNE
from stampede.sim.events import Event
from stampede.sim.herd.thunder import thunder_of
from stampede.sim.kinds.meters import crowd_at
from stampede.sim.units import BOID_RADIUS, DT
from stampede.sim.world.view import HerdView
from stampede.view.camera import CameraRig
from stampede.view.frame import Frame
from stampede.view.looks.look import Look
from stampede.view.looks.lures import PredatorLook
from stampede.view.looks.machines import colour_of_note
from stampede.view.render.geometry import srgb
from stampede.view.render.marks.particles import DRAG, Particles, Sprite
from stampede.view.render.stage import Stage

_BRIGHT = np.array(
    [(1, 0.33, 0.36), (1, 0.62, 0.1), (0.1, 0.74, 0.66), (0.26, 0.56, 1), (0.72, 0.42, 1)]
)
_GREY = (0.36, 0.35, 0.38)
_CLOUD = (1.0, 0.97, 0.9)
_GOLD = (1.0, 0.8, 0.2)
_DROWSY = (0.42, 0.47, 0.78)

_NOTE_SECONDS = 2.0
_SNORE_SECONDS = 2.4
_SPARK_SECONDS = 0.5
_TICKS_BETWEEN_SPARKS = 5
_CONFETTI = 400
_SINGERS = 3

_PUFFS_A_SECOND = 26
_DUST_SECONDS = 2.2
_SAND = np.array([0.93, 0.8, 0.64])


class Effects:
    def __init__(self, stage: Stage) -> None:
        self.particles = Particles(stage)
        self._random = np.random.default_rng(0)
        self._tick: int | None = None
        self._sparked: dict[str, int] = {}

    def update(self, frame: Frame, looks: Mapping[str, Look], camera: CameraRig) -> None:
        self.particles.advance(frame.dt)
        tick = frame.world.tick
        since = self._tick if self._tick is not None and self._tick <= tick else -1
        self._tick = tick
        self._sparked = {
            name: when
            for name, when in self._sparked.items()
            if 0 <= tick - when < _TICKS_BETWEEN_SPARKS
        }
        for event in frame.events:
            if event.kind == "won":
                self._celebrate(frame.age(event), camera)
            elif event.kind == "chime" and event.name in looks:
                self._ring(looks[event.name], (frame.ticks - event.tick) * DT)
            elif event.kind == "caught":
                self._puff((event.x, event.y, event.z + BOID_RADIUS), 0.028, 7, frame.age(event))
            elif event.kind == "stomp" and isinstance(look := looks.get(event.name), PredatorLook):
                reach = look.stomp_reach(frame)
                self._puff((event.x, event.y, look.thing.z), reach, 30, frame.age(event))
            elif event.kind == "arrive" and event.name in looks:
                thing, wait = looks[event.name].thing, frame.until_beat_after(event)
                self._puff((thing.x, thing.y, thing.z), 0.08 + max(thing.size[:2]) / 2, 18, -wait)
            elif event.kind == "charge" and event.name in looks:
                self._pass_charge(frame, looks[event.name], frame.age(event))
            elif event.kind == "touch" and frame.world.scene.show:
                continue  # Its sparks would be taken for charges.
            elif event.name in looks and frame.age(event) < 2 * _SPARK_SECONDS:
                self._answer(event, looks[event.name], frame.age(event))
        timeline = frame.world.song.timeline
        first, last = (
            math.floor(timeline.beats_at(moment) + 1e-6)
            for moment in (max(since, tick - _NOTE_SECONDS / DT), tick)
        )
        # In a show they take turns, or their notes would bury the routes.
        turns = math.ceil(len(looks) / _SINGERS) if frame.world.scene.show else 1
        for number, look in enumerate(looks.values()):
            if look.thing.playing:
                for beat in range(first + 1, last + 1):
                    if (beat + number) % turns == 0:
                        self._sing(look, beat, (tick - timeline.tick_of_beat(beat)) * DT)
            elif look.snores and not look.thing.moving:
                offset = zlib.crc32(look.thing.name.encode()) % 200
                for breath in _multiples(50, since + offset, tick + offset, _SNORE_SECONDS):
                    if breath % 4:
                        self._snore(look, breath % 4, (tick + offset - breath * 50) * DT)
        for herd in frame.world.herds:
            raise_dust(self.particles, herd, tick - since if since >= 0 else 0, self._random)
        self.particles.show()

    def _answer(self, event: Event, look: Look, age: float) -> None:
        if event.kind == "touch" and look.thing.traits.living:
            if event.tick - self._sparked.get(event.name, -99) >= _TICKS_BETWEEN_SPARKS:
                self._sparked[event.name] = event.tick
                self._spark(event, look, age)
        elif event.kind == "swat":
            self._burst(tuple(look.thing.state.target.tolist()), _BRIGHT[0], age)
        elif event.kind == "call":
            self.particles.launch(
                Sprite.NOTE,
                look.crown,
                [(-0.09, 0, 0.17), (0.09, 0, 0.2)],
                _BRIGHT[2],
                size=0.022,
                life=1.2,
                age=(age, age - 0.13),
            )
        elif event.kind == "hungrier":
            self._burst((look.x, look.y, look.lift), _BRIGHT[1], age)
            self.particles.launch(
                Sprite.BOLT, look.crown, (0, 0, 0.2), _GOLD, size=0.055, life=2.0, age=age
            )
        elif event.kind == "eaten":
            self._burst((look.x, look.y, look.lift), (1, 1, 1), age)
        elif event.kind in ("wake", "in_tune"):
            turn = np.linspace(0, math.tau, 14, endpoint=False)
            rise = self._random.uniform(0.5, 1.1, len(turn))
            self.particles.launch(
                Sprite.SPARK,
                (look.x, look.y, look.lift + 0.65 * look.thing.size[2]),
                0.36 * np.column_stack([np.cos(turn), np.sin(turn), rise]),
                _GOLD if event.kind == "wake" else self._bright(len(turn)),
                size=0.017,
                life=2 * _SPARK_SECONDS,
                age=age,
                gravity=0.25,
                scale=_scale(look),
            )

    def _pass_charge(self, frame: Frame, look: Look, age: float) -> None:
        """A spark flies to a toy from the nearest spent boid."""
        nearest, start = math.inf, None
        for herd in frame.world.herds if age < _SPARK_SECONDS else ():
            if len(rows := np.flatnonzero(herd.spent)):
                gaps = np.hypot(herd.x[rows] - look.x, herd.y[rows] - look.y)
                if gaps.min() < nearest:
                    nearest, row = float(gaps.min()), rows[gaps.argmin()]
                    start = np.array([herd.x[row], herd.y[row], herd.z[row] + 2 * BOID_RADIUS])
        if start is not None and nearest < 0.2 + max(look.thing.size):
            way = (look.x, look.y, look.lift + 0.6 * look.thing.size[2]) - start
            speed = way * DRAG / -math.expm1(-DRAG * _SPARK_SECONDS)
            self.particles.launch(
                Sprite.BOLT, start, speed, _GOLD, size=0.017, life=_SPARK_SECONDS, age=age
            )

    def _burst(self, position: ArrayLike, colour: ArrayLike, age: float) -> None:
        """A ring of sparks along the ground."""
        turn = np.linspace(0, math.tau, 16, endpoint=False)
        away = 0.45 * np.column_stack([np.cos(turn), np.sin(turn), 0.45 + 0 * turn])
        self.particles.launch(
            Sprite.SPARK, position, away, colour, size=0.014, life=_SPARK_SECONDS, age=age
        )

    def _puff(self, position: ArrayLike, radius: float, count: int, age: float) -> None:
        """A ring of little clouds that rolls out to about a radius."""
        turn, random = np.linspace(0, math.tau, count, endpoint=False), self._random
        away = np.column_stack([np.cos(turn), np.sin(turn), random.uniform(0.05, 0.2, count)])
        self.particles.launch(
            Sprite.PUFF,
            position,
            DRAG * radius * away * random.uniform(0.85, 1.05, (count, 1)),
            _CLOUD,
            size=(0.009 + 0.045 * radius) * random.uniform(0.7, 1.3, count),
            life=random.uniform(0.45, 0.75, count),
            age=age,
        )

    def _ring(self, look: Look, age: float) -> None:
        """A chime is announced early, so its note may have to wait."""
        self.particles.launch(
            Sprite.NOTE,
            (look.x, look.y, look.lift + 0.02),
            (0, 0, 0.16),
            srgb(colour_of_note(look.thing.keys.note)),
            size=0.02,
            life=1.0,
            age=age,
        )

    def _spark(self, event: Event, look: Look, age: float) -> None:
        """Fly up from the side of the object. A crowd makes a fountain of them, all round it."""
        box, crowd = look.thing.box, crowd_at(look.thing)
        turn = self._random.uniform(0, math.tau)
        if math.hypot(event.x - box.x, event.y - box.y) > 0.005:
            turn = math.atan2(event.y - box.y, event.x - box.x)
        count = 1 + round(crowd * (1 if look.thing.in_tune else 5))
        turns = turn + np.linspace(0, math.tau, count, endpoint=False)
        turns[1:] += self._random.normal(0, 0.5, count - 1)
        away = np.column_stack([np.cos(turns), np.sin(turns), 0 * turns])
        farthest = 1.2 * max(box.half_width, box.half_depth)
        reach = [[min(box.reach(ux, uy), farthest)] for ux, uy, _ in away.tolist()]
        self.particles.launch(
            Sprite.SPARK,
            away * reach + (box.x, box.y, look.lift + 0.015),
            self._random.normal(0.08 * away + (0, 0, 0.3 + 0.3 * crowd), 0.06),
            _GOLD,
            size=self._random.uniform(0.008, 0.013, count) * (1 + 0.5 * crowd),
            life=_SPARK_SECONDS,
            age=age,
            gravity=0.6,
            scale=_scale(look),
        )

    def _sing(self, look: Look, beat: int, age: float) -> None:
        thing = look.thing
        # Towards the top of the meter, more and more of the notes come out true.
        true = self._random.random() < np.interp(thing.music, (0.5, IN_TUNE), (0, 1))
        side = 1 if beat % 2 else -1
        shape = Sprite.BEAMED_NOTES if beat % 3 == 0 else Sprite.NOTE
        self.particles.launch(
            shape if true else Sprite.CROOKED_NOTE,
            (look.x + 0.4 * side * thing.size[0], look.y, look.lift + 0.85 * thing.size[2]),
            self._random.normal((0.1 * side, 0, 0.12 if true else 0.1), 0.02),
            self._bright(1) if true else _GREY,
            size=0.027 if true else 0.023,
            life=_NOTE_SECONDS,
            age=age,
            gravity=-0.025 if true else 0.05,
            scale=_scale(look),
        )

    def _snore(self, look: Look, count: int, age: float) -> None:
        width, _, height = look.thing.size
        self.particles.launch(
            Sprite.SNORE,
            (look.x + 0.36 * width, look.y, look.lift + 0.85 * height),
            (0.055, 0, 0.03),
            _DROWSY,
            size=0.0165 - 0.003 * count,
            life=_SNORE_SECONDS,
            age=age,
            gravity=-0.026,
            scale=_scale(look),
        )

    def _celebrate(self, age: float, camera: CameraRig) -> None:
        """Two fountains of confetti, which frame whatever is in view and leave it in sight."""
        pose, random = camera.pose, self._random
        span = 1.27 * camera.half_extent[0] * pose.distance
        right = pose.axes()[0]
        aside = np.outer(random.choice((-1, 1), _CONFETTI), right)
        self.particles.launch(
            Sprite.CONFETTI,
            np.array([pose.x, pose.y, 0]) + 0.72 * span * aside,
            span * (random.normal((0, 0, 1.0), (0.24, 0.24, 0.3), (_CONFETTI, 3)) - 0.3 * aside),
            self._bright(_CONFETTI),
            size=span * random.uniform(0.007, 0.011, _CONFETTI),
            life=random.uniform(3, 4.5, _CONFETTI),
            age=age - random.uniform(0, 0.6, _CONFETTI),
            gravity=0.2 * span,
        )

    def _bright(self, count: int) -> NDArray[np.float64]:
        return _BRIGHT[self._random.integers(len(_BRIGHT), size=count)]


def _scale(look: Look) -> float:
    """A giant toy gives off giant notes."""
    width, _, height = look.thing.size
    return max(math.sqrt(width * height) / 0.19, 1.0)


def _multiples(period: int, after: int, until: int, seconds: float) -> range:
    """Which multiples of a period came in a span of ticks, looking back no more than `seconds`."""
    return range(max(after, until - round(seconds / DT)) // period + 1, until // period + 1)


def raise_dust(
    particles: Particles, herd: HerdView, ticks: int, random: np.random.Generator
) -> None:
    """For so many ticks just past. Puffs rise from boids at random, and so where they crowd."""
    if not (thunder := thunder_of(herd)):
        return
    seconds = min(ticks * DT, _DUST_SECONDS)
    rows = random.integers(herd.count, size=random.poisson(_PUFFS_A_SECOND * thunder * seconds))
    speeds = np.hypot(herd.vx[rows], herd.vy[rows])
    rows = rows[random.random(len(rows)) < speeds / 0.3]
    if not len(rows):
        return
    size = 0.15 * BOID_RADIUS * np.sqrt(herd.count) * random.uniform(0.6, 1.3, len(rows))
    particles.launch(
        Sprite.DUST,
        np.column_stack([herd.x[rows], herd.y[rows], herd.z[rows]]),
        np.column_stack([0.6 * herd.vx[rows], 0.6 * herd.vy[rows], 1.2 * size]),
        _SAND * random.uniform(0.88, 1.04, (len(rows), 1)),
        size=size,
        life=_DUST_SECONDS,
        age=random.uniform(0, seconds, len(rows)),
    )
