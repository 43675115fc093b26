"""Rendered files, read back by other libraries."""

import wave
from pathlib import Path

import av
import numpy as np
import pytest
import soundfile
from PIL import Image, ImageSequence

from stampede import Game, Scene, StampedeError
from stampede.app.session.export_job import export_in_background
from stampede.cli import main
from stampede.export.render import render
from stampede.sim.commands import Add
from stampede.sim.scene.scene import ObjectSpec
from tests.audio.studio import PARTS, RATE, lag, level, mono, written
from tests.files.recordings import tampered

AWAKE = {"energy": 1.0, "music": 1.0}
SMALL = (160, 90)


def game_of(*objects, boids=0, **scene):
    return Game(Scene(objects=objects, boids={"max_number": boids}, **scene))


def names_in(folder):
    return [path.name for path in folder.iterdir()]


def sound_of(game, tmp_path, seconds, **keys):
    render(game, tmp_path / "sound.wav", seconds=seconds, **keys)
    return soundfile.read(tmp_path / "sound.wav")[0]


def test_a_wav_is_16_bit_stereo_of_the_length_asked_for(tmp_path, capsys):
    game = game_of({"kind": "flower", "x": 0.1, "y": 0.5, **AWAKE})
    path = tmp_path / "new folder" / "Zoë's song.WAV"
    render(game, path, seconds=1.5)
    with wave.open(str(path)) as file:
        assert file.getparams()[:4] == (2, 2, RATE, 1.5 * RATE)
    sound = soundfile.read(path)[0]
    assert game.tick == 90
    assert lag(mono(sound), "melody", 0)[1] > 0.9
    assert level(sound[:, 0]) > level(sound[:, 1]) + 3
    assert np.abs(sound[-10:]).max() < 0.002
    printed = capsys.readouterr()
    assert printed.out == "" and "100%" in printed.err


def test_it_is_silent_while_the_herd_runs_and_all_sleep(tmp_path):
    game = game_of({"kind": "flower", "x": 0.9, "y": 0.9}, boids=100)
    assert not sound_of(game, tmp_path, 3).any()
    assert len(game.boids.id) > 50


def test_the_herd_wakes_a_toy_into_song(tmp_path):
    place = {"x": 0.3, "y": 0.35}
    game = game_of({"kind": "penguin", **place}, {"kind": "prey", **place}, boids=150)
    sound = mono(sound_of(game, tmp_path, 20))
    assert not sound[:RATE].any()
    assert lag(sound[17 * RATE :], "bass", 17 * RATE)[1] > 0.85


@pytest.mark.parametrize("view", [1, 2, 3])
@pytest.mark.parametrize(
    "size", [(1.6, 0.9), (12, 8), pytest.param((0.6, 0.6), marks=pytest.mark.full)]
)
def test_every_part_is_audible_from_every_view(tmp_path, view, size):
    places = [(0.9, 0.1), (0.9, 0.9), (0.1, 0.9), (0.5, 0.1), (0.5, 0.5), (0.5, 0.9), (0.1, 0.5)]
    toys = [{"kind": "notes", "id": i, "x": x, "y": y, **AWAKE} for i, (x, y) in enumerate(places)]
    game = game_of(*toys, desk={"width": size[0], "depth": size[1]})
    for thing, part in zip(game._world.things.values(), PARTS, strict=True):
        thing.kind = thing.kind.model_copy(update={"part": part})
    sound = mono(sound_of(game, tmp_path, 1.5, view=view))
    parts = np.stack([written(part, -48, len(sound)) for part in PARTS], axis=1)
    gains = np.linalg.lstsq(parts, sound)[0]
    assert gains.min() > 0.3 and gains.max() < 2.5 * gains.min()


def test_a_png_is_the_last_frame(tmp_path):
    def picture(seconds):
        game = game_of()
        game.follow([(30, Add(ObjectSpec(kind="books", x=0.5, y=0.5, size=0.6)))])
        render(game, tmp_path / "a.png", seconds=seconds, size=(161, 91), view=2)
        return np.asarray(Image.open(tmp_path / "a.png"), float)

    before, after = picture(0), picture(1.5)
    assert before.shape == (91, 161, 3)
    assert np.abs(after - before)[35:55, 70:90].mean() > 20


def test_an_mp4_s_sound_and_picture_are_in_step(tmp_path):
    """A dog appears, playing, on the second beat."""
    game = game_of()
    game.follow([(32, Add(ObjectSpec(kind="dog", x=0.5, y=0.5, size=0.5, **AWAKE)))])
    render(game, tmp_path / "a.mp4", seconds=1.2, size=SMALL, view=2)
    with av.open(str(tmp_path / "a.mp4")) as movie:
        frames = [(f.time, f.to_ndarray(format="rgb24") * 1.0) for f in movie.decode(video=0)]
    with av.open(str(tmp_path / "a.mp4")) as movie:
        blocks = list(movie.decode(audio=0))
    sound = np.concatenate([block.to_ndarray().mean(axis=0) for block in blocks])
    assert [time for time, _ in frames] == pytest.approx(np.arange(36) / 30)
    assert len(sound) / RATE == pytest.approx(1.2, abs=0.025)
    seen = next(time for time, frame in frames if np.abs(frame - frames[0][1]).max() > 50)
    heard = blocks[0].time + np.argmax(np.abs(sound) > 0.02) / RATE
    assert heard == pytest.approx(32 / 60, abs=0.02)
    assert seen == pytest.approx(heard, abs=0.04)


def test_an_mp4_s_index_comes_before_its_pictures(tmp_path):
    render(game_of(), tmp_path / "a.mp4", seconds=0.1, size=SMALL)
    data, boxes = (tmp_path / "a.mp4").read_bytes(), []
    while data:
        boxes.append(data[4:8])
        data = data[int.from_bytes(data[:4]) :]
    assert boxes.index(b"moov") < boxes.index(b"mdat")


@pytest.mark.parametrize("suffix", [".gif", ".mp4"])
def test_a_video_has_the_colours_of_a_still(tmp_path, suffix):
    books = {"kind": "books", "x": 0.5, "y": 0.5, "size": 0.5}
    render(game_of(books), tmp_path / "a.png", seconds=0, size=SMALL)
    render(game_of(books), tmp_path / f"a{suffix}", seconds=0.1, size=SMALL, view=1)
    with av.open(str(tmp_path / f"a{suffix}")) as movie:
        first = next(movie.decode(video=0)).to_ndarray(format="rgb24")
    error = first - np.asarray(Image.open(tmp_path / "a.png"), float)
    # Averaging over patches leaves out dither and blur, and leaves any cast of colour.
    assert np.abs(error.reshape(9, 10, 16, 10, 3).mean(axis=(1, 3))).mean() < 2


def test_a_gif_loops_at_the_game_s_speed(tmp_path):
    render(game_of(boids=30), tmp_path / "a.gif", seconds=0.5, size=(161, 91), view=3)
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.size, gif.info["loop"]) == ((161, 91), 0)
        assert [frame.info["duration"] for frame in ImageSequence.Iterator(gif)] == [50] * 10


@pytest.mark.parametrize(
    ("name", "keys", "message"),
    [
        ("a.avi", {}, "a.avi: the name must end in one of .png, .wav, .mp4, .gif"),
        ("a.mp4", {"size": (641, 360)}, "even width and height; try 642x360"),
        ("a.png", {"size": (0, 360)}, "from 16 to 8192"),
        ("a.gif", {"size": (99_999, 360)}, "from 16 to 8192"),
        ("a.wav", {"seconds": float("nan")}, "seconds must be"),
        ("a.wav", {"seconds": -1}, "seconds must be"),
        ("a.mp4", {"seconds": 0}, "nothing to record"),
        ("a.png", {"view": 7}, "view must be"),
        ("file/a.wav", {}, "cannot be written"),
    ],
)
def test_bad_requests_are_refused_before_any_work(tmp_path, name, keys, message):
    (tmp_path / "file").touch()
    game = game_of()
    with pytest.raises(StampedeError, match=message):
        render(game, tmp_path / name, **{"seconds": 1} | keys)
    assert game.tick == 0 and names_in(tmp_path) == ["file"]


@pytest.mark.parametrize("name", ["a.wav", "a.mp4", "a.gif"])
def test_an_interrupted_render_leaves_the_old_file(tmp_path, name):
    def interrupt(share):
        if share > 0.05:
            raise KeyboardInterrupt

    (tmp_path / name).write_text("good")
    with pytest.raises(KeyboardInterrupt):
        render(game_of(), tmp_path / name, seconds=1, size=SMALL, progress=interrupt)
    assert names_in(tmp_path) == [name] and (tmp_path / name).read_text() == "good"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("name", ["a.wav", "a.mp4", "a.gif", "a.png", "a.mid"])
def test_a_full_disk_is_reported(tmp_path, name):
    (tmp_path / name).symlink_to("/dev/full")
    with pytest.raises(StampedeError, match="cannot be written: No space"):
        render(game_of(), tmp_path / name, seconds=0.1, size=SMALL)


def test_a_background_export_is_the_song_just_played(tmp_path):
    game = game_of({"kind": "flower", "x": 0.3, "y": 0.5, **AWAKE})
    game.step(40)
    game.add("dog", 0.7, 0.5, **AWAKE)
    game.step(50)
    job = export_in_background(game, tmp_path / "song.wav")
    again = Game(game.scene)
    again.follow(list(game.log))
    game.remove("flower-1")
    assert job.wait(120) and (job.error, job.progress) == (None, 1.0)
    assert np.array_equal(soundfile.read(job.path)[0], sound_of(again, tmp_path, 1.5))


def test_a_background_export_can_fail_or_be_cancelled(tmp_path):
    game = game_of()
    game.step(600)
    (tmp_path / "old.wav").write_text("good")
    failing = export_in_background(game, tmp_path / "old.wav" / "song.wav")
    cancelled = export_in_background(game, tmp_path / "old.wav")
    cancelled.cancel()
    assert failing.wait(120) and "cannot be written" in failing.error
    assert cancelled.wait(120) and "cancelled" in cancelled.error
    assert names_in(tmp_path) == ["old.wav"] and (tmp_path / "old.wav").read_text() == "good"


def test_a_shared_challenge_is_rendered_as_its_solution(tmp_path):
    scene = Scene(
        objects=[{"kind": "books", "x": 0.2, "y": 0.5}, {"kind": "coaster", "x": 0.8, "y": 0.5}],
        boids={"rate": 0},
        challenge={
            "brief": "Tidy up.",
            "goals": [{"goal": "reach", "text": "Tidy", "object": "books-1", "place": "coaster-1"}],
            "solution": [{"move": "books-1", "to": [0.8, 0.5]}],
        },
    )
    game = Game(scene)
    game.save(shared := tmp_path / "tidy.stampede")
    game.follow_solution()
    while not game.progress.won:
        game.step()
    game.step(120)
    for name in ("a.wav", "a.png"):
        assert main(["render", str(shared), "-o", str(tmp_path / name), "--size", "96x54"]) == 0
    assert soundfile.info(tmp_path / "a.wav").duration == pytest.approx(game.tick / 60)
    (solved := Game(scene)).follow_solution()
    render(solved, tmp_path / "b.png", seconds=game.tick / 60, size=(96, 54))
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()


def test_every_export_says_where_it_parts_from_the_game_that_was_recorded(tmp_path, caplog):
    game = Game(Scene())
    game.step(20)
    game.set(velocity=2)
    game.step(20)
    game.save(tmp_path / "a.stampede")
    assert main(["render", str(tmp_path / "a.stampede"), "-o", str(tmp_path / "a.mid")]) == 0
    assert "another game" not in caplog.text

    other = tampered(
        tmp_path / "a.stampede", tmp_path / "b.stampede", "commands.jsonl", lambda _: b""
    )
    assert main(["render", str(other), "-o", str(tmp_path / "b.mid")]) == 0
    assert "(tick 22) on, the same commands give another game" in caplog.text
    job = export_in_background(Game.load(other), tmp_path / "c.mid")
    assert job.wait(120) and job.error is None
    assert "(tick 22)" in job.notice
