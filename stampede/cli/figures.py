"""What `stampede run` reports of a game, and the files that it streams tick by tick."""

import contextlib
import csv
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from stampede.files.atomic import replacing, writing_to
from stampede.game import Game

_OF_AN_OBJECT = ("x", "y", "energy", "music", "moving", "playing")
_PATH_COLUMNS = {
    "tick": ("<i4", ()),
    "id": ("<i4", ()),
    "position": ("<f4", (2,)),
    "velocity": ("<f4", (2,)),
    "z": ("<f4", ()),
    "vz": ("<f4", ()),
    "trip": ("<i4", ()),
}
_IN_A_CSV = {"position": ("x", "y"), "velocity": ("vx", "vy")}


def figures(game: Game, herd: str) -> dict[str, Any]:
    things = game.objects.items()
    objects = {name: {key: getattr(it, key) for key in _OF_AN_OBJECT} for name, it in things}
    return _of_the_game(game, herd) | {"objects": objects}


def _of_the_game(game: Game, herd: str) -> dict[str, Any]:
    measures = game.measures(herd)
    result: dict[str, Any] = {
        "tick": game.tick,
        "boids": game.world.find_herd(herd).count,
        "fallen": game.fallen,
        **measures._asdict(),
        "state": measures.state,
        "digest": game.digest(),
    }
    if progress := game.progress:
        result |= {key: getattr(progress, key) for key in ("won", "score", "stars", "reason")}
    if show := game.show:
        result |= {"score": show.score, "over": show.over, "band": len(show.band)}
    return result


@contextlib.contextmanager
def csv_writer(path: Path, game: Game, herd: str) -> Iterator[Callable[[], None]]:
    """Gives a function that adds the game's present tick as a row."""

    # A show's later arrivals have no columns.
    things, desk = game.world.things.values(), game.world.desk

    def write_tick() -> None:
        row = [*map(_cell, _of_the_game(game, herd).values())]
        for it in things:
            row += it.x / desk.width, it.y / desk.depth
            row += (_cell(getattr(it, key)) for key in _OF_AN_OBJECT[2:])
        with writing_to(path):
            writer.writerow(row)

    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        # Line by line, so that even a killed run leaves whole rows.
        with path.open("w", buffering=1, encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            of_things = [f"{it.name}.{key}" for it in things for key in _OF_AN_OBJECT]
            writer.writerow(map(_cell, [*_of_the_game(game, herd), *of_things]))
            yield write_tick


def _cell(value: Any) -> Any:
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")):
        return f"'{value}"  # or a spreadsheet would run it as a formula
    return int(value) if isinstance(value, bool) else value


class _Paths:
    """Each tick's rows. A boid's `trip` is 1 at first, and one more at each return."""

    def __init__(self, game: Game, herd: str) -> None:
        self._game, self._herd = game, herd
        self._trips, self._before = np.zeros(0, np.int32), np.zeros(0, np.int32)
        has_height = game.world.find_herd(herd).has_height
        self.names = [name for name in _PATH_COLUMNS if has_height or name not in ("z", "vz")]

    def columns(self) -> dict[str, NDArray[Any]]:
        boids = self._game.herds[self._herd]
        more = max(int(boids.id.max(initial=-1)) + 1 - len(self._trips), 0)
        self._trips = np.pad(self._trips, (0, more))
        # One that falls is in the mug until the next tick at least, so it is always missed.
        self._trips[boids.id[~np.isin(boids.id, self._before)]] += 1
        self._before = boids.id
        level = boids.position[:, :2], boids.velocity[:, :2]
        upright = boids.position[:, 2], boids.velocity[:, 2]
        ticks, trips = np.full(len(boids), self._game.tick), self._trips[boids.id]
        every = dict(zip(_PATH_COLUMNS, (ticks, boids.id, *level, *upright, trips), strict=True))
        return {name: every[name] for name in self.names}


def path_writer(path: Path, game: Game, herd: str) -> AbstractContextManager[Callable[[], None]]:
    """Gives a function that adds a row for each boid now on the desk."""
    writer = _paths_as_csv if path.suffix.lower() == ".csv" else _paths_as_zip
    return writer(path, _Paths(game, herd))


@contextlib.contextmanager
def _paths_as_csv(path: Path, paths: _Paths) -> Iterator[Callable[[], None]]:
    names = [part for name in paths.names for part in _IN_A_CSV.get(name, (name,))]
    # Nine figures are all that a float32 has.
    forms = ["%d" if name in ("tick", "id", "trip") else "%.9g" for name in names]

    def write_tick() -> None:
        with writing_to(path):
            np.savetxt(file, np.column_stack(list(paths.columns().values())), forms, ",", "\r\n")

    with replacing(path) as file:
        file.write(f"{','.join(names)}\r\n".encode())
        yield write_tick


@contextlib.contextmanager
def _paths_as_zip(path: Path, paths: _Paths) -> Iterator[Callable[[], None]]:
    """A zip takes one member at a time, so the columns wait in files of their own until the end."""
    rows = 0

    def write_tick() -> None:
        nonlocal rows
        columns = paths.columns()
        with writing_to(path):
            for name, column in columns.items():
                waiting[name].write(column.astype(_PATH_COLUMNS[name][0]).tobytes())
        rows += len(columns["id"])

    with replacing(path) as file, contextlib.ExitStack() as stack:
        # Beside the result, because the usual temporary folder may be held in memory.
        waiting = {
            name: stack.enter_context(tempfile.TemporaryFile(dir=path.parent))
            for name in paths.names
        }
        yield write_tick
        with zipfile.ZipFile(file, "w") as archive:
            for name, column in waiting.items():
                _add_column(archive, name, column, rows)


def _add_column(archive: zipfile.ZipFile, name: str, column: IO[bytes], rows: int) -> None:
    dtype, shape = _PATH_COLUMNS[name]
    header = {"descr": dtype, "fortran_order": False, "shape": (rows, *shape)}
    with archive.open(f"{name}.npy", "w", force_zip64=True) as member, column:
        np.lib.format.write_array_header_1_0(member, header)
        column.seek(0)
        shutil.copyfileobj(column, member)
