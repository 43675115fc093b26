"""The band's performance: the room dims, spotlights swing, and the camera may sweep along it."""

import math
from collections.abc import Sequence

import numpy as np
from panda3d import core

from stampede.sim.units import DT
from stampede.view.director.shot import aimed
from stampede.view.director.subjects import Band
from stampede.view.frame import Frame
from stampede.view.looks.look import Look
from stampede.view.pose import Pose, blend
from stampede.view.render.geometry import Surface, see_through
from stampede.view.render.marks.lines import CIRCLE
from stampede.view.render.stage import Glow, Stage

DIMMING = 0.68
"""The share of the daylight that goes."""
_GELS = np.array([(1, 0.15, 0.35), (1, 0.62, 0.08), (0.05, 0.85, 0.7), (0.35, 0.3, 1)])
_MAX_BEAMS = 8
_FADE_TICKS = 40


def intensity(performance: range | None, ticks: float) -> float:
    """From 0 outside a performance to 1 within it, fading at both ends."""
    if not performance:
        return 0.0
    inside = min(ticks - performance.start, performance.stop - ticks)
    return min(max(inside / _FADE_TICKS, 0.0), 1.0)


def sweep(performance: range, ticks: float, band: Sequence[Look], home: Pose) -> Pose | None:
    """Down from `home`, along the band from left to right, and back."""
    share = (ticks - performance.start) / len(performance)
    if not (band and 0 < share < 1):
        return None
    players = [look.thing for look in band]
    subject = Band(performance, players, home.axes()[0])
    subject.pass_along(players, ticks)
    heading = home.heading + subject.heading(0) + subject.drift * share * len(performance) * DT
    # Fitted to a square, which a window of any shape holds.
    shot = aimed(subject, heading, subject.pitch, aspect=1)
    near = min(share, 1 - share, 0.18) / 0.18
    return blend(home, shot, near * near * (3 - 2 * near))


class Spotlights:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._root = stage.root.attach_new_node("spotlights")
        see_through(self._root, stage.shader("model.vert", "beam.frag"), "fixed", 5)
        add = core.ColorBlendAttrib  # What is already bright gains less, and never burns out.
        self._root.set_attrib(add.make(add.M_add, add.O_one_minus_fbuffer_color, add.O_one))
        # A cone from the unit circle up to (0, 0, 1), and then the disc that it stands on.
        rim = np.insert(CIRCLE[::3], 2, 0, axis=1)
        count, sides = len(rim) + 1, np.arange(len(rim))
        fan = np.column_stack([0 * sides, 1 + sides, 1 + (sides + 1) % len(rim)])
        points = np.vstack([(0, 0, 1), 0.85 * rim, (0, 0, 0), rim])
        uvs = [(0.3, 0), *[(0.07, 0)] * len(rim), (0.42, 0), *[(0.36, 1)] * len(rim)]
        self._beams = [
            Surface(self._root, "beam").set(points, [fan, fan + count], (0, 0, 1), uvs=uvs).node
            for _ in range(_MAX_BEAMS)
        ]
        self._root.stash()

    def update(self, frame: Frame, band: Sequence[Look]) -> list[Glow]:
        """Each player has one, which changes colour on the beat."""
        if not frame.show:
            self._root.stash()
            return []
        self._root.unstash()
        beats, glows = 0.0 if self._stage.calm else frame.beats, []
        for beam in self._beams[len(band) :]:
            beam.stash()
        for number, (beam, look) in enumerate(zip(self._beams, band, strict=False)):
            side, turn = max(*look.thing.size[:2], 0.12), math.pi * beats / 2 + 2.4 * number
            x, y = look.x + 0.35 * side * math.cos(turn), look.y + 0.35 * side * math.sin(turn)
            # One gel melts into the next, since a hard cut on each beat would flash.
            now, after = (_GELS[(math.floor(beats / 2) + number + n) % len(_GELS)] for n in (0, 1))
            colour = frame.show * (now + (after - now) * (beats / 2 % 1) ** 4)
            matrix = core.LMatrix4f(core.LMatrix4f.scale_mat(1.15 * side))
            lean = 0.5 * (frame.world.desk.width / 2 - x) + 0.15 * math.sin(turn / 2)
            matrix.set_row(2, core.LVecBase3f(lean, 0.1, 0.6 + look.thing.size[2]))
            matrix.set_row(3, core.LVecBase3f(x, -y, look.thing.z + 0.003))
            beam.set_mat(matrix)
            beam.set_shader_input("beam", tuple(colour.tolist()))
            beam.unstash()
            top = look.lift + look.thing.size[2]
            glows.append(Glow((x, y + side, top), (0.9 * colour).tolist(), 0.5))
        return glows
