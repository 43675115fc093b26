"""The tick alone against the released commit's, without the starts that `release` also times."""

import tempfile

from benchmarks.release import RELEASE, ROOT, released_tree, tick_figures
from benchmarks.timing import table


def run(quick: bool) -> None:
    with released_tree() as released, tempfile.TemporaryDirectory() as cache:
        figures = tick_figures({released: cache, ROOT: None}, released, quick)
    rows = [[name, then, now, then / now] for name, (then, now) in figures.items()]
    table(f"On one thread, against {RELEASE}", ["", "Released", "Today", "Times as fast"], rows)
