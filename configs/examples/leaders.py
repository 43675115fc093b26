"""Couzin and others (2005): a few that know the way lead all the rest.

All keep apart, keep together and line up. The informed also lean towards +x, which is to the right.
Nobody can tell who they are. Lengths are in units of the distance that they keep apart.

    stampede leaders --rules leaders    watch it, and move the slider for share
    python leaders.py                   run the experiment
"""

import numpy as np

import stampede

UNIT = 0.02  # metres; the desk's vision is 6 of these
SPEED = 0.2 * UNIT * 60  # 0.2 units a step
GOAL = np.array([1.0, 0.0])


@stampede.rule(share=(0, 1), resolve=(0, 2))
def leaders(herd, share=0.1, resolve=0.5, turn=23.0, noise=0.01):
    informed = herd.keep("informed", False)
    informed[:] = np.arange(len(herd)) < round(share * len(herd))

    # The paper's boids turn and then step. Ours turn as they step, which is half a step behind.
    offset = herd.offset + herd.relative_velocity * herd.dt / 2
    near, direction = np.hypot(*offset.T) < UNIT, herd.unit(offset)
    away = -herd.sum(direction, where=near)
    social = herd.forward + herd.sum(direction + herd.theirs(herd.forward))
    wish = herd.unit(np.where(herd.sum(near)[:, None] > 0, away, social))
    x, y = (wish + resolve * informed[:, None] * GOAL).T

    # It turns that way, by at most `turn` degrees.
    angle = np.arctan2(herd.forward[:, 1], herd.forward[:, 0])
    off = np.arctan2(y, x) + herd.rng.normal(0, noise, len(herd)) - angle
    angle = angle + ((off + np.pi) % (2 * np.pi) - np.pi).clip(-np.radians(turn), np.radians(turn))
    velocity = SPEED * np.column_stack([np.cos(angle), np.sin(angle)])
    return (velocity - herd.velocity) / herd.dt


def trial(number, share, seed):
    """One group, on a desk so large that it never meets an edge."""
    boids = {"max_number": 0, "start": "scattered", "mode": "own", "rate": 0}
    scene = stampede.Scene(desk={"width": 20, "depth": 20, "edges": "wall"}, boids=boids)
    game = stampede.Game(scene, seed, rules=[leaders])
    game.set(max_number=number, vision=6 * UNIT, field_of_view=360)
    game.set_rule("leaders", share=share)
    rng = np.random.default_rng(seed)
    angle = rng.uniform(0, 2 * np.pi, number)
    places = 10 + UNIT * np.sqrt(number) * rng.uniform(-0.5, 0.5, (number, 2))
    game.release(places, SPEED * np.column_stack([np.cos(angle), np.sin(angle)]))
    game.step(900)
    before = game.boids.position.mean(axis=0)
    game.step(100)
    x, y = game.boids.position.mean(axis=0) - before
    return {"accuracy": 1 - abs(np.arctan2(y, x)) / (np.pi / 2)}  # 1 is dead on, and 0 is chance


def experiment():
    return stampede.sweep(trial, number=[10, 30, 100], share=[0, 0.1, 0.2, 0.5], seed=range(10))


def plot(table, axes):
    shares = np.unique(table["share"])
    for number in np.unique(table["number"]):
        rows = [(table["number"] == number) & (table["share"] == share) for share in shares]
        axes.plot(shares, [table["accuracy"][row].mean() for row in rows], "o-", label=number)
    axes.set(xlabel="Share that is informed", ylabel="Accuracy")
    axes.legend(title="Boids")


if __name__ == "__main__":
    try:
        import matplotlib.pyplot as plt
    except ModuleNotFoundError:
        raise SystemExit("The plot needs the extra `plot`: pip install matplotlib") from None

    plot(experiment(), plt.gca())
    plt.savefig("leaders.png")
    print("Wrote leaders.png")
