"""Who sees whom, as a rule is told it, against a search of every other boid."""

import numpy as np
import pytest

from stampede import Game, RuleError, Scene
from stampede.sim.herd.own import pairs


def handed(edges="fall", count=300, squeeze=1.0, **boids):
    """The herd that a rule is given, with some boids on one point and some on the edges."""
    flocks = []

    def watch(herd):
        flocks.append(herd)
        _ = herd.pairs, herd.offset  # They are worked out when first asked for.
        return np.zeros_like(herd.position)

    keys = {"max_number": 0, "rate": 0, "start": "scattered", "mode": "own"} | boids
    desk = {"width": 0.8, "depth": 0.5, "air": 0.3, "edges": edges}
    game = Game(Scene(desk=desk, boids=keys), rules=[watch])
    game.set(max_number=count)
    rng, axes = np.random.default_rng(count), 2 + ("body" in boids)
    position = rng.uniform(0, squeeze, (count, axes)) * [0.8, 0.5, 0.28][:axes]
    velocity = rng.normal(0, 0.05, (count, axes))
    position[1:4], velocity[1:4] = position[0], velocity[0]
    game.release(position, velocity)
    game.step()
    return flocks[-1]


def brute_force(herd):
    """Every offset, who surely sees whom, and who is too near a limit to call."""
    offset = herd.position[None].astype(float) - herd.position[:, None]
    if herd.desk.edges == "wrap":
        sides = np.array([herd.desk.width, herd.desk.depth])
        offset[..., :2] = (offset[..., :2] + sides / 2) % sides - sides / 2
    distance = np.linalg.norm(offset, axis=2)
    cosine = np.einsum("ijd,id->ij", offset, herd.forward) / np.maximum(distance, 1e-30)
    cone = herd.settings.field_of_view
    within = np.where(distance > 0, cosine - np.cos(np.radians(cone / 2)), 1) + 9 * (cone == 360)
    seen = (distance < herd.settings.vision) & (within >= 0)
    np.fill_diagonal(seen, False)
    return offset, seen, (np.abs(distance - herd.settings.vision) < 1e-6) | (np.abs(within) < 1e-4)


@pytest.mark.parametrize("body", [{}, {"body": "bird"}], ids=["walkers", "flyers"])
@pytest.mark.parametrize("edges", ["wall", "wrap"])
@pytest.mark.parametrize(
    "keys",
    [
        {"vision": 0.07},
        {"vision": 0.12, "field_of_view": 100},
        {"vision": 0.3, "field_of_view": 360},
        {"vision": 2},
        {"vision": 0.05, "count": 1500, "squeeze": 0.15},
    ],
    ids=["near", "narrow", "over half the desk", "beyond the desk", "a pile"],
)
def test_pairs_and_offsets_match_brute_force(body, edges, keys):
    herd = handed(edges, **body, **keys)
    offset, expected, doubtful = brute_force(herd)
    i, j = herd.pairs
    found = np.zeros(expected.shape, int)
    np.add.at(found, (i, j), 1)
    assert expected.any()
    assert (found == expected)[~doubtful].all()
    assert np.allclose(herd.offset, offset[i, j], atol=1e-6)
    assert herd.crowd.tolist() == found.sum(axis=1).tolist()


def test_some_pairs_are_across_a_wrapped_edge():
    herd = handed("wrap", vision=0.07)
    i, j = herd.pairs
    assert (np.abs(herd.position[j] - herd.position[i]) > 0.4).any(axis=0).all()
    assert herd.distance.max() < 0.07 + 1e-6


def test_the_helpers_match_plain_loops():
    herd = handed("wrap", vision=0.04)
    i, j = herd.pairs
    near = herd.distance < 0.02
    total, mean = herd.sum(herd.offset), herd.mean(herd.theirs(herd.velocity), where=near)
    assert (herd.crowd == 0).any()
    for row in range(len(herd)):
        assert np.allclose(total[row], herd.offset[i == row].sum(axis=0), atol=1e-6)
        theirs = herd.velocity[j[(i == row) & near]]
        assert np.allclose(mean[row], theirs.mean(axis=0) if len(theirs) else 0, atol=1e-6)
    assert np.allclose(herd.relative_velocity, herd.velocity[j] - herd.velocity[i])
    assert np.allclose(herd.direction * herd.distance[:, None], herd.offset, atol=1e-7)


def test_towards_takes_the_short_way_to_the_nearest():
    herd = handed("wrap")
    places = np.array([[0.01, 0.01], [0.4, 0.3]])
    shifts = np.array([(x, y) for x in (-0.8, 0, 0.8) for y in (-0.5, 0, 0.5)])
    images = (places[:, None] + shifts).reshape(-1, 2)
    offsets = images[None] - herd.position[:, None]
    nearest = offsets[np.arange(len(herd)), np.linalg.norm(offsets, axis=2).argmin(axis=1)]
    assert np.allclose(herd.towards(places), nearest, atol=1e-6)
    assert not herd.towards(herd.prey).any()
    assert np.array_equal(herd.towards([]), np.zeros((len(herd), 2)))


def test_too_many_pairs_is_a_clear_error(monkeypatch):
    monkeypatch.setattr(pairs, "MAX_PAIRS", 50_000)
    with pytest.raises(RuleError, match=r"300 boids .* limit of 50,000 pairs; lower vision"):
        handed("wall", vision=2, field_of_view=360)
