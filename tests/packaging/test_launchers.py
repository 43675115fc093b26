"""The Mac's launcher with stand-ins for a Mac, and what git does to a checkout on Windows.

`scripts/wine` tries the launcher for Windows.
"""

import os
import shutil
import subprocess
import sys

import pytest

from tests.packaging.test_install import ROOT, call

needs_bash = pytest.mark.skipif(sys.platform == "win32", reason="needs bash")
UV = """[ "$1" = sync ] || exit 0
echo "python: ${UV_PYTHON:-any}"
mkdir -p "$3/.venv/bin"
printf '#!/bin/sh\\necho "played: $*"; exit ${1:-0}' >"$3/.venv/bin/stampede"
chmod +x "$3/.venv/bin/stampede"
"""


def write_program(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


@pytest.fixture
def double_click(tmp_path):
    """On a Mac with no uv. Gives the exit code, the output, and whether it waited for Return."""
    game, tools = tmp_path / "Zoë's games & more", tmp_path / "tools"
    shutil.copytree(ROOT / "scripts", game / "scripts")
    shutil.copy(ROOT / "play-mac.command", game)
    tools.mkdir()
    for name in ("bash", "sh", "dirname", "mkdir", "chmod", "cp"):
        (tools / name).symlink_to(shutil.which(name))

    def run(*words, machine="arm64", release="15.1", online=True, uv=UV):
        write_program(tmp_path / "uv", uv)
        installer = f'mkdir -p "$UV_UNMANAGED_INSTALL"; cp "{tmp_path}/uv" "$UV_UNMANAGED_INSTALL"'
        write_program(tools / "curl", f"echo '{installer}'" if online else "exit 6")
        write_program(tools / "uname", f'[ "$1" = -m ] && echo {machine} || echo Darwin')
        write_program(tools / "sw_vers", f"echo {release}")
        (tmp_path / "keys").write_text("\n")
        with (tmp_path / "keys").open() as keys:
            done = subprocess.run(
                [game / "play-mac.command", *words],
                env={"PATH": str(tools)},
                stdin=keys,
                capture_output=True,
                text=True,
            )
            waited = os.lseek(keys.fileno(), 0, os.SEEK_CUR) > 0
        return done.returncode, done.stdout + done.stderr, waited

    return run


@needs_bash
@pytest.mark.parametrize(
    ("machine", "release", "python"),
    [("arm64", "26.0", "any"), ("arm64", "12.7", ">=3.11,<3.14"), ("x86_64", "15", ">=3.11,<3.14")],
)
def test_a_mac_gets_uv_and_a_python_with_wheels_and_plays(double_click, machine, release, python):
    status, said, waited = double_click("0", "my desk", machine=machine, release=release)
    assert (status, waited) == (0, False)
    assert f"python: {python}\nplayed: 0 my desk\n" in said


@needs_bash
@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        ({"release": "11.7"}, "need macOS 12 or newer"),
        ({"release": "10.15.7", "machine": "x86_64"}, "need macOS 11 or newer"),
        ({"online": False}, "uv could not be fetched"),
        ({"uv": "exit 1"}, "could not be installed"),
        ({}, "stopped with code 2"),
    ],
)
def test_a_mac_explains_a_failure_and_waits(double_click, trouble, cause):
    status, said, waited = double_click("2", **trouble)
    assert (status, waited) == (2, True)
    assert cause in said


def test_a_clone_that_converts_line_endings_changes_nothing_that_minds(tmp_path):
    names = [".gitattributes", "play-windows.cmd", "play-mac.command", ".ci/run"]
    patterns = "scripts/*", "configs/*/*.*", "tests/released/*/*.*", "tests/files/fixtures/*"
    found = (path for pattern in patterns for path in ROOT.glob(pattern) if path.is_file())
    names += [path.relative_to(ROOT).as_posix() for path in found]
    files = {name: (ROOT / name).read_bytes() for name in names}
    files["tests/files/fixtures/mixed.txt"] = b"one\r\ntwo\n"
    for name, data in files.items():
        (tmp_path / "ours" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "ours" / name).write_bytes(data)
    git = "git", "-c", "core.autocrlf=true", "-c", "user.name=a", "-c", "user.email=a@b.invalid"
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "All"]):
        call(*git, *step, cwd=tmp_path / "ours")
    call(*git, "clone", "ours", "theirs", cwd=tmp_path)

    cloned = {name: (tmp_path / "theirs" / name).read_bytes() for name in files}
    assert [name for name in files if cloned[name] != files[name]] == []
    assert b"\r" not in cloned["scripts/setup"] + cloned["play-mac.command"]
    assert cloned["play-windows.cmd"].count(b"\n") == cloned["play-windows.cmd"].count(b"\r\n")
