"""Hunters and hunted: does a flock keep its members safer than going alone?

A hawk turns to the nearest bird, but a crowd confuses it. A bird that is caught starts again.
"""

import numpy as np

import stampede


@stampede.rule
def keep_together(herd, sociability=1.0, wariness=0.15):
    """Reynolds's three rules, and flight from the nearest hawk."""
    intrusion = (1 - herd.distance / 0.04).clip(0)
    apart = -herd.sum(herd.direction * intrusion[:, None])
    together = herd.mean(herd.relative_velocity) + 2 * herd.mean(herd.offset)
    threat = herd.towards(herd.predators)
    is_near = np.linalg.norm(threat, axis=1, keepdims=True) < wariness
    pace = 0.22 * herd.forward - herd.velocity
    return 3 * (apart + sociability * together + pace) - 1.5 * is_near * herd.unit(threat)


@stampede.rule(herd="hawks")
def hunt(herd, confusion=0.2):
    """The more birds there are round it, the wider it aims."""
    birds = herd.others["birds"]
    distance = np.linalg.norm(birds.position - herd.position[:, None], axis=2)
    crowd = (distance < 0.2).sum(axis=1, keepdims=True)
    error = herd.keep("error", np.zeros((len(herd), 2)))
    error += 0.05 * (herd.rng.normal(0, 6, error.shape) - error)
    course = herd.unit(herd.unit(herd.towards(herd.prey)) + confusion * crowd * error)
    return 15 * (herd.settings.velocity * course - herd.velocity)


def trial(sociability, seed):
    game = stampede.Game(stampede.load_scene("hunt"), seed, rules=[keep_together, hunt])
    game.set_rule("keep_together", sociability=sociability)
    game.step(10 * 60)  # let flocks form
    before = game.herds["birds"].caught
    game.step(30 * 60)
    return {"caught": 2 * (game.herds["birds"].caught - before)}


def experiment():
    return stampede.sweep(trial, sociability=[0, 0.25, 0.5, 1, 2], seed=range(4))


def plot(table, axes):
    levels = np.unique(table["sociability"])
    axes.plot(levels, [table["caught"][table["sociability"] == it].mean() for it in levels], "o-")
    axes.set(xlabel="Sociability", ylabel="Birds caught in a minute")
    axes.set_ylim(bottom=0)


if __name__ == "__main__":
    try:
        import matplotlib.pyplot as plt
    except ModuleNotFoundError:
        raise SystemExit("The plot needs the extra `plot`: pip install matplotlib") from None

    plot(experiment(), plt.gca())
    plt.savefig("hunt.png")
    print("Wrote hunt.png")
