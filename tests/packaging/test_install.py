"""The game as a stranger installs it, run from outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import wave
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import stampede
from stampede.files.scenes.shipped import chapters, examples, shipped
from stampede.files.songs.loading import shipped_songs

ROOT = Path(__file__).parents[2]
FOLDERS = ("stampede", "configs", "models", "sounds")
UV = os.environ.get("UV", "uv")


def call(*command, cwd):
    # Git's variables, set inside a hook, would point it back at the real checkout.
    leaks = ("GIT_", "PYTHONPATH", "VIRTUAL_ENV")
    env = {key: value for key, value in os.environ.items() if not key.startswith(leaks)}
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def contents(folder):
    files = (
        path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts
    )
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as one commit, so that what git ignores is left out."""
    copy = tmp_path_factory.mktemp("repository")
    for name in FOLDERS:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for path in ROOT.iterdir():
        if path.is_file() and path.name != ".git":
            shutil.copy(path, copy)
    author = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "All"]):
        call("git", *author, *step, cwd=copy)
    return copy


def test_an_install_from_git_is_the_wheel_and_runs_and_renders(repository, tmp_path, full):
    call(UV, "build", "--wheel", "--python", sys.executable, "-o", tmp_path, cwd=repository)
    pins = call(UV, "export", "--frozen", "--no-hashes", "--no-emit-project", cwd=repository)
    (tmp_path / "pins.txt").write_text(pins)
    call(UV, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    # The pins only choose versions. What is installed is what the package itself asks for.
    install = UV, "pip", "install", "--python", "env", "--constraint", "pins.txt"
    call(*install, f"git+{repository.as_uri()}", cwd=tmp_path)

    # The two hold the same bytes, so one round of compiling tests both.
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "wheel")
    [installed] = (tmp_path / "env").glob("**/site-packages/stampede")
    expected = contents(repository / "stampede") | {
        f"data/{folder}/{name}": data
        for folder in FOLDERS[1:]
        for name, data in contents(repository / folder).items()
    }
    assert contents(installed) == contents(tmp_path / "wheel" / "stampede") == expected

    command = shutil.which(
        "stampede", path=tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    )
    listed = json.loads(call(command, "list", "--json", cwd=tmp_path))
    campaign = [chapter._asdict() for chapter in chapters()]
    assert listed == shipped() | {
        "songs": shipped_songs(),
        "chapters": campaign,
        "examples": list(examples()),
    }
    desk = "default" if full else "classic"  # Which has half as much to compile.
    game = stampede.Game(stampede.load_scene(desk))
    game.step(60)
    result = json.loads(call(command, "run", desk, "--seconds", 1, "--json", cwd=tmp_path))
    assert result["digest"] == game.digest()

    call(command, "example", "vicsek", cwd=tmp_path)
    python = shutil.which("python", path=Path(command).parent)
    lacking = subprocess.run([python, "-E", "vicsek.py"], cwd=tmp_path, capture_output=True)
    assert lacking.returncode == 1 and lacking.stderr.startswith(b"The plot needs the extra `plot`")
    call(*install, f"desktop-stampede[plot] @ git+{repository.as_uri()}", cwd=tmp_path)
    plot = "import matplotlib.pyplot as p, vicsek as v; t = v.stampede.sweep(dict, noise=1)"
    plot += "; v.plot(t | {'polarisation': t['noise']}, p.gca()); p.savefig('v.png')"
    call(python, "-c", plot, cwd=tmp_path)
    assert (tmp_path / "v.png").exists()

    call(command, "render", desk, "-o", "a.png", "--seconds", 1, "--size", "160x90", cwd=tmp_path)
    with Image.open(tmp_path / "a.png") as picture:
        assert np.asarray(picture).std() > 10
    (tmp_path / "a.yaml").write_text("objects: [{kind: dog, x: 0.5, y: 0.5, energy: 1, music: 1}]")
    call(command, "render", "a.yaml", "-o", "a.wav", "--seconds", 2, cwd=tmp_path)
    with wave.open(str(tmp_path / "a.wav")) as sound:
        assert np.frombuffer(sound.readframes(sound.getnframes()), "<i2").max() > 300
