"""The icons, as round-ended strokes and filled shapes on a grid of 24 by 24."""

import math
from typing import NamedTuple

GRID = 24
PEN = 2.6


class Stroke(NamedTuple):
    points: tuple[tuple[float, float], ...]
    filled: bool = False


def _line(*xy: float) -> Stroke:
    return Stroke(tuple(zip(xy[::2], xy[1::2], strict=True)))


def _solid(*xy: float) -> Stroke:
    return Stroke(_line(*xy, *xy[:2]).points, filled=True)


def _arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> Stroke:
    """Degrees run clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return Stroke(tuple((x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles))


def _disc(x: float, y: float, radius: float) -> Stroke:
    return Stroke(_arc(x, y, radius).points, filled=True)


def _star(filled: bool) -> Stroke:
    spokes = [(4.9 if step % 2 else 10, step * math.pi / 5) for step in range(11)]
    return Stroke(tuple((12 + r * math.sin(a), 13 - r * math.cos(a)) for r, a in spokes), filled)


def _mirrored(*paths: Stroke) -> tuple[Stroke, ...]:
    return tuple(
        Stroke(tuple((GRID - x, y) for x, y in path.points), path.filled) for path in paths
    )


_SPEAKER = _solid(3, 10, 6, 10, 11, 5.5, 11, 18.5, 6, 14, 3, 14)
_BACK = (_line(15, 5, 8, 12, 15, 19),)
_UNDO = (_line(9, 4, 4, 9, 9, 14), _line(4, 9, 14, 9), _arc(14, 14.5, 5.5, -90, 90))
_TURN = (_arc(12, 12.5, 7.5, 15, 315), _line(19, 3.5, 19, 8.5, 14, 8.5))

ICONS: dict[str, tuple[Stroke, ...]] = {
    "play": (_solid(7.5, 5.5, 18.5, 12, 7.5, 18.5),),
    "pause": (_solid(7, 6, 9, 6, 9, 18, 7, 18), _solid(15, 6, 17, 6, 17, 18, 15, 18)),
    "step": (_solid(5.5, 6.5, 14, 12, 5.5, 17.5), _line(18.5, 6, 18.5, 18)),
    "menu": (_line(4, 6, 20, 6), _line(4, 12, 20, 12), _line(4, 18, 20, 18)),
    "close": (_line(6, 6, 18, 18), _line(18, 6, 6, 18)),
    "check": (_line(4.5, 13, 9.5, 18, 19.5, 7),),
    "ring": (_arc(12, 12, 7.5),),
    "dot": (_disc(12, 12, 6),),
    "back": _BACK,
    "forward": _mirrored(*_BACK),
    "fast": (_solid(4, 7, 11, 12, 4, 17), _solid(13.5, 7, 20.5, 12, 13.5, 17)),
    "up": (_line(5, 15.5, 12, 8.5, 19, 15.5),),
    "down": (_line(5, 8.5, 12, 15.5, 19, 8.5),),
    "undo": _UNDO,
    "redo": _mirrored(*_UNDO),
    "turn": _TURN,
    "turn back": _mirrored(*_TURN),
    "star": (_star(filled=True),),
    "no star": (_star(filled=False),),
    "lock": (_solid(6, 12, 18, 12, 18, 20, 6, 20), _arc(12, 8.5, 4, 140, 400)),
    "sound": (_SPEAKER, _arc(12, 12, 4.5, -40, 40), _arc(12, 12, 9.2, -45, 45)),
    "mute": (_SPEAKER, _line(16, 9.5, 21, 14.5), _line(21, 9.5, 16, 14.5)),
    "help": (_arc(12, 8.3, 4.5, 190, 450), _line(12, 12.8, 12, 14.7), _disc(12, 20, 0.5)),
    "warning": (_line(12, 4, 12, 14), _disc(12, 19.7, 0.5)),
    "sleep": (_line(3, 10, 11, 10, 3, 20, 11, 20), _line(15, 4, 21, 4, 15, 11, 21, 11)),
    "bolt": (_solid(13.5, 3, 6.5, 13, 12, 13, 10.5, 21, 17.5, 11, 12, 11),),
    "note": (_disc(8.5, 17.5, 2.8), _line(11.4, 17, 11.4, 3.5, 18, 7.5)),
    "wobble": (_line(2.5, 15, 7, 7, 10.5, 18, 15, 6, 17.5, 15, 21.5, 10),),
    "clock": (_arc(12, 12, 9), _line(12, 7.5, 12, 12.5, 15.5, 14.5)),
    "bulb": (
        _arc(12, 9.5, 6.5, 125, 415),
        _line(8.5, 15, 9.5, 17.5, 14.5, 17.5, 15.5, 15),
        _line(10.5, 21.5, 13.5, 21.5),
    ),
    "flag": (_line(5.5, 3.5, 5.5, 21), _solid(6, 4, 19, 8.5, 6, 13)),
    "flask": (
        _line(8, 3.5, 16, 3.5),
        _line(9.5, 4, 9.5, 10, 4, 20.5, 20, 20.5, 14.5, 10, 14.5, 4),
        _solid(7, 16, 17, 16, 19, 20, 5, 20),
    ),
    "pencil": (_line(4, 20, 5, 14.5, 16, 3.5, 20.5, 8, 9.5, 19, 4, 20), _line(13, 7, 17, 11)),
    "copy": (_line(9, 9, 20, 9, 20, 20, 9, 20, 9, 9), _line(4, 15, 4, 4, 15, 4)),
    "bin": (_line(4, 7, 20, 7), _line(6.5, 7, 7.5, 20, 16.5, 20, 17.5, 7), _line(10, 3.5, 14, 3.5)),
    "save": (_line(12, 3.5, 12, 14), _line(7.5, 10, 12, 14.5, 16.5, 10), _line(4, 20, 20, 20)),
    "open": (_line(3, 19, 3, 5.5, 9.5, 5.5, 12, 9, 21, 9, 21, 19, 3, 19),),
    "desk": (_solid(3, 7.5, 21, 7.5, 21, 9, 3, 9), _line(6, 9, 5, 19), _line(18, 9, 19, 19)),
    "sliders": (_line(3, 7, 21, 7), _disc(15, 7, 2), _line(3, 17, 21, 17), _disc(9, 17, 2)),
    "eye": (_arc(12, 17, 11, 208, 332), _arc(12, 7, 11, 28, 152), _disc(12, 12, 1.6)),
    "power": (_arc(12, 13, 8, -50, 230), _line(12, 3, 12, 12)),
    "trail": (
        _arc(8, 16, 4, 90, 270),
        _line(8, 12, 16, 12),
        _arc(16, 8, 4, -90, 90),
        _line(16, 4, 10, 4),
        _line(8, 20, 14, 20),
        _disc(4.5, 4, 0.5),
        _disc(19.5, 20, 0.5),
    ),
    "rubber": (_line(3, 15, 14, 4, 21, 11, 12, 20, 8, 20, 3, 15), _line(8, 10, 15, 17)),
    "pointer": (_solid(7, 4, 18, 14, 12.5, 14.5, 7, 19), _line(12, 14, 15.5, 21)),
}
