"""One tick of some rigid bodies among the solids, by MuJoCo. It keeps no state between ticks."""

import functools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import mujoco
import numpy as np

from stampede.blobs.mesh import Floats
from stampede.sim.desk.boxes import Solid
from stampede.sim.physics.body import Shape
from stampede.sim.scene.settings import Desk
from stampede.sim.units import DT, GRAVITY

SUBSTEPS = 4
_DESK_THICKNESS = 0.2
_MODELS_KEPT = 8
Block = tuple[float, float, float, float]
"""A solid's half width, half depth, height and slope."""


class Engine:
    def __init__(self) -> None:
        # Each game has its own, since two games may step on two threads.
        self._built = functools.lru_cache(_MODELS_KEPT)(_build)
        self.last: tuple[Any, Any] | None = None
        """The model and data of the latest tick."""

    def step(
        self, desk: Desk, solids: Sequence[Solid], shapes: tuple[Shape, ...], motion: "Motion"
    ) -> list[tuple[int, int]]:
        """Change `pose` and `velocity` in place. Return each body and solid that then touch."""
        model, data = self.last = self._built(
            desk.width, desk.depth, tuple(map(_block, solids)), shapes
        )
        mujoco.mj_resetData(model, data)
        places = np.array([_place(solid) for solid in solids]).reshape(-1, 7)
        data.mocap_pos[:], data.mocap_quat[:] = places[:, :3], places[:, 3:]
        data.qpos[:], data.qvel[:] = motion.pose.ravel(), motion.velocity.ravel()
        data.xfrc_applied[-len(shapes) :] = motion.load
        mujoco.mj_step(model, data, SUBSTEPS)
        motion.pose[:], motion.velocity[:] = data.qpos.reshape(-1, 7), data.qvel.reshape(-1, 6)
        # The desk is geom 0, the solids come next, and then the bodies.
        pairs, first_body = np.sort(data.contact.geom, axis=1), len(solids) + 1
        pairs = pairs[(pairs[:, 0] > 0) & (pairs[:, 0] < first_body)]
        return sorted({(body - first_body, solid - 1) for solid, body in pairs.tolist()})


class Motion(NamedTuple):
    pose: Floats
    velocity: Floats
    load: Floats
    """Force and torque from outside, in the desk's axes."""


def _block(solid: Solid) -> Block:
    """Rounded, or a solid that only moved would need a new model."""
    box = solid.box
    sides = box.half_width, box.half_depth, max(solid.top - solid.base, 1e-3), solid.slope
    return round(sides[0], 6), round(sides[1], 6), round(sides[2], 6), round(sides[3], 6)


def _place(solid: Solid) -> tuple[float, ...]:
    half = solid.box.angle / 2
    return solid.box.x, solid.box.y, solid.base, math.cos(half), 0.0, 0.0, math.sin(half)


def _build(
    width: float, depth: float, blocks: tuple[Block, ...], shapes: tuple[Shape, ...]
) -> tuple[Any, Any]:
    half, thick = f"{width / 2} {depth / 2}", _DESK_THICKNESS
    meshes = "".join(_wedge(n, block) for n, block in enumerate(blocks) if block[3])
    model = mujoco.MjModel.from_xml_string(f"""
        <mujoco>
          <size memory="{4 + len(shapes) // 4}M"/>
          <option timestep="{DT / SUBSTEPS}" gravity="0 0 {-GRAVITY}" integrator="implicitfast"/>
          <default><geom solref="0.009 1" solimp="0.95 0.99 0.001" friction="0.25"/></default>
          <asset>{meshes}</asset>
          <worldbody>
            <geom type="box" size="{half} {thick}" pos="{half} {-thick}" {_FIXED}/>
            {"".join(_solid(n, block) for n, block in enumerate(blocks))}
            {"".join(map(_body, shapes))}
          </worldbody>
        </mujoco>""")
    return model, mujoco.MjData(model)


# A contact takes the greater friction, so dominoes grip the desk but slide on each other.
_FIXED = 'friction="0.9" contype="0"'


def _wedge(number: int, block: Block) -> str:
    width, depth, height, _ = block
    section = (-depth, 0), (depth, 0), (-depth, height)
    corners = " ".join(f"{x} {y} {z}" for x in (-width, width) for y, z in section)
    return f'<mesh name="wedge{number}" vertex="{corners}"/>'


def _solid(number: int, block: Block) -> str:
    width, depth, height, slope = block
    half = f"{max(width, 1e-3)} {max(depth, 1e-3)} {height / 2}"
    box = f'type="box" size="{half}" pos="0 0 {height / 2}"'
    shape = f'type="mesh" mesh="wedge{number}"' if slope else box
    return f'<body mocap="true"><geom {shape} {_FIXED}/></body>'


def _body(shape: Shape) -> str:
    size = " ".join(map(str, shape.half))
    kind = "sphere" if shape.is_round else "box"
    return f'<body><freejoint/><geom type="{kind}" size="{size}" mass="{shape.mass}"/></body>'
