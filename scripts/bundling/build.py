"""Makes the zip. Run it as `python -m bundling.build`, with scripts/ and the root on the path."""

import gc
import multiprocessing
import os
import shutil
import stat
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from bundling import kernel_cache

ROOT = Path(__file__).parents[2]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_IS_ARM = kernel_cache.common_processor()[0] != "x86-64-v3"
NAME = f"desktop-stampede-{SYSTEM}-{'arm64' if _IS_ARM else 'x86_64'}"
WORK = ROOT / "build" / NAME
KERNELS = WORK / "kernels"
"""It lasts from one build to the next, so that only what has changed is compiled again."""
_MAX_WORKERS = 8


def compile_kernels() -> None:
    from bundling import kernels

    used: set[str] = set()
    workers = min(os.cpu_count() or 1, _MAX_WORKERS)
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _set_up) as pool:
        for tasks in (*kernels.rounds(), kernels.shipped_scenes()):
            used.update(*pool.map(_run, tasks))
    for path in KERNELS.iterdir():
        if not path.name.startswith(tuple(used)):
            path.unlink()


def _set_up() -> None:
    gc.set_threshold(500_000)
    if not kernel_cache.use(KERNELS):
        sys.exit("The kernels are built for AVX2, so this needs a processor that has it.")


def _run(task) -> set[str]:
    """Says how the names of the files of the kernels called so far begin."""
    from bundling import kernels

    task()
    return {each._cache._cache_file._index_name.removesuffix("nbi") for each in kernels.reached()}


def freeze() -> None:
    spec = Path(__file__).with_name("stampede.spec")
    options = ["--noconfirm", "--clean", "--distpath", WORK, "--workpath", WORK / "frozen"]
    with (WORK / "freezing.log").open("wb") as log:
        command = [sys.executable, "-m", "PyInstaller", *options, spec]
        if subprocess.run(command, stdout=log, stderr=log).returncode:
            sys.exit(f"PyInstaller failed, and {log.name} says why.")
    folder = WORK / NAME
    if SYSTEM == "linux":  # Python's own only, since stripping breaks some wheels' libraries.
        pythons = [*folder.glob("*/libpython*"), *folder.glob("*/python*/lib-dynload/*")]
        subprocess.run(["strip", "--strip-debug", *pythons], check=True)
    if SYSTEM == "windows":  # A terminal takes a .com before an .exe of the same name.
        (folder / "terminal.exe").rename(folder / "stampede.com")
    if SYSTEM == "macos":
        shutil.rmtree(folder)
        folder.mkdir()
        (WORK / "Desktop Stampede.app").rename(folder / "Desktop Stampede.app")
        (folder / "stampede").symlink_to("Desktop Stampede.app/Contents/MacOS/stampede")
    for paper in (WORK / "papers").iterdir():
        paper.rename(folder / paper.name)


def pack() -> Path:
    target = ROOT / "dist" / f"{NAME}.zip"
    target.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted((WORK / NAME).rglob("*")):
            name = path.relative_to(WORK).as_posix()
            if path.is_symlink():  # A Mac's app is signed with its links.
                link = zipfile.ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o755) << 16
                archive.writestr(link, str(path.readlink()))
            else:
                archive.write(path, name)
    return target


def main() -> None:
    _set_up()
    for doing, step in (("Compiling", compile_kernels), ("Freezing", freeze), ("Packing", pack)):
        start = time.monotonic()
        print(f"{doing}...", end=" ", flush=True)
        made = step()
        print(f"{time.monotonic() - start:.0f} s", flush=True)
    print(f"{made} is {made.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
