"""GLSL leaves some built-ins undefined for some arguments. Mesa forgives what others do not."""

import re

import numpy as np
import pytest

from stampede.files.scenes.loading import load_scene
from stampede.files.scenes.shipped import shipped
from stampede.game import Game
from stampede.view.render import glsl
from tests.view.helpers import changed, desk, look_at, play

SOURCES = {path.name: path.read_text("utf-8") for path in glsl.files().values()}
NEEDS_NEIGHBOURS = r"\b(texture|fwidth|dFdx|dFdy|PIXEL_WIDTH)\("
UNDEFINED = {
    "smoothstep": ("a, b, c", "any(greaterThanEqual(vec4(a - b, -PAD), vec4(0)))"),
    "pow": ("a, b", "any(lessThan(vec4(a, PAD), vec4(0))) || a == 0 * a && b == -abs(b)"),
    "sqrt": ("a", "a != abs(a)"),
    "inversesqrt": ("a", "a != abs(a) || a == 0 * a"),
    "log": ("a", "a != abs(a) || a == 0 * a"),
    "normalize": ("a", "dot(a, a) == 0"),
    "asin": ("a", "a != clamp(a, -1, 1)"),
    "acos": ("a", "a != clamp(a, -1, 1)"),
}


def unforgiving():
    """GLSL in which those built-ins give nonsense wherever the specification lets them."""
    lines = [
        "float harsh_atan(float a) { return atan(a); }",
        "float harsh_atan(float a, float b) { return a == 0 && b == 0 ? -1e9 : atan(a, b); }",
    ]
    for name, (arguments, condition) in UNDEFINED.items():
        for size, kind in enumerate(("float", "vec2", "vec3"), 1):
            typed = ", ".join(f"{kind} {each}" for each in arguments.split(", "))
            undefined = condition.replace("PAD", f"{('vec3', 'vec2', 'float')[size - 1]}(1)")
            result = f"{undefined} ? {kind}(-1e9) : {name}({arguments})"
            lines.append(f"{kind} harsh_{name}({typed}) {{ return {result}; }}")
    for kind in ("vec2", "vec3"):
        spread = f"harsh_smoothstep({kind}(a), {kind}(b), c)"
        lines.append(f"{kind} harsh_smoothstep(float a, float b, {kind} c) {{ return {spread}; }}")
    lines += [f"#define {name} harsh_{name}" for name in (*UNDEFINED, "atan")]
    return "\n".join(lines) + "\n"


@pytest.fixture
def spoiled(film_of, monkeypatch):
    """Which pixels differ on an unforgiving driver, in what `take` gets from a film of the game."""

    def compare(game, quality, take):
        expected = take(film_of(game, quality=quality))
        real = glsl.source
        with monkeypatch.context() as patch:
            patch.setattr(glsl, "source", lambda *it: real(*it[:2], it[2] + unforgiving()))
            glsl.shader.cache_clear()
            picture = take(film_of(game, quality=quality))
        glsl.shader.cache_clear()
        return changed(expected, picture, by=8)

    return compare


def close_up(film):
    look_at(film, 0.8, 0.45, 0.4, pitch=30)
    return film.frame()


def test_a_jelly_among_beans_looks_the_same_on_an_unforgiving_driver(spoiled):
    game = desk("jelly")
    game.release([(0.8, 0.58), (0.7, 0.5)], [(0.1, 0), (0, 0)])
    assert not spoiled(game, "low", close_up).any()


@pytest.mark.full
def test_the_unforgiving_driver_shows_reversed_edges(spoiled, monkeypatch):
    real, good, bad = glsl._expand, "1.0 - smoothstep(0.0, 0.3,", "smoothstep(0.3, 0.0,"
    monkeypatch.setattr(glsl, "_expand", lambda *it: real(*it).replace(good, bad))
    glsl.shader.cache_clear()
    assert spoiled(desk("jelly"), "low", close_up).sum() > 500


@pytest.mark.full
@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize("name", shipped()["desks"])
def test_every_desk_looks_the_same_on_an_unforgiving_driver(spoiled, film_of, name, quality):
    game = Game(load_scene(name))
    play(game, film_of(game), 60)
    assert not spoiled(game, quality, lambda it: np.vstack([it.frame(), close_up(it)])).any()


def test_constant_edges_of_a_smoothstep_rise():
    number = r"\s*(-?[\d.]+)\s*"
    edges = [
        (name, float(low), float(high))
        for name, text in SOURCES.items()
        for low, high in re.findall(rf"smoothstep\({number},{number},", text)
    ]
    assert len(edges) > 30
    assert [each for each in edges if each[1] >= each[2]] == []


def branched_derivatives(text):
    """Statements that compare neighbouring pixels where those may have gone another way."""
    found, branches, discarded = [], [], False
    for statement in re.findall(r"[^;{}]*[;{}]", _code(text)):
        branching = re.search(r"\b(if|else|while)\b|\?|&&|\|\|", statement)
        start = 0 if any(branches) or discarded else branching.end() if branching else None
        if start is not None and re.search(NEEDS_NEIGHBOURS, statement[start:]):
            found.append(statement.strip())
        discarded = discarded or "discard" in statement
        if statement.endswith("{"):
            branches.append(bool(branching))
        elif statement.endswith("}"):
            branches.pop()
    return found


def _code(text):
    return re.sub(r"//.*|^#.*|\bfor \(.*\)(?= \{)", "", text, flags=re.MULTILINE)


@pytest.mark.parametrize(
    ("body", "faults"),
    [
        ("a = texture(t, p); if (a.x > 0.0) { b = textureLod(t, p, 0.0); } c = fwidth(p);", 0),
        ("if (p.x > 0.0) { b = 1.0; a = texture(t, p); } else a = dFdx(p);", 2),
        ("a = p.x > 0.0 ? fwidth(p) : 1.0;", 1),
        ("if (p.x > 0.0) discard; a = texture(t, p);", 1),
    ],
)
def test_derivatives_in_a_branch_are_found(body, faults):
    assert len(branched_derivatives(f"void main() {{ {body} }}")) == faults


@pytest.mark.parametrize("name", SOURCES)
def test_no_derivative_or_mipmap_is_taken_in_a_branch(name):
    assert branched_derivatives(SOURCES[name]) == []
