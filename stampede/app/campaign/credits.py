"""The credits, which roll beside the desk while the band plays on."""

import time
from dataclasses import dataclass

from stampede.app.ui import theme
from stampede.app.ui.canvas import Canvas, Rect
from stampede.app.ui.dialogs import Page
from stampede.app.ui.widgets import Widget

CREDITS = {
    "Desktop Stampede": ("Starring the beans,", "the moths and the band"),
    "After": ("“Desktop Stampede”, a CS527 project", "at the University of Illinois at Chicago"),
    "Flocking": ("Craig Reynolds,", "“Flocks, Herds, and Schools”, 1987"),
    "Simulation": ("Python", "NumPy", "Numba", "SciPy", "MuJoCo"),
    "Picture": ("Panda3D", "Pillow", "Matplotlib"),
    "Models": ("trimesh", "mapbox-earcut", "DracoPy", "meshopt", "fast-simplification"),
    "Sound and film": (
        "OpenAL Soft",
        "PyOpenAL",
        "cyal and pyalsoft",
        "soundfile",
        "Mido",
        "PyAV and FFmpeg",
    ),
    "Files": ("PyYAML", "Pydantic", "chardet", "platformdirs", "filelock"),
    "Backstage": ("psutil", "tqdm", "joblib", "cloudpickle", "typing-extensions"),
    "Type": ("Fredoka One", "Source Sans Pro", "uharfbuzz", "FindSystemFontsFilename"),
    "Thank you for playing!": (),
}
_HEIGHT, _LINE, _FADE = 460, 23, 50
_POINTS_A_SECOND = 38
_LINES = [
    line
    for heading, names in CREDITS.items()
    for line in (("", False), (heading, True), *((name, False) for name in names))
]


@dataclass
class _Roll(Widget):
    risen: float

    def height(self, width: float) -> float:
        return _HEIGHT

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        for index, (text, is_heading) in enumerate(_LINES):
            y = _HEIGHT / 2 + index * _LINE - self.risen
            if text and (shown := min((min(y, _HEIGHT - y) - 8) / _FADE, 1)) > 0:
                style, ink = (theme.HEADING, theme.CORAL) if is_heading else (theme.BODY, theme.INK)
                ink = theme.mix(theme.PAPER, ink, shown)
                canvas.text(text, rect.middle[0], rect.y + y, style, ink, 0.5)


def credits_page(*, holds_game: bool = False) -> Page:
    start, end = time.monotonic(), (len(_LINES) - 1) * _LINE

    def body() -> list[Widget]:
        return [_Roll(min(round((time.monotonic() - start) * _POINTS_A_SECOND), end))]

    return Page("Credits", body, 260, holds_game=holds_game, beside=True)
