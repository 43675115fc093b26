"""What each level of quality spends, and which suits a renderer."""

import re
from typing import Literal, NamedTuple

Quality = Literal["low", "medium", "high"]


class Budget(NamedTuple):
    level: int
    """What shaders see as QUALITY."""
    samples: int
    """Of anti-aliasing; 0 draws straight into the window."""
    shadow_size: int
    shadow_seconds: float
    """How long the shadow map may go without being drawn again."""
    herd_triangles: int
    anisotropy: int


BUDGETS: dict[Quality, Budget] = {
    "low": Budget(0, 0, 512, 0.09, 18_000, 1),
    "medium": Budget(1, 4, 1024, 0, 1_000_000, 4),
    "high": Budget(2, 4, 2048, 0, 3_000_000, 8),
}
SOFTWARE_TRIANGLES = 230_000
"""The most `herd_triangles` with no GPU, where a close-up would else cost twice a wide shot."""

_SOFTWARE = r"llvmpipe|softpipe|swrast|swiftshader|software|basic render|gdi generic|svga3d|v3d"
_DISCRETE = r"nvidia|geforce|quadro|radeon(\(tm\))? (rx|pro)|\barc\b|apple m\d"


def is_slow(renderer: str) -> bool:
    return re.search(_SOFTWARE, renderer, re.IGNORECASE) is not None


def quality_for(renderer: str) -> Quality:
    """The level to start at, given OpenGL's name for the renderer."""
    if is_slow(renderer):
        return "low"
    return "high" if re.search(_DISCRETE, renderer, re.IGNORECASE) else "medium"
