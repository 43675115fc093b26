"""The synthesiser's instruments and drums by name, with their numbers in General MIDI."""

KIT = "drums"
"""The instrument that plays the drums."""
DRUM_CHANNEL = 9
"""Counted from 0. Musicians call it 10."""

PROGRAMS = {
    "vibraphone": 11,
    "xylophone": 13,
    "music_box": 10,
    "kalimba": 108,
    "piano": 0,
    "electric_piano": 4,
    "organ": 16,
    "guitar": 24,
    "ukulele": 25,
    "harp": 46,
    "double_bass": 32,
    "strings": 48,
    "glass": 92,
    "flute": 73,
    "ocarina": 79,
    "clarinet": 71,
    "bassoon": 70,
    "trumpet": 56,
    "horn": 60,
    "tuba": 58,
    "pulse": 81,
    "square": 80,
    "triangle": 82,
    "timpani": 47,
    "jelly_drum": 118,
}
INSTRUMENTS = (*PROGRAMS, KIT)

DRUM_KEYS = {
    "kick": (36, 35),
    "floor_tom": (41, 43, 64, 87),
    "tom": (47, 45, 48, 50, 66),
    "snare": (38, 39),
    "brush": (40,),
    "bongo": (60, 61, 62, 63, 65, 78, 79, 86),
    "rim": (37, 31, 33),
    "block": (76, 56, 67, 68, 75, 77, 85),
    "sweep": (46, 58, 73, 74),
    "shaker": (70, 54, 69, 82),
    "hat": (42, 44),
    "ride": (51, 53, 59),
    "bell": (81, 34, 71, 72, 80, 83, 84),
    "crash": (49, 52, 55, 57),
}
"""From the lowest drum to the highest: its own key, then others that it stands in for."""
_DRUMS = {key: drum for drum, keys in DRUM_KEYS.items() for key in keys}


def drum_of(key: int) -> str:
    return _DRUMS.get(key, "rim")


def within_midi(pitch: int) -> int:
    """Moved by octaves to lie from 0 to 127."""
    return min(max(pitch, pitch % 12), 127 - (127 - pitch) % 12)
