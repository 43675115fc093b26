"""Measuring and drawing a line of text, in our own fonts or, where they lack it, the system's."""

import functools

import font_fredoka_one
import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont

HEADING: str = font_fredoka_one.font_files["FredokaOne"]
REGULAR: str = font_source_sans_pro.font_files_ttf["SourceSansPro"]
SEMIBOLD: str = font_source_sans_pro.font_files_ttf["SourceSansProSemibold"]


def covers(face: str, text: str) -> bool:
    """Whether one of our own fonts has every character."""
    return all(" " <= it <= "~" or _has(face, it) for it in text)


def undrawable(text: str) -> str:
    """The characters that no font on this computer has, once each."""
    foreign = [it for it in dict.fromkeys(text) if not (it.isspace() or covers(REGULAR, it))]
    if not foreign:
        return ""
    from stampede.files.fonts.system import can_draw

    return "".join(it for it in foreign if not can_draw(it, REGULAR))


def line_width(text: str, face: str, pixels: float) -> float:
    if covers(face := _suited(face, text), text):
        return _font(face, pixels).getlength(text)
    from stampede.files.fonts.system import Line

    return Line(text, face, pixels).width


def line_mask(text: str, face: str, pixels: float) -> tuple[Image.Image, int]:
    """A line's ink, and the row of its baseline, which is even."""
    font = _font(face := _suited(face, text), pixels)
    ascent, descent = (side + side % 2 for side in font.getmetrics())
    mask = Image.new("L", (round(line_width(text, face, pixels)) + 2, ascent + descent))
    if covers(face, text):
        ImageDraw.Draw(mask).text((0, ascent), text, fill=255, font=font, anchor="ls")
    else:
        from stampede.files.fonts.system import Line

        Line(text, face, pixels).draw(mask, ascent)
    return mask, ascent


def _suited(face: str, text: str) -> str:
    """The heading face has little beyond Latin-1, and players name their own desks."""
    is_latin = max(text, default="") <= "\xff" and covers(HEADING, text)
    return SEMIBOLD if face == HEADING and not is_latin else face


@functools.lru_cache(maxsize=8192)
def _has(face: str, character: str) -> bool:
    font = _font(face, 20)
    return bytes(font.getmask(character)) != bytes(font.getmask("\U0010ffff"))


@functools.lru_cache(maxsize=64)
def _font(face: str, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face, max(pixels, 1.0), layout_engine=ImageFont.Layout.BASIC)
