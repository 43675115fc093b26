"""The panel, the title, the map's rewards, ghosts and the editor's aids, with no window."""

import math
from types import SimpleNamespace

import numpy as np
import pytest

from stampede.app.campaign.entries import shipped_entries
from stampede.app.campaign.map_page import MapPage
from stampede.app.campaign.unlocking import Campaign
from stampede.app.challenges.cards import BRIEF_WIDTH, brief, point, strip
from stampede.app.challenges.last_try import LastTry
from stampede.app.editor.inspector.rows import Rows
from stampede.app.editor.walls import WallDrag, ends_of
from stampede.app.editor.workbench import Workbench
from stampede.app.hud.panel import STEERING, Panel, doing
from stampede.app.hud.performance import Performance
from stampede.app.hud.settings_controls import has_effect
from stampede.app.input.pointer import DeskPointer
from stampede.app.menus.title import Title
from stampede.app.notices import Notices
from stampede.app.preferences import Best, Preferences
from stampede.app.session.session import Session
from stampede.app.ui import theme
from stampede.app.ui.board import ROOM, Board
from stampede.app.ui.card import CardLayout, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.dialogs import Dialogs
from stampede.app.ui.widgets import Label
from stampede.files.scenes.loading import load_scene
from stampede.files.scenes.shipped import Chapter, chapters
from stampede.game import Game
from stampede.sim.challenges.progress import Progress
from stampede.sim.commands import Move
from stampede.sim.scene.scene import Scene
from stampede.sim.scene.steering import MODES
from stampede.view.frame import ViewState
from tests.app.shells import shell_of
from tests.app.test_challenges import errand, having_won, top_page, words
from tests.app.test_tools import FROM_ABOVE, Hand

CUBE = {"kind": "prey", "x": 0.7, "y": 0.5}
OTHERS = {"distance": 0.1, "follow": "flock", "approach": "ring", "prey_range": 0.1}
OTHERS |= {"vision": 0.02, "field_of_view": 40, "seek_weight": 3}
OTHERS |= {"distance_weight": 3, "match_weight": 3}


def desk(*objects, **boids):
    boids = {"max_number": 60, "start": "scattered", **boids}
    return Game(Scene.model_validate({"boids": boids, "objects": objects}))


@pytest.mark.parametrize("mode", MODES)
def test_a_control_is_dimmed_just_when_it_moves_no_boid(mode):
    def ends(**changes):
        game = desk(CUBE, mode=mode, **changes)
        game.step(40)
        return np.sort(game.world.herd.x)

    usual, settings = ends(), desk(mode=mode).world.herd.settings
    for key, value in OTHERS.items():
        if mode == "target" and key in ("vision", "field_of_view"):
            continue  # They count for those that have not noticed a cube.
        assert has_effect(settings, key) != np.array_equal(ends(**{key: value}), usual), key


def test_the_panel_speaks_of_the_sugar_only_while_the_herd_goes_after_it():
    def said(*objects, **boids):
        return doing(Session(desk(*objects, **boids), Notices()))

    assert ["sugar" in said(CUBE, mode=mode) for mode in MODES] == [False] * 2 + [True] * 3
    assert "sugar" not in said() + said(CUBE, follow="flock")
    assert "circle" in said(CUBE, approach="ring") and "circle" not in said(CUBE)


@pytest.mark.parametrize("mode", MODES)
def test_the_panel_speaks_of_a_trail_just_when_it_leads_the_herd(mode):
    games = desk(mode=mode), desk(mode=mode)
    games[0].trail([(0.1, 0.5), (0.9, 0.5)])
    for game in games:
        game.step(40)
    leads = not np.array_equal(*(np.sort(game.world.herd.x) for game in games))
    assert ("trail" in doing(Session(games[0], Notices()))) == leads


def test_the_panel_holds_the_core_and_keeps_still_when_the_most_folds_out():
    herds = [{"name": f"flock {n}", "body": "bird", "max_number": 400 + n} for n in range(7)]
    session = Session(Game(Scene.model_validate({"herds": herds})), Notices())
    panel = Panel(shell_of(session, window=SimpleNamespace(size=ROOM)), print)
    (board := Board()).arrange(panel.cards(), ROOM, 1)
    before, controls = board.placed["panel"].rect, board.placed["panel"].layout().controls
    core = {"pause", "velocity", "distance", "max_number", *(f"mode {it}" for it in MODES)}
    assert controls.keys() == core | {"restart", "more", "fold"}
    controls["more"][0].click()
    board.arrange(panel.cards(), ROOM, 1)
    assert board.placed["panel"].rect == before
    assert set(STEERING) <= board.placed["more"].layout().controls.keys()


@pytest.mark.parametrize(
    ("won", "left", "wanted"),
    [
        (0, None, None),
        (1, None, ["next"]),
        (1, "playing", ["last"]),
        (1, "won", ["last", "next"]),
        (1, "lost", ["last", "again"]),
    ],
)
def test_continue_takes_up_the_last_game_or_else_the_next_challenge(won, left, wanted):
    names, done = chapters()[0].main, []
    session = Session(Game(errand()), Notices())

    def resume_last(then):
        done.append("last")
        session.game.progress.outcome = None if left == "playing" else left
        then()

    session.game = SimpleNamespace(progress=Game(errand()).progress)
    loader = SimpleNamespace(
        open=lambda path: done.append("next" if path.stem == names[1] else path),
        restart=lambda: done.append("again"),
    )
    saver = SimpleNamespace(last_game=left, resume_last=resume_last)
    menu = SimpleNamespace(campaign=print, open_encore=print, escape=print)
    shell = shell_of(session, loader=loader, preferences=having_won(*names[:won]))
    title = Title(shell, saver, menu, session)
    controls = CardLayout(title.cards()[1].face).controls
    assert ("title continue" in controls) == bool(wanted) and "title encore" in controls
    title.choose_first()
    assert done == (wanted or [])


def test_the_map_shows_best_times_and_stars_open_b_sides_and_hats():
    *main, side = chapters()[0].main
    preferences = Preferences(best={main[0]: Best(3, 0)}, times={main[0]: 83.4}, hat="crown")
    campaign = Campaign(preferences, [Chapter("The study", [*main, side], {side: 5})])
    (dialogs := Dialogs()).open(MapPage(campaign, "", print).page())
    page = top_page(dialogs)
    assert {"1:23", "2 more stars here"} <= set(words(page)) and campaign.hat is None
    assert not any(page.controls[key][0].enabled for key in (f"challenge {side}", "hat party"))
    assert page.height < ROOM[1]
    preferences.record(main[1], Best(3, 0))
    controls = top_page(dialogs).controls
    assert controls[f"challenge {side}"][0].enabled and not controls["hat chef"][0].enabled
    for worn in ("party", None):
        top_page(dialogs).controls["hat party"][0].click()
        assert campaign.hat == worn


@pytest.mark.parametrize(("won_at", "is_grand"), [(100, True), (590, True), (590, False)])
def test_a_grand_win_has_a_sweep_even_if_the_band_played_out_before_it(won_at, is_grand):
    desk_game, progress = desk(), SimpleNamespace(won=False, outcome=None)
    game = SimpleNamespace(world=desk_game.world, scene=desk_game.scene, progress=progress, tick=50)
    view = SimpleNamespace(game=game, state=ViewState(performance=range(600)))
    session, band = (
        SimpleNamespace(game=game, watching=False),
        SimpleNamespace(perform=(heard := []).append),
    )
    performance = Performance(shell_of(session, view=view, band=band), None)
    performance.is_grand = is_grand
    performance.update(0)
    game.tick, progress.won, progress.outcome = won_at, True, "won"
    performance.update(0)
    game.tick += 400
    assert performance.has_the_screen == is_grand
    assert heard in ([], [view.state.performance])
    game.tick += 2000
    performance.update(0)
    assert not performance.running


def test_every_shipped_desk_says_what_to_try():
    assert all(entry.advice for entry in shipped_entries("desks").values())


def test_no_title_brief_goal_or_hint_of_a_shipped_challenge_is_cut_short():
    for entry in shipped_entries("challenges").values():
        title, challenge = entry.title, load_scene(entry.path).challenge
        hint = [point("bulb", theme.INK, challenge.hint)]
        page = brief(title, challenge, {"prey", "predator"}, None, None, hint, [])
        page.width = BRIEF_WIDTH
        on_the_map = Label(title, theme.HEADING, width=190)
        for face in (Face(page), Face(on_the_map), strip(title, Progress(challenge), 0, []).face):
            for it, rect in CardLayout(face).placed:
                if isinstance(it, Label):
                    assert "…" not in "".join(theme.wrap(it.text, it.style, rect.width, it.lines))


def test_the_strip_counts_the_clicks_that_are_left():
    game = Game(errand(taps=2))
    game.tap("prey-1")
    card = strip("", game.progress, game.world.taps_left, [])
    assert "1 click left" in words(CardLayout(card.face))


def test_a_retry_shows_where_the_cube_and_the_trail_went_and_another_scene_does_not():
    last_try = LastTry(shell_of(Session(Game(errand()), Notices())))
    current, state = last_try.current, last_try.view.state
    current.session.game.trail([(0.1, 0.9), (0.3, 0.9)])
    for y in (0.5, 0.4, 0.3, 0.2, 0.1):
        current.session.do(Move("prey-1", 0.2, y))
        current.session.game.step(2)
        last_try.update(0)
    assert not state.ghosts
    for _ in range(2):
        current.session = current.session.restart()
        last_try.update(0)
        cube, trail = state.ghosts
        assert [y / 0.9 for _, y, _ in cube] == pytest.approx([0.5, 0.4, 0.3, 0.2, 0.1])
        assert (trail[0][0], trail[-1][0]) == pytest.approx((0.16, 0.48), abs=0.01)
    current.session = Session(Game(errand()), Notices())
    last_try.update(0)
    assert not state.ghosts


def test_a_wall_is_drawn_from_end_to_end_stretched_by_one_and_undone_at_once():
    hand = Hand(objects=[{"kind": "stapler", "x": 0.9, "y": 0.1}])
    bench, things = Workbench(shell_of(hand.session)), hand.game.world.things
    bench.picker = FROM_ABOVE

    def drag(fixed, *path, stretched=None):
        stroke = WallDrag(bench, fixed, stretched)
        for place in path:
            stroke.move(place)
        hand.session.history.end_step()

    drag((0.3, 0.8), (1.5, 0.8), (1.0, 0.4))
    assert list(things) == ["stapler-1", "wall-1", "wall-2"]
    (start, joint), (other, end) = ends_of(things["wall-1"]), ends_of(things["wall-2"])
    gaps = math.dist(start, (0.3, 0.8)), math.dist(joint, other), math.dist(end, (1.0, 0.4))
    assert max(gaps) < 0.012
    drag(start, (0.31, 0.5), stretched=things["wall-1"].spec)
    assert np.ravel(ends_of(things["wall-1"])) == pytest.approx([0.3, 0.8, 0.3, 0.5], abs=0.005)
    hand.session.history.undo()
    hand.session.history.undo()
    assert list(things) == ["stapler-1"]


def test_the_inspector_shows_what_a_key_that_is_left_out_comes_to():
    hand = Hand(objects=[{"kind": "fan", "x": 0.5, "y": 0.5}, CUBE])
    bench = Workbench(shell_of(hand.session))

    def shown(key, *path):
        (row,) = Rows(bench, None, None).of(bench.work, path, [key])
        return getattr(row.children[0], "shown", None) or row.children[1].text

    assert shown("size", "objects", 0) == f"{max(hand.game.world.things['fan-1'].size):.3g} m"
    assert (shown("reach", "objects", 0), shown("sugar", "desk")) == ("0.6 m", "10 m")
    assert shown("meal", "objects", 1) == "It lasts"


def test_the_buttons_of_every_brief_are_in_the_same_place():
    places = set()
    for name in shipped_entries("challenges"):
        challenge, buttons = load_scene(name).challenge, [Button("play", print, "Play")]
        page = brief(name, challenge, {"prey"}, None, None, [], buttons)
        page.width = BRIEF_WIDTH
        layout = CardLayout(Face(page))
        rect = layout.controls["play"][1]
        places.add((round(rect.x), round(layout.height - rect.y)))
    assert len(places) == 1


@pytest.mark.parametrize("floats", [True, False])
def test_a_hand_on_a_toy_takes_the_cube_that_still_floats_beside_it(floats):
    hand = Hand(objects=[{"kind": "dog", "x": 0.5, "y": 0.5}, {"kind": "prey", "x": 0.1, "y": 0.1}])
    dog = hand.game.world.things["dog-1"]
    hand.game.move("prey-1", (dog.x + dog.size[0] / 2 + 0.02) / 1.6, 0.5)
    hand.view.looks = {"prey-1": SimpleNamespace(perched=floats)}
    assert bool(DeskPointer._prey_on(hand, "dog-1")) == floats


def test_a_retry_shows_where_the_ball_went_even_after_the_run_was_lost():
    scene = load_scene("bank_shot")
    hurried = scene.challenge.model_copy(update={"seconds": 1})
    game = Game(scene.model_copy(update={"challenge": hurried}))
    last_try, lost_at = LastTry(shell_of(Session(game, Notices()))), None
    for _ in range(60):
        game.step(3)
        last_try.update(0)
        lost_at = lost_at or (game.progress.outcome and game.world.things["ball-1"].x)
    end = game.world.things["ball-1"]
    last_try.current.session = last_try.session.restart()
    last_try.update(0)
    assert abs(end.x - lost_at) > 0.1
    assert last_try.view.state.ghosts[0][-1][:2] == pytest.approx((end.x, end.y), abs=0.02)
