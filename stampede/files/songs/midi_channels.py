"""How a General MIDI, GS or XG synthesiser would sound a key: as what, how high and how loudly."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from enum import Enum

from stampede.music.general_midi import DRUM_CHANNEL, DRUM_KEYS

BANK, DATA, VOLUME, EXPRESSION, FINE_DATA, RESET = 0, 6, 7, 11, 38, 121
_NRPN, _RPN_LOW, _RPN_HIGH = (98, 99), 100, 101
SETTINGS = (BANK, DATA, VOLUME, EXPRESSION, FINE_DATA, *_NRPN, _RPN_LOW, _RPN_HIGH)
"""The controllers that `Channel.control` heeds, besides `RESET`."""

_BEND_RANGE, _FINE_TUNING, _COARSE_TUNING, _NO_PARAMETER = (0, 0), (0, 1), (0, 2), (127, 127)
_GM2_DRUMS, _GM2_TUNED, _XG_EFFECTS, _XG_EFFECT_KIT, _XG_DRUMS = 120, 121, 64, 126, 127
_EFFECT_KIT, _FIRST_EFFECT = 56, 120
_PERCUSSIVE = {113: "block", 115: "block", 116: "floor_tom", 117: "tom", 118: "tom", 119: "sweep"}
"""By program. The tinkle bell and the steel drums, which lie among them, play tunes."""
_LONGEST_SWELL = 128
"""In changes of volume."""

_GS, _XG = b"\x41\x42\x12", b"\x43\x4c"
_GS_CHANNELS = (DRUM_CHANNEL, *range(DRUM_CHANNEL), *range(DRUM_CHANNEL + 1, 16))
"""Roland numbers its parts from the drums."""
_RESETS = {
    b"\x7e\x09\x01": "GM",
    b"\x7e\x09\x03": "GM2",
    _GS + b"\x40\x00\x7f": "GS",
    _GS + b"\x00\x00\x7f": "GS",
    _XG + b"\x00\x00\x7e": "XG",
    _XG + b"\x00\x00\x7f": "XG",
}
_GS_PART = {0x15: "rhythm", 0x16: "shift", 0x19: "volume"}
_XG_PART = {1: "bank", 3: "program", 7: "rhythm", 8: "shift", 11: "volume"}
_ADDRESSES: dict[bytes, tuple[int | None, str]] = {
    b"\x7f\x04\x01\x01": (None, "volume"),
    b"\x7f\x04\x04\x01": (None, "shift"),
    _GS + b"\x40\x00\x04": (None, "volume"),
    _GS + b"\x40\x00\x05": (None, "shift"),
    _XG + b"\x00\x00\x04": (None, "volume"),
    _XG + b"\x00\x00\x06": (None, "shift"),
    **{
        _GS + bytes([0x40, 0x10 + part, address]): (channel, setting)
        for part, channel in enumerate(_GS_CHANNELS)
        for address, setting in _GS_PART.items()
    },
    **{
        _XG + bytes([0x08, channel, address]): (channel, setting)
        for channel in range(16)
        for address, setting in _XG_PART.items()
    },
}
"""The channel, or None for them all, and the setting that a system exclusive message writes."""


class Timbre(Enum):
    TUNED = "tuned"
    DRUMS = "drums"
    EFFECT = "sound effects"


class Curve:
    """A value that changes in jumps, by pulse."""

    def __init__(self, value: float) -> None:
        self._pulses, self._values = [-1], [value]

    def set(self, pulse: int, value: float) -> None:
        if pulse == self._pulses[-1]:
            self._values[-1] = value
        elif value != self._values[-1]:
            self._pulses.append(pulse)
            self._values.append(value)

    def at(self, pulse: float) -> float:
        return self._values[bisect_right(self._pulses, pulse) - 1]

    def peak(self, start: int, end: float) -> float:
        first = bisect_right(self._pulses, start)
        last = bisect_left(self._pulses, end, first)
        return max(self._values[first - 1 : min(last, first + _LONGEST_SWELL)])


@dataclass
class Channel:
    rhythm: bool
    program: int = 0
    bank: int | None = None
    """It takes effect at the next change of program."""
    effects: bool = False
    volume: int = 100
    expression: int = 127
    shift: int = 64
    bend: int = 0
    parameter: tuple[int, int] = _NO_PARAMETER
    registered: dict[tuple[int, int], tuple[int, int]] = field(
        default_factory=lambda: {
            _BEND_RANGE: (2, 0),
            _FINE_TUNING: (64, 0),
            _COARSE_TUNING: (64, 0),
        }
    )

    def control(self, control: int, value: int) -> None:
        if control == BANK:
            self.bank = value
        elif control == VOLUME:
            self.volume = value
        elif control == EXPRESSION:
            self.expression = value
        elif control == RESET:
            self.expression, self.bend, self.parameter = 127, 0, _NO_PARAMETER
        elif control in _NRPN:
            self.parameter = _NO_PARAMETER
        elif control == _RPN_HIGH:
            self.parameter = value, self.parameter[1]
        elif control == _RPN_LOW:
            self.parameter = self.parameter[0], value
        elif control == DATA:
            self.registered[self.parameter] = value, 0
        elif control == FINE_DATA and self.parameter in self.registered:
            self.registered[self.parameter] = self.registered[self.parameter][0], value

    def choose(self, program: int, standard: str | None) -> None:
        """Yamaha's banks of drums are Roland's of old instruments, so the standard decides."""
        self.program, xg = program, standard in ("XG", None)
        if self.bank == _GM2_DRUMS or (xg and self.bank in (_XG_DRUMS, _XG_EFFECT_KIT)):
            self.rhythm = True
        elif self.bank == _GM2_TUNED or (standard == "XG" and self.bank is not None):
            self.rhythm = False
        has_kits = standard in ("GS", "GM2") or self.bank == _GM2_DRUMS
        self.effects = (xg and self.bank in (_XG_EFFECTS, _XG_EFFECT_KIT)) or (
            has_kits and self.rhythm and program == _EFFECT_KIT
        )

    def sound(self, key: int) -> tuple[Timbre, int]:
        """What a key sounds as, and its key, which for a percussive program is that of a drum."""
        if self.effects or (not self.rhythm and self.program >= _FIRST_EFFECT):
            return Timbre.EFFECT, key
        if self.rhythm:
            return Timbre.DRUMS, key
        if drum := _PERCUSSIVE.get(self.program):
            return Timbre.DRUMS, DRUM_KEYS[drum][0]
        return Timbre.TUNED, key

    @property
    def tuning(self) -> float:
        """In semitones, as is `bent`."""
        coarse, fine = self.registered[_COARSE_TUNING][0], self.registered[_FINE_TUNING][0]
        return self.shift - 64 + coarse - 64 + (fine - 64) / 64

    @property
    def bent(self) -> float:
        semitones, cents = self.registered[_BEND_RANGE]
        return self.bend / 8192 * (semitones + cents / 100)


class Port:
    """One synthesiser's sixteen channels, and how their levels and pitches have changed."""

    def __init__(self) -> None:
        self.levels = [Curve(0) for _ in range(16)]
        self.tunings = [Curve(0) for _ in range(16)]
        self.bends = [Curve(0) for _ in range(16)]
        self._reset(None, 0)

    def record(self, number: int, pulse: int) -> None:
        """Call it after changing a channel."""
        channel = self.channels[number]
        self.levels[number].set(pulse, self._master["volume"] * channel.volume * channel.expression)
        self.tunings[number].set(pulse, self._master["shift"] - 64 + channel.tuning)
        self.bends[number].set(pulse, channel.bent)

    def exclusive(self, data: bytes, pulse: int) -> None:
        """Obey a system exclusive message, whichever device it is addressed to."""
        data = data[:1] + data[2:]
        for start, standard in _RESETS.items():
            if data.startswith(start):
                return self._reset(standard, pulse)
        if data.startswith(_GS):
            address, values = data[:6], data[6:-1]  # The last is a checksum.
        elif data.startswith(_XG):
            address, values = data[:5], data[5:]
        else:  # The universal ones have no address, and give the low byte first.
            address, values = data[:3] + b"\0", data[3:]
        # Several values go to successive addresses.
        for low, value in zip(range(address[-1], 128), values, strict=False):
            if target := _ADDRESSES.get(address[:-1] + bytes([low])):
                self._write(*target, value, pulse)
        return None

    def _write(self, number: int | None, setting: str, value: int, pulse: int) -> None:
        if number is None:
            self._master[setting] = value
        elif setting == "program":
            self.channels[number].choose(value, self.standard)
        elif setting == "rhythm":
            self.channels[number].rhythm, self.channels[number].bank = bool(value), None
        else:
            setattr(self.channels[number], setting, value)
        for changed in range(16) if number is None else [number]:
            self.record(changed, pulse)

    def _reset(self, standard: str | None, pulse: int) -> None:
        self.standard, self._master = standard, {"volume": 127, "shift": 64}
        self.channels = [Channel(rhythm=number == DRUM_CHANNEL) for number in range(16)]
        for number in range(16):
            self.record(number, pulse)
