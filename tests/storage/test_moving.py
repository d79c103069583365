"""The user's folder is carried to another computer."""

import json
import shutil
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from game.games import kit_for
from game.storage.autosave import unfinished_saves
from game.storage.choice import Choice, choose_files, chosen_files, files_set_aside
from game.storage.own_copy import make_own_copy
from game.storage.save_format import wrap
from game.storage.save_preview import preview_of
from game.storage.settings import Settings, Setup
from tools.tour.driver import Driver

PINK = '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><circle r="60" fill="#f0f"/></svg>'
ELSEWHERE = [
    PureWindowsPath(r"C:\Users\Zoë\AppData\Local\Footprint Manor"),
    PureWindowsPath(r"\\attic\games\manor"),
    PurePosixPath("/Users/zoë/Library/Application Support/Footprint Manor"),
]


@pytest.fixture
def own_game(home):
    """The files of a game that has been begun with a floor and a figure of the player's own."""
    driver, rules = Driver(painted=False), make_own_copy(kit_for("cake")).rules
    for name in "house/floors/hall.svg", "characters/plum.svg":
        (rules.parent / name).write_text(PINK)
    choice = Choice(rules, rules.with_name("my-house-1.tmx"))
    choose_files(driver.app.settings, "cake", choice)
    driver.click("game:cake", "start")
    return choice


def own_pictures(edition):
    pictures = {each.picture for each in (*edition.rules.characters, *edition.board.scenery.sprites)}
    return sorted(Path(each).read_text() for each in pictures if Path(each).name in ("hall.svg", "plum.svg"))


def assert_nothing_is_lost(home):
    assert own_pictures(preview_of(unfinished_saves()[0])) == [PINK, PINK]
    driver = Driver(painted=False)
    driver.click("continue")
    assert own_pictures(driver.match.edition) == [PINK, PINK]
    driver.click("menu", "title", "game:cake", "start")
    folder = home / "my-cake-1"
    assert chosen_files(driver.app.settings, "cake") == (folder / "my-rules-1.yaml", folder / "my-house-1.tmx")
    assert own_pictures(driver.match.edition) == [PINK, PINK]


def rewritten(value, old, new):
    if isinstance(value, dict):
        return {key: rewritten(each, old, new) for key, each in value.items()}
    if isinstance(value, list):
        return [rewritten(each, old, new) for each in value]
    is_inside = isinstance(value, str) and value.startswith(str(old))
    return str(new.joinpath(*Path(value).relative_to(old).parts)) if is_inside else value


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_a_folder_in_a_new_place_keeps_its_pictures_rules_and_map(own_game, home, tmp_path, monkeypatch, carry):
    carry(home, tmp_path / "new")
    monkeypatch.setenv("FOOTPRINT_MANOR_HOME", str(tmp_path / "new"))
    assert_nothing_is_lost(tmp_path / "new")


@pytest.mark.parametrize("there", ELSEWHERE, ids=["windows", "network", "mac"])
def test_so_does_one_with_another_systems_full_paths_throughout(own_game, home, there):
    setup = {"seats": [], "preset": "family", "rules_file": str(own_game.rules), "map_file": str(own_game.map)}
    (home / "settings.json").write_text(json.dumps(rewritten({"setups": {"cake": setup}}, home, there)))
    save = unfinished_saves()[0].path
    save.write_bytes(wrap(json.dumps(rewritten(json.loads(save.read_bytes())["record"], home, there)).encode()))
    assert_nothing_is_lost(home)


@pytest.mark.parametrize("there", ELSEWHERE, ids=["windows", "network", "mac"])
def test_files_set_aside_are_found_too_and_one_that_stayed_behind_keeps_its_name(home, there):
    (home / "ours").mkdir(parents=True)
    for name in "rules.yaml", "ours/rules.yaml":
        (home / name).touch()
    behind = there / "left" / "house.tmx"
    settings = Settings(
        set_aside={"cake": (str(there / "ours" / "rules.yaml"), "")},
        setups={"cake": Setup((), "", map_file=str(behind))},
    )
    assert files_set_aside(settings, "cake") == Choice(home / "ours" / "rules.yaml")
    assert chosen_files(settings, "cake") == Choice(None, Path(behind.as_posix()))
