"""The camera's path, with nothing drawn. Sight is judged by the pointer's ray casts."""

import functools
import itertools
import math

import numpy as np
import pytest

from stampede import Game, Scene, load_scene
from stampede.sim.events import Event
from stampede.view.camera import framed_camera
from stampede.view.director.director import CAMERAS, Director
from stampede.view.director.subjects import thick_of
from stampede.view.render.ray_casts import hit_solid

WIDE, UPRIGHT = 16 / 9, 9 / 16
FILMS = [("auto", WIDE), ("auto", UPRIGHT), ("auto", 1), *((name, WIDE) for name in CAMERAS[1:])]
DESKS = [
    ("default", 14),
    ("terraces", 14),
    *(
        pytest.param(name, 40, marks=pytest.mark.full)
        for name in ("default", "terraces", "playground", "murmuration", "the_stampede", "encore")
    ),
]


def is_inside(point, solid, margin=0.02):
    x, y, z = point
    return solid.box.distance(x, y) < margin and solid.base - margin < z < solid.top + margin


def share_seen(world, subject, pose, rig):
    """Of the subject's points, those that are in the picture with nothing in the way."""
    solids = [mug.solid for mug in world.mugs.values()]
    things = (it for it in world.things.values() if it.name not in subject.parts and it.left)
    solids += [solid for it in things for solid in it.solids if solid.top - solid.base > 0.01]
    points, eye = subject.points[:: math.ceil(len(subject.points) / 12)], np.array(pose.eye())
    framed = (np.abs(pose.project(points, rig.aspect)) < 1).all(axis=1)
    hits = ([hit_solid(eye, point - eye, solid) for solid in solids] for point in points)
    return np.mean(framed & [all(hit is None or hit > 1 for hit in each) for each in hits])


@functools.cache
def filmed(name, seconds):
    """For each film, a row for each tick: the shot, the pose, whether inside, and what is seen."""
    game = Game(load_scene(name))
    if game.scene.challenge:
        game.follow_solution()
    crews = {film: (Director(film[0]), framed_camera(game.world, film[1]), []) for film in FILMS}
    bars = {0}  # Of whichever song is on, since a show changes it.
    for tick in range(60 * seconds):
        world = game.world
        bars |= {tick} & {world.song.timeline.tick_of_bar(world.song.timeline.bar_at(tick))}
        solids = world.solids()
        for (_, aspect), (director, rig, rows) in crews.items():
            pose = director.watch(world, game.events, aspect)
            shot, eye = director.shot, pose.eye()
            inside = eye[2] < 0.02 or any(is_inside(eye, solid) for solid in solids)
            is_judged = (tick - shot.start) % 12 == 0
            seen = share_seen(world, shot.subject, pose, rig) if is_judged else None
            rows.append((shot, pose, inside, seen))
        game.step()
    return game, {film: rows for film, (_, _, rows) in crews.items()}, bars


def shots_of(rows):
    return [(shot, list(group)) for shot, group in itertools.groupby(rows, lambda row: row[0])]


@pytest.mark.parametrize(("name", "seconds"), DESKS)
def test_most_of_the_subject_is_in_frame_and_unhidden_through_every_shot(name, seconds):
    poor = []
    for film, rows in filmed(name, seconds)[1].items():
        for shot, during in shots_of(rows):
            seen = np.array([row[3] for row in during if row[3] is not None])
            if np.mean(seen > 0.5) < 0.95:
                poor.append((film, shot.subject.name, shot.start, np.mean(seen > 0.5)))
    assert not poor


@pytest.mark.parametrize(("name", "seconds"), DESKS)
def test_the_camera_is_never_inside_anything_and_never_jerks(name, seconds):
    for rows in filmed(name, seconds)[1].values():
        assert not any(inside for _, _, inside, _ in rows)
        for _, during in shots_of(rows):
            looks = np.array([pose.axes()[1] for _, pose, _, _ in during])
            assert np.linalg.norm(np.diff(looks, axis=0), axis=1).max(initial=0) < math.radians(3)


@pytest.mark.parametrize(("name", "seconds"), DESKS)
def test_auto_cuts_on_bars_and_faces_the_front_while_the_others_hold_one_shot(name, seconds):
    _, films, bars = filmed(name, seconds)
    for (camera, _), rows in films.items():
        shots = shots_of(rows)
        starts = list(itertools.accumulate((len(during) for _, during in shots[:-1]), initial=0))
        if camera == "auto":
            assert len(starts) >= 3 and set(starts) <= bars and min(np.diff(starts)) >= 90
            headings = [row[1].heading for row in rows if row[0].subject.name[0] != "ride"]
            assert np.mean(np.cos(np.radians(headings)) > 0.3) > 0.9
        else:
            assert starts == [0]


def test_the_same_game_gives_the_same_shots_and_is_only_read():
    watched, films, _ = filmed("default", 14)
    game, director, poses = Game(load_scene("default")), Director(), []
    for _ in range(watched.tick):
        poses.append(director.watch(game.world, game.events, WIDE))
        game.step()
    assert poses == [pose for _, pose, _, _ in films["auto", WIDE]]
    (unwatched := Game(load_scene("default"))).step(watched.tick)
    assert watched.digest() == unwatched.digest()


def quiet_desk():
    toys = [{"kind": "dog", "id": n, "x": x, "y": 0.6} for n, x in enumerate((0.8, 0.2, 0.5))]
    return Game(Scene(objects=toys, boids={"rate": 0}))


def largest_in_each_picture(game, events, ticks):
    """The toy nearest the middle at each tick, and the share of the picture's height it takes."""
    director, rig, found = Director(), framed_camera(game.world, WIDE), []
    for tick in range(ticks):
        pose = director.watch(game.world, [it for it in events if it.tick == tick], WIDE)
        ends = {
            it.name: pose.project([(it.x, it.y, it.z), (it.x, it.y, it.top)], rig.aspect)
            for it in game.world.things.values()
        }
        name = min(ends, key=lambda name: abs(ends[name][0, 0]))
        found.append((name, np.ptp(ends[name][:, 1]) / 2))
        game.step()
    return found


@pytest.mark.parametrize("kind", ["wake", "arrive"])
def test_it_moves_in_on_a_toy_at_the_bar_after_it_wakes_or_arrives(kind):
    game = quiet_desk()
    bar = game.world.song.timeline.tick_of_bar(1)
    found = largest_in_each_picture(game, [Event(bar - 9, kind, "dog-0", 0, 0)], bar + 100)
    assert found[bar - 1][1] < 0.25 < found[bar][1] < found[-1][1]
    assert found[bar][0] == found[-1][0] == "dog-0"


def test_a_performance_is_one_sweep_along_the_band_from_left_to_right():
    game = quiet_desk()
    ticks = game.world.song.performance(1)
    found = largest_in_each_picture(game, [Event(1, "band", "", 0, 0)], ticks.stop)[ticks.start :]
    large = [name for name, height in found if height > 0.35]
    assert [name for name, _ in itertools.groupby(large)] == ["dog-1", "dog-2", "dog-0"]


def test_it_outlives_its_subject_and_its_game_at_any_frame_rate():
    game, director = quiet_desk(), Director()
    director.watch(game.world, [Event(0, "wake", "dog-0", 0, 0)], WIDE)
    game.remove("dog-0")
    for ticks in (0, 1, 0, 7, 200, 3):
        game.step(ticks)
        assert director.watch(game.world, (), WIDE, alpha=0.4).eye()[2] > 0
    assert director.watch(quiet_desk().world, (), WIDE).eye()[2] > 0 and director.shot.start == 0


def test_a_ride_begins_in_the_thick_of_the_herd_and_not_with_a_straggler():
    game = Game(Scene(boids={"rate": 0}))
    crowd = np.random.default_rng(0).normal((1.3, 0.7), 0.03, (50, 2))
    game.release([(0.8, 0.45), *crowd], np.full((51, 2), 0.1))
    herd = game.world.herd
    assert math.dist((herd.x[thick_of(herd)], herd.y[thick_of(herd)]), (1.3, 0.7)) < 0.04


def test_spotlights_that_overlap_on_the_pale_stage_do_not_burn_out(film_of):
    toys = [{"kind": "penguin", "id": n, "x": 0.35 + 0.075 * n, "y": 0.5} for n in range(5)]
    game = Game(Scene(desk={"place": "stage"}, objects=toys, boids={"rate": 0}))
    film = film_of(game, view=2, quality="medium")
    film.advance(0, [Event(0, "band", "", 0, 0)])
    game.step(film.view.state.performance.start + 60)
    film.advance(1)
    pools = film.frame()[60:120, 90:230]
    assert pools.mean() > 130 and (pools.min(axis=2) > 248).mean() < 0.01
