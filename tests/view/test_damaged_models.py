"""Whatever a glTF file holds, it is refused with its name, or else it can be drawn."""

import contextlib
import copy
import random

import numpy as np
import pytest

from stampede.errors import StampedeError
from stampede.files.assets import read_mesh
from stampede.files.models.gltf.measuring import check_model
from stampede.game import Game
from stampede.sim.scene.scene import Scene
from stampede.view.render.models.animation import Loop
from stampede.view.render.models.own import OwnModel
from tests.files.models.gltf_builder import with_draco, with_everything, with_meshopt
from tests.sweeps import sampled
from tests.view.helpers import desk

ODD = [None, True, -1, 0, 1, 2, 3, 5, 6, 7, 4000, 2**31, 10**30, 0.5, 1e-300, 1e300, float("nan")]
ODD += ["", "VEC4", "MAT4", "BLEND", "data:,", [], [0], [0, 0, 0], [[1]], {}, {"index": 0}, 5121]
WHOLE = [with_everything(), with_everything(), with_draco(), with_meshopt()]


def places(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places(node[key])


def damaged(rng):
    model = copy.deepcopy(rng.choice(WHOLE))
    for _ in range(rng.randint(1, 3)):
        if rng.random() < 0.35:
            at = rng.randrange(len(model.data))
            junk = rng.choice([rng.randbytes(1), rng.randbytes(4), b"\xff" * 4, b"\0"])
            model.data = model.data[:at] + junk + model.data[at + len(junk) :]
            continue
        parent, key = rng.choice(list(places(model.tree)))
        if rng.random() < 0.2:
            del parent[key]
        else:
            parent[key] = copy.deepcopy(rng.choice(ODD))
    data = model.glb()
    return data[: rng.randrange(len(data))] if rng.random() < 0.03 else data


def accepted(seed, count):
    rng = random.Random(seed)
    for data in (damaged(rng) for _ in range(count)):
        with contextlib.suppress(StampedeError):
            read_mesh(data, "a.glb")
        try:
            check_model(data, "a.glb")
        except StampedeError as error:
            assert str(error).startswith("a.glb: ")
        else:
            yield data


@pytest.mark.parametrize("seed", sampled(range(30), [0]))
def test_what_is_accepted_has_geometry_in_every_pose(seed):
    files = list(accepted(seed, 150))
    assert 20 < len(files) < 130
    for data in files:
        own = OwnModel(data, "a.glb")
        low, high = own.copy().get_tight_bounds()
        assert max(high - low) == pytest.approx(1, abs=1e-3)
        assert np.isfinite(own.bounds(Loop(own, "dance", None).pose(0.5))).all()


@pytest.mark.parametrize("seed", sampled(range(100, 120), [100]))
def test_what_is_accepted_is_drawn_as_a_toy_and_as_a_herd(seed, film_of):
    film = film_of(desk())
    bare = film.frame()
    for data in accepted(seed, 12):
        scene = Scene(
            boids={"model": "a.glb", "start": "scattered", "max_number": 9},
            kinds={"own": {"model": "a.glb"}},
            objects=[{"kind": "own", "x": 0.5, "y": 0.5, "energy": 1}],
            assets={"a.glb": data},
        )
        film.view.set_game(Game(scene))
        assert (film.frame() != bare).any()
