"""Scenes and assets that several test files use."""

import os

import numpy as np
import pytest
import soundfile
import trimesh

import stampede
from stampede.sim.scene.scene import ObjectSpec, Scene
from stampede.sim.scene.settings import BoidSettings

CLASSIC = """\
flower 1 0.30 0.65
dog Zoë 0.8 0.7
books 007 0.45 0.01
prey no 0.55 0.55
boids 120 rightbottom
rate 12.5
mode avoid_distance
velocity 0.25
distance 0.04
"""

YAML = """\
boids:
  max_number: 120
  mug: rightbottom
  rate: 12.5
  mode: avoid_distance
  velocity: 0.25
  distance: 0.04
objects:
  - {kind: flower, id: 1, x: 0.30, y: 0.65}
  - {kind: dog, id: Zoë, x: 0.8, y: 0.7}
  - kind: books
    id: 007
    x: 0.45
    y: 0.01
  - {kind: prey, id: no, x: 0.55, y: 0.55}
"""

SCENE = Scene(
    boids=BoidSettings(
        max_number=120,
        mug="rightbottom",
        rate=12.5,
        mode="avoid_distance",
        velocity=0.25,
        distance=0.04,
    ),
    objects=(
        ObjectSpec(kind="flower", id="1", x=0.3, y=0.65),
        ObjectSpec(kind="dog", id="Zoë", x=0.8, y=0.7),
        ObjectSpec(kind="books", id="007", x=0.45, y=0.01),
        ObjectSpec(kind="prey", id="no", x=0.55, y=0.55),
    ),
)
"""What both texts say."""


def load(folder, name, contents):
    path = folder / name
    path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return stampede.load_scene(path)


def mistakes(folder, name, contents):
    """The lines of the refusal, without the folder."""
    with pytest.raises(stampede.StampedeError) as refusal:
        load(folder, name, contents)
    return str(refusal.value).replace(f"{folder}{os.sep}", "").split("\n")


def own_toy(folder, model="robot.glb", more=""):
    """A scene file whose toy is 20 wide, 40 high and 10 deep, in a folder with an awkward name."""
    assets = folder / "mes jouets é"
    assets.mkdir(parents=True)
    shape = trimesh.Scene(trimesh.creation.box((20, 40, 10)))
    if model.endswith(".glb"):
        shape.export(assets / model)
    else:
        for name, data in trimesh.exchange.gltf.export_gltf(shape).items():
            (assets / (model if name == "model.gltf" else name)).write_bytes(data)
    soundfile.write(assets / "beep.flac", 0.3 * np.sin(np.arange(8000) * 0.2), 8000)
    trimesh.creation.icosphere(1).export(assets / "ball.obj")
    path = folder / "own desk.yaml"
    path.write_text(
        "kinds:\n"
        "  robot:\n"
        f"    model: mes jouets é/{model}\n"
        "    sound: mes jouets é\\beep.flac\n"
        f"    {more}\n"
        "objects:\n"
        "  - {kind: Robot, x: 0.3, y: 0.5}\n"
        "  - {kind: jelly, x: 0.7, y: 0.5, mesh: mes jouets é/ball.obj}\n",
        encoding="utf-8",
    )
    return path
