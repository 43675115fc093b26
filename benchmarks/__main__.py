"""Run the benchmarks, and print their tables as Markdown."""

import argparse
import importlib
import os
import platform
import subprocess
import sys

import llvmlite.binding

from stampede.compute.jit import has_wide_vectors

TOPICS = (
    "herd",
    "height",
    "interfaces",
    "rules",
    "physics",
    "hand_off",
    "window",
    "films",
    "blobs",
    "jelly",
    "places",
    "music",
    "growth",
    "objects",
    "scaling",
    "seeking",
    "show",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("topics", nargs="*", help=f"any of {', '.join(TOPICS)}, or ladder")
    parser.add_argument("--quick", action="store_true", help="small sizes and few rounds")
    args = parser.parse_args()
    if unknown := set(args.topics) - {*TOPICS, "ladder"}:  # That is too long to run unasked.
        parser.error(f"no benchmark is named {min(unknown)}")
    if len(args.topics) == 1:
        importlib.import_module(f"benchmarks.{args.topics[0]}").run(args.quick)
        return
    wide = has_wide_vectors()
    print(
        f"{os.cpu_count()} cores of {llvmlite.binding.get_host_cpu_name()}, "
        f"{'with' if wide else 'without'} AVX-512; Python {platform.python_version()}",
        flush=True,
    )
    # A process can hold only one Panda3D window, so each topic gets its own.
    for topic in args.topics or TOPICS:
        command = [sys.executable, "-m", "benchmarks", topic, *["--quick"] * args.quick]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
