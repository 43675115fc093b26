"""How a place along a slider becomes a tidy number."""

import math
from typing import NamedTuple


class Scale(NamedTuple):
    low: float
    high: float
    step: float
    """Values are multiples of this."""
    knee: float | None = None
    """If given, the scale is even below about this far above `low`, and logarithmic beyond."""

    def share(self, value: float) -> float:
        """How far along a value lies, from 0 to 1."""
        above, span = min(max(value, self.low), self.high) - self.low, self.high - self.low
        if not above:
            return 0.0
        if self.knee is None:
            return above / span
        return math.log1p(above / self.knee) / math.log1p(span / self.knee)

    def value(self, share: float) -> float:
        if not 0 < share < 1:
            return self.high if share >= 1 else self.low
        span = self.high - self.low
        if self.knee is None:
            rough = self.low + share * span
        else:
            bent = self.low + self.knee * math.expm1(share * math.log1p(span / self.knee))
            rough = float(f"{bent:.2g}")
        return min(max(round(round(rough / self.step) * self.step, 9), self.low), self.high)

    def nudge(self, value: float, direction: int) -> float:
        """The next value up or down, for an arrow key."""
        start = self.share(value)
        for fortieths in range(1, 41):
            nudged = self.value(start + direction * fortieths / 40)
            if (nudged - value) * direction > 0:
                return nudged
        return value
