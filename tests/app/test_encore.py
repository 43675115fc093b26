"""Routes by hand, and a show's gifts, ending and scores, with no window."""

import itertools
import json
from types import SimpleNamespace

import numpy as np
import pytest

from stampede.app.editor import revisions
from stampede.app.editor.editor import editing_session
from stampede.app.input.routing import Hand
from stampede.app.menus.save_pages import SaveDesk
from stampede.app.notices import Notices
from stampede.app.preferences import Best, PreferenceFile, Preferences
from stampede.app.session.desk_loader import open_session, usual_seed
from stampede.app.session.session import Session
from stampede.app.show.advice import supply, trouble_with
from stampede.app.show.places import places_page, score_key
from stampede.app.show.show_screen import BOW_SECONDS, LANDING_TICKS, ShowScreen
from stampede.app.ui.card import CardLayout
from stampede.app.ui.dialogs import Dialogs
from stampede.files.saves.save_file import write_save
from stampede.files.scenes.loading import load_scene
from stampede.files.scenes.shipped import daily_seed
from stampede.game import Game
from stampede.sim.scene.scene import Scene
from stampede.view.frame import ViewState
from stampede.view.picking import Pick
from tests.app.player import SMALL
from tests.app.shells import shell_of

SCALE = 300
FROM_ABOVE = SimpleNamespace(
    size=(1280, 720),
    project=lambda points: np.reshape(points, (-1, 3))[:, :2] * SCALE,
    pixel=lambda x, y, z: (x * SCALE, y * SCALE),
    desk_point=lambda pixel: (pixel[0] / SCALE, pixel[1] / SCALE),
    metres_a_pixel=lambda *_: 1 / SCALE,
)
MUG = 1.5, 1.0
SPOTS = {"a": (0.6, 0.4), "b": (1.5, 0.3), "c": (2.4, 0.4), "d": (2.4, 1.6), "e": (0.6, 1.6)}


def stage(sugar=20, toys=None, dark=False, **show):
    toy = {"kind": "flower", "locked": True, "energy": 0.7, "music": 1}
    objects = [
        toy | {"id": key, "x": x / 3, "y": y / 2} | (toys or {}).get(key, {})
        for key, (x, y) in SPOTS.items()
    ]
    boids = {"max_number": 30, "mug": {"x": 0.5, "y": 0.5}, "charge": True, "route": []}
    return Scene.model_validate(
        {
            "desk": {"width": 3, "depth": 2, "sugar": sugar},
            "boids": boids,
            "herds": [boids | {"name": "dark", "look": "dark"}] * dark,
            "objects": objects,
            "show": {"cast": [{"kind": "flower"}], **show},
        }
    )


class Player:
    def __init__(self, scene):
        self.game, self.notices, self.dialogs = Game(scene), Notices(), Dialogs()
        self.session, self.preferences = Session(self.game, self.notices), Preferences()
        self.session.choose_herd("beans")
        self.hand, self.copied = Hand(self.session, FROM_ABOVE, ViewState(), self.notices), []
        window = SimpleNamespace(pointer=None, copy=self.copied.append)
        shell = shell_of(
            self.session,
            window=window,
            dialogs=self.dialogs,
            notices=self.notices,
            preferences=self.preferences,
        )
        self.screen = ShowScreen(
            shell, SimpleNamespace(export=print, open_encore=print, open=print)
        )
        self.screen.picker = FROM_ABOVE

    def drag(self, start, *path):
        """Each leap takes one frame, as on a very fast drag."""
        pick = Pick(f"flower-{start}", (0, 0, 0)) if start in SPOTS else None
        drag = self.hand.drag_from(pixel_of(start), pick, None)
        for place in path:
            drag.move(pixel_of(place))
        sketch = self.hand.state.route_sketch
        drag.drop()
        drag.end()
        return sketch

    def click(self, toy):
        self.hand.click(pixel_of(toy), None)

    def stops(self, herd="beans"):
        return "".join(name[-1] for name in self.session.routes.of(herd))

    def on_leg(self, leg, herd="beans"):
        route = self.game.world.routes[herd]
        end = [*route.arrivals, -1][leg]
        return tuple(np.mean([route.points[end - 1], route.points[end]], axis=0) * (3, 2))

    def shown(self):
        self.screen.update(0.1)
        layouts = [CardLayout(it.face) for it in self.dialogs.cards() or self.screen.cards()]
        words = " ".join(getattr(w, "text", "") for it in layouts for w, _ in it.placed)
        return words, {key: w for it in layouts for key, (w, _) in it.controls.items()}


def pixel_of(place):
    return tuple(SCALE * side for side in SPOTS.get(place, place))


@pytest.mark.parametrize(
    ("path", "stops"),
    [
        (["a", (2.9, 0.35)], "abc"),
        (["a", MUG], "a"),
        (["a", "b", "c", "b"], "ab"),
        (["a", "b", "c", "b", "a", "e"], "ae"),
        (["b", (1.5, 0.05), "c", "b", MUG], "bc"),
        ([(1.5, 1.9)], ""),
    ],
)
def test_a_drag_from_the_mug_catches_all_that_it_passes_and_backs_up(path, stops):
    player = Player(stage())
    player.drag(MUG, *path)
    assert player.stops() == stops
    assert player.hand.state.route_sketch is None and len(player.game.log) == bool(stops)


@pytest.mark.parametrize("tangle", ["acbed", "daceb", "ebdac"])
def test_shorten_untangles_a_route_and_is_offered_only_then(tangle):
    player = Player(stage(sugar=40))
    player.game.route([f"flower-{toy}" for toy in tangle])
    player.shown()[1]["shorten"].click()
    orders = itertools.permutations(f"flower-{toy}" for toy in "bcde")
    least = min(player.game.sugar_for(["flower-a", *order]) for order in orders)
    assert sorted(player.stops()) == sorted(tangle)
    assert player.game.world.routes["beans"].sugar < least + 0.5
    assert not player.shown()[1]["shorten"].enabled
    player.session.undo()
    assert player.stops() == tangle


def test_no_drag_from_the_mug_loses_a_stop_and_each_can_be_undone():
    player = Player(stage())
    player.drag(MUG, "a", "b", "c")
    for path, stops in (
        (["b"], "abc"),
        (["d"], "abcd"),
        (["c", "b"], "abcd"),
        (["c", "a"], "dcba"),
    ):
        player.drag(MUG, *path)
        assert player.stops() == stops
    for step, stops in (("undo", "abcd"), ("undo", "abc"), ("undo", ""), ("redo", "abc")):
        getattr(player.session, step)()
        assert player.stops() == stops


def test_a_stretch_takes_a_toy_where_it_is_held_and_a_click_where_it_costs_least():
    player = Player(stage())
    player.drag(MUG, "b", "c")
    player.drag(player.on_leg(2), "d")
    assert player.stops() == "bcd"
    world, before = player.game.world, player.session.routes.of("beans")
    options = ((*before[:at], "flower-a", *before[at:]) for at in range(4))
    least = min(world.route_past(it, world.herd).sugar for it in options)
    player.click("a")
    assert world.routes["beans"].sugar == pytest.approx(least)
    player.hand.take_off(pixel_of("c"), None)
    assert player.stops() == "abd"


def test_toys_move_between_roasts_on_the_sugar_that_they_free():
    player = Player(stage(sugar=8.2, dark=True, toys={"e": {"likes": "dark"}}))
    player.drag(MUG, "a", "b", "c", "d", "e")
    assert player.stops() == "abcd" and "likes" in player.notices.showing[0].text
    assert player.game.world.sugar_left < 3
    player.session.choose_herd("dark")
    player.drag(MUG, "c", "d")
    assert (player.stops(), player.stops("dark")) == ("ab", "cd")
    player.drag("c", player.on_leg(1))
    assert (player.stops(), player.stops("dark")) == ("abc", "d")
    for _ in range(2):
        player.session.undo()
    assert (player.stops(), player.stops("dark")) == ("abcd", "")


def test_a_stretch_takes_anothers_toy_only_where_it_is_let_go():
    player = Player(stage(dark=True))
    player.session.routes.lay({"beans": ("flower-a",), "dark": ("flower-b",)})
    player.drag(player.on_leg(1), (1.2, 0.25), "b", "c")
    assert (player.stops(), player.stops("dark")) == ("ac", "b")
    player.drag(player.on_leg(0), "b")
    assert (player.stops(), player.stops("dark")) == ("bac", "")


def test_a_route_beyond_the_sugar_is_shown_so_and_refused_in_words():
    player = Player(stage(sugar=3))
    assert player.drag(MUG, "b").affordable
    assert not player.drag(MUG, "d").affordable
    assert player.stops() == "b" and "Not enough sugar" in player.notices.showing[0].text


def test_free_play_takes_routes_and_a_herd_with_no_stops_goes_free():
    player = Player(stage().revised(show=None, boids={"mug": {"x": 0.5, "y": 0.5}}))
    assert player.hand.drag_from(pixel_of((1, 1.9)), None, None) is None
    drag = player.hand.drag_from(pixel_of(MUG), None, player.game.settings.mug)
    drag.move(pixel_of("a"))
    drag.drop()
    player.session.history.end_step()
    player.hand.take_off(pixel_of("a"), None)
    assert player.game.settings.route is None
    player.session.undo()
    assert player.game.layout().boids.route == ("flower-a",)


@pytest.mark.parametrize("stops", ["ab", "ad"])
def test_the_supply_on_a_chip_is_what_hungry_toys_really_get(stops):
    """The way from a to d passes the mug."""
    scene = stage(toys={key: {"appetite": 4} for key in stops}).revised(show=None)
    kept = [it for it in scene.objects if it.id in stops]
    game = Game(scene.revised(objects=kept))
    game.route([it.name for it in kept])
    game.step(900)
    game.step(2400)
    given = sum(event.strength for event in game.events if event.kind == "charge")
    world = game.world
    used = 40 * 8 * 0.035 * 24
    assert supply(world, world.herd, world.routes["beans"]) == pytest.approx(given / used, rel=0.25)


def test_a_toys_trouble_is_named():
    game = Game(stage(dark=True, toys={"b": {"likes": "dark"}, "c": {"appetite": 9}}))
    game.route(["flower-b", "flower-c"])
    said = {key: trouble_with(game.world, game.world.things[f"flower-{key}"])[1] for key in "abc"}
    assert "no route" in said["a"] and "Dark" in said["b"] and "spent" in said["c"]


def test_a_show_waits_for_its_gift_and_asks_which_roast():
    gifts = dict.fromkeys(("sugar", "mug", "ramp", "catapult", "moths"), 0) | {"beans": 7}
    player = Player(stage(bars=2, set=1, gifts=gifts))
    for gift in ("roast", "beans"):
        assert not player.screen.is_waiting
        while not player.game.show.offer:
            player.game.step(30)
        player.shown()
        player.game.step(LANDING_TICKS)
        words, controls = player.shown()
        assert player.screen.is_waiting and "7 more beans" in words
        controls[f"gift {gift}"].click()
        controls = player.shown()[1]
    assert player.session.herd.name == "dark" and player.screen.is_waiting
    before = player.session.herd.settings.max_number
    controls["beans for dark"].click()
    assert player.session.herd.settings.max_number == before + 7


@pytest.mark.parametrize("watching", [False, True])
def test_the_end_tells_why_and_keeps_the_score_of_a_player(watching):
    player = Player(stage(patience=1, toys={"e": {"energy": 0, "music": 0.15}}))
    player.session.watching = watching
    player.shown()
    player.game.step(300)
    player.shown()
    assert player.dialogs.top is None
    player.screen.update(BOW_SECONDS)
    words, controls = player.shown()
    score = player.game.show.score
    assert score > 0 and player.preferences.scores == ({} if watching else {"own: ": score})
    assert ("on no route" in words) != watching
    if not watching:
        controls["copy"].click()
        assert f"seed 1: {score} points" in player.copied[0]


def test_only_a_shipped_show_has_its_name_and_each_day_has_a_seed_and_a_best():
    encore, daily = load_scene("encore"), load_scene("daily")
    edited = encore.revised(show=encore.show.revised(patience=600))
    assert score_key(encore, 4) == "encore" != score_key(edited, 4)
    assert score_key(daily, 20270102) != score_key(daily, 20270103)
    assert usual_seed(daily) == daily_seed() and usual_seed(Scene()) == 1
    assert len({usual_seed(encore) for _ in range(9)}) > 1


def test_another_go_begins_with_the_shows_own_song():
    scene = stage(bars=2, set=1, songs=["tin_parade"])
    session = Session(Game(scene), Notices())
    while not session.game.show.sets:
        session.game.step(30)
    again = session.restart(9).game
    assert session.game.world.scene.song != scene.song and (again.scene, again.seed) == (scene, 9)


def test_two_windows_keep_the_better_score_beside_older_results(tmp_path):
    (path := tmp_path / "settings.json").write_text(json.dumps({"best": {"sieve": [3, 70]}}))
    for file, score in zip([PreferenceFile(path), PreferenceFile(path)], (90, 40), strict=True):
        file.preferences.record_score("encore", score)
        file.close()
    kept = PreferenceFile(path).preferences
    assert (kept.scores, kept.best) == ({"encore": 90}, {"sieve": Best(3, 70)})


def test_stars_open_the_later_places():
    page = places_page(Preferences(), print)
    for _ in itertools.count():
        cards = [it for row in page.body()[1].children for it in row.children]
        if cards[-1].enabled:  # The daily show is the last to be read.
            break
    assert [it.enabled for it in cards] == [True, False, False, False, False, True]
    assert "8 stars" in cards[1].content.children[-1].text


def test_the_editor_keeps_a_show_and_its_routes(tmp_path):
    session = editing_session(stage(patience=33), Notices())
    session.routes.lay({"beans": ("flower-a", "flower-b")})
    work, kinds = session.editor.work(), session.game.world.assets.kinds
    assert revisions.without_kind(work, "flower", kinds).boids.route is None
    assert session.revise(revisions.changed(work, ("objects", 0, "id"), "z", kinds))
    SaveDesk(shell_of(session), list)._write(tmp_path / "mine.yaml")
    saved = load_scene(tmp_path / "mine.yaml")
    assert (saved.show.patience, saved.boids.route) == (33, ("flower-z", "flower-b"))


def test_a_save_resumes_with_its_offer_and_waits_at_once(tmp_path):
    game = Game(stage(bars=2, set=1))
    while not game.show.offer:
        game.step(30)
    game.save(tmp_path / "show.stampede")
    player = Player(stage())
    session = open_session(tmp_path / "show.stampede", None, Notices(), lambda *_: None)
    player.screen.current.session = session
    assert {f"gift {gift}" for gift in game.show.offer} <= player.shown()[1].keys()
    assert player.screen.is_waiting and not session.pace.paused


def test_in_the_window_a_drag_within_one_frame_lays_a_route(start):
    player = start("play", "encore", "--paused", "--quality", "low", *SMALL)
    state = player.until(lambda it: it.settled and "hand" in it.cards)
    toys = [name for name, it in state.objects.items() if it["energy"]][:2]
    first, second = (map(round, state.objects[name]["pixel"]) for name in toys)
    moves = "mousemove", *first, "mousemove", *second
    state = player.do("mousemove", *map(round, state.mug), "mousedown", 1, *moves, "mouseup", 1)
    assert state.settings["route"] == toys and "hand" not in state.cards
    state = player.do("mousemove", *map(round, state.objects[toys[0]]["pixel"]), "click", 3)
    assert state.settings["route"] == toys[1:]
    assert player.key("ctrl+z").settings["route"] == toys


def test_a_save_of_a_show_in_the_editor_keeps_the_show(tmp_path):
    session = editing_session(scene := stage(bars=7), Notices())
    write_save(tmp_path / "a.stampede", session.game.recording(), None, session.editor.show)
    editor = open_session(tmp_path / "a.stampede", None, Notices(), lambda *_: None).editor
    assert editor.is_open and editor.with_show(editor.work()).show == scene.show
