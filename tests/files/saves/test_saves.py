"""A save gives the same future as never stopping, or is refused."""

import dataclasses
import json
import random
import subprocess
import sys
import tracemalloc
import typing
import zipfile

import numpy as np
import pytest

import stampede
from stampede.files.catalogue import catalogue
from stampede.files.saves.migrations import FORMAT_VERSION
from stampede.files.saves.save_file import read_save
from stampede.files.scenes.shipped import shipped
from stampede.replay import Replay
from stampede.sim.commands import Choose, Command
from stampede.sim.scene.scene import ObjectSpec, Scene
from stampede.sim.scene.settings import BoidSettings
from tests.files.recordings import FIXTURES, LENGTH, tampered
from tests.sweeps import sampled

RESUME = """
import json, sys, stampede
digests = {}
for path in sys.argv[1:]:
    game = stampede.Game.load(path)
    for ticks in (1, 7, 32):
        game.step(ticks)
    digests[path] = game.digest()
print(json.dumps(digests))
"""


def desk_with(kind):
    """One object, awake and among the herd."""
    spec = ObjectSpec(kind=kind, x=0.25, y=0.3, energy=1, music=0.5)
    return Scene(objects=(spec,), boids=BoidSettings(rate=100, velocity=0.6))


def test_every_kind_and_shipped_scene_resumes_alike_in_a_new_process(tmp_path, busy, full):
    scenes = {f"kind {kind}": desk_with(kind) for kind in catalogue()}
    scenes |= {name: stampede.load_scene(name) for names in shipped().values() for name in names}
    games = {name: stampede.Game(scene, seed=3) for name, scene in scenes.items()}
    for game in games.values():
        game.step(900 if full and game.settings.max_number < 5000 else 70)
    games["busy"] = stampede.Game.resume(busy[0].recording())
    expected = {}
    for name, game in games.items():
        game.save(path := str(tmp_path / f"{name}.stampede"))
        game.step(40)
        expected[path] = game.digest()
    resumed = subprocess.run([sys.executable, "-c", RESUME, *expected], capture_output=True)
    assert resumed.returncode == 0, resumed.stderr.decode()
    assert json.loads(resumed.stdout) == expected


def plain(log):
    return [
        (
            tick,
            type(command),
            [getattr(v, "tolist", lambda v=v: v)() for v in vars(command).values()],
        )
        for tick, command in log
    ]


def test_a_save_holds_everything(busy, tmp_path):
    game, path = busy
    loaded = stampede.Game.load(path)
    assert {type(command) for _, command in game.log} == set(typing.get_args(Command)) - {Choose}
    assert plain(loaded.log) == plain(game.log)
    assert (loaded.scene, loaded.layout(), loaded.seed) == (game.scene, game.layout(), 7)
    assert (loaded.checksums, loaded.digests) == (game.checksums, game.digests)
    assert stampede.load_scene(path) == game.scene
    loaded.save(tmp_path / "again.stampede")
    assert (tmp_path / "again.stampede").read_bytes() == path.read_bytes()


def test_other_programs_can_read_the_arrays(busy):
    game, path = busy
    with np.load(path) as saved:
        by_id = np.argsort(saved["state/herds/0/id"])
        assert (saved["state/herds/0/x"][by_id] == game.boids.position[:, 0]).all()


def test_a_game_that_has_not_begun_saves_under_any_name(tmp_path):
    game = stampede.Game(Scene())
    game.save(tmp_path / "new folder" / "mon jeu é")
    assert stampede.Game.load(tmp_path / "new folder" / "mon jeu é").digest() == game.digest()
    assert stampede.load_scene(tmp_path / "new folder" / "mon jeu é") == Scene()


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_file_of_each_format_opens_whole(version):
    path, commands = FIXTURES / f"format-{version}.stampede", (12, 16, 20)[version - 1]
    replay = Replay(path)
    replay.seek(LENGTH)
    assert (replay.length, replay.game.seed, len(replay.game.log)) == (LENGTH, 7, commands)
    assert len(replay.game.assets) == 3
    game = stampede.Game.load(path)
    assert game.digest() == read_save(path).state.digest()
    assert list(game.objects) == ["robot-1", "jelly-1", "prey-1", "lamp-1", "dog-Zoë"]
    assert (game.tick, game.settings.velocity, game.objects["prey-1"].x) == (LENGTH, 0.4, 0.6)
    assert 50 < len(game.boids) <= 70


def with_first(value):
    def change(array):
        array.flat[0] = value
        return array

    return change


DAMAGE = {
    "newer": ("save.json", lambda h: h.update(format=99, scene=None), "from a newer"),
    "no header": ("save.json", None, "not a saved game"),
    "seed": ("save.json", lambda h: h.update(seed=-1), "damaged: seed"),
    "setting": ("save.json", lambda h: h["layout"]["boids"].update(vision=0), "boids.vision"),
    "asset": ("save.json", lambda h: h["layout"].update(assets={}), "missing"),
    "kind": ("save.json", lambda h: h["layout"]["objects"][0].update(kind="yak"), "'yak'"),
    "same name": ("save.json", lambda h: (o := h["layout"]["objects"]).append(o[0]), "one name"),
    "lost thing": ("save.json", lambda h: h["state"]["things"].pop(), "does not fit"),
    "NaN": ("save.json", lambda h: h["state"]["things"][0].update(x=np.nan), "does not fit"),
    "debt": ("save.json", lambda h: h["state"]["herds"][0].update(owed=-5), "owed is out of range"),
    "energy": ("save.json", lambda h: h["state"]["things"][0].update(energy=7), "energy is out"),
    "huge wax": ("state/things/3/position.npy", with_first(1e11), "position holds a number"),
    "clump": ("state/things/3/clump.npy", with_first(10**9), "clump holds a number"),
    "catalogue": ("save.json", lambda h: h["catalogue"]["dog"].update(box=None), "no box"),
    "length": ("save.json", lambda h: h["state"].update(tick=9), "checksums"),
    "short column": ("state/herds/0/x.npy", lambda a: a[:-1], "shape"),
    "wide column": ("state/herds/0/x.npy", lambda a: a.astype(float), "type"),
    "infinity": ("state/herds/0/vx.npy", with_first(np.inf), "out of range"),
    "negative id": ("state/herds/0/id.npy", with_first(-5), "ids"),
    "pickle": ("state/herds/0/x.npy", lambda a: a.astype(object), "plain array"),
    "no column": ("state/herds/0/y.npy", None, "does not fit"),
    "short jelly": ("state/things/1/points.npy", lambda a: a[:3], "shape"),
    "released": ("released.npy", lambda a: a[:1], "released"),
    "unknown command": ("commands.jsonl", lambda d: d.replace(b"turn", b"spin"), "spin"),
    "order": ("commands.jsonl", lambda d: d.replace(b"[100,", b"[600,"), "out of order"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_an_inconsistent_save_is_refused(busy, tmp_path, damage):
    member, change, cause = DAMAGE[damage]
    path = tampered(busy[1], tmp_path / "bad.stampede", member, change)
    with pytest.raises(stampede.StampedeError) as refusal:
        stampede.Game.load(path)
    named, _, said = str(refusal.value).partition(": ")
    assert named == str(path)
    assert cause in said


@pytest.mark.parametrize("value", sampled([-1e11, -900, -1, 0, 1.5, 90, 900, 1e11], [-1, 1e11]))
def test_a_save_with_any_array_edited_is_refused_or_plays_on_and_reads_back(tmp_path, value):
    game = stampede.Game(stampede.load_scene("default"))
    game.step(60)
    recording, played = game.recording(), 0
    for name, array in recording.state.arrays.items():
        edited = array.copy()
        edited.flat[::2] = value if array.itemsize > 4 else np.clip(value, -1e9, 1e9)
        state = dataclasses.replace(recording.state, arrays=recording.state.arrays | {name: edited})
        try:
            game = stampede.Game.resume(dataclasses.replace(recording, state=state))
        except stampede.StampedeError:
            continue
        game.step(8)
        played += 1
        assert stampede.Game.resume(game.recording()).digest() == game.digest(), name
    assert played


def test_a_save_with_any_bytes_spoilt_is_refused_or_unharmed(busy, tmp_path, full):
    game, good = busy[0], busy[1].read_bytes()
    path, rng, refused = tmp_path / "spoilt.stampede", random.Random(1), 0
    rounds = 3000 if full else 100
    for _ in range(rounds):
        at = rng.randrange(len(good))
        rest = rng.choice([good[at + 1 :], good[at + 1 :], good[at + 9 :], b""])
        path.write_bytes(good[:at] + rng.randbytes(1) + rest)
        try:
            loaded = stampede.Game.load(path)
        except stampede.StampedeError as refusal:
            assert str(refusal).startswith(f"{path}: ")
            refused += 1
        else:
            assert (loaded.digest(), plain(loaded.log)) == (game.digest(), plain(game.log))
    assert refused > rounds / 2


def test_an_oversized_save_is_refused_without_unpacking_it(tmp_path):
    path = tmp_path / "huge.stampede"
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("save.json", "w") as member,
    ):
        for _ in range(513):
            member.write(bytes(1 << 20))
    tracemalloc.start()
    try:
        with pytest.raises(stampede.StampedeError, match="limit of 512 MB"):
            read_save(path)
        assert tracemalloc.get_traced_memory()[1] < 1e6
    finally:
        tracemalloc.stop()


def test_a_save_too_large_to_read_back_does_not_replace_a_good_one(busy, tmp_path, monkeypatch):
    path = tmp_path / "good.stampede"
    path.write_bytes(b"good")
    monkeypatch.setattr("stampede.files.saves.archive.MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(stampede.StampedeError, match="not written"):
        busy[0].save(path)
    assert path.read_bytes() == b"good"


def test_a_changed_byte_is_named_in_plain_words(busy, tmp_path):
    data = bytearray(busy[1].read_bytes())
    data[100] ^= 1  # within save.json, which comes first
    (tmp_path / "bad.stampede").write_bytes(data)
    with pytest.raises(stampede.StampedeError, match="damaged: some of its bytes have changed"):
        stampede.Game.load(tmp_path / "bad.stampede")
