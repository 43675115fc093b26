"""Renders a game to a picture, a sound file, a video or a MIDI file, with no window."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from tqdm import tqdm

from stampede.audio.band import Recorder
from stampede.audio.mixer import Listener
from stampede.audio.transcriber import Transcriber
from stampede.errors import StampedeError
from stampede.export.formats import FORMATS, Size, Writer
from stampede.files.atomic import replacing
from stampede.music.synth.shaping import TICK
from stampede.pictures import LARGEST_SIDE, SMALLEST_SIDE
from stampede.playthrough import Playthrough
from stampede.sim.events import Event
from stampede.sim.units import DT, TICKS_PER_SECOND

if TYPE_CHECKING:
    from stampede.view.film import Film

USUAL_SIZE = (1280, 720)
LONGEST_SECONDS = 6 * 3600
"""A WAV file can hold little more."""
FADE_TICKS = 4
"""The sound fades out over these last ticks, so that it does not end in a click."""
LEAD_IN_TICKS = 240
"""A still follows only these last ticks, which is long enough for sparks and notes to be in it."""

Progress = Callable[[float], object]


def render(
    game: Playthrough,
    output: str | os.PathLike[str],
    *,
    seconds: float,
    skip: int = 0,
    size: Size = USUAL_SIZE,
    view: int = 1,
    bounds: bool = False,
    progress: Progress | None = None,
) -> None:
    """Step the game on by `seconds`, and write what happens in the format of `output`'s suffix.

    `skip` ticks are played first, and left out. `progress` is told the share done; without it
    there is a bar on standard error. A file already at `output` is replaced only by a whole one.
    """
    format_ = check_output(Path(output), seconds, size, view)
    ticks = round(seconds * TICKS_PER_SECOND)
    with ExitStack() as stack:
        file = stack.enter_context(replacing(output))
        progress = progress or stack.enter_context(_progress_bar(Path(output).name))
        events, film = _wind_on(game, skip, progress), None
        if format_.pictures:
            from stampede.view.film import Film

            film = stack.enter_context(closing(Film(game, size, view, bounds)))
            if events:
                film.advance(0.0, events)
        recorder = stack.enter_context(closing(Recorder())) if format_.sound else None
        writer = format_(file, size, ticks, stack)
        listener = _listener(game, size, view)
        for done in _shoot(game, events, ticks, writer, film, recorder, listener):
            progress(done / (ticks + 1))
        writer.finish()
        progress(1.0)


def check_output(output: Path, seconds: float, size: Size, view: int) -> type[Writer]:
    format_ = FORMATS.get(output.suffix.lower())
    if format_ is None:
        raise StampedeError(f"{output}: the name must end in one of {', '.join(FORMATS)}")
    if not 0 <= seconds <= LONGEST_SECONDS:
        raise StampedeError(f"seconds must be from 0 to {LONGEST_SECONDS}, not {seconds:g}")
    if not (format_.still or round(seconds * TICKS_PER_SECOND)):
        raise StampedeError(f"{output}: there is nothing to record in {seconds:g} seconds")
    if view not in (1, 2, 3):
        raise StampedeError(f"view must be 1, 2 or 3, not {view}")
    width, height = size
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in size):
        raise StampedeError(
            f"each side must be from {SMALLEST_SIDE} to {LARGEST_SIDE} pixels, not {width}x{height}"
        )
    if format_.even_sides and (width % 2 or height % 2):
        raise StampedeError(
            f"{output}: this format needs an even width and height; "
            f"try {width + width % 2}x{height + height % 2}"
        )
    return format_


def _wind_on(game: Playthrough, ticks: int, progress: Progress) -> tuple[Event, ...]:
    """Play unseen. Gives the events that still matter: a performance's, and chimes yet to sound."""
    events: list[Event] = []
    for done in range(0, ticks, TICKS_PER_SECOND):
        game.step(min(TICKS_PER_SECOND, ticks - done))
        events += [event for event in game.events if event.kind in ("band", "chime")]
        progress(0.0)
    return tuple(event for event in events if event.kind == "band" or event.tick >= game.tick)


def _shoot(
    game: Playthrough,
    events: tuple[Event, ...],
    ticks: int,
    writer: Writer,
    film: "Film | None",
    recorder: Recorder | None,
    listener: Listener,
) -> Iterator[int]:
    """Give the writer each picture, then the sound from that moment on. Yields the ticks done."""
    transcriber = Transcriber(game) if writer.notes else None
    for tick in range(ticks):
        if transcriber:
            transcriber.listen(game, events)
        if film and not writer.still and tick % writer.ticks_per_frame == 0:
            writer.add_picture(film.frame())
        if recorder:
            sound = recorder.record(game, events, listener)
            if (left := ticks - tick) <= FADE_TICKS:
                fade = np.linspace(left, left - 1, TICK) / FADE_TICKS
                sound = (sound * fade[:, None]).astype(np.int16)
            writer.add_sound(sound)
        game.step(1)
        events = game.events
        if film and not (writer.still and ticks - tick > LEAD_IN_TICKS):
            film.advance(DT, events)
        yield tick + 1
    if transcriber:
        writer.add_notes(transcriber.transcript())
    if film and writer.still:
        writer.add_picture(film.frame())


def _listener(game: Playthrough, size: Size, view: int) -> Listener:
    """At the camera of a view. Placing a camera takes Panda3D, but no OpenGL."""
    from stampede.view.camera import framed_camera

    camera = framed_camera(game.world, size[0] / size[1], view)
    right_x, right_y, _ = camera.pose.axes()[0].tolist()
    return Listener(*camera.position, facing_x=right_y, facing_y=-right_x)


@contextmanager
def _progress_bar(name: str) -> Iterator[Progress]:
    layout = "{desc} {percentage:3.0f}% |{bar}| {elapsed}, {remaining} left"
    pause = 0.5 if sys.stderr and sys.stderr.isatty() else 10
    with tqdm(total=1000, desc=name, bar_format=layout, mininterval=pause) as bar:
        yield lambda share: bar.update(round(1000 * share) - bar.n)
