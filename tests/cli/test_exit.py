"""How the process ends while a job is still at work."""

import subprocess
import sys

import pytest

PROGRAM = """
import atexit, sys, threading
import stampede.__main__ as program
from stampede.app.jobs import Job

class Library:
    def __del__(self, write=sys.stderr.write):
        write("taken apart")

def command():
    atexit.register(print, "tidied", flush=True)
    job = Job(lambda report: threading.Event().wait({seconds}))
    job.wait(0 if {seconds} else 60)
    return 3

sys.library, program.main = Library(), command
program.run()
"""


@pytest.mark.parametrize(("seconds", "teardown"), [(0, "taken apart"), (600, "")])
def test_libraries_are_left_whole_under_a_running_job(seconds, teardown):
    command = [sys.executable, "-c", PROGRAM.format(seconds=seconds)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout, done.stderr) == (3, "tidied\n", teardown)


RULES = """
import stampede
LOG = open("log.txt", "w")

@stampede.rule
def idle(herd):
    LOG.write("called\\n")
    return 0 * herd.velocity
"""


def test_a_file_that_rules_left_open_is_written_out(tmp_path):
    """The progress bar leaves a thread behind too, but that is no job."""
    (tmp_path / "mine.py").write_text(RULES)
    arguments = ["run", "flocking", "--seconds", "1", "--rules", "mine.py"]
    subprocess.run([sys.executable, "-m", "stampede", *arguments], cwd=tmp_path, check=True)
    assert set((tmp_path / "log.txt").read_text().splitlines()) == {"called"}
