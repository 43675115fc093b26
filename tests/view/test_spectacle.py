"""What makes a big herd a stampede, and the blur, glow and flashes that a calm picture lacks."""

import numpy as np
import pytest
from scipy import ndimage

from stampede.audio.voices import ambience
from stampede.music.synth.effects import make_effect
from stampede.music.synth.shaping import RATE
from stampede.sim.events import Event
from stampede.view.herds import herd_look
from stampede.view.render.marks.particles import Sprite
from tests.view.helpers import alive, changed, desk, look_at, play


@pytest.mark.parametrize("pitch", [90, 35])
def test_a_bean_of_one_triangle_has_the_outline_of_an_ellipsoid(film_of, monkeypatch, pitch):
    monkeypatch.setattr(herd_look, "_affordable", lambda look, *_: len(look.meshes) - 1)
    monkeypatch.setattr(herd_look, "_MAX_CLOSE", 0)
    game = desk()
    film = film_of(game)
    look_at(film, 0.8, 0.45, 0.2, pitch)
    empty = film.frame()
    game.release([(0.8, 0.45)], [(0.1, 0)])
    picture = film.frame()
    bean = ndimage.binary_fill_holes(changed(empty, picture, by=10))
    height, width = np.ptp(np.nonzero(bean), axis=1) + 1
    assert bean.sum() == pytest.approx(np.pi / 4 * width * height, rel=0.06)
    seen = np.hypot(1.05 * np.sin(np.radians(pitch)), 0.85 * np.cos(np.radians(pitch)))
    assert width / height == pytest.approx(1.35 / seen, rel=0.08)
    assert np.nonzero(picture.min(axis=2) > 225)[1].min() > 160  # Its eyes lead.


def stampede(count, speed=0.3, **keys):
    game = desk(width=3, depth=3, max_number=count, vision=0.02, mode="own", **keys)
    places = np.random.default_rng(0).uniform(0.5, 1.5, (count, 2))
    game.release(places, np.tile((speed, 0), (count, 1)))
    return game


def test_only_a_great_herd_that_runs_raises_dust_and_rumbles(film_of):
    film, found = film_of(desk()), []
    for game in (stampede(6000), stampede(600), stampede(6000, 0), stampede(6000, body="moth")):
        film.view.set_game(game)
        game.step(60)
        film.advance(1)
        rumble = sum(gain for loop, _, _, gain in ambience(game.world) if loop == "rumble")
        found.append((alive(film.view, Sprite.DUST) > 4, rumble > 0.3))
    assert found == [(True, True)] + [(False, False)] * 3


def test_the_rumble_is_low_and_loops_without_a_click():
    wave = make_effect("rumble")
    power, pitch = np.abs(np.fft.rfft(wave)) ** 2, np.fft.rfftfreq(len(wave), 1 / RATE)
    assert power[(pitch > 35) & (pitch < 400)].sum() > 0.95 * power.sum()
    assert abs(wave[0] - wave[-1]) < np.abs(np.diff(wave)).max()


def calm_and_not(film):
    pictures = []
    for calm in (True, False):
        film.view.state.calm = calm
        pictures.append(film.frame().astype(int))
    return pictures


def test_high_quality_softens_what_is_far_from_the_focus(film_of):
    far = {"kind": "books", "id": "2", "x": 0.5, "y": 0.08}
    film = film_of(desk({"kind": "books", "x": 0.5, "y": 0.9}, far, depth=2), (320, 480), "high")
    look_at(film, 0.8, 1.8, 0.6, pitch=10)
    sharp, soft = (np.abs(np.diff(it, axis=0)) ** 2 for it in calm_and_not(film))
    rows = [int(240 * (1 - film.view.to_screen(0.8, y, 0.03)[1])) for y in (1.87, 0.23)]
    near, distant = (soft[r - 9 : r + 9].sum() / sharp[r - 9 : r + 9].sum() for r in rows)
    assert near > 0.97 and distant < 0.7


def test_a_lit_lamp_glows_on_high_quality_unless_the_picture_is_calm(film_of):
    game = desk({"kind": "lamp", "x": 0.5, "y": 0.5, "energy": 1})
    film = film_of(game, quality="high")
    play(game, film, 90)
    calm, glowing = calm_and_not(film)
    across, up = film.view.to_screen(0.8, 0.45, 0.14)
    row, column = int(90 * (1 - up)), int(160 * (1 + across))
    gain = (glowing - calm).sum(axis=2)[row]
    assert gain[column - 15 : column + 15].mean() > 20 and abs(gain[column + 100]) < 3


def test_a_calm_picture_has_no_confetti_and_no_sweep(film_of):
    game = desk("penguin")
    film = film_of(game)
    view, seen = film.view, []
    for calm in (True, False):
        view.state.calm, view.state.sweeping, view.state.performance = calm, True, range(-100, 100)
        film.advance(0.1, [Event(0, "won", "", 0, 0)])
        seen.append((alive(view, Sprite.CONFETTI) > 0, bool(view.camera.detour)))
    assert seen == [(False, False), (True, True)]
