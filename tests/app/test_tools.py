"""Strokes, clicks and the choice of a song, with no window."""

import itertools
import math
import subprocess
import sys
from types import SimpleNamespace

import mido
import pytest

from stampede.app.hud.sugar import sugar_cards
from stampede.app.input import gestures
from stampede.app.input.drags import can_stand_upon
from stampede.app.input.strokes import TALLEST_TOWER, stroke_for
from stampede.app.menus.file_browser import list_folder
from stampede.app.menus.song_page import read_midi_file
from stampede.app.notices import Notices
from stampede.app.session.session import Session
from stampede.app.ui.card import CardLayout
from stampede.errors import StampedeError
from stampede.game import Game
from stampede.sim.scene.scene import Scene
from stampede.view.frame import ViewState
from stampede.view.picking import Pick

FROM_ABOVE = SimpleNamespace(
    meets=lambda *_: [], desk_point=lambda pixel: pixel, metres_a_pixel=lambda *_: 1
)
"""A picker whose pixels are metres."""
SQUARE = [(0.5, 0.3), (0.8, 0.3), (0.8, 0.6), (0.5, 0.6), (0.5, 0.32)]


class Hand:
    def __init__(self, **scene):
        self.notices, self.view = Notices(), SimpleNamespace(state=ViewState())
        game = Game(Scene.model_validate({"boids": {"rate": 0}, **scene}))
        self.session, self.game = Session(game, self.notices), game
        self.session.editor.is_open = self.session.can_edit

    def stroke(self, tool, start, *path):
        """Returns what the sugar's card said just before letting go."""
        self.session.tools.take(tool)
        drag = stroke_for(self.session, self.view, FROM_ABOVE, self.notices, start)
        for place in path:
            drag.move(place)
        cards = sugar_cards(self.session, self.view.state.sketch)
        words = [getattr(w, "text", "") for card in cards for w, _ in CardLayout(card.face).placed]
        drag.drop()
        drag.end()
        self.session.history.end_step()
        return " ".join(words)


def write_midi(path):
    notes = [
        mido.Message(kind, note=note, time=480 * (kind == "note_off"))
        for note in (60, 64, 67, 72)
        for kind in ("note_on", "note_off")
    ]
    mido.MidiFile(tracks=[mido.MidiTrack(notes)]).save(path)
    return path


def test_a_loop_is_announced_rubbed_out_and_undone_a_stroke_at_a_time():
    hand = Hand(desk={"sugar": 2})
    said = hand.stroke("draw", *SQUARE)
    assert "close the loop" in said
    assert "A loop" in hand.notices.showing[0].text
    assert hand.view.state.sketch == ()
    assert hand.game.world.sugar_left == pytest.approx(2 - 1.18, abs=0.03)
    assert f"{hand.game.world.sugar_left:.2f} m" in said
    whole = hand.game.world.trails
    hand.stroke("rub out", (0.65, 0.2), (0.65, 0.7))
    assert len(hand.game.world.trails) == 2
    hand.session.history.undo()
    assert hand.game.world.trails == whole
    hand.session.history.undo()
    assert not hand.game.world.trails


@pytest.mark.parametrize("sugar", [0.1, 0.333, 0.7])
def test_a_trail_stops_where_a_challenges_sugar_runs_out(sugar):
    goals = [{"goal": "reach", "text": "There", "object": "prey-1", "place": "coaster-1"}]
    objects = [{"kind": "prey", "x": 0.9, "y": 0.9}, {"kind": "coaster", "x": 0.9, "y": 0.2}]
    hand = Hand(desk={"sugar": sugar}, objects=objects, challenge={"brief": "Go", "goals": goals})
    assert "close the loop" not in hand.stroke("draw", *SQUARE)
    assert hand.game.world.sugar_left <= 0.0101
    assert not hand.notices.showing
    hand.stroke("draw", (1, 0.5), (9, 0.5))
    assert len(hand.game.world.trails) == 1
    assert "No sugar" in hand.notices.showing[0].text


def test_a_bent_row_of_dominoes_stands_then_topples_to_its_end_and_is_one_step():
    hand = Hand()
    bend = [(0.8 + 0.25 * math.cos(a / 20), 0.3 + 0.25 * math.sin(a / 20)) for a in range(40)]
    hand.stroke("domino", *bend)
    names = list(hand.game.objects)
    assert len(names) > 12
    hand.game.step(60)
    assert all(thing.tilt < 1 for thing in hand.game.objects.values())
    hand.game._world.bodies.throw([0], (0, 0.5, 0))
    hand.game._world.things[names[0]].state.velocity[3] = -12
    hand.game.step(240)
    assert hand.game.objects[names[-1]].tilt > 45
    hand.session.history.undo()
    assert not hand.game.objects


def test_chimes_lie_across_the_stroke_rise_in_note_and_leave_a_gap_at_a_toy():
    hand = Hand(objects=[{"kind": "penguin", "x": 0.5, "y": 0.5}])
    hand.stroke("chime", (0.8, 0.1), (0.8, 0.8))
    toy, *chimes = hand.game.world.things.values()
    assert [chime.keys.note for chime in chimes] == list(range(len(chimes)))
    assert 6 < len(chimes) < 10
    assert all(chime.box.reach(1, 0) > 3 * chime.box.reach(0, 1) for chime in chimes)
    assert all(toy.box.distance(chime.x, chime.y) > 0.02 for chime in chimes)
    assert all(b.y - a.y > a.size[0] for a, b in itertools.pairwise(chimes))


@pytest.mark.parametrize(("pulled", "blocks"), [(0, 1), (0.2, 5), (5, TALLEST_TOWER)])
def test_a_tower_grows_with_the_drag_and_stands(pulled, blocks):
    hand = Hand()
    hand.stroke("block", (0.8, 0.5), (0.8, 0.5 - pulled))
    hand.game.step(60)
    heights = [thing.z for thing in hand.game.objects.values()]
    assert heights == pytest.approx([0.045 * storey for storey in range(blocks)], abs=0.003)


def test_a_toy_is_never_carried_onto_a_loose_thing():
    world = Hand(
        objects=[{"kind": "dog", "x": 0.5, "y": 0.5}, {"kind": "block", "x": 0.7, "y": 0.5}]
    ).game.world
    assert not can_stand_upon(world, world.things["dog-1"], world.things["block-1"])


def test_clicks_go_round_an_awake_toys_patterns_and_a_chimes_notes():
    hand = Hand(
        objects=[
            {"kind": "dog", "x": 0.3, "y": 0.5, "energy": 1},
            {"kind": "penguin", "x": 0.5, "y": 0.5},
            {"kind": "chime", "x": 0.7, "y": 0.5, "note": 8},
        ]
    )
    hand.game.step(2)

    def after_clicks(name, key):
        for _ in range(3):
            gestures.click(hand.session, Pick(name, (0, 0, 0)), hand.notices)
            yield getattr(hand.game.world.things[name].keys, key)

    assert list(after_clicks("dog-1", "pattern")) == [2, 3, 1]
    assert list(after_clicks("penguin-1", "pattern")) == [1, 1, 1]
    assert list(after_clicks("chime-1", "note")) == [9, 0, 1]


def test_a_chosen_song_outlasts_a_restart_and_is_undone(tmp_path):
    session = Hand().session
    session.editor.is_open = False
    assert session.choose_song(*read_midi_file(write_midi(tmp_path / "mine.mid")))
    session.history.end_step()
    assert session.restart().game.world.song is session.game.world.song
    assert session.choose_song("lamplight")
    assert not session.game.assets
    session.history.undo()
    assert list(session.game.assets) == ["mine.mid"]
    session.history.undo()
    assert session.restart().game.scene.song == "second_cup"


def test_the_browser_lists_folders_and_songs_and_names_what_it_cannot_read(tmp_path):
    for name in ("b.MID", "a.mid", ".hidden.mid", "notes.txt"):
        (tmp_path / name).write_text("not music")
    (tmp_path / "album.mid").mkdir()
    assert list_folder(tmp_path, (".mid",))[1:] == (["a.mid", "b.MID"], ["album.mid"], False)
    with pytest.raises(StampedeError, match="gone"):
        list_folder(tmp_path / "gone", (".mid",))
    with pytest.raises(StampedeError, match=r"a\.mid"):
        read_midi_file(tmp_path / "a.mid")


def test_once_a_loose_kind_is_prepared_a_stampede_into_it_compiles_and_imports_nothing():
    check = """
import sys
from numba.core.dispatcher import Dispatcher
from stampede import Game
from stampede.app.session import loading
from stampede.sim.scene.scene import Scene

def loaded():
    ours = [module for name, module in sys.modules.items() if name.startswith("stampede")]
    kernels = [each for it in ours for each in vars(it).values() if isinstance(each, Dispatcher)]
    return sum(len(kernel.overloads) for kernel in kernels), len(ours), "mujoco" in sys.modules

scene = Scene.model_validate({"objects": [{"kind": "prey", "x": 0.5, "y": 0.5}]})
for work in (loading.prepare, lambda scene, report: loading.prepare_kind(scene, "domino", report)):
    work(scene, lambda *_: None)
before, game = loaded(), Game(scene)
game.add("domino", 0.5, 0.5), game.add("block", 0.4, 0.4), game.trail([(0.2, 0.2), (0.5, 0.5)])
game.step(400)
assert before[0] and before == loaded(), (before, loaded())
"""
    subprocess.run([sys.executable, "-c", check], check=True)
