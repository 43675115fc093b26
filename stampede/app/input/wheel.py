"""How much a notch of the wheel is worth.

Panda3D reports every tiny scroll of a trackpad as a whole notch. Only their pace gives them away.
"""

import math

FINE = 1 / 14
"""A trackpad's notch, as a share of a wheel's."""
_LIMITS = ((0.1, 4.0), (0.6, 10.5))
"""Seconds over which a count of notches fades, and the most that a finger on a wheel brings it to.

They allow a flick at 35 notches a second, and 16 a second for ever.
"""
_PAUSE = 0.25
"""Seconds of stillness that end a gesture."""
_SURELY_A_TRACKPAD = 20
_UNHURRIED, _SURELY_A_WHEEL = 0.045, 3


class Wheel:
    def __init__(self) -> None:
        self._last = -math.inf
        self._counts = [0.0 for _ in _LIMITS]
        self._too_quick = 0
        """The notches of this gesture since it outran a wheel."""
        self._doubts = 0
        """After a trackpad, so many more unhurried notches are needed to believe in a wheel."""

    def weigh(self, seconds: float) -> float:
        """The worth of a notch that came at a time."""
        gap, self._last = seconds - self._last, seconds
        if gap > _PAUSE and self._too_quick:
            self._too_quick, self._counts = 0, [0.0 for _ in _LIMITS]
        outran = False
        for index, (fading, most) in enumerate(_LIMITS):
            self._counts[index] = self._counts[index] * math.exp(-gap / fading) + 1
            outran |= self._counts[index] > most
        if outran or self._too_quick:
            self._too_quick += 1
            if self._too_quick >= _SURELY_A_TRACKPAD:
                self._doubts = _SURELY_A_WHEEL
        elif self._doubts and gap > _UNHURRIED:
            self._doubts -= 1
        return FINE if self._too_quick or self._doubts else 1.0
