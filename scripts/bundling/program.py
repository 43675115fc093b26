"""The frozen program. It is `stampede`, and stands in for Python in its own child processes."""

import contextlib
import faulthandler
import io
import itertools
import os
import runpy
import shutil
import subprocess
import sys
import time
import traceback
import types
from collections.abc import Iterator
from pathlib import Path

_TITLE = "Desktop Stampede"
_WATCH = "--watch-for-crash"
_INSIDE = Path(getattr(sys, "_MEIPASS", "."))


def start(words: list[str]) -> None:
    # Libraries start their workers in other ways when frozen, and loky's way does not work.
    del sys.frozen
    if sys.platform == "darwin":  # The app's own program would put each child in the Dock.
        sys.executable = str(Path(sys.executable).with_name("stampede"))
    if words[:1] == [_WATCH]:
        _watch(Path(words[1]), on_desktop=len(words) > 2)
        return
    from bundling import kernel_cache

    kernel_cache.use(_INSIDE / "kernels")
    rest = list(itertools.dropwhile(_is_pythons_flag, words))
    if words[:1] == ["python"]:
        _as_python(words[1:])
    elif rest[:1] in (["-m"], ["-c"]):
        _as_python(rest)
    else:
        _as_the_game(words)


def _is_pythons_flag(word: str) -> bool:
    return word in ("-P", "-B", "-E", "-I", "-S", "-s", "-X", "utf8") or word[:2] in ("-W", "-X")


def _as_python(words: list[str]) -> None:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    match words:
        case ["-m", module, *rest]:
            sys.argv = [module, *rest]
            runpy.run_module(module, run_name="__main__", alter_sys=True)
        case ["-c", code, *rest]:
            sys.argv = ["-c", *rest]
            exec(code, vars(main))
        case [script, *_] if Path(script).is_file():
            sys.argv = words
            sys.path.append(str(Path(script).resolve().parent))
            runpy.run_path(script, run_name="__main__")
        case _:
            cause = f"{words[0]}: no such file\n" if words else ""
            print(f"{cause}usage: stampede python FILE.py [ARGUMENTS]", file=sys.stderr)
            sys.exit(2)


def _as_the_game(words: list[str]) -> None:
    # A double click gives no words, and a drop gives only files.
    on_desktop = not sys.stderr or (not sys.stderr.isatty() and all(map(os.path.isfile, words)))
    if sys.platform == "win32" and not sys.stderr:
        _make_null_streams()
    if on_desktop:
        sys.stderr = said = _Remembered(sys.stderr)
    try:
        with _watched(on_desktop):
            from stampede.__main__ import run

            run()
    except SystemExit as ending:
        if on_desktop and ending.code == 2:
            _show(said.getvalue().strip()[-1500:])
        raise


def _make_null_streams() -> None:
    """With no console there are none, and child processes would be given broken pipes instead."""
    import ctypes
    import msvcrt

    null = os.open(os.devnull, os.O_RDWR)
    for descriptor in range(3):
        os.dup2(null, descriptor)
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        ctypes.windll.kernel32.SetStdHandle(-10 - descriptor, handle)


class _Remembered(io.StringIO):
    def __init__(self, stream) -> None:
        super().__init__()
        self._stream = stream

    def write(self, text: str) -> int:
        if self._stream:
            print(text, end="", file=self._stream, flush=True)
        return super().write(text)


@contextlib.contextmanager
def _watched(on_desktop: bool) -> Iterator[None]:
    """A process that a driver has crashed can say nothing, so another waits to speak for it."""
    import platformdirs

    name = time.strftime(f"crash-%Y-%m-%d-%H%M%S-{os.getpid()}.log")
    path = platformdirs.user_log_path("desktop-stampede", appauthor=False) / name
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        log = path.open("w", encoding="utf-8", errors="backslashreplace")
    except OSError:
        faulthandler.enable(2)
        yield
        return
    command = [sys.executable, _WATCH, str(path), *["--on-desktop"] * on_desktop]
    # In a group of its own, where a Ctrl-C does not reach it.
    apart = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
    watcher = subprocess.Popen(
        command, stdin=subprocess.PIPE, start_new_session=True, creationflags=apart
    )
    faulthandler.enable(log)
    try:
        yield
    except Exception:
        traceback.print_exc(file=log)
        raise SystemExit(1) from None
    except BaseException:
        log.truncate(0)  # Windows also reports faults that a driver went on to handle.
        raise
    finally:
        faulthandler.disable()
        log.close()
        watcher.communicate()


def _watch(log: Path, *, on_desktop: bool) -> None:
    """Its input closes when the game ends, however that comes about."""
    os.read(0, 1)
    if not log.stat().st_size:
        log.unlink()
        return
    import platform
    from importlib.metadata import version

    with log.open("a", encoding="utf-8") as file:
        print(f"\nstampede {version('desktop-stampede')} on {platform.platform()}", file=file)
    words = f"{_TITLE} has crashed. What happened is written in\n{log}"
    with contextlib.suppress(OSError):
        print(words, file=sys.stderr, flush=True)
    if on_desktop:
        _show(words)


def _show(words: str) -> None:
    """In a box of the system's own, since the game's window may be what failed."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, words, _TITLE, 0x10)
        return
    alert = f'on run given\ndisplay alert "{_TITLE}" message (item 1 of given)\nend run'
    commands = (
        ["osascript", "-e", alert, words],
        ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text", words],
        ["kdialog", "--title", _TITLE, "--error", words],
        ["xmessage", "-center", words],
    )
    # They need the system's libraries, and not ours.
    usual = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    if command := next((each for each in commands if shutil.which(each[0])), None):
        subprocess.run(command, env=usual, stderr=subprocess.DEVNULL, check=False)


if __name__ == "__main__":
    start(sys.argv[1:])
