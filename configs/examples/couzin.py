"""Couzin and others (2002): a swarm, a torus and a parallel group, from one width.

A boid turns from those in its zone of repulsion. If there are none, it lines up with those in its
zone of orientation, and heads for those in its zone of attraction. Lengths are in units of the
zone of repulsion.

    stampede couzin --rules couzin    watch it, and move the slider for orientation
    python couzin.py                  run the experiment
"""

import numpy as np

import stampede

UNIT = 0.025  # metres
SPEED = 0.3 * UNIT * 60  # 0.3 units a step


@stampede.rule(orientation=(0, 14), attraction=(0, 14))
def couzin(herd, orientation=1.25, attraction=14.0, turn=4.0, noise=0.05):
    # The paper's boids turn and then step. Ours turn as they step, which is half a step behind.
    offset = herd.offset + herd.relative_velocity * herd.dt / 2
    distance, direction = np.linalg.norm(offset, axis=1) / UNIT, herd.unit(offset)
    repels = distance < 1
    orients = ~repels & (distance < 1 + orientation)
    attracts = (distance >= 1 + orientation) & (distance < 1 + orientation + attraction)

    away = -herd.sum(direction, where=repels)
    along = herd.forward + herd.sum(herd.theirs(herd.forward), where=orients)
    along *= herd.sum(orients)[:, None] > 0
    towards = herd.sum(direction, where=attracts)
    wish = np.where(herd.sum(repels)[:, None] > 0, away, herd.unit(along) + herd.unit(towards))
    wish = np.where(wish.any(axis=1, keepdims=True), herd.unit(wish), herd.forward)
    wish = herd.unit(wish + herd.rng.normal(0, noise, wish.shape))

    # It turns that way, by at most `turn` degrees.
    ahead = (wish * herd.forward).sum(axis=1, keepdims=True)
    aside = herd.unit(wish - ahead * herd.forward)
    angle = np.minimum(np.arccos(ahead.clip(-1, 1)), np.radians(turn))
    velocity = SPEED * (np.cos(angle) * herd.forward + np.sin(angle) * aside)
    return (velocity - herd.velocity) / herd.dt


@stampede.rule
def stay_in_view(herd):
    """Not in the paper, whose space is open. It turns back those that stray far from the middle."""
    half = np.array([herd.desk.width, herd.desk.depth, herd.desk.air]) / 2
    out = (herd.position - half) / half
    return -3 * np.sign(out) * (np.abs(out) - 0.55).clip(0) / 0.45


def trial(orientation, seed):
    """In a space so large that the group never meets its sides. All start near the middle."""
    boids = {"body": "bird", "max_number": 0, "start": "scattered", "mode": "own", "rate": 0}
    desk = {"width": 30, "depth": 30, "air": 30, "edges": "wall"}
    game = stampede.Game(stampede.Scene(desk=desk, boids=boids), seed, rules=[couzin])
    game.set(max_number=100, velocity=SPEED, vision=(15 + orientation) * UNIT, field_of_view=270)
    game.set_rule("couzin", orientation=orientation)
    rng = np.random.default_rng(seed)
    ahead = rng.normal(size=(100, 3))
    ahead /= np.linalg.norm(ahead, axis=1, keepdims=True)
    game.release(15 + UNIT * rng.uniform(-4, 4, (100, 3)), SPEED * ahead)
    game.step(1200)
    samples = game.sample(300, every=5)
    return {name: samples[name].mean() for name in ("polarisation", "rotation")}


def experiment():
    return stampede.sweep(trial, orientation=[0, 1, 1.5, 2, 3, 4, 6, 12], seed=range(5))


def plot(table, axes):
    widths = np.unique(table["orientation"])
    for name in ("polarisation", "rotation"):
        middles = [np.median(table[name][table["orientation"] == width]) for width in widths]
        (line,) = axes.plot(widths, middles, label=name.capitalize())
        axes.plot(table["orientation"], table[name], ".", color=line.get_color())
    axes.set(xlabel="Width of the zone of orientation", ylabel="Each seed, and the median")
    axes.legend()


if __name__ == "__main__":
    try:
        import matplotlib.pyplot as plt
    except ModuleNotFoundError:
        raise SystemExit("The plot needs the extra `plot`: pip install matplotlib") from None

    plot(experiment(), plt.gca())
    plt.savefig("couzin.png")
    print("Wrote couzin.png")
