"""Renders a game to a picture, a sound file, a video or a MIDI file, with no window."""

import math
import os
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from stampede.audio.band import Recorder
from stampede.audio.mixer import Listener
from stampede.audio.transcriber import Transcriber
from stampede.errors import StampedeError, quote
from stampede.export.formats import FORMATS, Size, Writer
from stampede.files.atomic import replacing
from stampede.music.synth.shaping import TICK
from stampede.pictures import LARGEST_SIDE, SMALLEST_SIDE
from stampede.playthrough import Playthrough
from stampede.sim.events import Event
from stampede.sim.units import DT, TICKS_PER_SECOND
from stampede.view.render.quality import BUDGETS, Quality

LONGEST_SECONDS = 6 * 3600
"""A WAV file can hold little more."""
LAPSE_SECONDS = 30
FADE_TICKS = 4
"""The sound fades over so many ticks where it is cut off, so that it does not click."""
LEAD_IN_TICKS = 240
"""A still follows only these last ticks, which is long enough for sparks and notes to be in it."""
_UNSEEN_COST = 0.04
"""Of a tick that is not drawn, against one that is. It keeps the progress about even."""
_STARTING, _ENCODING = 4.0, 0.03
_DRAWING = {"low": (0.01, 0.025), "medium": (0.04, 0.13), "high": (0.04, 0.2)}
"""Seconds in software: for a frame, and for each million pixels, which the cores share."""

Progress = Callable[[float], object]
Track = Generator[None, tuple[int, tuple[Event, ...]], None]
"""It is sent each tick's number and events, from the first to the one after the last."""


@dataclass(frozen=True)
class Style:
    """How a game is filmed."""

    size: Size = (1280, 720)
    camera: str | None = None
    """One of the director's. Left out, it is `auto`, but none for a picture or with a `view`."""
    view: int | None = None
    bounds: bool = False
    marks: bool = False
    quality: Quality = "high"
    time_lapse: bool = False
    """Whether all is squeezed into `LAPSE_SECONDS`, with the sound of the last of them."""

    def pace(self, ticks: int, format_: type[Writer]) -> float:
        """How many ticks of the game go to one of the film."""
        is_squeezed = self.time_lapse and format_.pictures and not format_.still
        return max(ticks * DT / LAPSE_SECONDS, 1.0) if is_squeezed else 1.0


def render(
    game: Playthrough,
    output: str | os.PathLike[str],
    *,
    seconds: float,
    skip: int = 0,
    progress: Progress | None = None,
    **keys: Any,
) -> None:
    """Step the game on by `seconds`, and write what happens in the format of `output`'s suffix.

    `keys` are those of `Style`. `skip` ticks are played first and left out, but are filmed in all
    but the drawing, so that what follows is exactly that stretch of the whole. `progress` is told
    the share done; without it there is a bar on standard error. A file already at `output` is
    replaced only by a whole one.
    """
    style = Style(**keys)
    format_ = check_output(Path(output), seconds, style)
    ticks = round(seconds * TICKS_PER_SECOND)
    skip -= skip % format_.ticks_per_frame  # Its frames are among those of the whole.
    kept, pace = range(skip, skip + ticks), style.pace(ticks, format_)
    length = round(ticks / pace)
    with ExitStack() as stack:
        file = stack.enter_context(replacing(output))
        progress = progress or stack.enter_context(_progress_bar(Path(output).name))
        writer = format_(file, style.size, length, stack)
        tracks = [_pictures(game, writer, style, kept, pace)] if writer.pictures else []
        tracks += [_sound(game, writer, style, kept[-length:])] if writer.sound else []
        tracks += [_notes(game, writer, kept)] if writer.notes else []
        for track in tracks:
            stack.callback(track.close)
            next(track)
        unseen = _UNSEEN_COST if writer.pictures and not writer.still else 1
        events: tuple[Event, ...] = ()
        for tick in range(kept.stop + 1):
            for track in tracks:
                track.send((tick, events))
            if tick < kept.stop:
                done = unseen * tick + max(tick - skip, 0) / pace
                progress(done / (unseen * kept.stop + length))
                game.step(1)
                events = game.events
        writer.finish()
        progress(1.0)


def seconds_to_render(
    format_: type[Writer], ticks: range, style: Style, boids: int, in_software: bool
) -> float:
    """A rough guess, from the figures of benchmarks/films.py. A GPU is taken to draw at no cost."""
    seconds = _STARTING + ticks.stop * (0.0015 + 4e-7 * boids) * (1 + format_.pictures)
    if format_.pictures:
        frames = len(ticks) / style.pace(len(ticks), format_) / format_.ticks_per_frame
        fixed, each = _DRAWING[style.quality] if in_software else (0, 0)
        shared = (each + _ENCODING) * math.prod(style.size) / 1e6
        seconds += frames * (fixed + shared / min(os.cpu_count() or 1, 8))
    return seconds


def check_output(output: Path, seconds: float, style: Style) -> type[Writer]:
    format_ = FORMATS.get(output.suffix.lower())
    if format_ is None:
        raise StampedeError(f"{output}: the name must end in one of {', '.join(FORMATS)}")
    if not 0 <= seconds <= LONGEST_SECONDS:
        raise StampedeError(f"seconds must be from 0 to {LONGEST_SECONDS}, not {seconds:g}")
    if not (format_.still or round(seconds * TICKS_PER_SECOND)):
        raise StampedeError(f"{output}: there is nothing to record in {seconds:g} seconds")
    if style.view not in (None, 1, 2, 3):
        raise StampedeError(f"view must be 1, 2 or 3, not {style.view}")
    from stampede.view.director.director import CAMERAS

    for key, choices in (("camera", CAMERAS), ("quality", tuple(BUDGETS))):
        if (given := getattr(style, key)) not in choices and (key, given) != ("camera", None):
            raise StampedeError(f"{key} must be one of {', '.join(choices)}, not {quote(given)}")
    width, height = style.size
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in style.size):
        raise StampedeError(
            f"each side must be from {SMALLEST_SIDE} to {LARGEST_SIDE} pixels, not {width}x{height}"
        )
    if format_.even_sides and (width % 2 or height % 2):
        raise StampedeError(
            f"{output}: this format needs an even width and height; "
            f"try {width + width % 2}x{height + height % 2}"
        )
    return format_


def _pictures(game: Playthrough, writer: Writer, style: Style, kept: range, pace: float) -> Track:
    from stampede.view.director.director import Director
    from stampede.view.film import Film

    camera = style.camera or (None if style.view or writer.still else "auto")
    director = Director(camera, style.view, pace) if camera else None
    film = Film(game, style.size, style.view or 1, style.bounds, style.quality, style.marks)
    with closing(film):
        film.view.state.calm = pace > 1  # Sped up, sparks and spotlights would flash.
        rig, period = film.view.camera, writer.ticks_per_frame * pace
        posed_at, unseen = 0, list[Event]()
        while True:
            tick, events = yield
            if director:
                rig.directed = director.watch(game.world, events, rig.aspect)
            if writer.still and tick < kept.stop - LEAD_IN_TICKS:
                posed_at = tick
                unseen += [event for event in events if event.kind == "band"]
                continue
            unseen += events
            frame = math.ceil((tick - kept.start) / period - 1e-9)
            if tick == kept.start + math.floor(frame * period + 1e-9):
                film.advance((tick - posed_at) * DT, unseen)
                posed_at, unseen = tick, []
                if tick == kept.stop if writer.still else tick in kept:
                    writer.add_picture(film.frame())


def _sound(game: Playthrough, writer: Writer, style: Style, kept: range) -> Track:
    """It is heard from a still camera, so that a cut does not throw the band about."""
    from stampede.view.camera import framed_camera

    width, height = style.size
    camera = framed_camera(game.world, width / height, style.view or 1, faces_front=True)
    right_x, right_y, _ = camera.pose.axes()[0].tolist()
    listener = Listener(*camera.position, facing_x=right_y, facing_y=-right_x)
    with closing(Recorder()) as recorder:
        while True:
            tick, events = yield
            sound = recorder.record(game, events, listener)
            if tick in kept:
                ticks = tick + np.arange(TICK) / TICK
                inside = np.minimum(kept.stop - ticks, ticks - kept.start if kept.start else np.inf)
                fade = np.minimum(inside / FADE_TICKS, 1)
                writer.add_sound((sound * fade[:, None]).astype(np.int16))


def _notes(game: Playthrough, writer: Writer, kept: range) -> Track:
    transcriber, earlier = None, list[Event]()
    while True:
        tick, events = yield
        earlier += [event for event in events if event.kind in ("band", "chime")]
        if tick == kept.start:
            # A performance may be under way, and a chime is announced before it sounds.
            events = tuple(it for it in earlier if it.kind == "band" or it.tick >= game.tick)
            transcriber = Transcriber(game)
        if transcriber and tick in kept:
            transcriber.listen(game, events)
        elif transcriber:
            writer.add_notes(transcriber.transcript())


@contextmanager
def _progress_bar(name: str) -> Iterator[Progress]:
    layout = "{desc} {percentage:3.0f}% |{bar}| {elapsed}, {remaining} left"
    pause = 0.5 if sys.stderr and sys.stderr.isatty() else 10
    with tqdm(total=1000, desc=name, bar_format=layout, mininterval=pause) as bar:
        yield lambda share: bar.update(round(1000 * share) - bar.n)
