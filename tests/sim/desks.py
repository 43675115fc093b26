"""Games to test on, and slow, plain ways to work out what they should do."""

import math

import numpy as np
from scipy.spatial import cKDTree

from stampede import Game, Scene
from stampede.files.catalogue import catalogue
from stampede.sim.scene.behaviours import BEHAVIOURS, MAX_BODIES
from stampede.sim.scene.scene import MAX_OBJECTS

TICKS_PER_BEAT = 32
"""Of the default song."""


def game_with(*objects, seed=1, desk=(1.6, 0.9), threads=None, **boids):
    """Each object is (kind, x, y) or (kind, x, y, other keys)."""
    specs, counts = [], {}
    for kind, x, y, *more in objects:
        counts[kind] = counts.get(kind, 0) + 1
        specs.append({"kind": kind, "id": counts[kind], "x": x, "y": y, **dict(*more)})
    size = {"width": desk[0], "depth": desk[1]}
    scene = Scene.model_validate({"desk": size, "boids": boids, "objects": specs})
    return Game(scene, seed=seed, threads=threads)


def scatter(game, count, low=(0.3, 0.15), high=(1.4, 0.75), seed=0):
    """Release boids evenly over a rectangle, running in all directions."""
    rng = np.random.default_rng(seed)
    game.release(rng.uniform(low, high, (count, 2)), running(rng, count, game.settings.velocity))


def running(rng, count, speed):
    angle = rng.uniform(0, 2 * np.pi, count)
    return 0.9 * speed * np.column_stack([np.cos(angle), np.sin(angle)])


def nearest(herd):
    """The distance to each boid's nearest, and the cosine between their headings."""
    distance, index = cKDTree(herd.position).query(herd.position, 2)
    return distance[:, 1], np.cos(herd.heading - herd.heading[index[:, 1]])


def in_sight(herd, row, settings):
    """Which boids one sees, by angles in double precision, and those too near a limit to call."""
    offset = herd.position.astype(float) - herd.position[row]
    distance = np.hypot(*offset.T)
    turn = np.abs(np.angle((offset[:, 0] + 1j * offset[:, 1]) * np.exp(-1j * herd.heading[row])))
    beyond = np.where(distance > 0, turn - np.radians(settings.field_of_view) / 2, -1)
    if settings.field_of_view == 360:
        beyond[:] = -1
    seen = (distance < settings.vision) & (beyond <= 0)
    seen[row] = False
    # The game compares squared cosines in float32, which tell angles near 0 apart less finely.
    blur = max(1e-5, 4e-7 / np.radians(settings.field_of_view))
    return seen, (np.abs(distance / settings.vision - 1) < 1e-6) | (np.abs(beyond) < blur)


def check_neighbours(herd, settings):
    """Compare each boid's choice, in order of id, with a search of every other boid."""
    for row in range(len(herd.id)):
        seen, doubtful = in_sight(herd, row, settings)
        seen[:row] &= herd.neighbour[:row] != herd.id[row]
        squared = np.square(herd.position - herd.position[row]).sum(axis=1)
        best = np.argmin(np.where(seen, squared, np.inf))
        expected = herd.id[best] if seen.any() else -1
        if herd.neighbour[row] != expected:
            disputed = np.isin(herd.id, [expected, herd.neighbour[row]])
            assert doubtful[disputed].any(), (herd.id[row], herd.neighbour[row], expected)


def depth_inside(points, footprint):
    """How far each point is inside a convex outline; negative outside."""
    edges = np.roll(footprint, -1, axis=0) - footprint
    inward = np.column_stack([-edges[:, 1], edges[:, 0]]) / np.hypot(*edges.T)[:, None]
    return np.einsum("nek,ek->ne", points[:, None] - footprint, inward).min(axis=1)


def rows_of(kind, count):
    """A scene's keys, for so many of one kind at work on a desk that grows with their number."""
    across, box = math.ceil(math.sqrt(count)), catalogue()[kind].box
    side = (max(box[:2]) + 0.12) * (across + 4)
    takes = BEHAVIOURS[catalogue()[kind].behaviour].keys.model_fields
    objects = []
    for n in range(count):
        x, y = (round((place + 2.5) / (across + 4), 5) for place in divmod(n, across))
        row = {"kind": kind, "id": n, "x": x, "y": y, "energy": 1, "music": 1}
        if "patrol" in takes:
            row["patrol"] = [[x, y + 0.5 / (across + 4)], [x, y]]
        if "needs" in takes and n:
            row["powered_by"] = f"{kind}-{n - 1}"
        objects.append(row)
    boids = {"max_number": 100, "start": "scattered"}
    return {"desk": {"width": side, "depth": side}, "boids": boids, "objects": objects}


def most_of(kind):
    return MAX_BODIES if BEHAVIOURS[catalogue()[kind].behaviour].loose else MAX_OBJECTS
