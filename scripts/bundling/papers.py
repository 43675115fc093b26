"""What goes in the zip beside the program: its icon, a note, and its libraries' licences."""

import math
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from PIL import Image, ImageDraw

from bundling.build import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
_LICENCE = re.compile(r"licen[cs]e|copying|notice|copyright|^ofl", re.IGNORECASE)
_NOTE = """\
Desktop Stampede {version}

To play, double-click {program}. Keep it in this folder.
To open a scene, a model or a save, drop it on the program.

In a terminal, `{command} --help` lists the commands, and
`{command} python FILE.py` runs a script that uses the game.

The licences of the libraries in here are in the folder "licences".
"""


def libraries() -> list[metadata.Distribution]:
    """All that the game and its extra `plot` need on this system."""
    found: dict[str, metadata.Distribution] = {}
    waiting = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["plot"]]
    while waiting:
        need = Requirement(waiting.pop())
        if not need.marker or need.marker.evaluate({"extra": ""}):
            library = metadata.distribution(need.name)
            waiting += [] if library.name in found else library.requires or []
            found[library.name] = library
    return list(found.values())


def write_icon(folder: Path) -> Path:
    """A coffee bean on coral. Returns the .ico, which has a .png beside it."""
    bean = Image.new("RGBA", (1024, 1024))
    pen = ImageDraw.Draw(bean)
    pen.ellipse((252, 150, 772, 874), "#4a2a1a", "#fff6e6", 26)
    for y in range(230, 795):
        pen.circle((512 + 44 * math.sin((y - 512) / 95), y), 20, "#e9b97f")
    icon = Image.new("RGBA", bean.size)
    ImageDraw.Draw(icon).rounded_rectangle((40, 40, 984, 984), 220, "#ee6a52")
    icon.alpha_composite(bean.rotate(-35, Image.Resampling.BICUBIC))
    icon = icon.resize((512, 512), Image.Resampling.LANCZOS)
    icon.save(folder / "icon.png")
    icon.save(folder / "icon.ico", bitmap_format="bmp")  # Panda3D's window takes no other.
    return folder / "icon.ico"


def write_papers(folder: Path, system_libraries: Iterable[str]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    licences = folder / "licences"
    shutil.copytree(Path(__file__).with_name("licences"), licences, copy_function=shutil.copy)
    shutil.copy(ROOT / "docs" / "licences.md", licences / "README.md")
    for library in (*libraries(), metadata.distribution("pyinstaller")):
        own = licences / f"{library.name.lower()}-{library.version}"
        own.mkdir()
        for number, file in enumerate(filter(_is_licence, library.files)):
            name = f"{number}-{file.name}" if (own / file.name).exists() else file.name
            shutil.copy(file.locate(), own / name)
        # It names the licence and the source's address, even where a wheel has no text.
        about = library.read_text("METADATA").partition("\n\n")[0]
        (own / "ABOUT.txt").write_text(about, encoding="utf-8")
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    pythons = [path for home in homes for path in home.glob("LICENSE*.txt")]
    shutil.copy(pythons[0], licences / f"Python-{platform.python_version()}.txt")
    for path in system_libraries:
        _copy_debians_notice(Path(path), licences)
    program = {"win32": "stampede.exe", "darwin": "Desktop Stampede"}.get(sys.platform, "stampede")
    command = ".\\stampede" if sys.platform == "win32" else "./stampede"
    note = _NOTE.format(version=PROJECT["version"], program=program, command=command)
    (folder / "README.txt").write_text(note, encoding="utf-8")


def _is_licence(file: metadata.PackagePath) -> bool:
    is_text = file.suffix not in (".py", ".pyc", ".pyi", ".so", ".pyd")
    return is_text and any(map(_LICENCE.search, file.parts))


def _copy_debians_notice(library: Path, licences: Path) -> None:
    if shutil.which("dpkg-query"):
        command = ["dpkg-query", "--search", f"*/{library.resolve().name}"]
        package = subprocess.run(command, capture_output=True, text=True).stdout.partition(":")[0]
        if package:
            shutil.copy(f"/usr/share/doc/{package}/copyright", licences / f"{package}.txt")
