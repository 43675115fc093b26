import numpy as np
import pytest
from skimage.measure import find_contours

from stampede import blobs
from tests.blobs.oracles import area, circle, gaps, layout, peak_between, summed_density

both_methods = pytest.mark.parametrize("method", ["patrol", "squares"])


def assert_same_loops(loops, others, tolerance):
    """Each loop has one partner: the one with the nearest bounding box."""
    assert len(loops) == len(others)
    boxes = np.array([np.r_[other.min(axis=0), other.max(axis=0)] for other in others])
    partners = [
        np.abs(boxes - np.r_[loop.min(axis=0), loop.max(axis=0)]).sum(axis=1).argmin()
        for loop in loops
    ]
    assert len(set(partners)) == len(loops)
    expected = [area(others[partner]) for partner in partners]
    assert [area(loop) for loop in loops] == pytest.approx(expected, rel=tolerance)


def scikit_loops(centres, radii, level, strengths, step):
    low = np.floor((centres - radii[:, None]).min(axis=0) / step)
    high = np.ceil((centres + radii[:, None]).max(axis=0) / step)
    x, y = np.ogrid[low[0] : high[0] + 1, low[1] : high[1] + 1]
    field = summed_density(x * step, y * step, centres, radii, strengths)
    found = find_contours(field, level, positive_orientation="high")
    return [(loop[:-1] + low) * step for loop in found]


@both_methods
def test_reference_circle(method):
    [loop] = blobs.outline([(300, -200)], [180], method=method)
    distances = np.linalg.norm(loop - (300, -200), axis=1)
    assert distances == pytest.approx(0.39887791 * 180, rel=1e-5 if method == "patrol" else 1e-4)
    assert area(loop) == pytest.approx(np.pi * (0.39887791 * 180) ** 2, rel=1e-3)


def test_patrol_finds_the_loops_of_a_fine_grid(full):
    holes = 0
    for seed in range(1000 if full else 36):
        centres, radii, level, strengths = layout(seed)
        walked = blobs.outline(centres, radii, level, 2.0, "patrol", strengths)
        marched = blobs.outline(centres, radii, level, 0.02, "squares", strengths)
        print("seed", seed)
        assert_same_loops(walked, marched, 0.01)
        holes += sum(area(loop) < 0 for loop in walked)
    assert holes > 5


@pytest.mark.parametrize("seed", [1, 3, 5, 6, 7, 8, 9, 10, 15, 16])
def test_both_methods_agree_with_scikit_image(seed):
    centres, radii, level, strengths = layout(seed)
    expected = scikit_loops(centres, radii, level, strengths, 0.25)
    assert expected
    marched = blobs.outline(centres, radii, level, 0.25, "squares", strengths)
    assert_same_loops(marched, expected, 1e-6)
    assert_same_loops(blobs.outline(centres, radii, level, strengths=strengths), expected, 0.01)


@pytest.mark.parametrize("step", [0.3, 2.0, 50.0])
def test_patrol_keeps_to_the_level_and_the_step(step):
    for seed in range(1, 40):
        centres, radii, level, strengths = layout(seed)
        for loop in blobs.outline(centres, radii, level, step, strengths=strengths):
            assert summed_density(*loop.T, centres, radii, strengths) == pytest.approx(level, 1e-3)
            assert 0 < gaps(loop).min() <= gaps(loop).max() <= step


@both_methods
def test_a_ring_has_one_rim_and_one_hole(method):
    loops = blobs.outline(circle(8, 100), 80, method=method)
    assert sorted(np.sign([area(loop) for loop in loops])) == [-1, 1]


@pytest.mark.parametrize("excess", [1e-2, 1e-5, 1e-9])
def test_patrol_finds_an_island_with_no_centre_however_small(excess):
    centres = circle(3, 20)
    strength = 0.5 * (1 + excess) / summed_density(0, 0, centres, [80] * 3)
    assert blobs.density(centres, centres, 80, strength).max() < 0.5
    [island] = blobs.outline(centres, 80, strengths=strength)
    assert area(island) > 0
    assert np.abs(island.mean(axis=0)).max() < 0.1


@pytest.mark.parametrize("shortfall", [1e-2, 1e-5, 1e-9])
def test_patrol_finds_a_hole_however_small(shortfall):
    centres = circle(4, 52, turn=0.3)
    level = summed_density(0, 0, centres, [80] * 4) * (1 + shortfall)
    assert sorted(np.sign([area(loop) for loop in blobs.outline(centres, 80, level)])) == [-1, 1]


@pytest.mark.parametrize("miss", [1e-3, 1e-6, 1e-10])
def test_patrol_tells_a_neck_from_a_gap(miss):
    for total, count in ((0.5 + miss, 1), (0.5 - miss, 2)):
        assert len(blobs.outline(circle(2, peak_between(100, total), turn=1), 100)) == count


@both_methods
def test_it_ends_when_the_level_passes_exactly_through_saddles(method):
    lattice = np.indices((4, 4)).reshape(2, -1).T * 100.0
    level = float(summed_density(50, 0, lattice, [100] * 16))
    total = sum(map(area, blobs.outline(lattice, 100, level, 1, method)))
    nearly = sum(map(area, scikit_loops(lattice, np.full(16, 100), level * 1.0001, None, 1)))
    assert total == pytest.approx(nearly, rel=0.005)


def test_patrol_ends_on_a_ridge_that_lies_at_the_level():
    centres = circle(80, 100)
    crest = summed_density(np.linspace(95, 100, 50_001), 0, centres, [40] * 80)
    loops = blobs.outline(centres, 40, 0.5, strengths=0.5 / crest.max())
    assert abs(sum(map(area, loops))) < 0.001 * np.pi * 100**2


@pytest.mark.parametrize("level", [1e-6, 1e-3, 0.999999])
def test_extreme_levels(level):
    [loop] = blobs.outline([(0, 0)], [100], level)
    assert np.linalg.norm(loop, axis=1) == pytest.approx(100 * np.sqrt(1 - level**0.25), rel=1e-3)


def test_a_peak_that_only_touches_the_level_has_no_outline():
    assert blobs.outline([(0, 0)], [100], level=1) == []


def test_patrol_needs_no_grid_for_specks_far_apart():
    loops = blobs.outline([(1e9, 0), (1e9, 5e6), (1e9 + 3e6, 0)], [0.01, 1e4, 1], step=100)
    expected = np.pi * (0.39887791 * np.array([0.01, 1, 1e4])) ** 2
    assert sorted(map(area, loops)) == pytest.approx(expected, rel=2e-3)


def test_a_thousand_blobs():
    centres = np.random.default_rng(2).uniform(0, 1000, (1000, 2))
    walked = blobs.outline(centres, 30)
    marched = blobs.outline(centres, 30, step=0.1, method="squares")
    assert len(walked) == len(marched) > 100
    assert sum(map(area, walked)) == pytest.approx(sum(map(area, marched)), rel=1e-3)


@both_methods
def test_no_blobs_and_weak_blobs_have_no_outline(method):
    assert blobs.outline([], [], method=method) == []
    assert blobs.outline([(0, 0)], [50], method=method, strengths=[0.4]) == []
