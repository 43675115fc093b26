"""Pairs a MIDI file's presses and releases into notes, as a synthesiser would sound them."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from stampede.files.songs.midi_channels import RESET, SETTINGS, Port, Timbre
from stampede.files.songs.midi_messages import SOUND_OFF, SUSTAIN, Messages, is_press
from stampede.music.general_midi import within_midi

NAME_ENCODINGS = ("utf-8", "cp932", "cp1252")
"""A file does not say which its names are in. The second is Shift-JIS."""
_LONGEST_NAME = 100
_SCOOP = 1 / 3
"""A bend that is let go within this share of a note only leads into it."""


@dataclass(slots=True)
class Press:
    """A note, in pulses."""

    key: int
    force: float
    start: int
    end: int | None = None
    """None if it is never released."""


@dataclass(eq=False)
class Stream:
    """What one track plays on one channel, in one timbre."""

    track: int
    channel: int
    timbre: Timbre
    program: int
    name: str = ""
    written_name: bytes = b""
    muted: bool = False
    presses: list[Press] = field(default_factory=list)

    @property
    def is_music(self) -> bool:
        return not self.muted and self.timbre is not Timbre.EFFECT

    def __str__(self) -> str:
        name = f" ({self.name})" if self.name else ""
        return f"track {self.track}{name}, channel {self.channel + 1}"


@dataclass
class _Keyboard:
    pedal: bool = False
    down: dict[tuple[int, int], list[Press]] = field(default_factory=dict)
    """By track and key, the oldest first."""
    held: dict[tuple[int, int], Press] = field(default_factory=dict)
    """Released, but kept by the pedal."""

    def release(self, where: tuple[int, int], pulse: int) -> None:
        press = self.down[where].pop(0)
        if not self.down[where]:
            del self.down[where]
        if self.pedal and where not in self.down:
            self.held[where] = press
        else:
            press.end = pulse

    def control(self, control: int, value: int, pulse: int) -> None:
        if control in (SUSTAIN, RESET):
            self.pedal = control == SUSTAIN and value >= 64
        else:
            for where in [where for where, presses in self.down.items() for _ in presses]:
                self.release(where, pulse)
        if not self.pedal or control == SOUND_OFF:
            while self.held:
                self.held.popitem()[1].end = pulse


def read_streams(file: Messages) -> list[Stream]:
    streams: dict[tuple[int, int, Timbre, int], Stream] = {}
    ports: dict[int, Port] = defaultdict(Port)
    keyboards: dict[tuple[int, int], _Keyboard] = defaultdict(_Keyboard)
    unreleased: Counter[tuple[int, int, int]] = Counter()
    for _, track, _, message in file.messages:
        if message.type in ("note_on", "note_off"):
            unreleased[track, message.channel, message.note] += 1 if is_press(message) else -1
    for pulse, track, outlet, message in file.messages:
        if message.is_meta:
            continue
        port = ports[outlet]
        if message.type == "sysex":
            port.exclusive(bytes(message.data), pulse)
            continue
        channel, keyboard = port.channels[message.channel], keyboards[outlet, message.channel]
        if message.type == "program_change":
            channel.choose(message.program, port.standard)
        elif message.type == "pitchwheel":
            channel.bend = message.pitch
            port.record(message.channel, pulse)
        elif message.type == "control_change":
            channel.control(message.control, message.value)
            port.record(message.channel, pulse)
            if message.control not in SETTINGS:
                keyboard.control(message.control, message.value, pulse)
        elif is_press(message):
            where = track, message.note
            # Releases answer presses in order, unless some are missing: then a press ends the last.
            if where in keyboard.down and unreleased[track, message.channel, message.note] > 0:
                unreleased[track, message.channel, message.note] -= 1
                keyboard.release(where, pulse)
            if where in keyboard.held:
                keyboard.held.pop(where).end = pulse
            timbre, key = channel.sound(message.note)
            if (source := (track, message.channel, timbre, outlet)) not in streams:
                streams[source] = Stream(track, message.channel, timbre, channel.program)
            streams[source].presses.append(press := Press(key, message.velocity / 127, pulse))
            keyboard.down.setdefault(where, []).append(press)
        elif (track, message.note) in keyboard.down:
            keyboard.release((track, message.note), pulse)
    played = {stream: ports[source[-1]] for source, stream in streams.items()}
    _apply_levels(played)
    encoding = _encoding([name for name in file.names.values() if not name.isascii()])
    for stream, port in played.items():
        if stream.timbre is Timbre.TUNED:
            _apply_tuning(stream, port)
        stream.written_name = file.names.get(stream.track, b"")
        stream.name = name_in(stream.written_name, encoding)
    return sorted(played, key=lambda stream: (stream.track, stream.channel))


def name_in(name: bytes, encoding: str) -> str:
    return "".join(filter(str.isprintable, name.decode(encoding, "ignore")))[:_LONGEST_NAME].strip()


def _encoding(names: list[bytes]) -> str:
    if not names:  # The detector is slow to load.
        return "ascii"
    import chardet

    text = b" ".join(name.replace(b"\0", b"") for name in names)
    found = chardet.detect(text, include_encodings=NAME_ENCODINGS, no_match_encoding="cp1252")
    return found["encoding"] or "cp1252"


def _apply_levels(played: dict[Stream, Port]) -> None:
    """Scale each note by the most that its channel's level reaches, against the file's highest.

    A stream that is never heard keeps its notes as they are, in case a scene asks for it.
    """
    levels = {
        stream: [
            port.levels[stream.channel].peak(p.start, p.end or math.inf) for p in stream.presses
        ]
        for stream, port in played.items()
    }
    highest = max(map(max, levels.values()), default=0)
    for stream, heard in levels.items():
        stream.muted = not any(heard)
        if not stream.muted:
            for press, level in zip(stream.presses, heard, strict=True):
                press.force *= level / highest
            stream.presses = [press for press in stream.presses if press.force]


def _apply_tuning(stream: Stream, port: Port) -> None:
    tuning, bend = port.tunings[stream.channel], port.bends[stream.channel]
    for press in stream.presses:
        settled = press.start + _SCOOP * ((press.end or press.start) - press.start)
        bent = min(bend.at(press.start), bend.at(settled), key=abs)
        press.key = within_midi(press.key + round(tuning.at(press.start) + bent))
