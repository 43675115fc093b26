"""As `host.py`, but the first desk waits for a file named "go on", and the title can be seen."""

import json
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from stampede import cli
from stampede.app import play
from stampede.app.start_screen import StartScreen
from tests.app import host

draw, waiting = StartScreen._draw, []


def draw_and_answer(screen, cards):
    draw(screen, cards)
    if len(waiting) == 2:
        waiting.clear()
        targets = screen.interface.targets()
        state = {
            "controls": {key: host.describe_control(it) for key, it in targets.items()},
            "cards": [*screen.interface.board.placed],
        }
        print(json.dumps(state), flush=True)
    elif waiting or not host.questions.empty():
        waiting.append(waiting[0] if waiting else host.questions.get())


def run(prepare, options):
    def prepare_late(*arguments):
        while not (Path.home() / "go on").exists():
            time.sleep(0.05)
        return prepare(*arguments)

    with suppress(play.WindowClosedError), play._opened(prepare_late, options) as app:
        if waiting:
            host.questions.put(True)
        host.answer_questions(app)
        app.run()


if __name__ == "__main__":
    threading.Thread(target=host.listen, args=[host.take_stdin()], daemon=True).start()
    StartScreen._draw, play._run = draw_and_answer, run
    sys.exit(cli.main(sys.argv[1:]))
