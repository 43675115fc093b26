"""Bytes into text."""

import subprocess
import sys

import pytest

from stampede import StampedeError
from stampede.files.text import decode
from stampede.resources import CONFIGS, MODELS

SHIPPED = [*sorted(CONFIGS.glob("*/*.[ytw]*")), MODELS / "catalogue.yaml"]
TEXTS = [
    "rate 3",
    "dog Zoë .5 .5",
    "# coding: utf-16-le\nrate 30\n",
    "v 0.125 -1.5 2.25\n" * 99,
    "# “€” à Köln\n",
    "#" * 300_000 + "\ndog Zoë .5 .5",
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("end", ["", "\x1a", "\0", "\0" * 500], ids=len)
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_listed_encoding_reads(encoding, end):
    for text in [*TEXTS, *(path.read_text("utf-8") for path in SHIPPED)]:
        assert decode((text + end).encode(encoding), "a") == text


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "rate 30".encode("utf-16")[:-1]]
)
def test_what_is_not_whole_text_is_refused(data):
    with pytest.raises(StampedeError, match="a: is not a text file"):
        decode(data, "a")


def test_a_stray_control_code_is_given_its_line():
    with pytest.raises(StampedeError, match="line 3 has a control code"):
        decode(b"rate 3\rmode boid\r\x1b[0mdog 1 .5 .5", "a")


def test_only_a_users_file_waits_for_the_detector(tmp_path):
    (tmp_path / "a.txt").write_text("rate 3")
    script = (
        "import sys, stampede\n"
        "for source in None, 'classic', sys.argv[1]:\n"
        "    stampede.load_scene(source); print('chardet' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", script, tmp_path / "a.txt"], text=True)
    assert said.split() == ["False", "False", "True"]
