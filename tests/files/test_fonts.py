"""Text in any script is drawn with the system's fonts, here a few that the tests build."""

import subprocess
import sys

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageDraw, ImageFont

from stampede.files import fonts
from stampede.files.fonts import system

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the fonts are Fontconfig's")

HEIGHTS = {"豆": 800, "の": 500, "א": 200, "ב": 300, "ג": 400, "ب": 600}
"""Each letter is a bar, told from the others by its height in thousandths of the size."""
JOINED = 700
"""The height of the Arabic letter where it begins a word."""


def write_font(path, name, heights, weight=400):
    bars = {f"u{ord(letter):04X}": height for letter, height in heights.items()}
    builder, glyphs = FontBuilder(1000), {}
    for glyph, height in {".notdef": 100, "joined": JOINED, **bars}.items():
        pen = TTGlyphPen(None)
        pen.moveTo((200, 0))
        for corner in ((200, height), (800, height), (800, 0)):
            pen.lineTo(corner)
        pen.closePath()
        glyphs[glyph] = pen.glyph()
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict(zip(map(ord, heights), bars, strict=True)))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 200)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "fullName": name})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    if "ب" in heights:
        builder.addOpenTypeFeatures("feature init { script arab; sub u0628 by joined; } init;")
    builder.save(path)


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    def forget():
        for cached in (system._installed, system._most_like, system._font_for):
            cached.cache_clear()

    write_font(tmp_path / "plain é.ttf", "Bars", HEIGHTS)
    write_font(tmp_path / "bold.ttf", "Bars Bold", {"豆": 900}, weight=700)
    write_font(tmp_path / "all.ttf", "Last Resort", dict.fromkeys("豆ไ", 100))
    (tmp_path / "cut short.ttf").write_bytes((tmp_path / "bold.ttf").read_bytes()[:200])
    folders = f"<dir>{tmp_path}</dir><cachedir>{tmp_path / 'cache'}</cachedir>"
    (tmp_path / "fonts.conf").write_text(f"<fontconfig>{folders}</fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    forget()
    yield
    forget()


def bars_of(text, face=fonts.REGULAR):
    """The height of each separate mark, from left to right."""
    heights = (np.asarray(fonts.line_mask(text, face, 100)[0]) > 127).sum(axis=0)
    marks = np.split(heights, np.flatnonzero(heights == 0))
    return [round(mark.max(), -1) * 10 for mark in marks if mark.any()]


def test_japanese_beside_latin_is_drawn_as_freetype_draws_each(tmp_path):
    mask, baseline = fonts.line_mask("Go豆のon", fonts.REGULAR, 100)
    expected, x = Image.new("L", mask.size), 0
    for part, file in (
        ("Go", fonts.REGULAR),
        ("豆の", tmp_path / "plain é.ttf"),
        ("on", fonts.REGULAR),
    ):
        font = ImageFont.truetype(file, 100)
        ImageDraw.Draw(expected).text((x, baseline), part, 255, font, "ls")
        x += font.getlength(part)
    assert fonts.line_width("Go豆のon", fonts.REGULAR, 100) == pytest.approx(x, abs=1)
    assert np.abs(np.subtract(mask, expected, dtype=int)).sum() < 0.05 * np.sum(expected)


def test_a_heading_takes_the_bolder_font_where_that_has_the_letter():
    assert bars_of("豆の") == [800, 500]
    assert bars_of("豆の", fonts.HEADING) == [900, 500]


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("אב ג", "גבא"),
        ("豆 אב ג の", "豆גבאの"),
        ("א 豆 の ב", "ב豆のא"),
        ("א\u3000豆\u200d", "豆א"),
    ],
)
def test_hebrew_runs_from_right_to_left(typed, seen):
    assert bars_of(typed) == [HEIGHTS[letter] for letter in seen]


def test_a_number_among_hebrew_reads_forwards():
    assert bars_of("א 1.5 ב") == [HEIGHTS["ב"], *bars_of("1.5"), HEIGHTS["א"]]


def test_arabic_letters_join():
    assert bars_of("بب") == [HEIGHTS["ب"], JOINED]


def test_only_what_no_font_has_is_named():
    assert fonts.undrawable("Zoë\t豆\u3000の\u200d\ufe0f ไ행ไ\n") == "ไ행"


def test_text_that_our_fonts_cover_asks_nothing_of_the_system():
    program = """
import sys
from stampede.files import fonts
for face in (fonts.HEADING, fonts.REGULAR):
    fonts.line_mask("Zoë’s “desk” ← 2× Ω Ж…", face, 20)
assert not fonts.undrawable("Zoë\\n")
assert not {"uharfbuzz", "find_system_fonts_filename"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
