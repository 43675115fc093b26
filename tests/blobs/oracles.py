"""The formulas in plain numpy, and seeded layouts that are hard to trace."""

import numpy as np


def summed_density(x, y, centres, radii, strengths=None):
    strengths = np.ones(len(radii)) if strengths is None else strengths
    total = np.zeros(np.broadcast(x, y).shape)
    for (cx, cy), radius, strength in zip(centres, radii, strengths, strict=True):
        total += strength * np.maximum(1 - ((x - cx) ** 2 + (y - cy) ** 2) / radius**2, 0) ** 4
    return total


def soft_sum(centres, radii, side, strengths=None):
    strengths = np.ones(len(radii)) if strengths is None else strengths
    places = np.moveaxis(np.indices((side,) * 3), 0, -1) / side
    total = np.zeros((side,) * 3)
    for centre, radius, strength in zip(centres, radii, strengths, strict=True):
        t = np.maximum(1 - np.linalg.norm(places - centre, axis=-1) / radius, 0)
        total += strength * 65534 * t * t * (3 - 2 * t)
    return np.minimum(total, 65535)


def area(loop):
    x, y = (loop - loop.mean(axis=0)).T
    return float(x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2


def gaps(loop):
    return np.linalg.norm(np.roll(loop, -1, axis=0) - loop, axis=1)


def circle(count, radius, turn=0.0):
    angles = turn + np.arange(count) * 2 * np.pi / count
    return radius * np.column_stack([np.cos(angles), np.sin(angles)])


def peak_between(radius, total):
    """How far from two equal blobs their midpoint is, when its density is `total`."""
    return radius * np.sqrt(1 - (total / 2) ** 0.25)


def scattered(rng):
    count = rng.integers(1, 17)
    return rng.uniform(0, 160, (count, 2)), rng.uniform(20, 60, count), rng.uniform(0.1, 0.9), None


def ring(rng):
    count, radius = rng.integers(3, 13), rng.uniform(25, 50)
    apart = radius * rng.uniform(0.8, 1.15)
    centres = circle(count, apart / (2 * np.sin(np.pi / count)), rng.uniform(0, 7))
    return centres + rng.normal(0, 0.5, (count, 2)), np.full(count, radius), 0.5, None


def neck(rng):
    """A chain whose necks each just hold or just part."""
    count, radius = rng.integers(2, 5), rng.uniform(30, 60)
    misses = rng.choice([-1, 1], count) * 10 ** rng.uniform(-5, -2, count)
    along = np.cumsum(2 * peak_between(radius, 0.5 + misses))
    return along[:, None] * circle(1, 1, rng.uniform(0, 7)), np.full(count, radius), 0.5, None


def coincident(rng):
    centres = np.repeat(rng.uniform(0, 100, (3, 2)), rng.integers(2, 6, 3), axis=0)
    return centres, rng.choice([25.0, 40.0], len(centres)), rng.uniform(0.2, 1), None


def unequal(rng):
    """Specks along the outline of a blob up to eighty times their size."""
    specks = circle(7, 1, rng.uniform(0, 7)) * rng.normal(49, 3, (7, 1))
    return np.vstack([(0, 0), specks]), np.append(120, rng.uniform(1.5, 6, 7)), 0.5, None


def centreless(rng):
    """Weak blobs that reach the level only where they overlap."""
    count = rng.integers(2, 7)
    centres = circle(count, rng.uniform(8, 14), rng.uniform(0, 7))
    strengths = np.full(count, 0.5 * rng.uniform(1.005, 1.05))
    strengths /= summed_density(0, 0, centres, [50] * count)
    return centres, np.full(count, 50.0), 0.5, strengths


def nested(rng):
    """An island in the hole of a ring."""
    centres = np.vstack([circle(10, 75, rng.uniform(0, 7)), rng.normal(0, 5, (1, 2))])
    return centres, np.append(rng.uniform(46, 54, 10), 25), rng.uniform(0.3, 0.6), None


def empty(rng):
    return np.empty((0, 2)), np.empty(0), rng.uniform(0.1, 0.9), None


FAMILIES = (scattered, ring, neck, coincident, unequal, centreless, nested, scattered, ring)


def layout(seed):
    """Centres, radii, level and strengths."""
    family = empty if seed % 100 == 0 else FAMILIES[seed % len(FAMILIES)]
    return family(np.random.default_rng(seed))
