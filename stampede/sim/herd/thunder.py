"""How much of a stampede a herd is. The picture's dust and the sound's rumble both follow it."""

import math
from typing import Protocol

_STIRRING, _THUNDERING = 1000, 30_000


class Crowd(Protocol):
    @property
    def count(self) -> int: ...

    @property
    def flies(self) -> bool: ...


def thunder_of(herd: Crowd) -> float:
    """From 0 for flyers and small herds, to 1."""
    if herd.flies or herd.count <= _STIRRING:
        return 0.0
    return min(math.log(herd.count / _STIRRING, _THUNDERING / _STIRRING), 1.0)
