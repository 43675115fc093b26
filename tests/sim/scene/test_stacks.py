"""Objects stand upon others and go with them."""

# ruff: noqa: E501 (each line of a file is easiest to read beside its message)

import numpy as np
import pytest

from stampede import Game, Scene, StampedeError, load_scene
from stampede.files.scenes.shipped import shipped
from tests.files.samples import load, mistakes, own_toy
from tests.sim.desks import depth_inside, game_with


def stack():
    return game_with(
        ("dog", 0.52, 0.5, {"upon": "books-2", "energy": 1}),
        ("books", 0.5, 0.5, {"size": 0.42}),
        ("books", 0.51, 0.5, {"upon": "books-1"}),
        ("prey", 0.1, 0.8),
    )


def places(game):
    return {name: (it.x, it.y, it.z, it.upon) for name, it in game.objects.items()}


def test_heights_add_up_whatever_the_order():
    assert [it.z for it in stack().objects.values()] == pytest.approx([0.225, 0, 0.15, 0])


def test_riders_go_with_their_support():
    game = stack()
    game.move("books-1", 0.25, 0.6)
    game.turn("books-1", 90)
    dog = game.objects["dog-1"]
    assert (dog.x * 1.6, dog.y * 0.9, dog.z) == pytest.approx((0.4, 0.54 + 0.032, 0.225))
    assert game.layout().objects[0].angle == pytest.approx(90)
    assert list(game.objects) == list(stack().objects)


def test_a_dancer_keeps_to_its_support():
    game = game_with(
        ("books", 0.5, 0.5, {"size": 0.05}), ("dog", 0.5, 0.5, {"upon": "books-1", "energy": 1})
    )
    path = []
    for _ in range(60):
        game.step(15)
        path.append(game.objects["dog-1"].footprint.mean(axis=0))
    assert (depth_inside(np.array(path), game.objects["books-1"].footprint) >= 0).all()
    assert np.ptp(path, axis=0).max() > 0.02


def test_an_object_steps_down_when_moved_off_and_up_when_told():
    game = stack()
    for x, z, upon in ((0.6, 0.15, "books-1"), (0.9, 0, None)):
        game.move("dog-1", x, 0.65)
        assert (game.objects["dog-1"].z, game.objects["dog-1"].upon) == (pytest.approx(z), upon)
    game.move("dog-1", 0.5, 0.5)
    assert game.objects["dog-1"].z == 0, "with no `upon`, it is eased aside"
    game.move("dog-1", 0.5, 0.5, upon="books-2")
    assert game.objects["dog-1"].z == pytest.approx(0.225)


def test_removing_a_support_lowers_the_stack_and_arranging_restores_it():
    game = stack()
    layout, before = game.layout(), places(game)
    game.remove("books-1")
    assert [it.z for it in game.objects.values()] == pytest.approx([0.075, 0, 0])
    game.arrange(layout)
    assert places(game) == before


def test_the_prey_rides_over_what_is_under_it():
    game = game_with(("ramp", 0.5, 0.5, {"size": 0.4, "rise": 0.1}), ("prey", 0.1, 0.5))
    game.move("prey-1", 0.5, 0.35 / 0.9)
    assert game.objects["prey-1"].z == pytest.approx(0.075)
    game.move("ramp-1", 0.8, 0.5)
    assert game.objects["prey-1"].z == 0


def test_a_low_object_fits_under_a_bridge():
    game = game_with(("bridge", 0.5, 0.5), ("predator", 0.5, 0.5), ("dog", 0.5, 0.58))
    assert game.objects["predator-1"].x == 0.5 != game.objects["dog-1"].x


def test_a_stack_cannot_be_put_upon_itself():
    game = stack()
    digest = game.digest()
    with pytest.raises(StampedeError, match="would stand upon itself"):
        game.move("books-1", 0.5, 0.5, upon="books-2")
    assert game.digest() == digest


MISTAKES = [
    ("boids: {flees: mots}", "unknown herd 'mots'; did you mean 'moths'?"),
    ("herds:", None),
    ("  - {name: moths, body: moht}", "body cannot be 'moht'; did you mean 'moth'?"),
    ("  - {name: beans}", "there is a herd called 'beans' already"),
    ("  - {body: bird}", "name is missing"),
    ("  - {name: cats, chases: Cats}", "'cats' chases itself; name another herd"),
    ("  - {name: a, max_number: 1500000}", None),
    ("  - {name: b, max_number: 1500000}", "the herds may have at most 2,000,000 boids in all, not 3,001,500"),
    ("objects:", None),
    ("  - {kind: books, x: 0, y: 0, upon: Books 2}", "'books-1' would stand upon itself: books-1 upon books-2 upon books-1"),
    ("  - {kind: books, x: 0, y: 0, upon: books-1}", "'books-2' would stand upon itself: books-2 upon books-1 upon books-2"),
    ("  - {kind: dog, x: 0, y: 0, upon: boks-1}", "the desk has no object called 'boks-1'; did you mean 'books-1'?"),
    ("  - {kind: dog, x: 0, y: 0, upon: dog-1}", "'dog-1' has no flat top to stand upon"),
    ("  - {kind: jelly, x: 0, y: 0, upon: books-1}", "'jelly-1' can lie only on the desk"),
    ("  - kind: ramp", None),
    ("    size: 0.2", None),
    ("    rise: 0.16", "the ramp is too steep: at 0.2 m long it can rise 0.15 m, not 0.16"),
    ("    x: 0", None),
    ("    y: 0", None),
    ("trails:", None),
    ("  - {points: [[0, 0], [1, 0], [0, 0], [1, 0], [0, 0]]}", None),
    ("  - {points: [[0, 1], [1, 1], [0, 1], [1, 1]]}", "the trails would be 11.20 m long, and this desk has sugar for 10 m"),
]  # fmt: skip


def test_mistakes_of_herds_stacks_and_trails_have_their_lines(tmp_path):
    expected = [f"a.yaml:{line}: {said}" for line, (_, said) in enumerate(MISTAKES, 1) if said]
    assert mistakes(tmp_path, "a.yaml", "\n".join(typed for typed, _ in MISTAKES)) == expected


def test_too_many_herds_are_refused(tmp_path):
    text = "herds:\n" + "".join(f"  - name: h{n}\n" for n in range(8))
    assert mistakes(tmp_path, "a.yaml", text) == [
        "a.yaml:9: more herds than the limit of 8, counting beans"
    ]


def test_a_scenes_own_kind_wins_over_a_later_shipped_one(tmp_path):
    own_toy(tmp_path)
    text = "kinds: {ramp: {model: mes jouets é/robot.glb}}\nobjects: [{kind: ramp, x: .5, y: .5, energy: 1}]"
    assert Game(load(tmp_path, "a.yaml", text)).objects["ramp-1"].moving


def test_the_first_herd_counts_towards_the_limit_though_it_is_not_written(tmp_path):
    assert mistakes(tmp_path, "a.yaml", "herds: [{name: a, max_number: 1999701}]") == [
        "a.yaml:1: the herds may have at most 2,000,000 boids in all, not 2,000,001"
    ]
    assert Game(load(tmp_path, "a.yaml", "herds: [{name: a, max_number: 1999700}]")).tick == 0


def test_a_stack_may_be_as_high_as_the_limit_and_no_higher(tmp_path):
    rows = ["objects:", "  - {kind: books, id: 0, x: .5, y: .5}"]
    rows += [f"  - {{kind: books, id: {n + 1}, x: .5, y: .5, upon: books-{n}}}" for n in range(32)]
    assert len(Game(load(tmp_path, "a.yaml", "\n".join(rows[:-1]))).objects) == 32
    assert mistakes(tmp_path, "a.yaml", "\n".join(rows)) == [
        "a.yaml:34: a stack may be at most 32 objects high"
    ]


@pytest.mark.parametrize("name", ["ポチ\u3000一号", "👩\u200d🚀", "می\u200cروم", "🫩"])
def test_a_name_may_be_in_any_script(tmp_path, name):
    text = f"boids: {{name: {name}}}\nobjects: [{{kind: dog, id: {name}, x: .5, y: .5}}]"
    game = Game(load(tmp_path, "a.yaml", text))
    assert (list(game.objects), list(game.herds)) == ([f"dog-{name}"], [name])
    assert game.add("flower", 0.2, 0.8, id=name) == f"flower-{name}"
    assert load(tmp_path, "a.txt", f'dog "{name}" 0.5 0.5').objects[0].id == name


@pytest.mark.parametrize("id", ["a\nb", "a\u2028b", "a\x1b[2Jb", "a\u202eb"])
def test_a_name_may_not_break_or_turn_a_line(id):
    with pytest.raises(StampedeError, match="one short line"):
        Game(Scene()).add("dog", 0.5, 0.5, id=id)


def test_whatever_takes_a_herd_means_the_first_whatever_its_name(tmp_path):
    def rise(herd):
        return 0 * herd.position

    game = Game(
        Scene(boids={"name": "birds", "body": "bird"}, herds=[{"name": "beans"}]), rules=[rise]
    )
    game.set(max_number=3, rate=0)
    assert game.release([[0.5, 0.5]] * 5, [[0.1, 0]] * 5) == 3
    game.step(30)
    game.save(tmp_path / "a.stampede")
    for each in (game, Game.load(tmp_path / "a.stampede", rules=[rise])):
        assert (each.boids.name, len(each.boids), len(each.herds["beans"])) == ("birds", 3, 15)
        assert (list(each.rules()), each.rules("beans")) == (["rise"], {})
        assert each.measures() == each.measures("birds") != each.measures("beans")
        assert "rise" in each.explain(0).terms
    with pytest.raises(StampedeError, match="name is chosen by its scene"):
        game.set(name="bats")
    with pytest.raises(StampedeError, match="edges is a key of the desk"):
        game.set(edges="wrap")


@pytest.mark.parametrize("name", shipped()["desks"])
def test_no_shipped_desk_has_an_empty_herd(name):
    assert all(herd.max_number for herd in load_scene(name).herds)
