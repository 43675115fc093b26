"""Setting a line in any script, with the system's fonts.

HarfBuzz shapes and paints it, since Pillow joins letters only on systems that have FriBiDi.
"""

import contextlib
import functools
import io
import itertools
import math
import re
import unicodedata
from collections.abc import Iterator

import uharfbuzz as hb
from find_system_fonts_filename import FindSystemFontsFilenameException, get_system_fonts_filename
from PIL import Image, ImageChops

_JOINER = "\u200d"
_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_UNLIKE_OURS = re.compile("serif|mono|mincho|ming|song|condensed", re.IGNORECASE)
_PLACEHOLDERS = re.compile("last ?resort|blank", re.IGNORECASE)
"""These fonts claim every character."""


class Line:
    """`face` is one of our own fonts, which draws all that it can."""

    def __init__(self, text: str, face: str, pixels: float) -> None:
        self._pixels, self.width = pixels, 0.0
        self._glyphs: list[tuple[hb.Font, int, float, float]] = []
        for font, level, part in _runs(re.sub(r"[^\S\u3000]", " ", text), face):
            run, scale = hb.Buffer(), pixels / font.face.upem
            run.add_codepoints([ord(it) for it in part])
            run.direction = "rtl" if level % 2 else "ltr"
            run.guess_segment_properties()
            hb.shape(font, run)
            for glyph, at in zip(run.glyph_infos, run.glyph_positions or (), strict=True):
                x = self.width + at.x_offset * scale
                self._glyphs.append((font, glyph.codepoint, x, at.y_offset * scale))
                self.width += at.x_advance * scale

    def draw(self, mask: Image.Image, baseline: int) -> None:
        """A coloured emoji gets more ink where it is darker."""
        for font, glyph, x, y in self._glyphs:
            scale, box = self._pixels / font.face.upem, font.get_glyph_extents(glyph)
            if not (box and box.width and box.height):
                continue
            left, top = math.floor(x + box.x_bearing * scale), math.ceil(y + box.y_bearing * scale)
            width, height = (math.ceil(abs(side) * scale) + 1 for side in (box.width, box.height))
            if png := font.get_glyph_color_png(glyph).data:
                picture = Image.open(io.BytesIO(png)).convert("RGBA").resize((width, height))
            else:
                painter = hb.RasterPaint()
                painter.transform = scale, 0, 0, scale, x, y
                painter.extents = hb.RasterExtents(left, top - height, width, height)
                painter.paint_glyph(font, glyph)
                rows = painter.render().buffer
                picture = Image.frombytes("RGBA", (width, height), rows, "raw", "BGRa", 0, -1)
            darkness = picture.convert("L").point(lambda light: 255 - 3 * light // 4)
            ink = ImageChops.multiply(darkness, picture.getchannel("A"))
            mask.paste(255, (left, baseline - top), ink)


def can_draw(character: str, face: str) -> bool:
    return _is_blank(character) or _font_for(character, face) is not None


def _runs(text: str, face: str) -> list[tuple[hb.Font, int, str]]:
    """The stretches of one font, direction and script, from left to right."""
    styles, font, script, before = [], _own_font(face), None, ""
    for character, level in zip(text, _levels(text), strict=True):
        attached = unicodedata.category(character)[0] == "M" or before == _JOINER
        if character.isspace():  # Other fonts may have no space, or one as wide as an emoji.
            font = _own_font(face)
        elif not (_is_blank(character) or (attached and _has(font, character))):
            font = _font_for(character, face) or _own_font(face)
        script, before = _script_of(character) if character.isalpha() else script, character
        styles.append((font, level, script))
    letters, runs = iter(text), []
    for (font, level, _), same in itertools.groupby(styles):
        runs.append((font, level, "".join(next(letters) for _ in same)))
    for least in (2, 1):
        groups = itertools.groupby(runs, lambda run: run[1] >= least)  # noqa: B023 (used at once)
        runs = [run for turned, group in groups for run in list(group)[:: -1 if turned else 1]]
    return runs


def _levels(text: str) -> list[int]:
    """The core of Unicode's bidirectional algorithm. An odd level runs from right to left."""
    classes = {"L": "L", "R": "R", "AL": "R", "EN": "n", "AN": "n", "NSM": "m", "BN": "m"}
    kinds = "".join(classes.get(unicodedata.bidirectional(it), " ") for it in text)
    base = next((it for it in kinds if it in "LR"), "L")
    # Marks go with their letter, and a number keeps its point. After Latin, it is as Latin.
    kinds = re.sub("(.)m+", lambda found: found[1] * len(found[0]), base + kinds) + base
    kinds = re.sub("(?<=n) (?=n)", "n", kinds)
    kinds = re.sub("L[^R]*", lambda found: found[0].replace("n", "L"), kinds)
    # Anything else goes as both its neighbours do, or else as the line does.
    for between, kind in (("(?<=[Rn]) +(?=[Rn])", "R"), ("(?<=L) +(?=L)", "L"), (" +", base)):
        kinds = re.sub(between, lambda found: kind * len(found[0]), kinds)  # noqa: B023
    return [{"L": 2 * (base == "R"), "R": 1, "n": 2}[it] for it in kinds[1:-1]]


@functools.lru_cache(maxsize=8192)
def _script_of(letter: str) -> str | None:
    run = hb.Buffer()
    run.add_str(letter)
    run.guess_segment_properties()
    script: str | None = run.script
    return script


def _is_blank(character: str) -> bool:
    category = unicodedata.category(character)
    return character.isspace() or category == "Cf" or bool(_SELECTOR.match(character))


def _has(font: hb.Font, character: str) -> bool:
    """Some fonts list characters whose shapes only their own system can read."""
    glyph = font.get_nominal_glyph(ord(character))
    return bool(glyph and (box := font.get_glyph_extents(glyph)) and box.width)


@functools.lru_cache(maxsize=8192)
def _font_for(character: str, face: str) -> hb.Font | None:
    if _has(_own_font(face), character):
        return _own_font(face)
    return next((font for font in _most_like(face) if _has(font, character)), None)


@functools.cache
def _own_font(face: str) -> hb.Font:
    return next(_fonts_in(face))


@functools.cache
def _most_like(face: str) -> list[hb.Font]:
    """The system's fonts: upright before slanted, plain before others, and then by weight."""
    weight = _own_font(face).get_style_value(hb.StyleTag.WEIGHT)

    def difference(font: hb.Font) -> tuple[bool, bool, float]:
        slanted = bool(font.get_style_value(hb.StyleTag.ITALIC))
        unlike = bool(_UNLIKE_OURS.search(_name(font)))
        return slanted, unlike, abs(font.get_style_value(hb.StyleTag.WEIGHT) - weight)

    fonts = (font for path in _installed() for font in _fonts_in(path))
    return sorted((it for it in fonts if not _PLACEHOLDERS.search(_name(it))), key=difference)


@functools.cache
def _installed() -> list[str]:
    """A Linux with no Fontconfig has none."""
    with contextlib.suppress(FindSystemFontsFilenameException):
        return sorted(get_system_fonts_filename())
    return []


def _fonts_in(path: str) -> Iterator[hb.Font]:
    with contextlib.suppress(hb.HarfBuzzError):  # It has gone, or may not be read.
        data = hb.Blob.from_file_path(path)
        yield from (hb.Font(hb.Face(data, index)) for index in range(hb.Face(data).count))


def _name(font: hb.Font) -> str:
    return font.face.get_name(hb.OTNameIdPredefined.FULL_NAME) or ""
