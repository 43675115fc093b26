"""A cached kernel must not outlive the code that it folds in."""

import ast
import importlib.util
import shutil
import subprocess
import sys
import tomllib

import numba
import numpy as np
import pytest
from numba.core.caching import FunctionCache, IndexDataCacheFile
from packaging.requirements import Requirement

from stampede.compute import jit

CALLER = """
from stampede.callee import number
from stampede.compute.jit import kernel

@kernel
def answer():
    return number()

print(answer(), sum(answer.stats.cache_hits.values()))
"""
CALLEE = "from stampede.compute.jit import inline\n\n@inline\ndef number():\n    return {}\n"


@pytest.fixture
def package(tmp_path):
    package = tmp_path / "stampede"
    (package / "compute").mkdir(parents=True)
    (package / "__init__.py").touch()
    shutil.copy(jit.__file__, package / "compute")
    return package


def printed_by_caller(package):
    command = [sys.executable, "-B", "-c", "import stampede.caller"]
    return subprocess.check_output(command, cwd=package.parent, text=True).split()


def test_editing_another_file_compiles_the_kernel_again(package):
    (package / "caller.py").write_text(CALLER)

    def answer_and_cache_hits(number):
        (package / "callee.py").write_text(CALLEE.format(number))
        return printed_by_caller(package)

    assert answer_and_cache_hits(1) == ["1", "0"]
    assert answer_and_cache_hits(1) == ["1", "1"]
    assert answer_and_cache_hits(2) == ["2", "0"]


TAKES_A_TUPLE = """
from stampede.callee import given
from stampede.compute.jit import kernel

@kernel
def first(numbers):
    return numbers[0]

print(first(given))
"""
A_TUPLE = "import typing\nclass {0}(typing.NamedTuple):\n    x: int\ngiven = {0}(7)\n"


def test_a_cache_that_names_a_class_which_has_gone_does_no_harm(package):
    (package / "caller.py").write_text(TAKES_A_TUPLE)
    for name in ("Old", "New"):
        (package / "callee.py").write_text(A_TUPLE.format(name))
        assert printed_by_caller(package) == ["7"]


@pytest.mark.parametrize(
    "statement",
    [
        "from stampede.a.b import leaf",
        "from stampede.a.b import leaf as other",
        "from stampede.a.b.leaf import NUMBER",
        "from stampede.a.b import (\n    first,  # (a note)\n    leaf,\n)",
        "from stampede.a import NUMBER",
        "import stampede.a.b.leaf",
        "import stampede.a.b.leaf as leaf",
        "import math, stampede.a as a",
        "from .a.b import leaf",
        "from . import a",
        "if True:\n    from stampede.a.b.leaf import NUMBER",
    ],
)
def test_every_way_to_import_is_followed(tmp_path, monkeypatch, statement):
    package = tmp_path / "stampede"
    (package / "a" / "b").mkdir(parents=True)
    (package / "a" / "__init__.py").write_text("from .b.leaf import NUMBER\n")
    (package / "caller.py").write_text(statement + "\n")
    monkeypatch.setattr(jit, "_ROOT", tmp_path)
    monkeypatch.setattr(jit, "_read", jit._read.__wrapped__)

    def fingerprint(name, number):
        (package / "a" / "b" / name).write_text(f"NUMBER = {number}\n")
        return jit._fingerprint("stampede.caller")

    assert fingerprint("leaf.py", 1) != fingerprint("leaf.py", 2) == fingerprint("unused.py", 3)


def test_no_import_of_ours_is_missed():
    for path in (jit._ROOT / "stampede").rglob("*.py"):
        module = ".".join(path.relative_to(jit._ROOT).with_suffix("").parts)
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        names = {n.name for node in nodes if isinstance(node, ast.Import) for n in node.names}
        for node in nodes:
            if isinstance(node, ast.ImportFrom) and not node.level:
                names |= {node.module, *(f"{node.module}.{n.name}" for n in node.names)}
        ours = {name for name in names if name.split(".")[0] == "stampede"}
        assert ours <= set(jit._read(module.removesuffix(".__init__"))[1]), path


def test_no_untried_numba_can_be_installed():
    project = tomllib.loads((jit._ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = map(Requirement, project["dependencies"])
    [allowed] = (r.specifier for r in requirements if r.name == "numba" and not r.marker)
    major, minor = numba.version_info.short
    assert numba.__version__ in allowed and f"{major}.{minor + 50}" not in allowed


def test_numba_still_has_the_private_parts_that_we_replace():
    def function():
        return 1

    assert type(numba.njit(function, cache=True)._cache) is FunctionCache
    assert type(FunctionCache(function)._cache_file) is IndexDataCacheFile
    features = jit.get_host_cpu_features().split(",")
    assert all(feature[:1] in ("+", "-", "") for feature in features)


def test_a_kernel_runs_where_numba_has_nowhere_to_cache():
    namespace = {"__name__": "nowhere"}
    exec("def seven(): return 7", namespace)
    assert jit.kernel(namespace["seven"])() == 7


def test_an_inline_function_still_counts_no_references():
    allocate = jit.inline(lambda: np.zeros(3)[0])
    with pytest.raises(Exception, match="NRT required but not enabled"):
        numba.njit(lambda: allocate())()


def test_a_kernel_that_is_not_cached_can_be_refused_and_then_compiled(tmp_path):
    (tmp_path / "fresh.py").write_text(
        "from stampede.compute.jit import kernel\n@kernel\ndef twice(x):\n    return 2 * x\n"
    )
    with jit.cached_only(), pytest.raises(jit.NotCached):
        twice_in(tmp_path)(2)
    assert twice_in(tmp_path)(2) == 4
    with jit.cached_only():
        assert twice_in(tmp_path)(3) == 6


def twice_in(folder):
    spec = importlib.util.spec_from_file_location("fresh", folder / "fresh.py")
    module = sys.modules["fresh"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.twice
