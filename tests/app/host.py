"""Runs the real `stampede` command, and answers each line on stdin with the app's state as JSON.

The answer comes after two more frames, so it reflects all input that was sent before the question.
Fast frames do not all draw the cards, so it then waits for one that does.
"""

import json
import math
import os
import queue
import signal
import sys
import threading
from pathlib import Path

from stampede import cli
from stampede.app import play
from stampede.app.session.export_job import take_stdin
from stampede.app.ui.controls import Slider

questions = queue.SimpleQueue()


def describe_control(target):
    control = target.control
    return {
        "rect": target.pixels,
        "enabled": control.enabled,
        "chosen": getattr(control, "chosen", False),
        "shown": control.shown if isinstance(control, Slider) else getattr(control, "text", ""),
    }


def describe_thing(app, thing):
    lift = getattr(app.view.looks.get(thing.name), "lift", 0)
    return {
        "x": thing.x,
        "y": thing.y,
        "z": thing.z,
        "upon": thing.spec.upon,
        "angle": thing.spec.angle,
        "energy": thing.energy,
        "spec": thing.spec.model_dump(mode="json"),
        "pixel": app.picker.pixel(thing.x, thing.y, 0.6 * thing.size[2]),
        "aloft": app.picker.pixel(thing.x, thing.y, thing.z + 0.6 * thing.size[2]),
        "drawn": app.picker.pixel(thing.x, thing.y, lift + thing.size[2] / 2),
        "top": app.picker.pixel(thing.x, thing.y, thing.top),
    }


def describe_herd(app, herd):
    mug = app.current.session.game.world.mugs.get(herd.settings.mug)
    places = zip(*(column[:5].tolist() for column in (herd.x, herd.y, herd.z)), strict=True)
    return {
        "settings": herd.settings.model_dump(),
        "mug": mug and app.picker.pixel(mug.box.x, mug.box.y, 0.05),
        "boids": [app.picker.pixel(x, y, z + 0.008) for x, y, z in places],
    }


def has_settled(camera):
    gaps = {key: vars(camera.pose)[key] - value for key, value in vars(camera.goal).items()}
    gaps["heading"] = math.remainder(gaps["heading"], 360)
    return max(map(abs, gaps.values())) < 0.01


def describe(app):
    features = app.features
    session, view = app.current.session, app.view
    game, herd = session.game, session.game.world.herd
    beans = zip(herd.id[:20].tolist(), herd.x.tolist(), herd.y.tolist(), strict=False)
    mug = game.world.mug.box
    return {
        "size": app.window.size,
        "title": game.scene.title,
        "tick": game.tick,
        "paused": session.pace.paused,
        "speed": session.pace.speed,
        "settings": game.settings.model_dump(),
        "log": [getattr(c, "gesture", type(c).__name__) for _, c in game.log[-200:]],
        "song": game.world.scene.song,
        "trails": len(game.world.trails),
        "performing": features.performance.running,
        "sweeping": view.state.sweeping,
        "corners": [
            app.picker.pixel(x, y) for x in (0, session.desk.width) for y in (0, session.desk.depth)
        ],
        "outcome": game.progress and game.progress.outcome,
        "objects": {name: describe_thing(app, it) for name, it in game.world.things.items()},
        "beans": {bean: app.picker.pixel(x, y) for bean, x, y in beans},
        "mug": app.picker.pixel(mug.x, mug.y, 0.05),
        "herd": session.herd.name,
        "herds": {each.name: describe_herd(app, each) for each in game.world.herds},
        "directed": view.camera.directed is not None,
        "ridden": view.camera.followed_herd,
        "view": view.camera.view,
        "camera": vars(view.camera.goal),
        "settled": has_settled(view.camera),
        "dimensions": view.state.dimension_view,
        "quality": view.quality,
        "colouring": view.state.herd_colouring,
        "hovered": view.state.hovered,
        "lifted": view.state.lifted,
        "volume": app.band.volume,
        "muted": app.band.muted,
        "page": app.dialogs.top and app.dialogs.top.title,
        "loading": app.jobs.get("loading") is not None,
        "focused": app.interface.focused,
        "controls": {
            key: describe_control(target) for key, target in app.interface.targets().items()
        },
        "cards": {key: placed.rect for key, placed in app.interface.board.placed.items()},
        "text": {
            key: [w.text for w, _ in placed.layout().placed if getattr(w, "text", "")]
            for key, placed in app.interface.board.placed.items()
        },
        "inspected": features.lab.bean and features.lab.bean.id,
        "nodes": sum(
            root.find_all_matches("**").get_num_paths()
            for root in (view.stage.root, app.window.base.render2d)
        ),
        "sources": count_sources(app.band),
        "memory": int(Path("/proc/self/statm").read_text().split()[1]) * 4096,
    }


def count_sources(band):
    """OpenAL's own answer. It names sources from 1 upwards, and reuses names."""
    is_source = band.audible and band._mixer.device.al.alIsSource
    return sum(is_source(name) in (1, b"\x01") for name in range(1, 300)) if is_source else None


def answer_questions(app):
    frame, waiting = app.frame, []
    draw_cards, sizes_drawn = app._overlay.draw, []

    def draw_cards_and_note(interface, size, seconds):
        draw_cards(interface, size, seconds)
        sizes_drawn.append(size)

    def frame_and_answer(seconds):
        sizes_drawn.clear()
        frame(seconds)
        if len(waiting) >= 2 and app.window.size in sizes_drawn:
            waiting.clear()
            print(json.dumps(describe(app), default=lambda scalar: scalar.item()), flush=True)
        elif waiting or not questions.empty():
            waiting.append(waiting[0] if waiting else questions.get())

    app.frame, app._overlay.draw = frame_and_answer, draw_cards_and_note


def run(prepare, options):
    from stampede.app.session import autosave

    autosave.AUTOSAVE_SECONDS = 3
    with play._opened(prepare, options) as app:
        answer_questions(app)
        app.run()


def listen(descriptor):
    while os.read(descriptor, 1):
        questions.put(True)
    os._exit(1)  # The test has gone.


if __name__ == "__main__":
    # A shell that runs the tests in the background has them ignore Ctrl-C, and this inherits it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=listen, args=[take_stdin()], daemon=True).start()
    play._run = run
    sys.exit(cli.main(sys.argv[1:]))
