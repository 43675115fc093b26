"""Chooses each shot from what has just happened, and cuts on the bar. It only reads the game."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from stampede.sim.events import Event
from stampede.sim.units import DT
from stampede.sim.world.view import WorldView
from stampede.view.director import subjects
from stampede.view.director.shot import Shot
from stampede.view.director.subjects import Band, Crowd, Desk, Leap, Player, Ride, Subject, Topple
from stampede.view.framing import FROM_MUG, TOP_DOWN
from stampede.view.pose import Pose, blend

CAMERAS = ("auto", "follow", "orbit", "ride")

_NEWS = {"wake": 5.0, "arrive": 5.0, "in_tune": 3.2, "warn": 3.2, "crouch": 3.2, "on": 2.4}
"""How much an event makes its object worth a shot. The herd is worth about 2."""
_NEWS_SECONDS = 5.0
_URGENT = 3.0
"""What is worth more may cut a shot short."""
_SHORTEST, _USUAL, _LONGEST = 1.5, 3.4, 8.0
"""Seconds, after which a shot ends at the next bar: for what is urgent, as a rule, and always."""
_STALE_SECONDS = 14.0
"""What has been shown takes about so long to be of interest again."""
_HEADINGS = (-20.0, 24.0, -32.0, 12.0, -10.0, 32.0)
_PITCHES: dict[int | None, float] = {TOP_DOWN: 84.0, FROM_MUG: 11.0}
_ORBIT = 15.0
"""Degrees a second."""


class Director:
    """Call `watch` after every step. The same steps of the same game give the same shots.

    `view` 2 or 3 has it film from above or from low down. A time-lapse has a `pace` above 1, and
    there `auto` holds the whole desk, since bars go by too quickly to cut on.
    """

    def __init__(self, camera: str = "auto", view: int | None = None, pace: float = 1.0) -> None:
        self._camera, self._view, self._pace = camera, view, pace
        self.shot: Shot | None = None
        self._tick = self._cuts = 0
        self._before: tuple[int, Pose] | None = None
        self._news: dict[str, Event] = {}
        self._shown: dict[tuple[str, ...], int] = {}
        self._performance = range(0)

    def watch(
        self, world: WorldView, events: Sequence[Event], aspect: float, alpha: float = 1.0
    ) -> Pose:
        """Where the camera is, `alpha` of the way from the last tick to this."""
        tick, since, self._tick = world.tick, self._tick, world.tick
        if tick < since:  # Another game.
            self.shot, self._news, self._shown, self._performance = None, {}, {}, range(0)
        for event in events:
            if event.kind in _NEWS:
                self._news[event.name] = event
            elif event.kind == "band":
                self._performance = world.song.performance(event.tick)
        may_cut = tick > since and world.song.timeline.next_bar(since + 1) <= tick
        if (may_cut or not self.shot) and (subject := self._next_subject(world, aspect)):
            self._cut_to(subject, world, aspect)
        elif self.shot and tick > since:
            self._before, played = (since, self.shot.pose), (tick - since) * DT
            self.shot.follow(world, aspect, played / self._pace, played)
        assert self.shot
        if self._before is None or alpha == 1:
            return replace(self.shot.pose)
        return blend(self.shot.pose, self._before[1], (1 - alpha) / (tick - self._before[0]))

    def _cut_to(self, subject: Subject, world: WorldView, aspect: float) -> None:
        if self.shot:
            self._shown[self.shot.subject.name] = world.tick
        subject.find(world, 0.0)
        heading = subject.heading(_HEADINGS[self._cuts % len(_HEADINGS)])
        # An upright picture has room for more of the desk, and would else be half wall.
        pitch = subject.pitch * float(np.interp(aspect, (0.56, 1.5), (1.35, 1)))
        self.shot = Shot(subject, world, aspect, heading, _PITCHES.get(self._view, pitch))
        self._cuts, self._before = self._cuts + 1, None

    def _next_subject(self, world: WorldView, aspect: float) -> Subject | None:
        """None to stay with the present one."""
        shot = self.shot
        if self._camera != "auto" or self._pace > 1:
            return None if shot else self._held(world, aspect)
        if world.tick in self._performance and (band := subjects.band_of(world)):
            is_on = shot and isinstance(shot.subject, Band)
            return None if is_on else Band(self._performance, band)
        offers = [
            (worth * self._freshness(subject, world.tick), subject)
            for worth, subject in self._offers(world, aspect)
        ]
        if shot is None:
            return max(offers, key=lambda offer: offer[0])[1]
        present = shot.subject.name
        others = [offer for offer in offers if offer[1].name != present]
        worth, best = max(others, key=lambda offer: offer[0])
        staying = max((worth for worth, it in offers if it.name == present), default=0.0)
        if isinstance(shot.subject, Topple | Leap) and staying > _URGENT:
            length = _LONGEST if isinstance(shot.subject, Topple) else _USUAL
        else:
            is_short = worth > max(_URGENT, staying) or not staying or not shot.start
            length = _SHORTEST if is_short else _USUAL
        return best if shot.seconds >= length else None

    def _held(self, world: WorldView, aspect: float) -> Subject:
        herd = subjects.largest_herd(world)
        if self._camera in ("follow", "ride"):
            follow = Crowd("herd", herd, _share_for(aspect))
            subject: Subject = Ride(herd) if self._camera == "ride" else follow
            subject.drift = 0.0
        else:
            subject = Desk()
            subject.drift, subject.arc = (
                (_ORBIT, math.inf) if self._camera == "orbit" else (0.6, 30)
            )
        return subject

    def _offers(self, world: WorldView, aspect: float) -> Iterator[tuple[float, Subject]]:
        """All that could be filmed now, and how much each is worth."""
        largest = subjects.largest_herd(world)
        yield 1.7 if aspect > 1.2 else 0.4, Desk()
        yield 2.2 if largest.count else 1.0, Crowd("herd", largest, _share_for(aspect))
        for herd in world.herds:
            if herd.count >= 20 and not herd.flies:
                yield 2.3 if herd.name == largest.name else 1.8, Crowd("close", herd)
            elif herd.count >= 100:
                yield (2.0, Ride(herd)) if herd.name == largest.name else (1.0, Crowd("herd", herd))
            if len(subjects.leaping(world, herd)) >= max(3, 0.01 * len(subjects.watched(herd))):
                yield 4.2, Leap(herd)
        if moving := subjects.tumbling(world):
            yield 3.0 + 0.5 * min(len(moving), 5), Topple()
        self._news = {
            name: event
            for name, event in self._news.items()
            if (world.tick - event.tick) * DT < _NEWS_SECONDS
        }
        for thing in world.things.values():
            worth = _NEWS[self._news[thing.name].kind] if thing.name in self._news else 0.0
            if thing.traits.living:
                is_stirring = thing.touches and not thing.moving
                worth = max(worth, 3.4 if is_stirring else 0.9 + 0.8 * thing.moving)
            if worth and not thing.traits.loose:
                yield worth, Player(thing)

    def _freshness(self, subject: Subject, tick: int) -> float:
        """Less for what was shown lately, and for another shot of the same kind."""
        present = self.shot.subject if self.shot else None
        if present and subject.name == present.name:
            return 1.0
        ago = (tick - self._shown.get(subject.name, -math.inf)) * DT
        is_alike = type(subject) is type(present)
        return (1 - 0.8 * math.exp(-ago / _STALE_SECONDS)) * (0.65 if is_alike else 1)


def _share_for(aspect: float) -> float:
    """Of a herd, as much as a picture of this shape holds with its boids still large."""
    return min(0.5 * aspect, 0.8)
