"""A show's gauges and ghosts, its widening view, and its ending."""

import math
from collections.abc import Mapping

import numpy as np

from stampede.sim.world.readings import ShowReading
from stampede.view.frame import Frame, ViewState
from stampede.view.framing import OVERVIEW, stage_in_use
from stampede.view.inks import ALARM
from stampede.view.looks.look import Look
from stampede.view.render.marks.lines import Lines
from stampede.view.render.stage import Stage
from stampede.view.show.gauges import Gauges, gauges_of
from stampede.view.show.ghosts import Ghosts

_TICKS_A_READING = 10
_NEWS = frozenset(("foretell", "arrive", "hungrier", "countdown", "over"))
_BOW = ((0.5, 1.1, 1.7, 2.3), (0, 1, 1, 0))
"""Seconds since the end, and how deep the band's bow is."""
_CURTAIN_SECONDS = 3.5
_VISIT = 2.3
"""From how far the camera looks at the toy that ended the show."""


class ShowView:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.gauges, self.ghosts = Gauges(stage), Ghosts(stage)
        self._show: ShowReading | None = None
        self._read_at: object = None
        self._framed: object = None
        self._culprit: str | None = None
        self._since_the_end = 0.0
        self._is_stale, self._marked_for = True, object()

    def direct(self, frame: Frame, state: ViewState, looks: Mapping[str, Look]) -> None:
        """Before the camera and the looks move."""
        world, camera = frame.world, self._stage.camera
        for event in frame.events:
            if event.kind == "arrive" and event.name in looks:
                looks[event.name].drop_in(frame.until_beat_after(event))
        moment = world.tick // _TICKS_A_READING, id(world.scene), len(looks), world.show_is_over
        if moment != self._read_at or any(event.kind in _NEWS for event in frame.events):
            self._read_at, self._show, self._is_stale = moment, world.show, True
        show = self._show
        # The desk must not slide under a drag.
        if (framed := show and (show.stage, show.ghosts, len(looks))) != self._framed and not (
            state.route_sketch or state.lifted
        ):
            self._framed = framed
            camera.reframe(stage=stage_in_use(world, show) if show else None)
        if (culprit := show.culprit if show else None) != self._culprit:
            self._culprit, self._since_the_end = culprit, 0.0
            if not culprit:
                camera.set_view(OVERVIEW)
            elif culprit in looks and not state.calm:
                toy = looks[culprit].thing
                camera.visit(toy.x, toy.y, (toy.z + toy.top) / 2, _VISIT)
        elif not (culprit or state.curtain_call or self._since_the_end):
            return
        is_bowing = bool(culprit or state.curtain_call)
        self._since_the_end = (self._since_the_end + frame.dt) * is_bowing
        if state.curtain_call:
            self._since_the_end = self._since_the_end % _CURTAIN_SECONDS or _CURTAIN_SECONDS
        for name, look in looks.items():
            bows = is_bowing and look.thing.traits.living and name != culprit
            share = float(np.interp(self._since_the_end, *_BOW)) * bows
            look.bow = share * share * (3 - 2 * share)

    def update(self, frame: Frame, state: ViewState, lines: Lines) -> None:
        world, show = frame.world, None if frame.is_scenic else self._show
        heading = round(self._stage.camera.pose.heading)
        marked_for = not show, state.chosen_herd, state.route_sketch, world.routes, heading
        if self._is_stale or marked_for != self._marked_for:
            self._is_stale, self._marked_for = False, marked_for
            gauges = gauges_of(world, show.countdowns, state) if show else {}
            if show and show.over:  # Only the reason is left.
                gauges = {toy: it for toy, it in gauges.items() if toy.name == show.culprit}
            self.gauges.show(world, gauges, heading)
        due = 0.0
        if show and show.ghosts and (spec := world.scene.show):
            timeline, tick = world.song.timeline, world.tick - 1
            start, end = timeline.tick_of_bar(timeline.bar_at(tick)), timeline.next_bar(tick + 1)
            to_go = show.bars_to_arrival - (tick - start) / max(end - start, 1)
            due = min(max(1 - to_go / spec.bars_of_notice(show.arrivals + 1), 0), 1)
        self.ghosts.update(frame, show.ghosts if show else (), due, lines)
        for name in show.countdowns if show else ():
            if self._culprit in (None, name):
                self._ripple(frame, name, lines)

    def _ripple(self, frame: Frame, name: str, lines: Lines) -> None:
        """Rings close in on a silent toy, which draws the eye from anywhere on the desk."""
        if toy := frame.world.things.get(name):
            phase = 0.0 if self._stage.calm else frame.seconds % 1
            for share in (phase, (phase + 0.5) % 1):
                radius = 0.6 * math.hypot(*toy.size[:2]) + 0.17 * (1 - share)
                lines.circle(toy.x, toy.y, radius, (*ALARM[:3], share), 3 + 5 * share, z=toy.z)
