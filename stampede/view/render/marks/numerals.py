"""Seven-segment digits, as flat geometry."""

import numpy as np
from numpy.typing import NDArray

from stampede.view.render.geometry import quad_faces

_SEGMENTS = {
    "a": (0, 2, 1, 2),
    "b": (1, 2, 1, 1),
    "c": (1, 1, 1, 0),
    "d": (0, 0, 1, 0),
    "e": (0, 0, 0, 1),
    "f": (0, 1, 0, 2),
    "g": (0, 1, 1, 1),
    "i": (0.5, 0, 0.5, 2),
    "/": (0.15, 0, 0.85, 2),
}
_DIGITS = ("abcdef", "i", "abged", "abgcd", "fgbc", "afgcd", "afgecd", "abc", "abcdefg", "abfgcd")
_PITCH, _HALF_STROKE = 1.7, 0.19


def numerals(
    text: str, width: float, height: float
) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    """Vertices and triangles of digits and slashes, centred in a box in the XZ plane, facing -Y."""
    strokes = np.array(
        [
            np.add(_SEGMENTS[segment], (_PITCH * place, 0) * 2)
            for place, sign in enumerate(text)
            for segment in (_DIGITS[int(sign)] if sign.isdigit() else sign)
        ]
    )
    start, end = strokes[:, :2], strokes[:, 2:]
    along = _HALF_STROKE * (end - start) / np.linalg.norm(end - start, axis=1, keepdims=True)
    left = along[:, ::-1] * (-1, 1)
    start, end = start - along, end + along
    corners = np.stack([start - left, end - left, end + left, start + left], 1).reshape(-1, 2)
    extent = np.array([_PITCH * (len(text) - 1) + 1, 2])
    flat = (corners - extent / 2) * min((width, height) / (extent + 2 * _HALF_STROKE))
    return np.insert(flat, 1, 0, axis=1), quad_faces(len(strokes))
