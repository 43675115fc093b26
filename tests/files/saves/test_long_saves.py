"""A game that is saved again and again as it grows."""

import zipfile

import numpy as np

from stampede import Game, load_scene
from stampede.files.saves import save_file
from stampede.files.saves.save_file import SaveWriter, read_save


def drag(game, moves):
    for n in range(moves):
        game.move("prey-1", 0.2 + n % 50 / 100, 0.5)
        if n % 40 == 0:
            game.release(np.full((1, 2), 0.3), np.zeros((1, 2)))
            game.step()


def test_each_save_is_the_file_that_a_first_would_be_and_encodes_only_what_is_new(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(save_file, "_PAGE", 64)
    encoded, command = [], save_file._Packer.command
    monkeypatch.setattr(
        save_file._Packer, "command", lambda *it: encoded.append(it) or command(*it)
    )
    game, writer = Game(load_scene("classic")), SaveWriter()
    for moves in (10, 100, 0, 200):
        before = len(game.log)
        drag(game, moves)
        encoded.clear()
        assert writer.encode(game.log, 20) == (len(game.log) - before <= 20)
        writer.write(tmp_path / "again.stampede", game.recording())
        assert len(encoded) == len(game.log) - before
        game.save(tmp_path / "once.stampede")
        again, once = (tmp_path / f"{name}.stampede" for name in ("again", "once"))
        assert again.read_bytes() == once.read_bytes()
    assert "commands/00003.jsonl" in zipfile.ZipFile(again).namelist()
    replay = Game.replaying(read_save(again))
    replay.step(game.tick)
    assert replay.digest() == game.digest()


def test_another_games_commands_are_not_kept(tmp_path):
    first, second, writer = Game(load_scene("classic")), Game(load_scene("classic")), SaveWriter()
    drag(first, 5)
    for _ in range(9):
        second.move("prey-1", 0.9, 0.9)
    for game in (first, second):
        writer.write(tmp_path / "a.stampede", game.recording())
    assert list(read_save(tmp_path / "a.stampede").log) == second.log
