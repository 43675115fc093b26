"""The campaign's locks, its map and a challenge's screens, with no window."""

import json
import math
import re
import time
import tomllib
from types import SimpleNamespace

import pytest
from PIL import Image

from stampede.app import user_folders
from stampede.app.campaign import entries
from stampede.app.campaign.credits import CREDITS
from stampede.app.campaign.map_page import MapPage
from stampede.app.campaign.unlocking import Campaign
from stampede.app.challenges.cards import strip
from stampede.app.challenges.challenge_screen import ChallengeScreen
from stampede.app.jobs import any_running
from stampede.app.notices import Notices
from stampede.app.preferences import Best, PreferenceFile, Preferences
from stampede.app.session.demonstration import Demonstration
from stampede.app.session.session import Session
from stampede.app.ui import theme
from stampede.app.ui.board import ROOM
from stampede.app.ui.card import CardLayout, Highlight
from stampede.app.ui.dialogs import Dialogs
from stampede.files.scenes.loading import load_scene
from stampede.files.scenes.shipped import Chapter, chapters
from stampede.game import Game
from stampede.resources import PREVIEWS
from stampede.sim.commands import Move
from stampede.sim.scene.scene import Scene
from stampede.sim.units import DT
from stampede.view.overlays.meters import read_meters
from tests.app.player import ROOT
from tests.app.shells import shell_of
from tests.app.test_tools import SQUARE, Hand

CHAPTERS = [Chapter(letter, [f"{letter}{n}" for n in range(1, 7)]) for letter in "abc"]
THERE = {"goal": "reach", "text": "Get there", "object": "prey-1", "place": "coaster-1"}
BONUSES = [
    {"limit": "time", "seconds": 0.1, "bonus": True, "text": "Be quick"},
    {"limit": "fallen", "most": 5, "bonus": True, "text": "Lose few"},
]


def errand(**challenge):
    objects = [{"kind": "prey", "x": 0.2, "y": 0.5}, {"kind": "coaster", "x": 0.8, "y": 0.5}]
    challenge = {"brief": "Go", "goals": [THERE], "limits": BONUSES} | challenge
    scene = {"title": "Errand", "desk": {"sugar": 2}, "boids": {"max_number": 5}}
    return Scene.model_validate(scene | {"objects": objects, "challenge": challenge})


def having_won(*names, **settings):
    return Preferences(best=dict.fromkeys(names, Best(1, 0)), **settings)


def words(layout):
    return [widget.text for widget, _ in layout.placed if getattr(widget, "text", "")]


def top_page(dialogs):
    return CardLayout(dialogs.cards()[0].face)


def test_four_wins_open_the_next_chapter_and_next_never_leads_through_a_lock():
    three = Campaign(having_won("a1", "a3", "a6", "c2"), CHAPTERS)
    assert [three.is_open(name) for name in ("a5", "b1", "c1", "c2")] == [True, False, False, True]
    assert [three.after(name) for name in ("a1", "a6", "c2", "c6")] == ["a2", "a2", "a2", None]
    four = Campaign(having_won("a1", "a3", "a4", "a6"), CHAPTERS)
    assert (four.is_open("b6"), four.is_open("c1"), four.after("a6")) == (True, False, "b1")
    assert Campaign(having_won(all_chapters=True), CHAPTERS).after("b6") == "c1"
    assert (three.after("wake_up"), three.after("grand_concert")) == ("duet", None)


def test_b_sides_open_by_their_rooms_stars_and_stand_outside_the_way_through():
    sided = [
        Chapter(c, [*names, f"{c}7", f"{c}8"], {f"{c}7": 10, f"{c}8": 14})
        for c, names, _ in CHAPTERS
    ]
    preferences = Preferences(best=dict.fromkeys(("a1", "a2", "a3"), Best(3, 0)))
    campaign = Campaign(preferences, sided)
    assert [campaign.stars_wanted(name) for name in ("a6", "a7", "a8", "b7")] == [0, 1, 5, 10]
    assert (campaign.is_open("a7"), campaign.after("a6")) == (False, "a4")
    preferences.record("a7", Best(1, 0))
    assert (campaign.wins_wanted(1), campaign.after("a7")) == (1, "a4")
    assert campaign.open_places() == ["study", "kitchen"]
    preferences.record("a4", Best(3, 0))
    assert (campaign.is_open("a8"), campaign.after("a6")) == (False, "b1")
    preferences.record("a5", Best(1, 0))
    assert (campaign.after("a7"), campaign.up_next()) == ("a8", "b1")
    assert campaign.is_finale("c6") and not campaign.is_finale("c8")
    for chapter in sided:
        preferences.best |= dict.fromkeys(chapter.main, Best(1, 0))
    assert campaign.up_next() is None
    preferences.best |= dict.fromkeys(sided[1].main, Best(2, 0))
    assert (campaign.up_next(), campaign.after("c6")) == ("b7", None)


def test_the_next_star_is_the_goal_then_a_missed_bonus_or_a_score():
    preferences, challenge = Preferences(), errand().challenge
    campaign, asked = Campaign(preferences), []
    for stars, earned in ((1, []), (2, ["Be quick"]), (1, []), (3, ["Be quick", "Lose few"])):
        asked.append(campaign.next_star("it", challenge))
        preferences.record("it", Best(stars, 5, tuple(earned)))
    assert asked == ["Get there", "Be quick", "Lose few", "Lose few"]
    assert campaign.next_star("it", challenge) == ""
    preferences.record("old", Best(2, 750))
    assert "950" in campaign.next_star("old", errand(limits=[], stars=[700, 950]).challenge)


def test_bonuses_go_with_the_better_result_of_two_windows_and_survive_damage(tmp_path):
    path = tmp_path / "settings.json"
    first, second = PreferenceFile(path), PreferenceFile(path)
    first.preferences.record("x", Best(2, 9, ("Quick",)))
    first.preferences.record("y", Best(2, 1, ("Quick",)))
    second.preferences.record("x", Best(2, 1, ("Careful",)))
    second.preferences.record("y", Best(2, 9, ("Careful",)))
    first.write(), second.write()
    stored = json.loads(path.read_text())
    assert stored["best"] == {"x": [2, 9, ["Quick"]], "y": [2, 9, ["Careful"]]}
    assert not first.preferences.record("x", Best(2, 9, ("Slow",)))
    old = {"version": 1, "best": {"x": [2, 9], "y": [2, 9]}, "bonuses": {"x": 7, "y": ["Careful"]}}
    for damaged in (old, {"best": {"x": [2, 9, 7], "y": [2, 9, ["Careful"]]}}):
        path.write_text(json.dumps(damaged))
        assert PreferenceFile(path).preferences.best == {"x": (2, 9, ()), "y": (2, 9, ("Careful",))}


def test_the_map_parses_only_what_it_shows_and_a_broken_file_harms_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(user_folders, "challenges", lambda: tmp_path)
    (tmp_path / "torn.yaml").write_text("objects: [{kind: ")
    (tmp_path / "torn.stampede").write_bytes(b"PK\x03\x04")
    (tmp_path / "mine.json").write_text(errand().model_dump_json(exclude_defaults=True))
    read, played, dialogs = [], [], Dialogs()
    monkeypatch.setattr(entries, "load_scene", lambda path: read.append(path) or load_scene(path))
    campaign = Campaign(having_won("own: Errand"))
    dialogs.open(MapPage(campaign, "", played.append).page())
    assert not read

    def tab(name):
        top_page(dialogs).controls[f"map {name}"][0].click()
        return top_page(dialogs)

    tab("yours")
    for _ in range(len(chapters()[0].challenges) + 4):  # Each frame begins to read one more.
        while any_running():
            time.sleep(0.01)
        said = words(page := top_page(dialogs))
    assert "Be quick" in said and said.count("It cannot be read. Click to see why.") == 2
    shown = {"torn", "mine", *chapters()[0].challenges}  # The map opened at the first chapter.
    assert "Errand" in said and {path.stem for path in read} <= shown
    assert page.paint(1, Highlight()).size > (900, 0)
    assert page.width < ROOM[0] and page.height < ROOM[1]
    page.controls["challenge mine.json"][0].click()
    assert played == [tmp_path / "mine.json"]
    kitchen = tab("the kitchen").controls
    assert not any(kitchen[f"challenge {name}"][0].enabled for name in chapters()[1].challenges)


def test_listed_titles_are_the_scenes_own_and_pictures_are_small():
    listed = entries.shipped_entries("desks") | entries.shipped_entries("challenges")
    for name in ("default", "classic", "warm_up", chapters()[0].challenges[0]):
        assert listed[name].title == load_scene(name).title
        assert Image.open(listed[name].picture).size == (352, 198)
    assert max(file.stat().st_size for file in PREVIEWS.iterdir()) < 20_000
    duet = load_scene("duet")
    assert entries.result_key(duet) == "duet"
    assert entries.result_key(duet.model_copy(update={"song": "lamplight"})) == "own: Duet"


def test_the_fullest_strip_is_low_greys_what_waits_and_has_a_score_only_if_it_counts():
    goals = [THERE | {"text": f"Take the cube to coaster {n}", "then": n == 3} for n in range(5)]
    layout = CardLayout(strip("Errand", Game(errand(goals=goals)).progress, 0, []).face)
    assert layout.width < ROOM[0] and layout.height < 0.15 * ROOM[1]
    inks = {w.text: w.colour for w, _ in layout.placed if hasattr(w, "text")}
    assert [inks[goal["text"]] == theme.FADED for goal in goals] == [False] * 3 + [True] * 2
    assert {"Be quick", "0 of 5"} <= set(inks) and "Score 0" not in inks
    assert "Score 0" in words(CardLayout(strip("", Game(errand(limits=[])).progress, 0, []).face))


def test_the_clock_is_red_only_near_the_end_however_short_the_challenge():
    game, reds = Game(errand(seconds=8)), []
    for _ in range(7):
        game.step(65)
        placed = CardLayout(strip("", game.progress, 0, []).face).placed
        clock = next(w for w, _ in placed if getattr(w, "text", "").startswith("0:"))
        reds.append(clock.colour == theme.CORAL)
    assert reds == [False] * 5 + [True] * 2


@pytest.mark.parametrize("last", [False, True])
def test_the_result_names_its_stars_and_leads_on_or_to_the_curtain_call(last, monkeypatch):
    names = [name for chapter in chapters() for name in chapter.main]
    name = names[-1 if last else 0]
    monkeypatch.setattr("stampede.app.challenges.challenge_screen.result_key", lambda _: name)
    session, opened = Session(Game(errand()), Notices()), []
    dialogs, preferences = Dialogs(), Preferences()
    loader = SimpleNamespace(open=opened.append, restart=None, show_solution=None)
    performance = SimpleNamespace(has_the_screen=False, offer=list)
    shell = shell_of(session, dialogs=dialogs, preferences=preferences, loader=loader)
    screen = ChallengeScreen(shell, performance, None, print, print)
    screen.update(0)
    assert {"Go", "Get there", "Be quick", "Lose few"} <= set(words(top_page(dialogs)))
    dialogs.close()
    session.game.step(30)
    session.pace.paused = True
    assert session.do(Move("prey-1", 0.8, 0.5))
    session.game.step(2)
    screen.update(2)
    result = top_page(dialogs)
    assert "Lose few" in words(result) and "Missed: Be quick" in " ".join(words(result))
    assert (preferences.best[name].stars, preferences.best[name].bonuses) == (2, ("Lose few",))
    result.controls["next"][0].click()
    assert dialogs.top.title == ("Curtain call" if last else "Well played!")
    assert [path.stem for path in opened] == ([] if last else [names[1]])
    assert performance.is_grand == last
    if last:
        assert {"1 of 30", "0:00"} <= set(words(top_page(dialogs)))
        top_page(dialogs).controls["credits"][0].click()
        assert dialogs.top.title == "Credits"


def test_a_chime_out_of_order_is_told_for_a_while_and_time_can_be_hurried():
    spots = (0.35, 0.5), (0.5, 0.9), (0.6, 0.5)
    chimes = [{"kind": "chime", "id": str(n), "x": x, "y": y} for n, (x, y) in enumerate(spots)]
    tune = {"goal": "melody", "text": "Play", "objects": ["chime-0", "chime-1", "chime-2"]}
    thrift = {"limit": "sugar", "text": "Use little", "metres": 2.6, "bonus": True}
    boids = {"max_number": 5, "mug": {"x": 0.08, "y": 0.5}}
    scene = {"desk": {"sugar": 3}, "boids": boids, "objects": chimes}
    scene["challenge"] = {"brief": "Go", "goals": [tune], "limits": [thrift]}
    session, dialogs = Session(Game(Scene.model_validate(scene)), Notices()), Dialogs()
    shell, handling = shell_of(session, dialogs=dialogs), SimpleNamespace(controls=list)
    screen = ChallengeScreen(shell, SimpleNamespace(), handling, print, print)
    session.game.trail([(0.175, 0.5), (0.7, 0.5)])  # Over the first chime, then the third.
    assert "0.8 of 2.6 m" in words(CardLayout(screen.cards()[0].face))
    shell.view.state.sketch = (0.2, 0.1), (0.7, 0.1)
    assert "1.3 of 2.6 m" in words(CardLayout(screen.cards()[0].face)), "the stroke in hand counts"
    told = []
    for _ in range(90):
        session.game.step(6)
        screen.update(0.1)
        told.append("slip" in [card.key for card in screen.cards()])
    assert not any(told[:20]) and any(told)
    screen.update(5)
    assert "slip" not in [card.key for card in screen.cards()]
    for speed in (4, 1):
        CardLayout(screen.cards()[0].face).controls["fast forward"][0].click()
        assert session.pace.speed == speed


@pytest.mark.parametrize("arrange", [False, True])
def test_show_me_draws_and_drags_gradually_and_plays_the_very_solution(arrange):
    steps = [{"draw": [[0.2, 0.2], [0.4, 0.2], [0.4, 0.6]]}, {"move": "prey-1", "to": [0.8, 0.5]}]
    scene = errand(arrange=arrange, solution=steps)
    shown = Demonstration(scene, scene.challenge, Notices(), None)
    hands, sketched = [], 0
    while shown.game.tick < 240:
        shown.advance(DT)
        hands.append(shown.hand)
        sketched += bool(shown.stroke and not shown.game.world.trails)
    assert sketched == pytest.approx((0.32 + 0.36) / 0.5 / DT, abs=4)
    assert math.dist(hands[30][:2], (0.32 + 0.26, 0.18)) < 0.03
    assert sum(bool(hand and 0.7 < hand[0] < 1.2) for hand in hands) == pytest.approx(60, abs=4)
    plain = Game(scene)
    plain.follow_solution()
    plain.step(shown.game.tick)
    assert plain.digest() == shown.game.digest()


def test_a_trail_is_for_the_chosen_herd():
    herds = [{"name": "dark", "rate": 0}, {"name": "moths", "body": "moth", "rate": 0}]
    assert "Light" in Hand(herds=herds, boids={"look": "light"}).stroke("draw", *SQUARE[:2])
    hand = Hand(herds=herds)
    assert "Moths" not in (said := hand.stroke("draw", *SQUARE[:2])) and "Dark" in said
    hand.session.tools.draw_for("dark")
    hand.stroke("draw", *SQUARE[2:4])
    assert [trail.herd for trail in hand.game.world.trails] == [None, "dark"]


def test_the_credits_name_every_library():
    def letters(text):
        return re.sub(r"[^a-z0-9]", "", text.lower())

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for needed in project["dependencies"]:
        name = re.match(r"[\w-]+", needed)[0].removeprefix("font-").removesuffix("-core")
        assert letters(name) in letters(str(CREDITS))


@pytest.mark.parametrize("wins", [True, False])
def test_show_me_says_when_its_solution_no_longer_wins(wins):
    scene = errand(seconds=3, solution=[{"move": "prey-1", "to": [0.8 if wins else 0.3, 0.5]}])
    session, dialogs = Demonstration(scene, scene.challenge, Notices(), None), Dialogs()
    performance = SimpleNamespace(has_the_screen=False, offer=list)
    screen = ChallengeScreen(shell_of(session, dialogs=dialogs), performance, None, print, print)
    screen.update(0)
    session.game.step(181)
    screen.update(2)
    assert ("no longer wins" in " ".join(words(top_page(dialogs)))) != wins


def test_meters_stay_as_they_were_at_the_end_until_the_result_is_put_away():
    goal = {"goal": "in_tune", "text": "Tune him", "objects": ["dog-1"]}
    dog = {"kind": "dog", "x": 0.8, "y": 0.8, "energy": 0.2}
    challenge = {"brief": "Go", "goals": [goal], "seconds": 1}
    scene = Scene.model_validate({"objects": [dog], "challenge": challenge})
    session, dialogs = Session(Game(scene), Notices()), Dialogs()
    shell = shell_of(session, dialogs=dialogs)
    screen = ChallengeScreen(
        shell, SimpleNamespace(has_the_screen=False, offer=list), None, print, print
    )
    screen.update(0)
    dialogs.close()
    session.game.step(60)
    screen.update(2)
    at_the_end = read_meters(session.game.world.things.values())
    session.game.step(60)
    screen.update(1)
    assert dialogs.top.title == "Not this time"
    assert shell.view.state.held_meters == at_the_end
    assert at_the_end != read_meters(session.game.world.things.values())
    dialogs.close()
    screen.update(0)
    assert shell.view.state.held_meters is None
