"""Photograph every kind of object for the editor's palette, into models/thumbnails/.

uv run python scripts/make_thumbnails.py [KIND ...]
"""

import contextlib
import sys

import numpy as np
from PIL import Image, ImageOps

from stampede import Game, Scene
from stampede.files.catalogue import catalogue
from stampede.resources import THUMBNAILS
from stampede.view.film import Film
from stampede.view.pose import Pose
from stampede.view.render.geometry import EYE

SIDE = 96


def photograph(kind: str) -> Image.Image:
    spec = {"kind": kind, "id": 1, "x": 0.5, "y": 0.5}
    game = Game(Scene.model_validate({"boids": {"max_number": 0}, "objects": [spec]}))
    (thing,) = game._world.things.values()  # Not the read-only view, since it must be woken.
    thing.energy, thing.moving = 1.0, True
    game.step(2)
    # Low quality draws straight onto the canvas, whose colour is ours to choose.
    with contextlib.closing(Film(game, (8 * SIDE, 8 * SIDE), quality="low")) as film:
        width, depth, height = thing.size
        pitch = 42 if height < 0.35 * max(width, depth) else 18
        camera = film.view.camera
        camera.goal = Pose(thing.x, thing.y, height / 2, -25, pitch, 4 * max(thing.size), 24)
        camera.snap()
        film.advance(1.0)
        film.view.stage.root.hide(EYE)
        subject = film.view.looks[thing.name].desk_node
        subject.show_through(EYE)
        subject.find_all_matches("ring").stash()
        pictures = []
        for shade in (0, 1):
            film.canvas.win.set_clear_color((shade, shade, shade, 1))
            pictures.append(film.frame() / 255)
    # Whatever differs between a black ground and a white one is seen through.
    on_black, on_white = pictures
    alpha = 1 - (on_white - on_black).mean(axis=2, keepdims=True)
    colour = np.dstack([on_black / np.maximum(alpha, 1e-3), alpha])
    whole = Image.fromarray(np.uint8(np.clip(colour, 0, 1) * 255 + 0.5))
    return ImageOps.pad(whole.crop(whole.getbbox()), (SIDE, SIDE), Image.Resampling.LANCZOS)


def main() -> None:
    THUMBNAILS.mkdir(exist_ok=True)
    for kind in sys.argv[1:] or catalogue():
        photograph(kind).save(THUMBNAILS / f"{kind}.png", optimize=True)


if __name__ == "__main__":
    main()
