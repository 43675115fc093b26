"""The parts of `scripts/bundle` that can be tried without building. bundled.py tries the zip."""

import ast
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
WARM_UP = """
from bundling import kernels
for tasks in kernels.rounds():
    for task in tasks:
        task()
print(*(f"{each.py_func.__module__}.{each.__name__}" for each in kernels.reached()))
"""
ONE_KERNEL = """
import pathlib, sys
import llvmlite.binding
from bundling import kernel_cache

folder, *lacking = sys.argv[1:]
features = llvmlite.binding.get_host_cpu_features()
features.update(dict.fromkeys(lacking, False))
llvmlite.binding.get_host_cpu_features = lambda: features
kernel_cache.use(pathlib.Path(folder))

from stampede.sums import answer
assert answer() == 42
print("loaded" if answer.stats.cache_hits else "compiled")
"""
SUMS = "from stampede.compute.jit import kernel\n@kernel\ndef answer():\n    return 42\n"


def printed(script, *words, cwd=ROOT, **variables):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "scripts")} | variables
    command = [sys.executable, "-c", script, *map(str, words)]
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_the_warm_up_list_reaches_every_kernel():
    written = {
        ".".join((*path.relative_to(ROOT).with_suffix("").parts, node.name))
        for path in (ROOT / "stampede").rglob("*.py")
        if b"@kernel" in (source := path.read_bytes())
        for node in ast.walk(ast.parse(source))
        if "kernel" in map(ast.unparse, getattr(node, "decorator_list", ()))
    }
    assert set(printed(WARM_UP)) == written, "scripts/bundling/kernels.py must call each"


@pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="names AVX2 and XDG's cache"
)
def test_kernels_load_from_a_moved_copy_unless_the_processor_lacks_what_they_use(tmp_path):
    def start(place, *lacking):
        return printed(ONE_KERNEL, "kernels", *lacking, cwd=place, XDG_CACHE_HOME=str(tmp_path))

    package = tmp_path / "built/stampede"
    (package / "compute").mkdir(parents=True)
    shutil.copy(ROOT / "stampede/compute/jit.py", package / "compute")
    (package / "__init__.py").touch()
    (package / "sums.py").write_text(SUMS)
    assert start(tmp_path / "built") == ["compiled"]
    moved = shutil.copytree(tmp_path / "built", tmp_path / "moved", copy_function=shutil.copy)
    shipped = sorted((moved / "kernels").iterdir())
    assert start(moved) == ["loaded"]
    assert start(moved, "avx2") == ["compiled"]
    assert sorted((moved / "kernels").iterdir()) == shipped
    assert list(tmp_path.glob("desktop-stampede/*.nbc"))
