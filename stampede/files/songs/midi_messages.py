"""The messages of a Standard MIDI File that bear on its notes.

mido decodes each message, but its `MidiFile` is not used to find them. That loses the time before a
meta event that it does not know, and refuses a whole file for an unknown chunk, padding, a wrong
count of tracks or a bad key signature, all of which other players take in their stride.
"""

import logging
import struct
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import mido
from mido.midifiles.meta import KeySignatureError

from stampede.errors import StampedeError
from stampede.files.songs.midi_channels import RESET, SETTINGS
from stampede.files.text import check_limit

MAX_TRACKS = 256
MAX_NOTES = 50_000
MAX_MESSAGES = 150_000
"""Notes, pedals, programs, tempos and the like. Only the file's size limits bends and settings."""
SUSTAIN, SOUND_OFF = 64, 120

_META, _SYSEX, _ESCAPE, _END_OF_TRACK, _CONTROL = 0xFF, 0xF0, 0xF7, 0x2F, 0xB
_NAME, _DEVICE, _PORT, _TEMPO, _METRE, _KEY = 0x03, 0x09, 0x21, 0x51, 0x58, 0x59
_NOTES_PROGRAMS_AND_BENDS = (0x8, 0x9, 0xC, 0xE)
_NOTES_OFF = range(123, 128)
_CONTROLS = {SUSTAIN, SOUND_OFF, RESET, *_NOTES_OFF, *SETTINGS}
_SYSTEM_SIZES = {0xF1: 1, 0xF2: 2, 0xF3: 1}
_LONGEST_DATA = 400
"""In bytes. Nothing more of a name or a system exclusive message is of use."""

_log = logging.getLogger(__name__)


class Timed(NamedTuple):
    pulse: int
    """The file's own unit of time, counted from its start."""
    track: int
    port: int
    message: Any


class Messages(NamedTuple):
    division: int
    """Pulses to a quarter note. If it is negative, it is a frame rate and the pulses to a frame."""
    messages: list[Timed]
    """In order of time."""
    names: dict[int, bytes]
    """By track."""


def read_messages(data: bytes, name: str) -> Messages:
    # An RMI file, or one from an old Macintosh, has a wrapper before the header.
    start = data.find(b"MThd", 0, 256)
    if start < 0:
        raise StampedeError(f"{name}: is not a MIDI file")
    if len(data) < start + 14:
        raise StampedeError(f"{name}: is cut short, in its header")
    size, form, count, division = struct.unpack_from(">LHHh", data, start + 4)
    if size < 6 or form > 2 or (division if division >= 0 else division & 0xFF) == 0:
        raise StampedeError(f"{name}: has a damaged header")
    messages: list[Timed] = []
    names: dict[int, bytes] = {}
    devices: dict[bytes, int] = {}
    flaws = []
    tracks = pulse = presses = counted = 0
    at = start + 8 + size
    while (at := _find_track(data, at)) >= 0:
        tracks += 1
        check_limit(name, tracks, MAX_TRACKS, "tracks")
        try:
            # The tracks of type 2 follow one another.
            track = _Track(data, at, pulse if form == 2 else 0, devices)
            for message in track.messages():
                messages.append(Timed(track.pulse, tracks, track.port, message))
                presses += is_press(message)
                counted += not _is_setting(message)
                check_limit(name, presses, MAX_NOTES, "notes")
                check_limit(name, counted, MAX_MESSAGES, "messages")
        except IndexError:
            raise StampedeError(f"{name}: is cut short, in track {tracks}") from None
        except ValueError as error:
            raise StampedeError(f"{name}: track {tracks} is damaged: {error}") from None
        at, pulse, names[tracks] = track.at, track.pulse, track.name
        if not track.ended:
            flaws.append(f"track {tracks} has no End of Track")
    if tracks < count:
        flaws.append(f"it has {tracks} of the {count} tracks that its header counts")
    if flaws:
        _log.warning("%s: may be cut short, since %s", name, flaws[-1])
    # A reset must not undo the settings that another track makes at the same moment.
    messages.sort(key=lambda timed: (timed.pulse, timed.message.type != "sysex"))
    return Messages(division, messages, names)


def is_press(message: Any) -> bool:
    return bool(message.type == "note_on" and message.velocity)


def _is_setting(message: Any) -> bool:
    is_control = message.type == "control_change"
    return message.control in SETTINGS if is_control else message.type in ("pitchwheel", "sysex")


def _find_track(data: bytes, at: int) -> int:
    """Step over whole chunks of other kinds, and then over any padding."""
    while data[at : at + 4] != b"MTrk" and data[at : at + 4].isalnum():
        end = at + 8 + int.from_bytes(data[at + 4 : at + 8])
        if end > len(data):
            break
        at = end
    return data.find(b"MTrk", at)


class _Track:
    """Raises IndexError if it runs past the end of the file, and ValueError at other damage."""

    def __init__(self, data: bytes, at: int, pulse: int, devices: dict[bytes, int]) -> None:
        """`devices` numbers the ports that the file's tracks have named so far."""
        self._data, self.at, self.pulse, self._devices = data, at + 4, pulse, devices
        self._end = at + 8 + int.from_bytes(self._take(4))
        self.name, self.port, self.ended = b"", 0, False

    def messages(self) -> Iterator[Any]:
        running = 0
        while not self._is_over():
            self.pulse += self._number()
            status = self._data[self.at]
            self.at += status >= 0x80
            if status == _META:
                kind = self._take(1)[0]
                if kind == _END_OF_TRACK:
                    self.at, self.ended = self.at + 1, True
                    return
                yield from self._meta(kind, self._take(self._number())[:_LONGEST_DATA])
            elif status in (_SYSEX, _ESCAPE):
                data = self._take(self._number())[:_LONGEST_DATA].removesuffix(b"\xf7")
                if status == _SYSEX and data.isascii():
                    yield _message(_SYSEX, data)
            elif status > 0xF0:
                self._take(_SYSTEM_SIZES.get(status, 0))
            elif running := status if status >= 0x80 else running:
                kind = running >> 4
                values = self._take(1 if kind in (0xC, 0xD) else 2)
                if kind in _NOTES_PROGRAMS_AND_BENDS or (
                    kind == _CONTROL and values[0] in _CONTROLS
                ):
                    yield _message(running, values)
            else:
                raise ValueError(f"the event at byte {self.at:,} does not say what it is")

    def _is_over(self) -> bool:
        """A wrong length is common where End of Track is missing, or is only begun."""
        ahead = self._data[self.at : self.at + 5]
        return self.at == self._end or ahead == b"MTrk\0" or b"\0\xff".startswith(ahead)

    def _meta(self, kind: int, data: bytes) -> Iterator[Any]:
        """One that makes no sense is passed over."""
        if kind == _NAME:
            self.name = self.name or data
        elif kind == _PORT and data:
            self.port = data[0]
        elif kind == _DEVICE:
            self.port = self._devices.setdefault(data, len(self._devices) % 256)
        elif kind in (_TEMPO, _METRE, _KEY):
            data = data.ljust(4, b"\x08")[:4] if kind == _METRE and len(data) > 1 else data[:4]
            with suppress(KeySignatureError, ValueError, IndexError):
                yield mido.MetaMessage.from_bytes([_META, kind, len(data), *data])

    def _take(self, count: int) -> bytes:
        self.at += count
        if self.at > len(self._data):
            raise IndexError
        return self._data[self.at - count : self.at]

    def _number(self) -> int:
        number = 0
        for _ in range(4):
            byte = self._data[self.at]
            self.at += 1
            number = number << 7 | byte & 0x7F
            if byte < 0x80:
                return number
        raise ValueError(f"the number at byte {self.at - 4:,} is too long")


@lru_cache(maxsize=8192)
def _message(status: int, values: bytes) -> Any:
    """A file says the same few things again and again, and decoding is slow."""
    if status == _SYSEX:
        return mido.Message("sysex", data=values)
    return mido.Message.from_bytes([status, *(min(value, 127) for value in values)])
