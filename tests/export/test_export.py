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
from stampede.export.formats import FORMATS, Writer
from stampede.export.render import FADE_TICKS, render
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
        ("a.gif", {"quality": "best"}, "quality must be one of low, medium, high"),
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


def lively():
    """A toy that wakes under the herd in the second bar, and another that plays throughout."""
    place = {"x": 0.25, "y": 0.3}
    flower = {"kind": "flower", "x": 0.8, "y": 0.5, **AWAKE}
    return game_of({"kind": "penguin", **place}, {"kind": "prey", **place}, flower, boids=100)


@pytest.fixture
def taken(monkeypatch):
    """Renders to a film, and gives the pictures and the sound as they are before encoding."""

    class Kept(Writer):
        sound, ticks_per_frame = True, 2

        def add_picture(self, picture):
            pictures.append(picture)

        def add_sound(self, samples):
            sounds.append(samples)

    def take(game, folder, **keys):
        del pictures[:], sounds[:]
        render(game, folder / "a.mp4", **{"size": (64, 36), "quality": "low"} | keys)
        return np.array(pictures), np.array(sounds)

    pictures, sounds = [], []
    monkeypatch.setitem(FORMATS, ".mp4", Kept)
    return take


def test_a_film_that_starts_late_is_that_stretch_of_the_whole(tmp_path, taken):
    pictures, sound = taken(lively(), tmp_path, seconds=2.5)
    late_pictures, late_sound = taken(lively(), tmp_path, seconds=0.5, skip=120)
    assert np.array_equal(late_pictures, pictures[60:])
    changes = np.abs(np.diff(late_pictures.astype(int), axis=0)).mean(axis=(1, 2, 3))
    assert changes.argmax() == (128 - 120) / 2 - 1, "the cut at the bar is in it"
    assert np.array_equal(late_sound[FADE_TICKS:], sound[120 + FADE_TICKS :])
    assert np.abs(late_sound[0, :10]).max() < 30 < np.abs(late_sound).max() / 20


def test_a_time_lapse_spans_the_game_with_the_sound_of_its_end(tmp_path, taken, monkeypatch):
    monkeypatch.setattr("stampede.export.render.LAPSE_SECONDS", 0.5)
    game = lively()
    game.follow([(100, Add(ObjectSpec(kind="books", x=0.5, y=0.6, size=0.6)))])
    pictures, sound = taken(game, tmp_path, seconds=2.2, time_lapse=True)
    changes = np.abs(np.diff(pictures.astype(int), axis=0)).mean(axis=(1, 2, 3))
    assert (len(pictures), len(sound), game.tick) == (15, 30, 132)
    assert changes.argmax() == int(100 / 132 * 15) and sound.any()


def test_a_view_alone_is_still_and_pictures_are_clean_and_from_the_front(tmp_path, taken):
    still, moving = (
        taken(game_of(), tmp_path, seconds=0.2, **keys)[0] for keys in ({"view": 1}, {})
    )
    assert np.array_equal(still[0], still[-1]) and not np.array_equal(moving[0], moving[-1])
    marked = game_of({"kind": "predator", "x": 0.5, "y": 0.5, "patrol": [[0.2, 0.5], [0.8, 0.5]]})
    assert marked.picture((320, 180)) != marked.picture((320, 180), marks=True)
    left, right = (game_of({"kind": "books", "x": x, "y": 0.5}) for x in (0.3, 0.7))
    upright = [np.asarray(game.picture((90, 160)), int) for game in (left, right)]
    rows, columns = np.nonzero(np.abs(upright[0] - upright[1]).max(axis=2) > 40)
    assert np.ptp(columns) > 2 * np.ptp(rows)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--from 3", "--from 3 is past the end, which is at 2 s"),
        ("--from 2", "--from 2 is past the end"),
        ("--from 1 --seconds 1.5", "--from 1 with --seconds 1.5 is past the end"),
        ("--camera drone", "camera must be one of auto, follow, orbit, ride, not 'drone'"),
        ("--from 0.5", None),
    ],
)
def test_a_stretch_must_lie_within_a_recording(tmp_path, capsys, words, message):
    (game := game_of()).step(120)
    game.save(save := tmp_path / "a.stampede")
    status = main(["render", str(save), "-o", str(tmp_path / "a.wav"), *words.split()])
    if message:
        assert status == 2 and message in capsys.readouterr().err
        assert names_in(tmp_path) == [save.name]
    else:
        assert soundfile.info(tmp_path / "a.wav").duration == 1.5
