"""On Windows, a virus scanner's open file cannot be moved or removed until it lets go."""

import os
import time
from pathlib import Path

import pytest

from stampede.app.session.autosave import AutosaveSlots
from stampede.errors import StampedeError
from stampede.files.atomic import write_atomically


class Scanner:
    """Holds a file open through so many of our pauses. Only Windows minds, so others pretend."""

    def __init__(self, monkeypatch):
        self.pauses, self._file = [], None
        monkeypatch.setattr(time, "sleep", self._pause)
        if os.name != "nt":
            for name in ("replace", "unlink"):
                monkeypatch.setattr(Path, name, self._as_on_windows(getattr(Path, name)))

    def hold(self, path, pauses):
        self._file, self._patience = path.open("rb"), pauses

    def let_go(self):
        self._file.close()
        self._file = None

    def _pause(self, seconds):
        self.pauses.append(seconds)
        if len(self.pauses) == self._patience:
            self.let_go()

    def _as_on_windows(self, change):
        def refusing(*paths, **options):
            if self._file and Path(self._file.name) in paths:
                error = PermissionError(13, "Access is denied")
                error.winerror = 5
                raise error
            return change(*paths, **options)

        return refusing


@pytest.fixture
def scanner(monkeypatch):
    return Scanner(monkeypatch)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if "lock" not in path.name}


def test_a_write_waits_for_the_scanner(scanner, tmp_path):
    write_atomically(tmp_path / "a", b"old")
    scanner.hold(tmp_path / "a", 4)
    write_atomically(tmp_path / "a", b"new")
    assert contents(tmp_path) == {"a": b"new"} and len(scanner.pauses) == 4


def test_a_file_that_stays_open_is_reported_after_three_seconds_and_kept(scanner, tmp_path):
    write_atomically(tmp_path / "a", b"old")
    scanner.hold(tmp_path / "a", None)
    with pytest.raises(StampedeError, match="a: cannot be written"):
        write_atomically(tmp_path / "a", b"new")
    scanner.let_go()
    assert contents(tmp_path) == {"a": b"old"} and sum(scanner.pauses) == pytest.approx(3)


def test_another_refusal_is_reported_at_once(scanner, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(StampedeError, match="Permission denied"):
        write_atomically(tmp_path / "a", b"")
    assert not scanner.pauses and not contents(tmp_path)


@pytest.mark.parametrize("held", ["Autosave.stampede", ".running"])
def test_a_crashed_game_is_found_while_the_scanner_reads_it(scanner, tmp_path, held):
    slots = AutosaveSlots(tmp_path)
    slots.write(lambda path: write_atomically(path, b"game"))
    slots.release(cleanly=False)
    scanner.hold(tmp_path / held, 2)
    assert AutosaveSlots(tmp_path).cut_short
    assert contents(tmp_path) == {"Last time.stampede": b"game"}
