"""On each system that docs/systems.md names, the lock installs with no compiler."""

import tomllib
from pathlib import Path

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

LOCK = tomllib.loads((Path(__file__).parents[2] / "uv.lock").read_text(encoding="utf-8"))
PURE_PYTHON_SOURCES = {"pyopenal"}
"""These have no wheel for some systems, and need no compiler."""


def linux(machine):
    glibcs = [f"manylinux_2_{minor}" for minor in range(5, 29)] + ["manylinux2014"]
    return "linux", "Linux", machine, [f"{glibc}_{machine}" for glibc in glibcs]


def mac(release, machine):
    return "darwin", "Darwin", machine, list(tags.mac_platforms((release, 0), machine))


SYSTEMS = {
    "Windows": (("win32", "Windows", "AMD64", ["win_amd64"]), range(11, 15)),
    "Linux": (linux("x86_64"), range(11, 15)),
    "Linux on Arm": (linux("aarch64"), range(11, 15)),
    "macOS 13 on Apple Silicon": (mac(13, "arm64"), range(11, 15)),
    "macOS 12 on Apple Silicon": (mac(12, "arm64"), range(11, 14)),
    "macOS 11 on Intel": (mac(11, "x86_64"), range(11, 14)),
}


def installed(environment):
    """The packages that the game needs there, with those that the tests need."""
    found = {}
    waiting = [{"name": "desktop-stampede"}]
    while waiting:
        need = waiting.pop()
        if "marker" in need and not Marker(need["marker"]).evaluate(environment):
            continue
        [package] = [
            it
            for it in LOCK["package"]
            if it["name"] == need["name"] and need.get("version") in (None, it["version"])
        ]
        for extra in need.get("extra", ()):
            waiting += package["optional-dependencies"][extra]
        if package["name"] not in found:
            waiting += package.get("dependencies", [])
            waiting += package.get("dev-dependencies", {}).get("dev", [])
        assert found.setdefault(package["name"], package) is package
    del found["desktop-stampede"]
    return found


def wheel_tags(package):
    names = (wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", ()))
    return {tag for name in names for tag in parse_wheel_filename(name)[3]}


@pytest.mark.parametrize(
    ("system", "minor"), [(name, minor) for name, row in SYSTEMS.items() for minor in row[1]]
)
def test_every_package_has_a_wheel(system, minor):
    sys_platform, platform_system, machine, platforms = SYSTEMS[system][0]
    packages = installed(
        {
            "sys_platform": sys_platform,
            "os_name": "nt" if sys_platform == "win32" else "posix",
            "platform_system": platform_system,
            "platform_machine": machine,
            "python_version": f"3.{minor}",
            "python_full_version": f"3.{minor}.5",
        }
    )
    fitting = {
        *tags.cpython_tags((3, minor), [f"cp3{minor}"], platforms),
        *tags.compatible_tags((3, minor), f"cp3{minor}", platforms),
    }
    lacking = {name for name, package in packages.items() if not fitting & wheel_tags(package)}
    assert lacking <= PURE_PYTHON_SOURCES
    assert {"numba", "llvmlite", "av", "panda3d"} <= packages.keys()
    assert len({"mujoco", "mujoco-core"} & packages.keys()) == 1
    assert len({"cyal", "pyalsoft"} & packages.keys()) == 1


def test_everything_comes_from_pypi():
    packages = [it for it in LOCK["package"] if it["name"] != "desktop-stampede"]
    assert {it["source"]["registry"] for it in packages} == {"https://pypi.org/simple"}
    files = [file for it in packages for file in (*it.get("wheels", ()), it.get("sdist")) if file]
    assert {file["url"].split("/")[2] for file in files} == {"files.pythonhosted.org"}
