"""No game is lost: not to a crash, a bad disk, a new game or a second running copy."""

import errno
import os
from pathlib import Path

import pytest

from game.games import kit_for
from game.storage.autosave import FINISHED_GAMES_KEPT, Autosave, resume, saves_folder, unfinished_saves
from game.storage.saves import read_save
from tests.storage.houses import faults_of


def moves_saved():
    return sorted(len(resume(info, kit_for).match.record.moves) for info in unfinished_saves() if not info.trouble)


def files():
    return {path: path.read_bytes() for path in saves_folder().rglob("*.*")}


def test_nothing_is_saved_until_the_first_write(home):
    Autosave.new("cake")
    assert unfinished_saves() == []
    assert not home.exists()


def test_a_resumed_game_goes_on_in_the_same_file(autosave, after):
    (info,) = unfinished_saves()
    assert (info.path, info.game, info.names) == (autosave.path, "cake", ("Sleuth 1", "Sleuth 2"))
    resumed = resume(info, kit_for)
    assert (resumed.match.record, resumed.fell_back) == (after(2), False)
    resumed.autosave.write(after(3), finished=False)
    assert moves_saved() == [3]


def test_a_new_game_leaves_the_old_one_and_is_listed_first(autosave, after):
    os.utime(autosave.path, (1e9, 1e9))
    newer = Autosave.new("cake")
    newer.write(after(0), finished=False)
    assert [info.path for info in unfinished_saves()] == [newer.path, autosave.path]


def test_a_damaged_save_gives_way_to_its_last_good_copy_and_is_kept(autosave, after):
    autosave.path.write_bytes(b"{ruin")
    resumed = resume(unfinished_saves()[0], kit_for)
    assert (resumed.match.record, resumed.fell_back) == (after(1), True)
    resumed.autosave.write(after(3), finished=False)
    assert moves_saved() == [3]
    resumed.autosave.write(after(None), finished=True)
    assert autosave.path.read_bytes() == b"{ruin"


def test_a_save_damaged_during_play_is_not_overwritten(autosave, after):
    damaged = autosave.path
    damaged.write_bytes(b"{ruin")
    autosave.write(after(3), finished=False)
    assert damaged.read_bytes() == b"{ruin"
    assert read_save(autosave.path, kit_for).record == after(3)


def test_a_newer_save_is_refused_intact(autosave):
    autosave.path.write_bytes(b'{"format": 2}')
    before = files()
    (info,) = unfinished_saves()
    assert info.game == "cake"
    assert "newer version" in faults_of(resume, info, kit_for)[0].message
    assert files() == before


def test_two_copies_playing_one_save_each_keep_their_own(autosave, after):
    other = resume(unfinished_saves()[0], kit_for).autosave
    for copy, moves in (autosave, 3), (other, 4), (autosave, 5), (other, 6):
        copy.write(after(moves), finished=False)
    assert moves_saved() == [5, 6]


def test_two_copies_finishing_one_save_each_keep_their_own(autosave, after):
    other = resume(unfinished_saves()[0], kit_for).autosave
    for copy in autosave, other:
        copy.write(after(None), finished=True)
    assert len(files()) == 2


def test_a_full_disk_leaves_the_last_save_and_play_can_go_on(autosave, after, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = files()
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", full)
        autosave.write(after(3), finished=False)
    assert files() == before
    autosave.write(after(4), finished=False)
    assert moves_saved() == [4]


@pytest.mark.parametrize("renames_done", [0, 1])
def test_a_stop_between_renames_loses_only_the_action_under_way(autosave, after, renames_done, monkeypatch):
    renames = [Path.replace] * renames_done
    with monkeypatch.context() as patch, pytest.raises(IndexError):
        patch.setattr(Path, "replace", lambda *paths: renames.pop()(*paths))
        autosave.write(after(3), finished=False)
    resumed = resume(unfinished_saves()[0], kit_for)
    assert (resumed.match.record, resumed.fell_back) == (after(2), False)
    resumed.autosave.write(after(3), finished=False)
    assert moves_saved() == [3]


def test_finished_games_are_pruned_to_the_newest_but_damaged_ones_stay(autosave, after):
    autosave.write(after(None), finished=True)
    assert unfinished_saves() == []
    autosave.path.write_bytes(b"{ruin")
    os.utime(autosave.path, (1e9, 1e9))
    paths = []
    for number in range(1, FINISHED_GAMES_KEPT + 3):
        game = Autosave.new("cake")
        game.write(after(None), finished=True)
        os.utime(game.path, (1e9 + number, 1e9 + number))
        paths.append(game.path)
    assert set(files()) == {autosave.path, *paths[2:]}
