"""How soon a song sounds, whether it ever runs dry, and how much the sounds weigh."""

import json
import os
import subprocess
import sys
import time
import zlib
from pathlib import Path

from benchmarks.timing import table

TOYS = 14
FRAME_WORK = 0.008
"""Seconds of each frame spent in Python, which keep the synthesiser's thread waiting."""


def play(name: str, seconds: float) -> list[object]:
    """Two toys on each part, in real time. `name` is a shipped song or a file."""
    from stampede.audio.band import Band
    from stampede.audio.mixer import Listener
    from stampede.audio.openal import Device
    from stampede.game import Game
    from stampede.music.song import PARTS
    from stampede.sim.scene.scene import Scene

    toys = [
        {
            "kind": "notes",
            "id": i,
            "x": 0.2 + i % 7 / 10,
            "y": 0.4 + i // 7 / 5,
            "part": PARTS[i % 7],
        }
        for i in range(TOYS)
    ]
    game, band = Game(Scene(objects=toys, boids={"max_number": 0})), Band(Device)
    for thing in game._world.things.values():
        thing.music, thing.playing = 1.0, True
    chosen = time.perf_counter()
    assets = {name: Path(name).read_bytes()} if Path(name).suffix else {}
    game.arrange(game.layout().model_copy(update={"song": name, "assets": assets}))
    song = game.world.song
    start, first, whole, frames = time.perf_counter(), None, None, []
    while (now := time.perf_counter()) < start + seconds:
        game._world.tick = int((now - start) * 60)
        band.update(game, (), Listener(0.8, 2.0, 1.3))
        frames.append(time.perf_counter() - now)
        first = first or (band.players and now - chosen)
        whole = whole or (band.players == TOYS and now - chosen)
        while time.perf_counter() < now + FRAME_WORK:
            pass
        time.sleep(max(now + 1 / 60 - time.perf_counter(), 0))
    dropouts, mean = band.dropouts, sum(frames) / len(frames)
    band.close()
    return [song.title, start - chosen, first, whole, dropouts, 1000 * mean, 1000 * max(frames)]


def run(quick: bool) -> None:
    from stampede.files.songs.loading import shipped_songs
    from stampede.resources import SOUNDS

    rows = []
    for name in shipped_songs():  # A process for each, so that no tone is left from the last.
        command = [sys.executable, "-m", __name__, name, "3" if quick else "30"]
        environment = os.environ | {"ALSOFT_DRIVERS": "null"}
        rows.append(json.loads(subprocess.check_output(command, env=environment)))
    header = "Song", "Read, s", "First toy, s", f"All {TOYS}, s", "Dropouts", "ms a frame", "Worst"
    table("From choosing a song, on a device that keeps real time", header, rows)
    files = [path.read_bytes() for path in SOUNDS.rglob("*") if path.is_file()]
    sizes = sum(map(len, files)), sum(len(zlib.compress(data)) for data in files)
    table("The sounds in the wheel", ("Files", "Bytes", "Packed"), [(len(files), *sizes)])


if __name__ == "__main__":
    print(json.dumps(play(sys.argv[1], float(sys.argv[2]))))
