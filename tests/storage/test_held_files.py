"""Another program holds a file for a moment, as a virus scanner does on Windows."""

from contextlib import contextmanager
from pathlib import Path
from threading import Timer

import pytest

from game.games import kit_for
from game.storage.autosave import put_away, resume, saves_folder, unfinished_saves
from game.storage.kept_pictures import with_pictures_kept
from game.storage.settings import Settings, load_settings, save_settings


def moves_saved():
    return [len(resume(info, kit_for).match.record.moves) for info in unfinished_saves()]


@contextmanager
def held_open(path):
    """Windows will neither rename, replace nor delete a file that Python has open. Other systems do not mind."""
    with path.open("rb") as file:
        letting_go = Timer(0.3, file.close)
        letting_go.start()
        yield
        letting_go.join()


def refuse(monkeypatch, method, times, when=lambda path: True):
    """Makes any system behave like Windows. Returns the refusals that are left."""
    left, usual = [PermissionError(13, "The file is being used by another process")] * times, getattr(Path, method)

    def refusing(path, *arguments, **named):
        if left and when(path):
            raise left.pop()
        return usual(path, *arguments, **named)

    monkeypatch.setattr(Path, method, refusing)
    return left


def test_files_that_are_really_held_open_are_replaced_once_they_are_let_go(autosave, after, home):
    save_settings(Settings())
    with held_open(home / "settings.json"):
        save_settings(Settings(music=0.25), since=Settings())
    assert load_settings().music == 0.25
    for moves, suffix in (3, ".json"), (4, ".json.bak"):
        with held_open(autosave.path.with_suffix(suffix)):
            autosave.write(after(moves), finished=False)
        assert moves_saved() == [moves]
    with held_open(autosave.path):
        autosave.write(after(None), finished=True)
    assert moves_saved() == []


@pytest.mark.parametrize("method", ["replace", "read_bytes", "open"])
def test_saves_and_settings_wait_for_a_file(autosave, after, monkeypatch, method):
    save_settings(Settings(voice=0))
    left = refuse(monkeypatch, method, 3, lambda path: method != "open" or path.suffix != ".tmp")
    refusals = left.copy()
    autosave.write(after(3), finished=False)
    left += refusals
    save_settings(Settings(music=0.25), since=Settings())
    assert (left, moves_saved(), load_settings()) == ([], [3], Settings(voice=0, music=0.25))


def test_pictures_and_putting_away_wait_too(autosave, tmp_path, monkeypatch):
    (tmp_path / "gran.png").write_bytes(b"a picture")
    left = refuse(monkeypatch, "replace", 3)
    refusals = left.copy()
    assert Path(with_pictures_kept(str(tmp_path / "gran.png"))).is_relative_to(saves_folder())
    left += refusals
    assert put_away(autosave.path).exists()


def test_a_finished_game_does_not_stay_on_the_list(autosave, after, monkeypatch):
    refuse(monkeypatch, "unlink", 3)
    autosave.write(after(None), finished=True)
    assert moves_saved() == []


def test_a_held_save_does_not_pass_for_damaged(autosave, monkeypatch):
    (info,) = unfinished_saves()
    refuse(monkeypatch, "open", 3, lambda path: path == info.path)
    assert not resume(info, kit_for).fell_back


@pytest.mark.parametrize("held", [".json", ".tmp"])
def test_a_file_held_for_too_long_leaves_the_game_listed_once(autosave, after, monkeypatch, held):
    with monkeypatch.context() as patch, pytest.raises(PermissionError):
        refuse(patch, "replace", 10_000, lambda path: path.suffix == held)
        autosave.write(after(3), finished=False)
    assert moves_saved() == [2]
    autosave.write(after(4), finished=False)
    assert moves_saved() == [4]
