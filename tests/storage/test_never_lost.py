"""A game outlives a kill, an error, its own files and the version that saved it."""

import lzma
import os
import shutil
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pygame
import pytest

from game.games import GAMES, kit_for
from game.program import Program
from game.scenes.front.safety_net import MOST_TRIES, MishapScene
from game.scenes.table.scene import TableScene
from game.storage import editions
from game.storage.autosave import saves_folder, unfinished_saves
from game.storage.choice import choose_files
from game.storage.own_copy import make_own_copy
from game.storage.save_format import FORMAT
from game.storage.saves import decode_save
from tools.storage import kills, large_map, old_saves
from tools.storage.tables import new_match, play_on
from tools.tour.driver import Driver


def files():
    return {path.name: path.read_bytes() for path in saves_folder().rglob("*.json*")}


def test_a_kill_loses_at_most_the_action_under_way(home):
    verdicts = list(kills.verdicts(home, "cake", kills=3, seed=0))
    assert len(verdicts) == 3
    assert not any(verdict.isupper() for verdict in verdicts)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_committed_save_opens_with_no_map_or_rules_to_read(game, version, monkeypatch):
    monkeypatch.delattr(editions, "read_rules")
    monkeypatch.delattr(editions, "read_map")
    saves_folder().mkdir(parents=True)
    data = lzma.decompress((old_saves.FOLDER / f"{game}-format-{version}.json.xz").read_bytes())
    (saves_folder() / f"{game}-old.json").write_bytes(data)
    driver = Driver()
    driver.click("continue")
    assert (driver.match.kit.id, driver.match.lineup.names[0]) == (game, "Zoë")
    assert not driver.app.stage.shows_secret
    match = decode_save(data, kit_for)
    play_on(match, 3)
    assert match.moves_made == old_saves.MOVES + 3


def test_a_save_looks_the_same_after_its_map_rules_and_pictures_are_gone():
    def resumed():
        again = Driver()
        again.click("continue")
        again.rest_pointer()
        return pygame.image.tobytes(again.window, "RGB")

    driver, copy = Driver(), make_own_copy(kit_for("cake"))
    for name in "house/floors/hall.svg", "characters/plum.svg":
        (copy.rules.parent / name).write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><circle r="60" fill="#f0f"/></svg>'
        )
    choose_files(driver.app.settings, "cake", copy)
    driver.click("game:cake", "start")
    before = resumed()
    shutil.rmtree(copy.rules.parent)
    assert resumed() == before
    assert before.count(b"\xff\x00\xff") > 1000
    kept = {path.name for path in saves_folder().glob("pictures/*/*")}
    assert kept == {"hall.svg", "plum.svg", "plum-pleased.svg", "plum-shocked.svg", "plum-caught.svg"}


def test_saves_are_listed_explained_put_away_and_brought_back():
    driver = Driver()
    driver.open(new_match("cake", 1))
    good = unfinished_saves()[0].path
    os.utime(good, (1e9, 1e9))
    for name, text in {"pie-a.json": "{ruin", "pie-a.json.bak": "", "cake-b.json": '{"format": 99}'}.items():
        (saves_folder() / name).write_text(text)
    before = files()
    driver = Driver()
    assert "Continue The Missing Cake" in driver.words
    driver.click("saves")
    words = " ".join(driver.words)
    assert all(part in words for part in ("is damaged", "A newer", "2001-09-0", "Łukasz"))
    assert driver.clickable("resume:") == ["resume:2"]
    driver.click("why:0", "onward", "put-away:2")
    assert (saves_folder() / "put-away" / good.name).exists()
    assert driver.clickable("resume:") == []
    driver.click("undo", "put-away:0", "resume:1")
    assert isinstance(driver.scene, TableScene)
    assert files() == before


def test_a_saved_murder_shows_only_its_box(monkeypatch):
    Driver().open(new_match("disguise", 1))
    driver, drawn = Driver(), set()
    get = driver.app.display.images.get
    monkeypatch.setattr(driver.app.display.images, "get", lambda name, *rest: drawn.add(name) or get(name, *rest))
    driver.click("saves", "done", "game:cake", "files")
    assert {name for name in drawn if "disguise" in name} == {"scenery/box-disguise.svg"}


def guarded(driver):
    driver.wiring = Program(driver.app, preload=False)
    return driver


def fail(*_):
    raise KeyError("".join(reversed("mulp")))


def test_an_error_is_logged_without_its_message_and_the_game_carries_on(home):
    driver = guarded(Driver())
    driver.open(new_match("cake", 1))
    driver.click("roll")
    record, driver.scene.tick = driver.match.record, fail
    driver.settle()
    (log,) = home.glob("logs/*")
    assert "KeyError" in log.read_text()
    assert "in fail" in log.read_text()
    assert "plum" not in log.read_text()
    driver.click("resume")
    assert isinstance(driver.scene, TableScene)
    assert driver.match.record == record
    assert len(unfinished_saves()) == 1


def test_an_error_that_comes_back_is_not_offered_for_ever(monkeypatch):
    driver = guarded(Driver())
    driver.open(new_match("cake", 1))
    monkeypatch.setattr(TableScene, "tick", fail)
    driver.settle()
    driver.click(*["resume"] * (MOST_TRIES - 1))
    assert driver.clickable() == ["quit", "title"]
    monkeypatch.setattr(MishapScene, "draw", fail)
    with pytest.raises(KeyError):
        driver.click("title", "continue")


def test_a_disk_that_cannot_be_written_warns_once_and_play_goes_on(home):
    driver = Driver()
    (home / "saves").write_text("in the way")
    driver.open(new_match("cake", 1))
    assert "The game cannot be saved" in driver.words
    driver.click("onward", "roll")
    assert driver.match.moves_made == 1
    assert isinstance(driver.scene, TableScene)


def test_the_title_screen_and_its_saves_import_no_yaml_tmx_or_rules():
    Driver().open(new_match("cake", 1))
    script = "import sys, game.main_loop; from tools.tour.driver import Driver; Driver().click('saves')\n"
    script += "print([name for name in sys.modules if name.startswith(('yaml', 'pytmx', 'game.rules'))])"
    root = Path(__file__).parents[2]
    ran = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines()[-1] == "[]"


def test_ten_times_the_spaces_play_in_ten_times_the_calls_and_memory(tmp_path):
    game = "cake"

    def cost(map_file):
        calls = 0

        def count(*_):
            nonlocal calls
            calls += 1

        tracemalloc.start()
        sys.setprofile(count)
        try:
            large_map.load_and_play(game, map_file, moves=12)
            return calls, tracemalloc.get_traced_memory()[1]
        finally:
            sys.setprofile(None)
            tracemalloc.stop()

    large = large_map.enlarged(game, tmp_path)
    assert len(new_match(game, 1, large).edition.board.spaces) >= 10 * len(new_match(game, 1).edition.board.spaces)
    assert all(more < 10 * usual for usual, more in zip(cost(None), cost(large), strict=True))
