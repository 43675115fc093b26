"""The curtain call and the credits, which stand beside the desk while the band plays on."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from stampede.app.campaign.unlocking import Campaign, short_title
from stampede.app.ui import theme
from stampede.app.ui.canvas import Canvas, Rect
from stampede.app.ui.dialogs import Page
from stampede.app.ui.figures import clock
from stampede.app.ui.widgets import Column, Icon, Label, Row, Widget, centred

CURTAIN_CALL = "Curtain call"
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
    "Files": ("PyYAML", "Pydantic", "chardet", "platformdirs", "filelock", "copykitten"),
    "Backstage": ("psutil", "tqdm", "joblib", "cloudpickle", "typing-extensions"),
    "Type": ("Fredoka One", "Source Sans Pro", "uharfbuzz", "FindSystemFontsFilename"),
    "Thank you for playing!": (),
}
_HEIGHT, _LINE, _FADE = 460, 23, 50
_POINTS_A_SECOND = 38
_BOW_SECONDS = 0.5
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


def curtain_call(campaign: Campaign, buttons: Sequence[Widget]) -> Page:
    """The player's totals. The stars are counted up, and the rooms take their bows in turn."""
    start, names = time.monotonic(), campaign.names
    main = [name for chapter in campaign.chapters for name in chapter.main]
    b_sides = [name for name in names if name not in main]
    times = [seconds for name in names if (seconds := campaign.best_time(name)) is not None]
    totals = {"Challenges won": f"{campaign.wins(*main)} of {len(main)}"}
    if b_sides:
        totals["B-sides won"] = f"{campaign.wins(*b_sides)} of {len(b_sides)}"
    totals["With all three stars"] = str(sum(campaign.stars(name) == 3 for name in names))
    totals["Best times, added up"] = clock(sum(times))

    def body() -> list[Widget]:
        bowed = campaign.chapters[: int((time.monotonic() - start) / _BOW_SECONDS)]
        rooms, counted = [], 0
        for it in campaign.chapters:
            earned = campaign.stars(*it.challenges) if it in bowed else 0
            ink = theme.INK if it in bowed else theme.CRUST
            rooms.append(_line(short_title(it), f"{earned} of {3 * len(it.challenges)}", ink))
            counted += earned
        tally = Label(f"{counted} of {3 * len(names)}", theme.BANNER)
        return [
            centred(Icon("star", theme.HONEY, 40), tally, gap=10),
            Column(rooms, 3),
            Column([_line(*total, theme.TEAL) for total in totals.items()], 3),
            Label("Thank you for playing!", theme.HEADING, theme.CORAL, 0.5),
            Column(buttons),
        ]

    return Page(CURTAIN_CALL, body, 260, holds_game=False, beside=True)


def _line(words: str, figure: str, ink: theme.Colour) -> Row:
    return Row([Label(words, theme.BODY, ink, grow=True), Label(figure, theme.STRONG, ink)])


def credits_page(*, holds_game: bool = False) -> Page:
    start, end = time.monotonic(), (len(_LINES) - 1) * _LINE

    def body() -> list[Widget]:
        return [_Roll(min(round((time.monotonic() - start) * _POINTS_A_SECOND), end))]

    return Page("Credits", body, 260, holds_game=holds_game, beside=True)
