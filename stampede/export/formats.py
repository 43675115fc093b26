"""One writer for each kind of file that a game can be rendered to."""

import shutil
import tempfile
import wave
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, ClassVar, cast

import numpy as np
from numpy.typing import NDArray

from stampede.audio.transcriber import Transcript
from stampede.files.atomic import scratch_folder
from stampede.music.synth.shaping import RATE, TICK
from stampede.sim.units import TICKS_PER_SECOND

if TYPE_CHECKING:
    import av

Size = tuple[int, int]
Picture = NDArray[np.uint8]
"""(height, width, 3) sRGB."""
Stereo = NDArray[np.int16]
"""(samples, 2)."""


class Writer:
    """Takes pictures and sound in order of time, and has written them all after `finish`."""

    pictures: ClassVar[bool] = True
    sound: ClassVar[bool] = False
    notes: ClassVar[bool] = False
    still: ClassVar[bool] = False
    """Whether it takes only the last picture."""
    ticks_per_frame: ClassVar[int] = 1
    even_sides: ClassVar[bool] = False

    def __init__(self, file: BinaryIO, size: Size, ticks: int, resources: ExitStack) -> None:
        """What it opens goes on `resources`, which closes it whether or not all goes well."""
        self.file, self.size, self.ticks, self.resources = file, size, ticks, resources
        self.start()

    def start(self) -> None: ...

    def add_picture(self, picture: Picture) -> None: ...

    def add_sound(self, samples: Stereo) -> None: ...

    def add_notes(self, transcript: Transcript) -> None: ...

    def finish(self) -> None: ...


class Png(Writer):
    still = True

    def add_picture(self, picture: Picture) -> None:
        from PIL import Image

        Image.fromarray(picture).save(self.file, "PNG")


class Wav(Writer):
    pictures, sound = False, True

    def start(self) -> None:
        self._wave = wave.Wave_write(self.file)
        self.resources.callback(_abandon, self._wave)
        self._wave.setparams((2, 2, RATE, self.ticks * TICK, "NONE", ""))

    def add_sound(self, samples: Stereo) -> None:
        self._wave.writeframesraw(samples.tobytes())

    def finish(self) -> None:
        self._wave.close()


class Midi(Writer):
    pictures, notes = False, True

    def add_notes(self, transcript: Transcript) -> None:
        from stampede.export.midi import as_midi

        as_midi(transcript).save(file=self.file)


class _Video(Writer):
    """What the formats that PyAV encodes have in common."""

    def _open(
        self, container: "av.container.OutputContainer", codec: str, pixels: str, **options: str
    ) -> None:
        self._container = container
        self.resources.callback(_abandon, self._container)
        self._rate = Fraction(TICKS_PER_SECOND, self.ticks_per_frame)
        self._video = cast("av.VideoStream", self._container.add_stream(codec, self._rate, options))
        encoder = self._video.codec_context
        (encoder.width, encoder.height), encoder.pix_fmt = self.size, pixels

    def _frame(self, picture: Picture, number: int) -> "av.VideoFrame":
        import av

        frame = av.VideoFrame.from_ndarray(picture, "rgb24")
        frame.pts, frame.time_base = number, 1 / self._rate
        return frame

    def finish(self) -> None:
        for stream in list[Any](self._container.streams):
            self._container.mux(stream.encode(None))
        self._container.close()


class Mp4(_Video):
    """H.264 and AAC, which play nearly everywhere."""

    sound, ticks_per_frame, even_sides = True, 2, True
    _BT709 = 1

    def start(self) -> None:
        import av

        # The index goes first, so that the film streams. To move it there FFmpeg opens its output
        # again by name, so the film is made in a file of its own and copied.
        folder = self.resources.enter_context(scratch_folder())
        self._path = Path(folder, "film.mp4")
        container = av.open(str(self._path), "w", "mp4", options={"movflags": "+faststart"})
        self._open(container, "libx264", "yuv420p", crf="20", preset="veryfast")
        # Untagged, a player guesses the colours from the size.
        codec = self._video.codec_context
        codec.colorspace = codec.color_primaries = codec.color_trc = self._BT709
        self._audio = self._container.add_stream("aac", RATE, layout="stereo", bit_rate=192_000)
        self._frames = self._samples = 0

    def add_picture(self, picture: Picture) -> None:
        frame = self._frame(picture, self._frames).reformat(
            format="yuv420p", dst_colorspace="ITU709"
        )
        self._container.mux(self._video.encode(frame))
        self._frames += 1

    def add_sound(self, samples: Stereo) -> None:
        import av

        frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), "s16", "stereo")
        frame.sample_rate, frame.pts, frame.time_base = RATE, self._samples, Fraction(1, RATE)
        self._container.mux(self._audio.encode(frame))
        self._samples += len(samples)

    def finish(self) -> None:
        super().finish()
        with self._path.open("rb") as film:
            shutil.copyfileobj(film, self.file)


class Gif(_Video):
    """One palette serves the whole clip, so that colours never flicker.

    It is known only after the last picture, so until then the pictures wait in a temporary file.
    """

    ticks_per_frame = 3  # A GIF's delays are whole hundredths of a second.

    def start(self) -> None:
        import av

        self._open(av.open(self.file, "w", "gif"), "gif", "pal8")
        self._spool = self.resources.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        self._lengths: list[int] = []
        self._palette_maker, (self._inlet,) = self._graph("palettegen", None)

    def add_picture(self, picture: Picture) -> None:
        self._inlet.push(self._frame(picture, len(self._lengths)))
        self._lengths.append(self._spool.write(zlib.compress(picture.tobytes(), 1)))
        with suppress(BlockingIOError):  # Asking for the palette makes the filter take its input.
            self._palette_maker.vpull()

    def finish(self) -> None:
        self._inlet.push(None)
        palette = self._palette_maker.vpull()
        # An ordered dither holds still from frame to frame, which keeps the file small.
        options = "dither=bayer:bayer_scale=4:diff_mode=rectangle"
        graph, (pictures, palettes) = self._graph("paletteuse", options, palette)
        palette.pts = 0
        palettes.push(palette)
        palettes.push(None)
        for frame in self._spooled():
            pictures.push(frame)
            with suppress(BlockingIOError, EOFError):
                while True:
                    self._container.mux(self._video.encode(graph.vpull()))
        super().finish()

    def _spooled(self) -> Iterator["av.VideoFrame | None"]:
        """Each picture again, then None to mark the end."""
        self._spool.seek(0)
        for number, length in enumerate(self._lengths):
            picture = np.frombuffer(zlib.decompress(self._spool.read(length)), np.uint8)
            yield self._frame(picture.reshape(self.size[1], self.size[0], 3), number)
        yield None

    def _graph(self, name: str, options: str | None, *others: Any) -> tuple[Any, list[Any]]:
        """One filter, with an inlet for our pictures and then one to suit each of the `others`."""
        import av.filter

        graph, period = av.filter.Graph(), 1 / self._rate
        node, inlets = graph.add(name, options), []
        for index, like in enumerate([av.VideoFrame(*self.size, "rgb24"), *others]):
            inlet = graph.add_buffer(None, like.width, like.height, like.format, None, period)
            inlet.link_to(node, 0, index)
            inlets.append(inlet)
        node.link_to(graph.add("buffersink"))
        graph.configure()
        return graph, inlets


def _abandon(encoder: Any) -> None:
    """Close it, if a failure left it open, without hiding that failure behind another."""
    with suppress(Exception):
        encoder.close()


FORMATS: dict[str, type[Writer]] = {
    ".png": Png,
    ".wav": Wav,
    ".mp4": Mp4,
    ".gif": Gif,
    ".mid": Midi,
}
