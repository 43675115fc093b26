"""Flyers, and walkers among ramps, against walkers on a flat desk and against numpy."""

import copy
import math
import tracemalloc

import numpy as np
from scipy.spatial import cKDTree

from benchmarks.herd import BURST, VISION, desk_for
from benchmarks.timing import in_turn, table
from stampede import Game

IN_RANGE = 27
AIR = 0.9


def _unit(v: np.ndarray) -> np.ndarray:
    return v / np.maximum(np.linalg.norm(v, axis=1, keepdims=True), np.float32(1e-9))


def flyers(count: int) -> Game:
    """The herd benchmark's objects, on a desk whose air has about 27 in range."""
    side = math.sqrt(count * 4 / 3 * math.pi * VISION**3 / IN_RANGE / AIR)
    flat = desk_for(count).scene
    small = [spec.model_copy(update={"size": min(0.15, side / 14)}) for spec in flat.objects]
    changes = {
        "desk": flat.desk.model_copy(update={"width": side, "depth": side, "air": AIR}),
        "herds": (flat.boids.revised(body="bird"),),
        "objects": tuple(small),
    }
    game, rng = Game(flat.model_copy(update=changes), threads=1), np.random.default_rng(1)
    position = rng.uniform(0, (side * 0.9999, side * 0.9999, AIR - 0.02), (count, 3))
    game.release(position, 0.27 * _unit(rng.normal(size=(count, 3))))
    return game


def among_ramps(count: int) -> Game:
    """The flat desk with twelve ramps up onto books, and those under them put on top."""
    flat = desk_for(count)
    game, side = Game(flat.scene, threads=1), flat.scene.desk.width
    for n in range(12):
        x, y, size = 0.23 + 0.18 * (n % 4), 0.24 + 0.2 * (n // 4), side / 13
        game.add("books", x, y, size=size)
        game.add("ramp", x, y + 0.86 * size / side, size=size, rise=size * 0.075 / 0.21, width=size)
    herd = flat.herds["beans"]
    position = herd.position.copy()
    for floor in (solid for solid in game.world.solids() if solid.standable):
        across, along = floor.box.to_local(*position.T[:2])
        on = (np.abs(across) < floor.box.half_width) & (np.abs(along) < floor.box.half_depth)
        position[on, 2] = floor.top - floor.slope * (along[on] + floor.box.half_depth)
    game.release(position, herd.velocity)
    return game


class NumpyFlock:
    """The same rules in numpy with SciPy's k-d tree. It is let off the objects and the mug."""

    def __init__(self, game: Game) -> None:
        herd, desk = game.herds["beans"], game.scene.desk
        self.id, self.p, self.v, self.a = herd.id, herd.position, herd.velocity, herd.acceleration
        self.settings, self.far = herd.settings, np.float32((desk.width, desk.depth, desk.air))

    def step(self) -> None:
        top, dt, count = self.settings.velocity, np.float32(1 / 60), len(self.p)
        p = np.clip(self.p + self.v * dt + self.a * (dt * dt / 2), 0, self.far)
        v = self.v + self.a * dt
        v *= np.minimum(top / np.maximum(np.linalg.norm(v, axis=1, keepdims=True), 1e-9), 1)
        heading = _unit(v)

        tree = cKDTree(p, balanced_tree=False, compact_nodes=False)
        first, second = tree.query_pairs(VISION, output_type="ndarray").T
        looker, seen = np.concatenate([first, second]), np.concatenate([second, first])
        offset = p.take(seen, 0) - p.take(looker, 0)
        distance = np.sqrt(np.einsum("ij,ij->i", offset, offset))
        cone = np.float32(math.cos(math.radians(self.settings.field_of_view / 2)))
        sees = np.einsum("ij,ij->i", offset, heading.take(looker, 0)) >= cone * distance
        looker, seen, distance = looker[sees], seen[sees], distance[sees]
        crowd = np.maximum(np.bincount(looker, minlength=count), 1)[:, None]
        centre, mean = (
            np.column_stack(
                [np.bincount(looker, axis.take(seen), count) for axis in values.T.copy()]
            )
            / crowd
            for values in (p, v)
        )
        centre -= p

        keys = distance.view(np.int32).astype(np.int64) << 32 | seen
        best = np.full(count, nobody := np.iinfo(np.int64).max)
        np.minimum.at(best, looker, keys)
        choice = best.astype(np.int32)
        yields = (choice[choice] == np.arange(count)) & (self.id[choice] < self.id)
        again = yields[looker] & (seen != choice[looker])
        best[yields] = nobody
        np.minimum.at(best, looker[again], keys[again])
        apart = p - p[best.astype(np.int32)]

        gap, reach = (np.linalg.norm(each, axis=1, keepdims=True) for each in (apart, centre))
        a = 0.45 * (np.maximum(1 - p / 0.3, 0) - np.maximum(1 - (self.far - p) / 0.3, 0))
        c = 0.9 * _unit(apart) * np.maximum(1 - gap / self.settings.distance, 0)
        b = 0.025 * (0.9 * _unit(centre) - v / top) * np.minimum(2 * reach / VISION, 1)
        rim = 0.08 * _unit(p.mean(axis=0) - p) * np.minimum(8 / 3 * reach / VISION, 1) ** 2
        rest = (mean - v) / top + b + rim + 0.9 * heading - v / top
        total, left = 0, 1
        for urge in (a, c, rest):
            size = np.linalg.norm(urge, axis=1, keepdims=True)
            total, left = (
                total + urge * np.minimum(left / np.maximum(size, 1e-9), 1),
                np.maximum(left - size, 0),
            )
        order = tree.indices
        self.id, self.p, self.v = self.id[order], p[order], v[order]
        self.a = (total[order] * (top * (9 + 5 * top))).astype(np.float32)


def run(quick: bool) -> None:
    count = 20_000 if quick else 100_000
    makers = {"Walkers, flat": desk_for, "Walkers among ramps": among_ramps, "Flyers": flyers}
    games = {name: make(count) for name, make in makers.items()}
    for game in games.values():
        game.step(5)
    # A flock soon draws together, so each round starts again from about 27 in range.
    rounds = []
    for _ in range(3 if quick else 9):
        copies = copy.deepcopy(games)
        rivals = {name: (lambda game=game: game.step(BURST)) for name, game in copies.items()}
        rounds.append(in_turn(rivals | {"numpy": NumpyFlock(games["Flyers"]).step}, 1, rewarm=True))
    games, ms = copies, {name: np.median([each[name] for each in rounds]) for name in rounds[0]}
    rows = [
        [
            name,
            float(game.world.herd.crowd.mean()),
            float((game.world.herd.z > 0).mean()),
            ms[name] / BURST,
            ms[name] / ms["Walkers, flat"],
            ms["numpy"] * BURST / ms[name] if name == "Flyers" else "",
        ]
        for name, game in games.items()
    ]
    header = ["Herd", "Each sees", "Share off the desk", "ms a tick", "× flat", "× cKDTree in 3D"]
    table(f"A tick of {count:,} on one thread", header, rows)

    tracemalloc.start()
    game = flyers(count)
    game.log.clear()
    tracemalloc.reset_peak()
    game.step(5)
    table("Memory", ["Peak bytes a flyer"], [[tracemalloc.get_traced_memory()[1] / count]])
    tracemalloc.stop()
