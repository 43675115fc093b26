"""The hidden files that a killed write leaves."""

import os
import subprocess
import sys
import time

from stampede.files.atomic import replacing, write_atomically

ENDING = "00000000-99999999-0123abcd.part"
"""Of another machine's partial file."""
WRITER = (
    "import sys; from stampede.files.atomic import replacing\n"
    "with replacing(sys.argv[1]) as file: file.write(b'whole'); print(flush=True); input()"
)


def writer(path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = subprocess.Popen([sys.executable, "-c", WRITER, path], **pipes)
    process.stdout.readline()
    return process


def age(path, days):
    os.utime(path, (time.time() - days * 86400,) * 2)


def names_in(folder):
    return {path.name for path in folder.iterdir()}


def test_a_killed_writers_file_goes_and_a_live_ones_stays(tmp_path):
    with writer(tmp_path / "live.mp4") as live, writer(tmp_path / "killed.mp4") as killed:
        killed.kill()
        killed.wait()
        age(next(tmp_path.glob(".live*")), 30)
        assert len(names_in(tmp_path)) == 2
        write_atomically(tmp_path / "other", b"")
        live.communicate(b"\n")
    assert names_in(tmp_path) == {"live.mp4", "other"}
    assert (tmp_path / "live.mp4").read_bytes() == b"whole"


def test_one_process_may_write_two_files_at_once(tmp_path):
    with replacing(tmp_path / "a"):
        write_atomically(tmp_path / "b", b"")
    assert names_in(tmp_path) == {"a", "b"}


def test_those_whose_writer_is_unknown_go_once_they_are_old(tmp_path):
    for name, days in {"old": 2, "new": 0.1}.items():
        (partial := tmp_path / f".{name}.mp4.{ENDING}").touch()
        age(partial, days)
    write_atomically(tmp_path / "a", b"")
    assert sorted(name[:4] for name in names_in(tmp_path)) == [".new", "a"]


def test_other_files_stay(tmp_path):
    for name in ("film.part", ".film.part", f"a.{ENDING}", f".a.{ENDING}.1", ".a.0123abcd.part"):
        (tmp_path / name).touch()
    (tmp_path / f".folder.{ENDING}").mkdir()
    (tmp_path / f".link.{ENDING}").symlink_to("film.part")
    for path in tmp_path.iterdir():
        age(path, 30)
    before = names_in(tmp_path)
    write_atomically(tmp_path / "a", b"")
    assert names_in(tmp_path) == before | {"a"}
