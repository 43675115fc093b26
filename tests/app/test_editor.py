"""The editor's edits, with no window."""

import re

import pytest
from pydantic import BaseModel

from stampede import Game, StampedeError, load_scene
from stampede.app.editor import revisions
from stampede.app.editor.inspector.keys import keys_of
from stampede.app.editor.sharing import receive
from stampede.app.editor.wording import usual_text
from stampede.files.catalogue import catalogue
from stampede.files.scenes.shipped import chapters
from stampede.sim.challenges.draft import draft_of, fingerprint
from stampede.sim.scene.challenge import InTune, Step
from stampede.sim.scene.scene import KindSpec, ObjectSpec, Scene
from stampede.sim.scene.settings import BoidSettings

CAMPAIGN = [name for chapter in chapters() for name in chapter.challenges]


def draft(name):
    scene = load_scene(name)
    return scene.model_copy(update={"challenge": draft_of(scene)})


def parts_of(scene):
    rules = scene.challenge
    listed = (*scene.herds, *scene.objects, *scene.trails, *rules.goals, *rules.limits)
    return scene.desk, *listed


@pytest.mark.parametrize("name", CAMPAIGN)
def test_every_value_of_the_campaign_can_be_typed_into_the_inspector(name):
    for part in parts_of(load_scene(name)):
        for key in keys_of(type(part)).values():
            value = revisions.value_at(part, (key.name,))
            if value != key.default and not isinstance(value, BaseModel):
                assert revisions.replaced(part, (key.name,), key.read(key.typed(value))) == part


def test_a_renamed_object_is_renamed_wherever_it_is_named():
    work = draft("hold_the_door")
    poke = Step(handle=(work.objects[0].name, "poke", 0, 0, 0))
    work = revisions.appended(work, ("challenge", "solution"), poke)
    for index, spec in enumerate(work.objects):
        work = revisions.changed(work, ("objects", index, "id"), f"new{spec.id}", catalogue())
    assert work.challenge.solution[-1].handle[0] == work.objects[0].name
    assert not revisions.mistakes(work, catalogue())
    named = re.findall(r'"([a-z]+-\w+)"', work.challenge.model_dump_json())
    assert named
    assert all("-new" in name for name in named)
    assert any("-new" in spec.own.get("powered_by", "") for spec in work.objects)


@pytest.mark.parametrize("name", ["hold_the_door", "sieve", "first_notes", "dress_rehearsal"])
def test_removing_any_object_or_herd_leaves_nothing_that_names_it(name):
    work, kinds = draft(name), catalogue()
    afters = [revisions.without_objects(work, [spec.name], kinds) for spec in work.objects]
    herds = range(len(work.herds)) if work.herds[1:] else ()
    afters += [revisions.without_herd(work, index, kinds) for index in herds]
    for after in afters:
        assert set(revisions.mistakes(after, kinds)) <= {
            "a challenge needs a goal that is not a bonus"
        }


def test_only_a_change_to_the_play_makes_a_solution_stale():
    work = draft("follow_me")
    for place, value, stale in (
        (("title",), "Other", False),
        (("challenge", "hint"), "Other", False),
        (("challenge", "seconds"), 5, True),
        (("objects", 0, "x"), 0.5, True),
    ):
        after = revisions.changed(work, place, value, catalogue())
        assert (fingerprint(after) != fingerprint(work)) == stale


def test_a_friends_challenge_is_kept_once_and_replaces_nothing(tmp_path):
    first = load_scene("duet").model_copy(update={"title": "../A gift"})
    second = load_scene("spill").model_copy(update={"title": "../A gift"})
    kept = []
    for scene in (first, second, first):
        Game(scene).save(tmp_path / "sent.stampede")
        kept.append(receive(tmp_path / "sent.stampede"))
    assert [load_scene(path) for path in kept] == [first, second, first]
    assert kept[0] == kept[2]
    assert {path.parent.name for path in kept} == {"Challenges"}
    (tmp_path / "sent.stampede").write_bytes(b"PK")
    with pytest.raises(StampedeError, match=r"sent\.stampede"):
        receive(tmp_path / "sent.stampede")


@pytest.mark.parametrize(
    ("title", "plural"),
    [("Jelly", "jellies"), ("Donkey", "donkeys"), ("Fox", "foxes"), ("Notes", "notes")],
)
def test_a_goals_usual_text_spells_its_plurals(title, plural):
    work = Scene(objects=tuple(ObjectSpec(kind="a", id=it, x=0, y=0) for it in "12"))
    goal = InTune(goal="in_tune", text="", objects=("a-1", "a-2"))
    assert f"the 2 {plural} " in usual_text(goal, work, {"a": KindSpec(title=title)})


def test_a_number_that_rounds_up_to_a_thousand_is_shown_in_full():
    assert keys_of(BoidSettings)["rate"].shown(999.7) == "1,000 /s"
