"""Other ways to step a flock, for the herd to be measured against."""

import numpy as np
from scipy.spatial import cKDTree

from stampede import Game

DT = np.float32(1 / 60)


def _unit(v: np.ndarray) -> np.ndarray:
    return v * (1 / np.maximum(np.abs(v), 1e-9))


def _dot(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return a.real * b.real + a.imag * b.imag


class NumpyHerd:
    """The same step in numpy, with SciPy's k-d tree for sight, and no loop over boids.

    Vectors are complex64, and boids are kept in the tree's order for the sake of the cache. It is
    let off the swept collisions, the mug and the toys, which the game's own step includes.
    """

    def __init__(self, game: Game) -> None:
        herd, self.settings, self.desk = game.boids, game.settings, game.scene.desk
        self.id = herd.id.copy()
        self.p, self.v, self.a = (
            array.copy().view(np.complex64)[:, 0]
            for array in (herd.position, herd.velocity, herd.acceleration)
        )
        self.boxes = [solid.box for solid in game.world.solids()]
        predator = game._world.things["predator-1"]
        self.predator = complex(predator.x, predator.y)

    def step(self) -> None:
        top = self.settings.velocity
        p = self.p + self.v * DT + self.a * (DT * DT / 2)
        v = self.v + self.a * DT
        v *= np.minimum(top / np.maximum(np.abs(v), 1e-9), 1)
        heading = _unit(v)

        tree = cKDTree(p.view(np.float32).reshape(-1, 2), balanced_tree=False, compact_nodes=False)
        centre, neighbour = self._see(tree, p, heading)
        chosen = neighbour >= 0
        offset = p[neighbour] - p
        a = self._avoid(tree, p, v, heading)
        b = (0.9 * _unit(centre) - v / top) * np.minimum(
            2 * np.abs(centre) / self.settings.vision, 1
        )
        c = -0.9 * _unit(offset) * np.maximum(1 - np.abs(offset) / self.settings.distance, 0)
        d = (v[neighbour] - v) / top
        depth = 1 - np.abs(p - self.predator) / self.settings.predator_range
        e = _unit(p - self.predator) * np.minimum(0.4 + 1.5 * depth, 1) * (depth > 0)
        cruise = heading * (0.9 - np.abs(v) / top)

        total, left = np.zeros_like(p), np.ones(len(p), np.float32)
        for urge in (a, e, c * chosen, d * chosen + 0.16 * b + cruise):
            size = np.abs(urge)
            total += urge * np.minimum(left / np.maximum(size, 1e-9), 1)
            left = np.maximum(left - size, 0)
        order = tree.indices
        self.id, self.p, self.v = self.id[order], p[order], v[order]
        self.a = total[order] * np.float32(top * (9 + 5 * top))

    def _see(self, tree: cKDTree, p: np.ndarray, heading: np.ndarray) -> tuple[np.ndarray, ...]:
        count = len(p)
        first, second = tree.query_pairs(self.settings.vision, output_type="ndarray").T.copy()
        offset = p[second] - p[first]
        distance = np.abs(offset)
        cone = distance * np.float32(np.cos(np.radians(self.settings.field_of_view / 2)))
        forth, back = _dot(offset, heading[first]) >= cone, -_dot(offset, heading[second]) >= cone
        looker = np.concatenate([first[forth], second[back]])
        seen = np.concatenate([second[forth], first[back]])
        offset = np.concatenate([offset[forth], -offset[back]])
        distance = np.concatenate([distance[forth], distance[back]])

        sums = np.bincount(looker, offset.real, count) + 1j * np.bincount(
            looker, offset.imag, count
        )
        centre = (sums / np.maximum(np.bincount(looker, minlength=count), 1)).astype(np.complex64)

        # The nearest by one scattered minimum, then a round of choosing again for the mutual.
        keys = distance.view(np.int32).astype(np.int64) << 32 | seen
        nobody = np.iinfo(np.int64).max
        best = np.full(count, nobody)
        np.minimum.at(best, looker, keys)
        choice = best.astype(np.int32)
        yields = (choice >= 0) & (choice[choice] == np.arange(count)) & (self.id[choice] < self.id)
        again = yields[looker] & (seen != choice[looker])
        best[yields] = nobody
        np.minimum.at(best, looker[again], keys[again])
        return centre, best.astype(np.int32)

    def _avoid(
        self, tree: cKDTree, p: np.ndarray, v: np.ndarray, heading: np.ndarray
    ) -> np.ndarray:
        def inward(along: np.ndarray, size: float) -> np.ndarray:
            return np.maximum(0.1 - along, 0) - np.maximum(0.1 - (size - along), 0)

        edge = inward(p.real, self.desk.width) + 1j * inward(p.imag, self.desk.depth)
        urge = _unit(edge) * np.minimum(7.5 * np.abs(edge), 0.45)
        x, y, width, depth, angle = np.array(self.boxes, np.float32).T
        found = tree.query_ball_point(np.column_stack([x, y]), np.hypot(width, depth) + 0.09)
        box = np.repeat(np.arange(len(x)), [len(near) for near in found])
        boid = np.concatenate(found).astype(np.intp)
        turn = np.exp(1j * angle)[box]
        at = (p[boid] - (x + 1j * y)[box]) / turn
        inside = np.clip(at.real, -width[box], width[box]) + 1j * np.clip(
            at.imag, -depth[box], depth[box]
        )
        away, gap = _unit(at - inside) * turn, np.abs(at - inside) - 0.008
        danger = np.clip(1 - gap / np.maximum(-0.25 * _dot(v[boid], away), 1e-9), 0, 1)
        along = 1j * away * np.sign(_dot(heading[boid], 1j * away))
        push = away * np.clip(1 - gap / 0.022, 0, 1) ** 2 + (0.7 * along + 0.6 * away) * danger
        np.add.at(urge, boid, push)
        return urge


class PandaFlock:
    """Panda3D's own C++ flock: separation, cohesion and alignment, with no objects to avoid."""

    def __init__(self, game: Game) -> None:
        from panda3d.ai import AICharacter, AIWorld, Flock
        from panda3d.core import NodePath

        # It takes its sight as a whole number, so it works in millimetres.
        settings, self.root = game.settings, NodePath("desk")
        self.world = AIWorld(self.root)
        self.flock = Flock(1, settings.field_of_view, settings.vision * 1000, 2, 4, 1)
        self.world.add_flock(self.flock)
        self.characters = []
        for number, (x, y) in enumerate(game.boids.position * 1000):
            node = self.root.attach_new_node(str(number))
            node.set_pos(x, y, 0)
            self.characters.append(AICharacter(str(number), node, 100, 0.05, 5))
            self.flock.add_ai_char(self.characters[-1])
            self.world.add_ai_char(self.characters[-1])
            self.characters[-1].get_ai_behaviors().flock(0.5)
        self.world.flock_on(1)

    def step(self) -> None:
        self.world.update()

    def __del__(self) -> None:
        # Panda3D complains of each character that is destroyed while still in its world.
        for number in range(len(self.characters)):
            self.world.remove_ai_char(str(number))
