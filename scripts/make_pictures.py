"""Remake every picture in the manual, from the real game.

uv run python scripts/make_pictures.py
"""

import contextlib
import math
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image

from stampede import Game, load_scene
from stampede.files.scenes.shipped import chapters, examples
from stampede.sim.units import DT
from stampede.view.film import Film

ROOT = Path(__file__).parents[1]
PICTURES = ROOT / "docs" / "pictures"
MODES = ("boid", "flocking", "target", "avoid_distance", "velocity_matching")


def photograph(
    game: Game, seconds: int, size: tuple[int, int], zoom: float = 1, **film: object
) -> Image.Image:
    game.step(seconds * 60 - 120)
    with contextlib.closing(Film(game, size, **film)) as camera:
        if zoom != 1:
            camera.view.camera.zoom(zoom)
        for _ in range(120):
            game.step()
            camera.advance(DT, game.events)
        return Image.fromarray(camera.frame())


def still(scene: str, *shot: Any, **film: Any) -> Image.Image:
    return photograph(Game(load_scene(scene)), *shot, **film)


def lesson_step(mode: str) -> Image.Image:
    game = Game(load_scene("lesson"))
    game.set(mode=mode, follow="flock" if mode == MODES[-1] else "prey")
    return photograph(game, 25, (720, 405), view=2)


def places() -> Image.Image:
    """A challenge of each chapter, some way into its solution."""
    sheet, size = Image.new("RGB", (1440, 540), "white"), (480, 270)
    for index, chapter in enumerate(chapters()):
        game = Game(load_scene(chapter.challenges[1]))
        game.follow_solution()
        corner = (index % 3 * size[0] + index // 3 * size[0] // 2, index // 3 * size[1])
        sheet.paste(photograph(game, 5, size), corner)
    return sheet


def encore() -> Image.Image:
    from benchmarks.players import player

    player("always_roast", game := Game(load_scene("encore"), seed=1)).play(300)
    return photograph(game, 2, (1280, 720))


def opening() -> None:
    from stampede.cli import main

    output = ["-o", str(PICTURES / "opening.gif"), "--size", "384x216"]
    main(["render", "terraces", "--from", "4.3", "--seconds", "5", *output])


def window(hands: Callable[[Any], object], *arguments: str) -> Image.Image:
    """The real window on a display of its own, driven as the tests drive it."""
    from tests.app.player import Player, x_server

    with (
        x_server("1280x720") as display,
        tempfile.TemporaryDirectory() as home,
        Player(display, home, *arguments, "--size", "1280x720", "--quality", "medium") as player,
    ):
        hands(player)
        player.point(640, 715)
        player.until(lambda state: state.settled)
        return player.screenshot()


def watch(player: Any) -> None:
    player.until(lambda state: state.tick > 12 * 60)


def play_freely(player: Any) -> None:
    player.click("title free play")
    watch(player)


def inspect_a_bean(player: Any) -> None:
    if "lab" not in player.look().cards:
        player.key("l")
        player.click("mode velocity_matching")
        player.click("more")
        player.click("follow flock")
        player.click("more")
    watch(player)
    player.key("space")
    beans = player.until(lambda state: state.settled).beans.values()
    inland = sorted(beans, key=lambda one: math.dist(one, (720, 400)))[: len(beans) // 3]
    player.click_at(*min(inland, key=lambda one: sorted(math.dist(one, it) for it in beans)[3]))


def open_the_map(player: Any) -> None:
    player.click("title campaign")
    time.sleep(3)  # The postcards' words are read in the background.


def edit(player: Any) -> None:
    player.key("Return", "e")
    if player.look().page:
        player.click("yes")
    player.click("group Machines")


def plot(name: str, code: str) -> None:
    """The manual's own code draws it."""
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, f"{name}.py")
        script.write_text(code, "utf-8")
        subprocess.run([sys.executable, script], cwd=PICTURES, check=True)


def main() -> None:
    sys.path.insert(0, str(ROOT))
    lesson = (ROOT / "docs" / "playing" / "lesson.md").read_text(encoding="utf-8")
    plots = {
        name: examples()[name].read_text("utf-8")
        for name in ("vicsek", "couzin", "leaders", "hunt")
    }
    plots["sweep"] = re.findall(r"```python\n(.*?)```", lesson, re.DOTALL)[0]
    makers = {
        "opening": opening,
        "window": partial(window, play_freely),
        "lab": partial(window, inspect_a_bean, "lesson"),
        "rules": partial(window, inspect_a_bean, "reynolds", "--rules", "reynolds"),
        "map": partial(window, open_the_map),
        "editor": partial(window, edit, "one_good_turn"),
        "places": places,
        "encore": encore,
        "dimensions": partial(still, "default", 12, (960, 540), bounds=True),
        "stampede": partial(still, "stampede", 16, (1280, 720)),
        "playground": partial(still, "playground", 3, (1280, 720)),
        "terraces": partial(still, "terraces", 26, (1280, 720), zoom=1.15),
        "murmuration": partial(still, "murmuration", 29, (1280, 720), zoom=1.3),
        **{mode: partial(lesson_step, mode) for mode in MODES},
        **{name: partial(plot, name, code) for name, code in plots.items()},
    }
    for name in sys.argv[1:] or makers:
        print(name, flush=True)
        if picture := makers[name]():
            picture.save(PICTURES / f"{name}.jpg", quality=88)


if __name__ == "__main__":
    main()
