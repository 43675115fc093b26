"""The two decorators that compile a function with numba, and arrays that suit the result.

Neither uses fastmath, so a kernel gives the same bits whatever vector unit runs it.
"""

import ast
import contextlib
import functools
import hashlib
import importlib.util
import itertools
import re
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeVar, cast

import llvmlite.binding
import numba
import numpy as np
from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.core.codegen import JITCodeLibrary, get_host_cpu_features
from numba.core.compiler import Compiler
from numba.core.types.misc import unliteral
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])
Number = TypeVar("Number", bound=np.generic)

_CACHE_LINE = 64
_ROOT = Path(__file__).parents[2]
# Only these statements are parsed, since parsing whole files would slow every start.
_OWN_IMPORT = re.compile(
    r"^ *(from (?:stampede|\.)[\w.]* import (?:\((?:#.*+|[^)#])*+\)|.*)|import .*\bstampede\b.*)",
    re.MULTILINE,
)


class NotCached(BaseException):
    """It is no `Exception`, so that it passes through numba's handlers and our own."""


class _Policy(threading.local):
    may_compile = True


_policy = _Policy()


@contextlib.contextmanager
def cached_only() -> Iterator[None]:
    """On this thread, raise `NotCached` in place of compiling a kernel."""
    before, _policy.may_compile = _policy.may_compile, False
    try:
        yield
    finally:
        _policy.may_compile = before


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    dispatcher = numba.njit(function, nogil=True, error_model="numpy", no_cfunc_wrapper=True)
    # numba tries the package's folder and then the user's cache, and raises if both are read-only.
    with contextlib.suppress(RuntimeError):
        dispatcher._cache = _ImportAwareCache(function)
    return cast(Function, dispatcher)


def inline(function: Function) -> Function:
    """Compile a small function that only kernels call, and fold it into each of them.

    It counts no references, which costs dearly in an inner loop, so it may not allocate arrays.
    """
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    compiled = numba.njit(
        function, forceinline=True, error_model="numpy", pipeline_class=_InlineCompiler, **options
    )
    # numba would compile it again for each constant that it is given, which LLVM folds in anyway.
    for_types = compiled.get_call_template
    compiled.get_call_template = lambda given, named: for_types([*map(unliteral, given)], named)
    return cast(Function, compiled)


def has_wide_vectors() -> bool:
    """Whether kernels are compiled for AVX-512. numba's cache is keyed by the same features."""
    chosen = numba.config.CPU_FEATURES
    return "+avx512f" in (get_host_cpu_features() if chosen is None else chosen).split(",")


def has_quick_gathers() -> bool:
    """On AMD's Zen, the instruction is slower than loading each lane in turn."""
    return not (numba.config.CPU_NAME or llvmlite.binding.get_host_cpu_name()).startswith("znver")


def aligned_rows(rows: int, columns: int, dtype: type[Number]) -> NDArray[Number]:
    """Zeros, with at least so many columns, laid out for vectors to load quickly.

    Each row starts on a cache line, and spans an odd number so that rows do not compete for them.
    """
    size = np.dtype(dtype).itemsize
    length = (columns * size // _CACHE_LINE + 1 | 1) * _CACHE_LINE
    memory = np.zeros(rows * length + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + rows * length].view(dtype).reshape(rows, length // size)


class _InlineCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Callable[..., Any]) -> Any:
        self.state.library = _LinkedOnly(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


class _LinkedOnly(JITCodeLibrary):  # type: ignore[misc]
    """Code that is optimised and built only as part of a kernel.

    numba would do both for each small function alone too, which takes most of a first start.
    """

    codegen = SimpleNamespace(set_env=lambda name, environment: None)

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout
        for function in module.functions:
            if not function.is_declaration:  # numba would set up its passes for those too.
                passes, builder = self._codegen._function_pass_manager()
                passes.run(function, builder)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalize_dynamic_globals()
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0


class _ImportAwareCache(FunctionCache):  # type: ignore[misc]
    """numba's own key covers a kernel's file, but not the files whose code it folds in."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        # Taken at import, so that a file edited in mid-game cannot vouch for the old code.
        sources = _fingerprint(function.__module__)[:16]
        # Other sources get other files, since theirs may name classes that are no longer there.
        name, stamp = f"{self._impl.filename_base}-{sources}", self._impl.locator.get_source_stamp()
        self._cache_file = IndexDataCacheFile(self._cache_path, name, stamp)

    def load_overload(self, signature: object, context: object) -> object:
        loaded = super().load_overload(signature, context)
        if loaded is None and not _policy.may_compile:
            raise NotCached
        return loaded

    def save_overload(self, signature: object, data: object) -> None:
        from filelock import FileLock

        # Two processes that save other signatures of one kernel would pick the same file name.
        with contextlib.suppress(OSError), FileLock(Path(self._cache_path, "saving.lock"), 10):
            super().save_overload(signature, data)


def _fingerprint(module: str) -> str:
    """A hash of a module's source and that of every module of ours that it reaches."""
    hashes: dict[str, bytes] = {}
    waiting = [module]
    while waiting:
        if (name := waiting.pop()) not in hashes:
            hashes[name], imported = _read(name)
            waiting += imported
    return hashlib.sha256(b"".join(sorted(hashes.values()))).hexdigest()


@functools.cache
def _read(module: str) -> tuple[bytes, list[str]]:
    """A module's hash, and the names that it imports from our package. Some are not modules."""
    stem = _ROOT.joinpath(*module.split("."))
    is_package = (stem / "__init__.py").is_file()
    path = stem / "__init__.py" if is_package else stem.with_suffix(".py")
    if not path.is_file():
        return b"", []
    source, imported = path.read_text(encoding="utf-8"), list[str]()
    package = module if is_package else module.rpartition(".")[0]
    for statement in _OWN_IMPORT.findall(source):
        with contextlib.suppress(SyntaxError):  # a line of a docstring
            imported += _imported(ast.parse(statement).body[0], package)
    return hashlib.sha256(source.encode()).digest(), imported


def _imported(statement: ast.stmt, package: str) -> Iterator[str]:
    if isinstance(statement, ast.ImportFrom):
        relative = "." * statement.level + (statement.module or "")
        parent = importlib.util.resolve_name(relative, package)
        yield from (parent, *(f"{parent}.{alias.name}" for alias in statement.names))
    elif isinstance(statement, ast.Import):
        for alias in statement.names:
            # Without `as`, each package on the way is bound too.
            parts = [alias.name] if alias.asname else alias.name.split(".")
            yield from itertools.accumulate(parts, "{}.{}".format)
