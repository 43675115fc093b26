import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run long sweeps and soaks whole")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(scope="session")
def full(request):
    """Whether a sweep should run whole, not as a seeded sample."""
    return request.config.getoption("--full")


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory):
    """Keep tests, and the games that they start, away from the user's settings and screen."""
    home = tmp_path_factory.mktemp("home")
    for folder in ("CONFIG", "DATA", "STATE", "PICTURES", "MUSIC", "VIDEOS", "DOCUMENTS"):
        suffix = "HOME" if folder in ("CONFIG", "DATA", "STATE") else "DIR"
        os.environ[f"XDG_{folder}_{suffix}"] = str(home / folder.lower())
    for folder in ("APPDATA", "LOCAL_APPDATA", "PERSONAL", "MYPICTURES", "MYMUSIC", "MYVIDEO"):
        os.environ[f"WIN_PD_OVERRIDE_{folder}"] = str(home / folder.lower())
    os.environ.pop("DISPLAY", None)
    os.environ.pop("WAYLAND_DISPLAY", None)
