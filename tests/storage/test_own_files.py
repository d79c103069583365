"""A hobbyist's way from a copy to a game, by mouse."""

import json
import shutil
from xml.etree import ElementTree

import pygame
import pytest

from game.cli import main
from game.core.case_code import case_code
from game.games import GAMES, kit_for
from game.match.simulation import simulate
from game.scenes.setup.scene import SetupScene
from game.storage import file_manager
from game.storage.editions import load_edition
from game.storage.kept_pictures import with_pictures_kept
from game.storage.own_copy import make_own_copy
from game.storage.paths import MAPS, RULES
from game.storage.shelf import shelf
from game.storage.tmx.plan import MARKER_KINDS, SPACE_KINDS
from game.ui.theme import TEAL
from game.widgets.house import paint_house
from tests.storage.houses import edited, run_tiled, sound_board
from tests.support.screens import on_the_spot
from tools.tour.driver import Driver
from tools.tour.front import drop

CAKE, COTTAGE = MAPS / "cake-mansion.tmx", MAPS / "garden-cottage.tmx"


@pytest.fixture
def opened(monkeypatch):
    folders = []
    monkeypatch.setattr(file_manager, "open_folder", folders.append)
    return folders


def test_a_copy_is_made_opened_edited_and_played(opened):
    driver = Driver()
    driver.click("game:cake", "add", "files", "map:1", "make", "onward", "done")
    (folder,) = opened
    edited(folder / "my-rules-1.yaml", folder, ("Miss Scarlet", "Aunt Zoë"))
    edited(folder / "my-house-1.tmx", folder, ('name="east-stop"', 'name="by-the-pond"'))
    driver.click("start")
    assert driver.match.lineup.size == 3
    assert driver.match.edition.rules.characters[0].name == "Aunt Zoë"
    assert "by-the-pond" in driver.match.edition.board.space
    edited(folder / "my-rules-1.yaml", folder, ("Aunt Zoë", "Gran"))
    driver.app.play_again()
    driver.settle()
    assert driver.match.edition.rules.characters[0].name == "Gran"


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_holds_all_that_it_refers_to(game, home):
    kit = kit_for(game)
    copy = make_own_copy(kit)
    own, usual = load_edition(kit, rules_file=copy.rules), load_edition(kit)
    assert with_pictures_kept(own).board == usual.board
    assert all(each.picture.startswith((str(home), "house/carpet")) for each in own.board.scenery.sprites)
    parts = {path.relative_to(RULES) for path in RULES.glob(f"{game}/**/*.yaml")}
    assert all((copy.rules.parent / part).is_file() for part in parts)
    assert [item.path for item in shelf(game, "rules")] == [RULES / f"{game}.yaml", copy.rules]
    assert all(item.built_in for other in set(GAMES) - {game} for item in shelf(other, "rules"))
    assert make_own_copy(kit).rules.parent != copy.rules.parent


def test_tiled_finds_every_picture_of_a_copy(tmp_path):
    folder = make_own_copy(kit_for("cake"), COTTAGE).rules.parent
    for name, source in ("own.png", folder / "my-house-1.tmx"), ("usual.png", COTTAGE):
        run_tiled("tmxrasterizer", "--scale", "0.25", source, tmp_path / name, home=tmp_path)
    assert (tmp_path / "own.png").read_bytes() == (tmp_path / "usual.png").read_bytes()


def test_a_dropped_map_is_remembered_until_it_goes(tmp_path):
    house = shutil.copy(COTTAGE, tmp_path / "Zoë's house.tmx")
    driver = Driver()
    drop(driver, house)
    driver.click("onward")
    assert isinstance(driver.scene, SetupScene)
    driver = Driver()
    driver.click("game:cake", "start")
    drop(driver, CAKE)
    assert driver.match.edition.board == sound_board(COTTAGE)
    house.unlink()
    driver.click("menu", "title", "game:cake")
    assert "A file has gone" in driver.words
    driver.click("onward", "start")
    assert driver.match.edition.board == sound_board(CAKE)


@pytest.mark.parametrize(
    ("source", "change"),
    [
        (CAKE, ('gid="83"', 'gid="82"')),
        (CAKE, ("</map>", "")),
        (RULES / "cake.yaml", ("dinner_bell", "diner_bell")),
        (MAPS.parent / "pyproject.toml", ("", "")),
    ],
)
def test_a_faulty_file_gets_the_words_of_check_and_set_up_carries_on(source, change, tmp_path, capsys):
    faulty, driver = edited(source, tmp_path, change), Driver()
    assert main(["check", str(faulty)]) == 2
    driver.click("game:cake")
    drop(driver, faulty)
    assert list(driver.scene.faults) == capsys.readouterr().err.splitlines()
    driver.click("onward")
    assert "House and rules" in driver.words


def test_files_set_aside_come_back_once_they_are_mended(opened):
    driver = Driver()
    driver.click("game:cake", "files", "make", "onward")
    rules = edited(opened[0] / "my-rules-1.yaml", opened[0], ("dinner_bell", "diner_bell"), ("turns: 14", "turns: x"))
    driver.click("done", "onward")
    edited(rules, opened[0], ("diner_bell", "dinner_bell"))
    driver.frame(2)
    assert "'x'" in driver.scene.faults[0]
    driver.click("onward")
    edited(rules, opened[0], ("turns: x", "turns: 9"))
    driver.click("start", "start")
    assert driver.match.edition.rules.dinner_bell.turns == 9


def test_rules_edited_so_that_the_players_do_not_fit_lead_back_to_set_up(tmp_path):
    rules, driver = edited(RULES / "cake.yaml", tmp_path), Driver()
    drop(driver, rules)
    edited(rules, tmp_path, ("fewest: 2", "fewest: 4"))
    driver.click("onward", "start", "onward", "start")
    assert driver.match.lineup.size == 4


def test_the_casebook_takes_house_rules_and_a_case_code(opened):
    driver = Driver()
    driver.click("game:disguise", "files", "make", "onward", "done", "case-code")
    edited(opened[0] / "my-rules-1.yaml", opened[0], ("title: Murder in Disguise", "title: Our Party"))
    code = case_code(driver.app.rules("disguise").cases[-1].id, 77)
    driver.type(code)
    driver.click("use", "onward", "start")
    assert (driver.match.edition.rules.title, driver.app.case_code()) == ("Our Party", code)


def test_the_carpet_follows_a_moved_space(tmp_path):
    def is_carpeted(board, x, y):
        return paint_house(board, images, (352, 256)).get_at((x // 4, y // 4)) == pygame.Color(TEAL)

    images, usual = on_the_spot(), sound_board(CAKE)
    moved = sound_board(edited(CAKE, tmp_path, ('x="405" y="408"', 'x="405" y="488"')))
    assert [is_carpeted(board, 392, 428) for board in (usual, moved)] == [False, True]
    assert [is_carpeted(board, 470, 362) for board in (usual, moved)] == [True, False]


def test_the_cottage_is_smaller_and_its_games_end():
    kit = kit_for("cake")
    edition = load_edition(kit, map_file=COTTAGE)
    assert len(edition.board.spaces) < len(sound_board(CAKE).spaces)
    assert all(match.outcome.winners for match in simulate(kit, edition, ["sleuth"] * 3, games=5, seed=0))


def test_the_tiled_project_has_every_class_and_no_default_that_a_map_would_not_hold():
    project = json.loads((MAPS / "footprint-manor.tiled-project").read_text())
    classes = {each["name"]: {(m["name"], m["type"]) for m in each["members"]} for each in project["propertyTypes"]}
    assert set(classes) == {*SPACE_KINDS, *MARKER_KINDS, "room", "start", "link", "door", "passage", "carpet"}
    assert not any(member["value"] for each in project["propertyTypes"] for member in each["members"])
    older = ElementTree.parse(MAPS / project["objectTypesFile"]).getroot()
    assert {each.get("name"): {(m.get("name"), m.get("type")) for m in each} for each in older} == classes


def test_rules_that_need_more_players_than_there_are_animals_can_be_set_up(tmp_path):
    driver = Driver(painted=False)
    drop(driver, edited(RULES / "cake.yaml", tmp_path, ("fewest: 2, most: 6", "fewest: 14, most: 20")))
    driver.click("onward", "start")
    assert len(set(driver.match.lineup.names)) == 14
