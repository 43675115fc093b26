"""Sugar trails, as bands of arrowheads that lie on whatever walkers will cross."""

import numpy as np
from numpy.typing import NDArray

from stampede.sim.scene.scene import TrailSpec
from stampede.sim.world.view import WorldView
from stampede.view.frame import ViewState
from stampede.view.overlays.diagrams import herd_ink
from stampede.view.render.geometry import Surface, see_through
from stampede.view.render.marks.lines import Colour
from stampede.view.render.stage import Stage

_HALF_WIDTH, _CLEARANCE = 0.011, 0.003
"""It lies above a scale's pan."""
_WIDE_DESK = 2.2
"""A wider one is seen from farther off, so its trails are drawn wider."""
_ANY_HERD: Colour = (0.0, 0.66, 0.62, 1.0)


class Trails:
    def __init__(self, stage: Stage) -> None:
        self._surface = Surface(stage.root, "trails")
        self._shown: list[tuple[bytes, Colour]] = []
        see_through(self._surface.node, stage.shader("model.vert", "trail.frag"), "beans", 0)
        self._surface.node.set_two_sided(True)

    def update(self, world: WorldView, state: ViewState) -> None:
        trails, sketch, herd = list(world.trails), state.sketch, state.sketch_herd
        if len(sketch) > 1:
            points = tuple((x / world.desk.width, y / world.desk.depth) for x, y in sketch)
            trails.append(TrailSpec.model_construct(points=points, herd=herd))
        laid = [
            (samples, herd_ink(world, trail.herd) if trail.herd else _ANY_HERD)
            for trail in trails
            if len(samples := world.laid(trail)) > 1
        ]
        if (shown := [(samples.tobytes(), ink) for samples, ink in laid]) == self._shown:
            return
        self._shown = shown
        half_width = _HALF_WIDTH * max(world.desk.width / _WIDE_DESK, 1)
        rows, faces, count = [np.empty((0, 9))], [np.empty((0, 6), int)], 0
        for samples, ink in laid:
            rows.append(_band(samples, ink, half_width))
            faces.append(count + 2 * np.arange(len(samples) - 1)[:, None] + (0, 1, 3, 0, 3, 2))
            count += 2 * len(samples)
        table = np.concatenate(rows)
        self._surface.set(table[:, :3], np.vstack(faces), (0, 0, 1), table[:, 3:7], table[:, 7:])


def _band(samples: NDArray[np.float64], ink: Colour, half_width: float) -> NDArray[np.float64]:
    """Two rows for each sample: a point in Panda's axes, the ink, and how far along and across."""
    middle = samples * (1, -1, 1) + (0, 0, _CLEARANCE)
    side = np.cross(np.gradient(middle, axis=0), (0, 0, 1))
    side *= half_width / np.maximum(np.linalg.norm(side, axis=1, keepdims=True), 1e-9)
    run = np.linalg.norm(np.diff(middle, axis=0, prepend=middle[:1]), axis=1).cumsum()
    rows = np.empty((len(samples), 2, 9))
    rows[:, 0, :3], rows[:, 1, :3], rows[..., 3:7] = middle - side, middle + side, ink
    rows[..., 7], rows[..., 8] = run[:, None] / half_width, (-1, 1)
    return rows.reshape(-1, 9)
