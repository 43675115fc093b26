"""Each kind of input at a usual size and at ten times that, to show that cost keeps in step."""

import functools
import logging
import math
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.timing import in_turn, table
from stampede import Game, load_mesh, load_scene
from stampede.view.film import Film

Work = Callable[[], object]


def _places(count: int) -> tuple[float, list[tuple[float, float]]]:
    """The side of a desk with room for so many toys, and where they stand."""
    across = math.ceil(math.sqrt(count))
    shares = [
        ((n % across + 1.5) / (across + 2), (n // across + 1.5) / (across + 2))
        for n in range(count)
    ]
    return 0.25 * (across + 2), shares


def _scene_file(folder: Path, count: int) -> Path:
    side, places = _places(count)
    rows = [f"  - {{kind: penguin, x: {x:.4f}, y: {y:.4f}, energy: 1}}" for x, y in places]
    path = folder / f"{count}.yaml"
    path.write_text("\n".join([f"desk: {{width: {side}, depth: {side}}}", "objects:", *rows]))
    return path


def reading_a_scene(folder: Path, count: int) -> Work:
    return functools.partial(load_scene, _scene_file(folder, count))


def dancing(folder: Path, count: int) -> Work:
    return functools.partial(Game(load_scene(_scene_file(folder, count))).step, 30)


def reading_vrml(folder: Path, count: int) -> Work:
    points = ", ".join(f"{n} {n % 2} {n % 3}" for n in range(count + 2))
    faces = " ".join(f"{n} {n + 1} {n + 2} -1" for n in range(count))
    shape = f"IndexedFaceSet {{ coord Coordinate {{ point [{points}] }} coordIndex [{faces}] }}"
    path = folder / f"{count}.wrl"
    path.write_text(f"#VRML V2.0 utf8\nShape {{ geometry {shape} }}")
    return functools.partial(load_mesh, path)


def saving(folder: Path, count: int) -> Work:
    game = Game(load_scene("classic"))
    for move in range(count):
        game.move("prey-1", move / count, 0.5)

    def there_and_back() -> None:
        game.save(folder / "game.stampede")
        Game.load(folder / "game.stampede")

    return there_and_back


def short_sighted(folder: Path, times: int) -> Work:
    scene = load_scene("parallel")
    desk = scene.desk.model_copy(update={"width": times, "depth": times})
    game = Game(scene.model_copy(update={"desk": desk}))
    game.set(vision=0.005)
    game.step(120)
    return functools.partial(game.step, 30)


def drawing(folder: Path, pixels: int) -> Work:
    height = round(math.sqrt(pixels * 9 / 16))
    return Film(Game(load_scene()), (pixels // height, height)).frame


CASES = {
    "Reading a scene, objects": (reading_a_scene, 20),
    "Half a second of dancing, toys": (dancing, 20),
    "Half a second with 5 mm sight, metres of desk": (short_sighted, 2),
    "Reading VRML, triangles": (reading_vrml, 5000),
    "Saving and loading, commands": (saving, 2000),
    "A still, pixels": (drawing, 921_600),
}


def run(quick: bool) -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        logging.disable()  # The larger mug eases a few toys aside, and says so each time.
        for name, (make, usual) in CASES.items():
            both = {str(size): make(Path(folder), size) for size in (usual, 10 * usual)}
            small, large = in_turn(both, rounds=1 if quick else 5).values()
            rows.append([name, usual, small, large, large / small])
    table("Ten times the work", ["Work", "Usual size", "ms", "ms at ten times", "Ratio"], rows)
