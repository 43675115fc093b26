"""What Mesa forgives and other drivers do not, and what happens when one refuses."""

import ctypes
import functools
import re
import shutil
import subprocess
import sys

import pytest
from panda3d import core

from stampede import Game, StampedeError, load_scene
from stampede.cli import main
from stampede.files.scenes.shipped import shipped
from stampede.view.film import Film
from stampede.view.render import glsl
from stampede.view.render.display import draw_frame
from stampede.view.render.quality import BUDGETS
from tests.view.helpers import desk, play

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these ask Mesa directly")
TINY = (64, 36)
FRAMEBUFFER, COLOUR, DEPTH, STENCIL, OBJECT_TYPE = 0x8D40, 0x8CE0, 0x8D00, 0x8D20, 0x8CD0
COMPONENT_TYPE, BITS, SAMPLES, BINDING = 0x8211, range(0x8212, 0x8218), 0x80A9, 0x8CA6


def opengl():
    return ctypes.CDLL("libGL.so.1")


def ask(function, *arguments):
    answer = ctypes.c_int()
    getattr(opengl(), function)(*arguments, ctypes.byref(answer))
    return answer.value


def framebuffers():
    """By name: the samples, and the type and the bits of each attachment, as the driver has it."""
    bound, found = ask("glGetIntegerv", BINDING), {}
    about = functools.partial(ask, "glGetFramebufferAttachmentParameteriv", FRAMEBUFFER)
    for name in range(1, 100_000):
        if opengl().glIsFramebuffer(name) & 1:
            opengl().glBindFramebuffer(FRAMEBUFFER, name)
            formats = {
                place: [about(place, key) for key in (COMPONENT_TYPE, *BITS)]
                for place in (COLOUR, DEPTH, STENCIL)
                if about(place, OBJECT_TYPE)
            }
            found[name] = ask("glGetIntegerv", SAMPLES), formats
    opengl().glBindFramebuffer(FRAMEBUFFER, bound)
    return found


@pytest.mark.parametrize("quality", ["medium", "high"])
def test_samples_are_resolved_into_attachments_of_their_own_formats(film_of, quality):
    film_of(desk(), TINY, quality).frame()
    found = framebuffers()
    [name] = [name for name, (samples, _) in found.items() if samples]
    sampled, resolved = found[name][1], found[name - 1][1]  # Panda3D makes the two in turn.
    assert sampled == resolved and DEPTH in sampled


def test_no_level_gives_an_error_in_a_debug_context():
    code = """
import ctypes
from panda3d import core
core.load_prc_file_data("", "gl-debug true")
from stampede import Game, load_scene
from stampede.view.film import Film

game = Game(load_scene())
game.step(30)
for quality in ("low", "medium", "high"):
    film = Film(game, (64, 36), bounds=True, quality=quality)
    assert film.frame().std() > 10
    film.close()
assert ctypes.CDLL("libGL.so.1").glIsEnabled(0x92E0) & 1, "there is no debug output"
"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.returncode == 0 and "(error)" not in result.stderr, result.stderr


@functools.cache
def declared(text):
    """The uniforms that are ours to give."""
    command = ["glslangValidator", "-E", "--stdin", "-S", "vert"]
    code = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    return set(re.findall(r"\buniform\s+\w+\s+(?!p3d_)(\w+)", code))


def inputs_not_given(canvas):
    """Of each mesh, as each camera sees it."""
    missing, meshes = set(), 0
    for output in canvas.win.get_engine().get_windows():
        cameras = [region.camera for region in output.display_regions if region.camera]
        for camera in cameras if output.name.startswith(canvas.win.name) else ():
            for mesh in camera.get_top().find_all_matches("**/+GeomNode"):
                lens, meshes = camera.node(), meshes + 1
                if mesh.is_hidden(lens.camera_mask):
                    continue
                state = lens.initial_state.compose(mesh.get_net_state())
                if lens.has_tag_state(tag := mesh.get_net_tag(lens.tag_state_key)):
                    state = state.compose(lens.get_tag_state(tag))
                given = state.get_attrib(core.ShaderAttrib)
                for stage in (core.Shader.ST_vertex, core.Shader.ST_fragment):
                    names = declared(given.shader.get_text(stage))
                    missing |= {(mesh.name, it) for it in names if not given.has_shader_input(it)}
    assert meshes > 10
    return missing


@pytest.mark.skipif(not shutil.which("glslangValidator"), reason="needs glslangValidator")
@pytest.mark.parametrize("quality", BUDGETS)
def test_every_uniform_that_a_shader_declares_is_given(film_of, full, quality):
    """A driver may count an unused one as active, and Panda3D then refuses to draw without it."""
    for name in shipped()["desks"] if full else ["default"]:
        game = Game(load_scene(name))
        film = film_of(game, TINY, quality)
        play(game, film, 10)
        assert inputs_not_given(film.canvas) == set(), name


def break_a_call(monkeypatch):
    def fail_and_draw(output):
        opengl().glEnable(0)
        draw_frame(output)

    monkeypatch.setattr("stampede.view.render.display.draw_frame", fail_and_draw)


def rewrite(old, new, monkeypatch):
    real = glsl.source
    monkeypatch.setattr(glsl, "shader", glsl.shader.__wrapped__)
    monkeypatch.setattr(
        glsl, "source", lambda *it: real(*it).replace(old if it[0] == "screen.frag" else new, new)
    )


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (break_a_call, "invalid enum"),
        (functools.partial(rewrite, "void main", "vod main"), "while compiling"),
        (functools.partial(rewrite, "lens", "optic"), "optic is not present"),
    ],
    ids=["call", "shader", "input"],
)
def test_an_export_that_cannot_draw_gives_the_cause_and_no_file(
    fault, cause, monkeypatch, tmp_path, capsys
):
    (tmp_path / "desk.yaml").write_text("title: Bare")
    line = ["render", str(tmp_path / "desk.yaml"), "--seconds", "0", "--size", "64x36", "-o"]
    with monkeypatch.context() as patch:
        fault(patch)
        assert main([*line, str(tmp_path / "bad.png")]) == 2
    said = capsys.readouterr().err.splitlines()[-1]
    assert "could not be drawn" in said and cause in said
    assert [path.name for path in tmp_path.iterdir()] == ["desk.yaml"]
    assert main([*line, str(tmp_path / "good.png")]) == 0


def test_drawing_goes_on_after_many_errors(monkeypatch):
    film = Film(desk(), TINY, quality="low")
    expected = film.frame()
    with monkeypatch.context() as patch:
        break_a_call(patch)
        for _ in range(25):
            with pytest.raises(StampedeError):
                film.frame()
    film.view.game.add("books", 0.5, 0.5)
    assert (film.frame() != expected).any()
    film.close()


def kept():
    return core.RenderState.get_num_states() + core.TransformState.get_num_states()


def test_pictures_and_films_leave_no_states_behind(film_of):
    """Each state can hold a texture of many megabytes."""
    game, counts = desk("books", rate=60), []
    for _ in range(5):
        game.picture(TINY)
        counts.append(kept())
    assert counts[-1] <= counts[1]
    film = film_of(game, TINY)
    for step in range(120):
        game.move("books-1", 0.3 + step / 400, 0.5)
        play(game, film, 1)
        counts.append(kept())
    assert counts[-1] < counts[30] + 30
