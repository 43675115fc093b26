"""Vicsek and others (1995): order against noise.

Each boid takes the mean heading of all within one radius, its own included, plus a random turn.

    stampede vicsek --rules vicsek    watch it, and move the slider for noise
    python vicsek.py                  run the experiment
"""

import numpy as np

import stampede


@stampede.rule(noise=(0, 2 * np.pi))
def vicsek(herd, noise=1.0):
    x, y = (herd.forward + herd.sum(herd.theirs(herd.forward))).T
    angle = np.arctan2(y, x) + noise * herd.rng.uniform(-0.5, 0.5, len(herd))
    speed = 0.03 * herd.settings.vision / herd.dt  # 0.03 radii a step
    velocity = speed * np.column_stack([np.cos(angle), np.sin(angle)])
    return (velocity - herd.velocity) / herd.dt  # what brings that velocity in one tick


def trial(noise, seed):
    game = stampede.Game(stampede.load_scene("vicsek"), seed, rules=[vicsek])
    game.set_rule("vicsek", noise=noise)
    game.step(750)
    return {"polarisation": game.sample(750, every=5)["polarisation"].mean()}


def experiment():
    return stampede.sweep(trial, noise=np.arange(0.5, 6.1, 0.5), seed=range(4))


def plot(table, axes):
    noises = np.unique(table["noise"])
    means = [table["polarisation"][table["noise"] == noise].mean() for noise in noises]
    axes.plot(noises, means, label="Mean")
    axes.plot(table["noise"], table["polarisation"], ".", label="Each seed")
    axes.set(xlabel="Noise η, in radians", ylabel="Polarisation", ylim=(0, 1.03))
    axes.legend()


if __name__ == "__main__":
    try:
        import matplotlib.pyplot as plt
    except ModuleNotFoundError:
        raise SystemExit("The plot needs the extra `plot`: pip install matplotlib") from None

    plot(experiment(), plt.gca())
    plt.savefig("vicsek.png")
    print("Wrote vicsek.png")
