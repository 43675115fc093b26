"""Has numba keep the game's kernels in a folder that can be moved, for a common processor."""

import os
import platform
import sys
from pathlib import Path

import llvmlite.binding

_AVX2 = "avx avx2 bmi bmi2 cx16 f16c fma lzcnt movbe popcnt sahf sse3 sse4.1 sse4.2 ssse3 xsave"
_NUMBAS_OWN = "UserProvidedCacheLocator,InTreeCacheLocator,UserWideCacheLocator"


def common_processor() -> tuple[str, list[str]]:
    """LLVM's name for it, and the features that the kernels may use."""
    if platform.machine().lower() in ("arm64", "aarch64") and sys.platform != "win32":
        return "apple-m1" if sys.platform == "darwin" else "generic", []
    return "x86-64-v3", _AVX2.split()


def use(folder: Path) -> bool:
    """Call it before numba is imported.

    Says whether this processor can run the folder's kernels. If it cannot, they are compiled for
    it, and kept in the user's cache.
    """
    os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = f"{__name__}.Locator,{_NUMBAS_OWN}"
    name, needed = common_processor()
    present = llvmlite.binding.get_host_cpu_features() if needed else {}
    if not all(map(present.get, needed)) or os.environ.get("NUMBA_CPU_NAME", name) != name:
        import platformdirs

        Locator.folder = platformdirs.user_cache_path("desktop-stampede", appauthor=False)
        return False
    Locator.folder = folder
    os.environ["NUMBA_CPU_NAME"] = name
    os.environ["NUMBA_CPU_FEATURES"] = ",".join(f"+{feature}" for feature in needed)
    if sys.platform == "darwin":
        # The triple is part of a kernel's key, and names the running release. This is macOS 11.
        triple = f"{platform.machine()}-apple-darwin20"
        llvmlite.binding.get_process_triple = lambda: triple
    return True


class Locator:
    """numba's own locators go by a source's path and time, and need a folder that they can write.

    A kernel's file is named for a hash of all its sources, so it needs no other stamp.
    """

    folder: Path

    def __init__(self, function, path: str) -> None:
        self._line, self._py_file = function.__code__.co_firstlineno, path

    @classmethod
    def from_function(cls, function, path: str) -> "Locator | None":
        if not function.__module__.startswith("stampede."):
            return None
        if os.environ.get("STAMPEDE_NEVER_COMPILE"):  # For checking that no kernel is missing.
            from stampede.compute import jit

            jit._Policy.may_compile = False
        return cls(function, path)

    def ensure_cache_path(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return str(self.folder)

    def get_source_stamp(self) -> None:
        return None

    def get_disambiguator(self) -> str:
        return str(self._line)
