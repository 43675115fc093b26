"""MIDI files written byte by byte from the specification, with no help from mido."""

import struct

Q = 480
END = b"\xff\x2f\x00"


def number(value):
    groups = [value >> shift & 0x7F for shift in (21, 14, 7) if value >> shift]
    return bytes([*(group | 0x80 for group in groups), value & 0x7F])


def chunk(kind, data):
    return kind + struct.pack(">L", len(data)) + data


def track(events, running=False, end=END):
    """From (pulse, bytes). Those at one pulse keep their order."""
    data, last, status = b"", 0, None
    for pulse, event in sorted(events, key=lambda pair: pair[0]):
        data += number(pulse - last) + event[running and event[0] == status < 0xF0 :]
        last, status = pulse, event[0]
    return chunk(b"MTrk", data + b"\0" * bool(end) + end)


def midi(*tracks, form=1, division=Q, count=None):
    header = struct.pack(">HHh", form, len(tracks) if count is None else count, division)
    return chunk(b"MThd", header) + b"".join(tracks)


def events(notes, channel=0, off=0x80):
    """From (pitch, start, length), in quarter notes. With `off` 0x90, velocity 0 releases."""
    return [
        event
        for pitch, start, length in notes
        for event in (
            (round(start * Q), bytes([0x90 | channel, pitch, 100])),
            (round((start + length) * Q), bytes([off | channel, pitch, 0])),
        )
    ]


def meta(quarters, kind, data):
    return round(quarters * Q), bytes([0xFF, kind]) + number(len(data)) + bytes(data)


def tempo(quarters, beats_a_minute):
    return meta(quarters, 0x51, round(60e6 / beats_a_minute).to_bytes(3))


def metre(quarters, top, bottom):
    return meta(quarters, 0x58, [top, bottom.bit_length() - 1, 24, 8])


def control(quarters, which, value, channel=0):
    return round(quarters * Q), bytes([0xB0 | channel, which, value])


def program(quarters, which, channel=0):
    return round(quarters * Q), bytes([0xC0 | channel, which])


def bend(quarters, share):
    """From -1 to 1."""
    value = min(round(8192 * (1 + share)), 16383)
    return round(quarters * Q), bytes([0xE0, value & 0x7F, value >> 7])


def exclusive(quarters, *data):
    return round(quarters * Q), b"\xf0" + number(len(data) + 1) + bytes([*data, 0xF7])


def roland(*data):
    return exclusive(0, 0x41, 0x10, 0x42, 0x12, *data, -sum(data) % 128)


def yamaha(*data):
    return exclusive(0, 0x43, 0x10, 0x4C, *data)
