"""Nothing whose rounding depends on the processor reaches the state.

`@` cannot be patched to fail, so these watch every function that runs, and read its bytecode.
"""

import dis
import sys
from pathlib import Path

import numpy as np
import pytest
import trimesh

import stampede
from stampede.sim.kinds.jelly import shape
from tests.files.models.gltf_builder import figure, turned
from tests.sim.kinds.jelly_desks import desk

PACKAGE = Path(stampede.__file__).parent
BLAS = {"dot", "vdot", "inner", "matmul", "vecdot", "tensordot", "einsum", "linalg", "convolve"}
BY_VECTOR_UNIT = {"exp", "expm1", "log", "log1p", "power", "cbrt", "tanh", "arctan2", "sin", "cos"}
HARMLESS = {
    "Skin._mixed": {"@"},  # Of a sparse matrix.
    "mould": {"sin", "cos"},  # Rounded to 14 bits.
}


def suspects(play):
    """By function, of those that run."""
    ran = set()
    sys.setprofile(lambda frame, event, _: event == "call" and ran.add(frame.f_code))
    try:
        play()
    finally:
        sys.setprofile(None)
    found = {}
    for code in ran:
        path, used, owner = Path(code.co_filename), set(), None
        if "linalg" in path.parts and code.co_name != "<module>":
            used.add("linalg")
        if path.is_relative_to(PACKAGE) or "trimesh" in path.parts or path == Path(__file__):
            for step in dis.get_instructions(code):
                names = BLAS | BY_VECTOR_UNIT if owner == "np" else {"dot"}
                if step.opname == "BINARY_OP" and step.argrepr.startswith("@"):
                    used.add("@")
                elif step.opname in ("LOAD_ATTR", "LOAD_METHOD") and step.argval in names:
                    used.add(step.argval)
                owner = step.argval if step.opname == "LOAD_GLOBAL" else None
        if used := used - HARMLESS.get(code.co_qualname, set()):
            found[code.co_qualname] = used
    return found


def test_the_watch_sees_each_kind():
    found = suspects(lambda: np.linalg.det(np.exp(np.eye(2) @ np.eye(2).dot(np.eye(2)))))
    assert {"@", "dot", "exp", "linalg"} in found.values() and found["det"] == {"linalg"}


def gltf(size):
    model = figure()
    inner = model.node(root=False, mesh=model.mesh(), rotation=turned(20, "x"), scale=[-1, 1, size])
    model.node(children=[inner], rotation=turned(33, "y"))
    return model.glb()


MESHES = {
    "a.obj": lambda size: trimesh.creation.icosphere(1, size).export(file_type="obj").encode(),
    "a.glb": gltf,
    "a.wrl": lambda size: (
        b"#VRML V2.0 utf8\nTransform { rotation 1 2 3 %d children [ Cone { } Extrusion { } ] }"
        % size
    ),
}


@pytest.mark.parametrize("name", [None, *MESHES])
def test_a_desk_and_its_jelly_are_made_and_played_with_none(name):
    def play(assets):
        shape.mould.cache_clear()
        if name:
            game = desk(mesh=name, energy=1, assets=assets, boids={"max_number": 30, "rate": 60})
        else:
            game = stampede.Game(stampede.load_scene())
        game.step(40)

    # The first compiles and imports. Its file differs, so that no cache spares the second.
    first, second = ({name: MESHES[name](size)} if name else None for size in (1, 2))
    play(first)
    assert suspects(lambda: play(second)) == {}
