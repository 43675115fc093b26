import numpy as np
import pytest
import trimesh

from stampede.blobs.lava import NEUTRAL, Lava
from stampede.blobs.wax import wax_surface, wax_volume
from stampede.sim.kinds.lamp import GLASS


def poured(seed):
    return Lava.poured(GLASS, 28, 0.058, np.random.default_rng(seed))


def assert_in_glass(points, clearance):
    x, y, z = points.T
    assert (z >= 0).all() and (z <= 1).all()
    wall = np.interp(z, (0, 1), (GLASS.floor_radius, GLASS.top_radius))
    assert (np.hypot(x, y) + clearance <= wall + 1e-6).all()


def drawn_volume(lava):
    mesh, normals, _ = wax_surface(lava, GLASS, 44)
    assert_in_glass(mesh.vertices, 0)
    assert (np.einsum("ij,ij->i", normals, mesh.normals) > 0).mean() > 0.97
    body = trimesh.Trimesh(mesh.vertices, mesh.faces, process=False)
    assert body.is_watertight
    return body.volume


@pytest.mark.parametrize(("seed", "heater"), [(1, 0.96), (2, 0.87), (3, 0.91)])
def test_a_heated_lamp_cycles_for_ten_minutes_and_keeps_its_wax_in_the_glass(seed, heater):
    lava = poured(seed)
    radii, volumes = lava.radius.copy(), [drawn_volume(lava)]
    for _ in range(10):
        was_up, ups, downs, changes = lava.position[:, 2] > 0.5, 0, 0, []
        for _ in range(60):
            changes += [lava.step(GLASS, heater) for _ in range(60)]
            assert_in_glass(lava.position, lava.radius)
            is_up = np.where(was_up, lava.position[:, 2] > 0.15, lava.position[:, 2] > 0.6)
            ups, downs = ups + (is_up & ~was_up).sum(), downs + (was_up & ~is_up).sum()
            was_up = is_up
        assert min(ups, downs) >= 10
        assert min(changes) < 0 < max(changes)
        volumes.append(drawn_volume(lava))
    assert (lava.radius == radii).all()
    assert volumes == pytest.approx([wax_volume(lava)] * 11, rel=0.06)


def test_a_cold_lamp_settles_into_one_pool():
    lava = poured(1)
    lava.run(GLASS, 0.95, seconds=40)
    assert lava.position[:, 2].max() > 0.6
    lava.run(GLASS, 0.0, seconds=120)
    assert lava.position[:, 2].max() < 0.15
    assert np.abs(lava.velocity).max() < 0.003
    assert not lava.clump.any()


def test_wax_rises_only_once_it_is_warmer_than_neutral():
    lava = poured(1)
    lava.run(GLASS, NEUTRAL, seconds=120)
    assert lava.position[:, 2].max() < 0.2
    lava.temperature[0] = 1
    lava.position[0] = (0, 0, 0.4)
    lava.run(GLASS, 0.0, seconds=2)
    assert lava.position[0, 2] > 0.55


def test_merges_and_splits_add_up_to_the_number_of_blobs():
    lava, blobs = poured(4), 1
    for _ in range(40):
        blobs += sum(lava.step(GLASS, 0.95) for _ in range(100))
        assert blobs == len(set(lava.clump))


def test_no_poking_throws_wax_out_of_the_glass():
    lava, rng = poured(5), np.random.default_rng(5)
    for _ in range(600):
        for _ in range(5):
            lava.poke(tuple(lava.position[rng.integers(28)] + rng.choice([0, 0.01], 3)))
        lava.step(GLASS, 1.0)
        assert_in_glass(lava.position, lava.radius)
