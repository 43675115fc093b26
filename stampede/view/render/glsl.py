"""Shaders from the files in shaders/, with `#include "file"` and QUALITY filled in."""

import functools
import re
from pathlib import Path

from panda3d.core import Shader

from stampede.view.render.quality import BUDGETS, Quality

SHADERS = Path(__file__).parents[1] / "shaders"


@functools.cache
def files() -> dict[str, Path]:
    """By name alone, whichever folder each is in."""
    return {path.name: path for path in sorted(SHADERS.glob("*/*"))}


def source(name: str, quality: Quality, defines: str = "") -> str:
    """A whole GLSL 330 core shader. QUALITY is LOW, MEDIUM or HIGH in it."""
    levels = "".join(f"#define {key.upper()} {each.level}\n" for key, each in BUDGETS.items())
    header = f"#version 330 core\n{defines}{levels}#define QUALITY {quality.upper()}\n"
    return header + _expand(name, set())


@functools.cache
def shader(vertex: str, fragment: str, quality: Quality, defines: str = "") -> Shader:
    stages = (source(name, quality, defines) for name in (vertex, fragment))
    return Shader.make(Shader.SL_GLSL, next(stages), next(stages))


def _expand(name: str, seen: set[str]) -> str:
    if name in seen:
        return ""
    seen.add(name)
    text = re.sub(r"^#version.*", "", files()[name].read_text("utf-8"), flags=re.MULTILINE)
    return re.sub(r'^#include "(.+)"', lambda m: _expand(m[1], seen), text, flags=re.MULTILINE)
