import subprocess
import sys

import numpy as np
import pytest

from stampede import blobs
from stampede.errors import StampedeError
from tests.blobs.oracles import summed_density

REFERENCE = [(50, 50), (140, 160)], [180, 180]


def test_reference_densities():
    points = [(d, 0) for d in (0, 45, 90, 135, 180, 500)]
    expected = [1, 0.77247620, 0.31640625, 0.03663635, 0, 0]
    assert blobs.density(points, [(0, 0)], [180]) == pytest.approx(expected, abs=5e-9)


def test_densities_add_with_their_strengths_and_are_capped():
    rng = np.random.default_rng(1)
    points, centres = rng.uniform(0, 100, (500, 2)), rng.uniform(0, 100, (9, 2))
    radii, strengths = rng.uniform(10, 60, 9), rng.uniform(0.2, 2, 9)
    expected = summed_density(*points.T, centres, radii, strengths)
    assert expected.max() > 1
    found = blobs.density(points, centres, radii, strengths)
    assert found == pytest.approx(np.minimum(expected, 1))


def test_reference_picture():
    exact = blobs.raster(*REFERENCE)
    assert (exact.shape, exact.dtype) == ((200, 320), np.uint8)
    assert [exact[0, 0], exact[100, 200], exact[180, 250]] == [8, 5, 2]
    assert np.abs(blobs.raster(*REFERENCE, method="table").astype(int) - exact).max() == 1


@pytest.mark.parametrize("seed", range(8))
def test_both_rasters_follow_their_formulas_beyond_the_edges(seed):
    rng = np.random.default_rng(seed)
    centres, radii = rng.integers(-40, 130, (6, 2)), rng.integers(1, 70, 6)
    y, x = np.indices((60, 90))
    exact = np.minimum(np.floor(16 * summed_density(x, y, centres, radii)), 15)
    assert (blobs.raster(centres, radii, (90, 60)) == exact).all()
    total = sum(
        np.maximum(256 - 256 * ((x - cx) ** 2 + (y - cy) ** 2) // radius**2, 0) ** 4
        for (cx, cy), radius in zip(centres, radii, strict=True)
    )
    table = blobs.raster(centres, radii, (90, 60), "table")
    assert (table == np.minimum(16 * total // 2**32, 15)).all()
    assert np.abs(table - exact).max() <= 1


@pytest.mark.parametrize("strength", [1, 1e9])
@pytest.mark.parametrize("count", [1, 2, 256, 3000])
def test_the_table_does_not_overflow(count, strength):
    picture = blobs.raster([(4, 4)] * count, 4, (9, 9), "table", strength)
    assert (picture[4, 4], picture[0, 0]) == (15, 0)


@pytest.mark.parametrize("method", ["exact", "table"])
def test_strength_scales_a_raster(method):
    assert blobs.raster([(4, 4)], 4, (9, 9), method, 0.5)[4, 4] == 8


def test_no_blobs_give_nothing():
    assert blobs.density([(1, 2)], [], []).tolist() == [0]
    assert blobs.density([], [(1, 2)], [3]).shape == (0,)
    assert not blobs.raster([], []).any()
    assert not blobs.raster([], [], method="table").any()
    assert not blobs.soft_field([], []).any()


ONE = [(0, 0)], [10]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: blobs.density([1, 2], *ONE), r"points must have the shape \(n, 2\)"),
        (lambda: blobs.density([(1, np.nan)], *ONE), "points must be finite"),
        (lambda: blobs.density([(1, 2), (3,)], *ONE), "points must be an array"),
        (lambda: blobs.raster([(0, 0)], [0]), "radii must be positive"),
        (lambda: blobs.raster([(0, 0)], [np.inf]), "radii must be positive"),
        (lambda: blobs.raster([(0, 0)], [1, 2]), "one for each of the 1 centres"),
        (lambda: blobs.raster("here", [1]), "centres must be an array"),
        (lambda: blobs.raster(*ONE, strengths=[-1]), "strengths must be positive"),
        (lambda: blobs.raster(*ONE, size=(0, 5)), "width must be a whole number"),
        (lambda: blobs.raster(*ONE, size=(5, 10**9)), "height must be a whole number"),
        (lambda: blobs.raster(*ONE, size=320), "a width and a height"),
        (lambda: blobs.raster(*ONE, method="tabel"), "did you mean 'table'"),
        (lambda: blobs.raster([(0, 0)], [1e6], method="table"), "use the exact method"),
        (lambda: blobs.outline(*ONE, level=0), "level must be"),
        (lambda: blobs.outline(*ONE, level=np.nan), "level must be"),
        (lambda: blobs.outline(*ONE, step=0), "step must be"),
        (lambda: blobs.outline(*ONE, step=1e-9), "would give over"),
        (lambda: blobs.outline(*ONE, step=1e-6, method="squares"), "too large a grid"),
        (lambda: blobs.outline(*ONE, method=None), "unknown method"),
        (lambda: blobs.soft_field(*ONE), r"shape \(n, 3\)"),
        (lambda: blobs.soft_field([(0, 0, 0)], [1], 4000), "resolution must be"),
        (lambda: blobs.soft_field([(0, 0, 0)], [1], 7.5), "resolution must be"),
        (lambda: blobs.isosurface(np.zeros((4, 4))), "3D array"),
        (lambda: blobs.isosurface(np.full((2, 2, 2), np.nan)), "finite"),
        (lambda: blobs.isosurface(np.zeros((2, 2, 2)), "half"), "level must be"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(StampedeError, match=message):
        call()


def test_a_mesh_needs_no_numba():
    check = "import sys; from stampede.blobs import Mesh; assert 'numba' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)
