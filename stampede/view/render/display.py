"""Getting something to draw on, drawing a frame on it, and giving its memory back."""

import ctypes
import functools
import os
import platform
import re
import sys
from typing import TYPE_CHECKING, Any, Protocol

from panda3d import core
from panda3d.core import RenderState, TransformState

from stampede.errors import StampedeError

if TYPE_CHECKING:
    from direct.showbase.ShowBase import ShowBase

_SETTINGS = """
gl-version 3 3
audio-library-name null
textures-power-2 none
depth-bits 24
ime-aware true
model-cache-dir
print-pipe-types false
notify-level-display fatal
notify-level-x11display fatal
notify-level-glxdisplay fatal
notify-level-egldisplay fatal
notify-level-device fatal
notify-level-glgsg error
notify-level-ShowBase error
"""
_NO_SCREEN = (
    "there is no screen to open a window on. Run this from a desktop (over SSH, with `ssh -X`), "
    "or make a picture without one: stampede render -o desk.png"
)
_NO_OPENGL = (
    "OpenGL 3.3 is not available. Update the graphics driver; on Debian or Ubuntu, run: "
    "sudo apt install libegl1 libgl1 libgl1-mesa-dri"
)
_HAS_X11 = sys.platform not in ("win32", "darwin")

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
_LARGE, _USUAL = 128 << 10, 32 << 20
_LOG = core.StringStream()
"""One for all frames, since Panda3D never frees one."""


class WindowClosedError(Exception):
    """The player closed the window while it was opening or the game was loading."""


class DrawingError(StampedeError):
    """The driver refused part of a frame, which may therefore be black."""

    def __init__(self, cause: str, renderer: str) -> None:
        super().__init__(f"the picture could not be drawn by {renderer}: {cause}")
        self.may_be_old = cause.startswith("GL error 0x")
        """A window asks the driver only once a second, so this may be of an earlier frame."""


class Display(Protocol):
    """A ShowBase or an Offscreen."""

    @property
    def win(self) -> core.GraphicsOutput | None: ...


def open_display(size: tuple[int, int], title: str = "Desktop Stampede") -> "ShowBase":
    """A ShowBase with an OpenGL 3.3 core window. A process has one at a time: `destroy` it."""
    from direct.showbase.ShowBase import ShowBase

    pipe = _pipe(offscreen=False)
    base = ShowBase(windowType="none")
    base.pipe = pipe
    base.windowType = "onscreen"
    properties = core.WindowProperties(core.WindowProperties.get_default())
    properties.set_size(*size)
    properties.set_title(title)
    # With no pipe named, Panda would answer an early close by opening another window.
    base.openMainWindow(props=properties, pipe=pipe, size=size, requireWindow=False)
    if not _is_modern(base.win):
        closed = base.win is None and _was_closed(base)
        base.destroy()
        raise WindowClosedError if closed else StampedeError(_NO_OPENGL)
    base.disableMouse()
    base.setBackgroundColor(0.16, 0.12, 0.11, 1)
    return base


def renderer_name(display: Display) -> str:
    assert display.win is not None
    return display.win.get_gsg().get_driver_renderer()


def draw_frame(output: core.GraphicsOutput) -> None:
    """Draw all that is active in `output`'s engine, or raise DrawingError.

    Panda3D only logs an OpenGL error, a shader that does not compile or a buffer that is refused.
    """
    gsg, notify = output.get_gsg(), core.Notify.ptr()
    usual, causes = notify.get_ostream_ptr(), []
    notify.set_ostream_ptr(_LOG, False)
    try:
        output.get_engine().render_frame()
    except AssertionError as error:
        causes.append(str(error).partition("\n")[0])
    finally:
        notify.set_ostream_ptr(usual, False)
    free_states()
    if said := _LOG.data.decode(errors="replace"):
        _LOG.clear_data()
        print(said, end="", file=sys.stderr)
        causes += re.findall(r"\(error\): (?:at \d+ of \S+ : )?(.*)", said)
    if not gsg.active:  # After twenty errors, Panda3D would draw nothing ever again.
        gsg.set_active(True)
        causes.append("too many OpenGL errors")
    if causes:
        raise DrawingError(causes[0].rstrip(": "), gsg.get_driver_renderer())


def flush() -> None:
    """Have the driver start on what it has been given, while this thread goes on.

    Mesa's software renderer would otherwise paint nothing until the frame is shown. Panda3D has
    no call for this, and its `gl-force-flush` makes no difference.
    """
    if _HAS_X11:
        _opengl().glFlush()


@functools.cache
def _opengl() -> ctypes.CDLL:
    return ctypes.CDLL("libGL.so.1")


class Offscreen:
    """A picture in memory. Any number may be open, with or without a window."""

    def __init__(self, size: tuple[int, int]) -> None:
        map_large_blocks(True)
        self.win = make_buffer(_hidden_host(), f"canvas {id(self)}.", size)

    def draw(self) -> None:
        # A buffer's name starts with its host's, which tells this canvas's from the others'.
        for output in self.win.get_engine().get_windows():
            output.set_active(output.get_name().startswith(self.win.get_name()))
        draw_frame(self.win)

    def close(self) -> None:
        self.win.get_engine().remove_window(self.win)
        while free_states():
            pass
        map_large_blocks(False)


def make_buffer(
    host: core.GraphicsOutput, name: str, size: tuple[int, int], *, sort: int = 0, samples: int = 0
) -> core.GraphicsOutput:
    """A buffer of colour and depth that shares textures with `host`. Lower sorts draw first."""
    gsg = host.get_gsg()
    if max(size) > gsg.get_max_texture_dimension():
        raise StampedeError(
            f"{size[0]}x{size[1]} is too large a picture: this graphics driver allows "
            f"{gsg.get_max_texture_dimension()} pixels a side"
        )
    name = f"{host.get_name()}/{name}"
    buffer = _make_output(host.get_engine(), host.get_pipe(), name, size, sort, samples, host)
    if buffer is None:
        raise StampedeError(_NO_OPENGL)
    buffer.set_clear_color_active(True)
    buffer.set_clear_depth_active(True)
    return buffer


def size_of(output: core.GraphicsOutput) -> tuple[int, int]:
    """Never 0, which a minimised window may report."""
    return max(output.get_x_size(), 1), max(output.get_y_size(), 1)


def clamped_texture(name: str, filter_: Any = core.SamplerState.FT_linear) -> core.Texture:
    texture = core.Texture(name)
    texture.set_wrap_u(core.SamplerState.WM_clamp)
    texture.set_wrap_v(core.SamplerState.WM_clamp)
    texture.set_minfilter(filter_)
    texture.set_magfilter(filter_)
    return texture


def close_buffer(buffer: core.GraphicsOutput) -> None:
    buffer.clear_render_textures()
    buffer.get_engine().remove_window(buffer)


def _make_output(
    engine: core.GraphicsEngine,
    pipe: core.GraphicsPipe,
    name: str,
    size: tuple[int, int],
    sort: int = 0,
    samples: int = 0,
    host: core.GraphicsOutput | None = None,
) -> core.GraphicsOutput | None:
    bits = core.FrameBufferProperties()
    bits.set_rgb_color(True)
    bits.set_rgba_bits(8, 8, 8, 8)
    bits.set_depth_bits(24)
    # Panda3D adds a stencil to any other depth until it is given a texture, and the samples then
    # keep theirs. OpenGL forbids resolving them into a depth of another format.
    bits.set_float_depth(samples > 0)
    bits.set_multisamples(samples)
    shape = core.WindowProperties(size=size)
    shared = (host.get_gsg(), host.get_host()) if host else ()
    return engine.make_output(pipe, name, sort, bits, shape, pipe.BF_refuse_window, *shared)


@functools.cache
def _hidden_host() -> core.GraphicsOutput:
    """One context for all canvases, so that they share compiled shaders."""
    pipe = _pipe(offscreen=True)
    host = _make_output(_canvas_engine(), pipe, "host", (16, 16))
    if host is None or not _is_modern(host):
        raise StampedeError(_NO_OPENGL)
    return host


@functools.cache
def _canvas_engine() -> core.GraphicsEngine:
    # Not the global one, whose windows all close with a ShowBase.
    return core.GraphicsEngine()


@functools.cache
def _configure() -> None:
    core.load_prc_file_data("stampede", _SETTINGS)


def _pipe(offscreen: bool) -> core.GraphicsPipe:
    _configure()
    needs_x11 = _HAS_X11 and not offscreen
    if needs_x11 and not os.environ.get("DISPLAY"):
        raise StampedeError(_NO_SCREEN)
    module = "p3headlessgl" if _HAS_X11 and offscreen else "pandagl"
    pipe = core.GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
    if pipe is None:
        raise StampedeError(_NO_OPENGL)
    if not pipe.is_valid():
        raise StampedeError(_NO_SCREEN if needs_x11 else _NO_OPENGL)
    # A still has only one frame in which to fail. A window could not afford to ask at every call.
    core.ConfigVariableBool("gl-check-errors").set_value(offscreen)
    return pipe


def _was_closed(base: "ShowBase") -> bool:
    """Panda reports the closing of a window that did open, and nothing of one that could not."""
    reported: list[core.GraphicsWindow] = []
    base.accept("window-event", reported.append)
    base.eventMgr.doEvents()
    return any(window.is_closed() for window in reported)


def _is_modern(output: core.GraphicsOutput | None) -> bool:
    if output is None or not output.is_valid():
        return False
    gsg = output.get_gsg()
    return (gsg.get_driver_version_major(), gsg.get_driver_version_minor()) >= (3, 3)


def free_states() -> int:
    """Panda3D keeps every transform and state, and the textures that those name, until asked.

    Says how many went. Each of them may have held others, which go at the next call.
    """
    return TransformState.garbage_collect() + RenderState.garbage_collect()


def map_large_blocks(wanted: bool) -> None:
    """Have glibc keep large blocks out of its heap.

    A software renderer's buffers are aligned, and glibc cannot fit one into the hole that another
    of its size has left. So the heap would grow by all of a picture's buffers for every picture.
    """
    if libc := _glibc():
        libc.mallopt(_MMAP_THRESHOLD, _LARGE if wanted else _USUAL)
        libc.mallopt(_TRIM_THRESHOLD, 2 * _USUAL)


def trim_heap() -> None:
    """glibc keeps freed pages, so without this the process swells a little with every desk."""
    if libc := _glibc():
        libc.malloc_trim(0)


def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
