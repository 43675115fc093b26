"""Times and measures, as the cards write them."""

import math


def clock(seconds: float) -> str:
    minutes, rest = divmod(math.floor(seconds), 60)
    return f"{minutes}:{rest:02}"


def stopwatch(tenths: int) -> str:
    """As `clock`, to a tenth of a second."""
    return f"{clock(tenths // 10)}.{tenths % 10}"


def duration(seconds: float) -> str:
    """Coarse, so that it holds still."""
    if seconds <= 55:
        return f"{5 * max(math.ceil(seconds / 5), 1)} s"
    if seconds < 5400:
        return f"{math.ceil(seconds / 60)} min"
    return f"{seconds / 3600:.1f} h"


def with_unit(value: float, unit: str) -> str:
    number = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return f"{number}{'' if unit in ('', '°', '×') else ' '}{unit}"
