"""A game's picture and film as Python objects, which a notebook knows how to show."""

import base64
import io
import logging
import numbers
import os
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PIL import Image

from stampede.errors import StampedeError
from stampede.export.formats import Size
from stampede.export.render import Style, check_output, render
from stampede.files.atomic import scratch_folder, write_atomically
from stampede.files.paths import as_path
from stampede.playthrough import Playthrough

LONGEST_FILM = 120
"""Seconds. It is held in memory, and then in the notebook's own file."""


@dataclass(frozen=True)
class Clip:
    """A film with its sound."""

    data: bytes = field(repr=False)
    """An MP4 file."""
    seconds: float
    size: Size

    def save(self, path: str | os.PathLike[str]) -> None:
        if as_path(path).suffix.lower() != ".mp4":
            raise StampedeError(f"{path}: the name must end in .mp4")
        write_atomically(as_path(path), self.data)

    def _repr_html_(self) -> str:
        source = f"data:video/mp4;base64,{base64.b64encode(self.data).decode()}"
        return f'<video src="{source}" width="{self.size[0]}" controls autoplay loop muted></video>'


def picture(game: Playthrough, size: Size, **keys: Any) -> Image.Image:
    from stampede.view.film import Film

    style = Style(_size(size), **keys)
    check_output(Path("picture.png"), 0, style)
    film = Film(game, style.size, style.view or 1, style.bounds, style.quality, style.marks)
    with closing(film):
        return Image.fromarray(film.frame())


def png_or_nothing(game: Playthrough) -> bytes | None:
    """With nothing, a notebook shows the game in words."""
    try:
        image = picture(game, (640, 360))
    except StampedeError as error:
        logging.getLogger(__name__).warning("%s", error)
        return None
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def film(game: Playthrough, seconds: float, size: Size, **keys: Any) -> Clip:
    size = _size(size)
    if not 0 < seconds <= LONGEST_FILM:
        raise StampedeError(f"a film lasts more than 0 and at most {LONGEST_FILM} seconds")
    check_output(Path("film.mp4"), seconds, Style(size, **keys))
    with scratch_folder() as folder:
        path = Path(folder, "film.mp4")
        render(game, path, seconds=seconds, size=size, **keys)
        return Clip(path.read_bytes(), seconds, size)


def _size(size: object) -> Size:
    match size:
        case (numbers.Integral() as width, numbers.Integral() as height):
            return int(width), int(height)
    raise StampedeError(f"size is a width and a height in pixels, such as (640, 360), not {size!r}")
