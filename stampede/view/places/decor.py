"""The furniture and ornaments round the table. Whatever would hide the table steps aside."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d import core

from stampede.sim.scene.settings import Desk
from stampede.view.places.place import OUTWARDS, Piece
from stampede.view.pose import Point
from stampede.view.render import geometry
from stampede.view.render.geometry import CORNERS, Node
from stampede.view.render.models.shipped import shipped_model
from stampede.view.render.stage import Stage

_MAX_COPIES = 40


class _Standing(NamedTuple):
    node: Node
    outwards: tuple[int, int]
    edge: float
    """From the table's middle to its edge on this side."""
    gap: float
    """From that edge to its nearest point."""
    top: float


class Decor:
    """`parent` is at the middle of a table whose sides are twice `half`."""

    def __init__(
        self,
        stage: Stage,
        parent: Node,
        pieces: Sequence[Piece],
        half: NDArray[np.float64],
        scale: float,
    ) -> None:
        self._stage, self._half, self._scale = stage, half, scale
        self.node = parent.attach_new_node("decor")
        self.node.set_shader(stage.shader("decor.vert", "plain.frag"))
        self._standing = [self._stand(piece) for piece in pieces]

    def keep_out_of_sight_lines(self, eye: Point) -> None:
        x, y = eye[0] - self._half[0], self._half[1] - eye[1]
        for node, (ox, oy), edge, gap, top in self._standing:
            beyond = x * ox + y * oy - edge
            # The lowest line of sight to the table is the one to this edge.
            hides = beyond > gap and eye[2] * gap < top * beyond
            (node.hide if hides else node.show)()

    def _stand(self, piece: Piece) -> _Standing:
        scale, (ox, oy) = self._scale, OUTWARDS[piece.side]
        edge, length = self._half.tolist()[:: 1 if ox else -1]
        usual = (Desk().depth if ox else Desk().width) / 2
        side = self.node.attach_new_node(piece.model)
        side.set_h(float(np.degrees(np.arctan2(-ox, oy))))
        spot, size = side.attach_new_node("spot"), piece.size * scale
        along = piece.along * max(scale, length / usual)
        spot.set_pos(along, edge + piece.gap * scale, piece.base * scale)
        spot.set_scale(size)

        copies = spot.attach_new_node("copies")
        model = shipped_model(f"decor/{piece.model}", coarse=self._stage.quality == "low")
        model.set_h(piece.turn)
        model.reparent_to(copies)
        for glow in model.find_all_matches("**/glow"):
            glow.set_shader_input("emission", 1.0)
        low, high = _bounds(model, spot)
        if piece.row is None:
            shade = self._patches(spot, "blot.frag", [(0, 0, 0.002)], [(1, 0, 0), (0, 1, 0)])
            shade.set_scale(0.68 * (high.x - low.x), 0.68 * (high.y - low.y), 1)
        else:
            _repeat(model, high.x - low.x, 2 * (length + piece.row * scale) / size)
        if piece.halo:
            boxes = [_bounds(glow, spot) for glow in copies.find_all_matches("**/glow")]
            middles = [tuple((least + most) / 2) for least, most in boxes]
            self._patches(spot, "halo.frag", middles, np.zeros((2, 3))).set_shader_input(
                "spread", piece.halo * size
            )
        # One call then draws a whole row.
        copies.clear_model_nodes()
        copies.flatten_strong()
        gap, top = piece.gap * scale + low.y * size, piece.base * scale + high.z * size
        return _Standing(side, (ox, oy), edge, gap, top)

    def _patches(self, parent: Node, shader: str, middles: ArrayLike, axes: ArrayLike) -> Node:
        """Squares of light or shade. The shader's `spread` opens them out to face the eye."""
        corners = np.asarray(middles)[:, None] + CORNERS @ axes
        uvs = np.tile(CORNERS, (len(corners), 1))
        faces = geometry.quad_faces(len(corners))
        node = geometry.Surface(parent, "patches").set(corners, faces, (0, 0, 1), uvs=uvs).node
        geometry.see_through(node, self._stage.shader("patch.vert", shader), "background", 2)
        node.set_shader_input("spread", 0.0)
        geometry.never_cull(node)
        return node


def _repeat(model: Node, width: float, span: float) -> None:
    """Put copies in a model's place, stretched a little so that they fill a span exactly."""
    count = min(max(round(span / width), 1), _MAX_COPIES)
    for number in range(count):
        slot = model.get_parent().attach_new_node("slot")
        slot.set_x(span * ((number + 0.5) / count - 0.5))
        slot.set_sx(span / count / width)
        model.copy_to(slot)
    model.remove_node()


def _bounds(node: Node, space: Node) -> tuple[core.LPoint3f, core.LPoint3f]:
    bounds = node.get_tight_bounds(space)
    assert bounds is not None
    return bounds
