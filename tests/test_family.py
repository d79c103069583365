"""Put us in the game, by mouse."""

import os
import shutil
from importlib import import_module

import pygame
import pytest
from PIL import Image

from game.scenes.dialogs.fault_list import FaultList
from game.scenes.setup.family import chooser
from game.scenes.setup.family.scene import FamilyScene
from game.storage import family
from game.storage.autosave import unfinished_saves
from game.ui.canvas import Canvas
from tests.support.photos import BLUE, CAMERA, GREEN, QUARTERS, RED, YELLOW, phone_photo, quarters_of
from tests.support.screens import on_the_spot
from tools.tour.driver import Driver
from tools.tour.front import drop
from tools.tour.playing import like_the_computer


@pytest.fixture
def photo(tmp_path):
    return phone_photo(tmp_path / "IMG_0001.JPG", (400, 400))


def put_in(driver, photo, on, name, *clicks):
    drop(driver, photo, on)
    driver.type(name)
    driver.click(*clicks, "done")


def face_of(picture):
    figure = on_the_spot().get(str(picture), (200, 300))
    return quarters_of(figure.subsurface(33, 25, 134, 134))


@pytest.mark.parametrize("game", ["cake", "pie"])
def test_somebody_who_is_put_in_takes_a_characters_place_to_the_very_end(photo, monkeypatch, game):
    driver = Driver(painted=False)
    driver.click("game:cake", "family")
    put_in(driver, photo, "character:green", "Gran")
    photo.unlink()
    driver.click("done", "back", f"game:{game}", "start")
    gran = driver.match.edition.rules.thing["green"]
    assert (gran.name, face_of(gran.picture)) == ("Gran", QUARTERS)
    pictures, words, draw = set(), set(), Canvas.picture
    monkeypatch.setattr(Canvas, "picture", lambda *given, **named: pictures.add(given[1]) or draw(*given, **named))
    driver.on_frame = lambda: words.update(driver.words)
    driver.click(*driver.clickable("skip"), "notebook")
    while "again" not in driver.clickable():
        import_module(f"tools.tour.{game}").step(driver, like_the_computer)
    assert gran.picture in pictures and "Gran" in words
    assert not [each for each in (*pictures, *words) if "characters/green" in each or "Mr. Green" in each]


@pytest.fixture
def album(tmp_path, monkeypatch):
    folder = tmp_path / "Pictures"
    folder.mkdir()
    monkeypatch.setattr(chooser, "usual_folders", lambda: [(folder, "Pictures"), (tmp_path / "gone", "Desktop")])
    return folder


def choosing(painted=False):
    driver = Driver(painted=painted)
    driver.click("game:cake", "family", "character:peacock")
    return driver


def test_a_photograph_is_chosen_by_clicks_alone(album):
    (album / "Holiday").mkdir()
    phone_photo(album / "Holiday" / "gran.JPG", (400, 400))
    driver = choosing(painted=True)
    driver.click("file:0", "up", "file:0", "file:0", "back", "file:0")
    driver.type("Gran")
    driver.click("done")
    assert isinstance(driver.scene, FamilyScene) and "Gran" in driver.words
    assert face_of(family.members()["peacock"].figure) == QUARTERS


def test_a_photograph_dropped_while_choosing_goes_to_the_character_that_was_clicked(album, photo):
    put_in(choosing(), photo, "", "Gran")
    assert list(family.members()) == ["peacock"]


def test_the_newest_photographs_come_first_and_other_files_are_left_out(album):
    for age in range(12):
        os.utime(phone_photo(album / f"{age}.jpg", (40, 40)), (0, 1000 - age))
    for other in "notes.txt", ".hidden.jpg":
        (album / other).write_text("")
    driver = choosing()
    assert [each for each in driver.words if each.endswith("jpg")] == [f"{age}.jpg" for age in range(10)]
    driver.click("pages:next")
    assert [each.path.name for each in driver.scene.page.entries] == ["10.jpg", "11.jpg"]


def test_the_chooser_explains_an_empty_folder_a_lost_one_and_an_unreadable_picture(album):
    driver = choosing()
    assert any("no photographs here" in each for each in driver.words)
    driver.click("folder:1")
    assert any("cannot be opened" in each for each in driver.words)
    (album / f"{'long ' * 30}.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    driver.click("folder:0", "file:0")
    assert isinstance(driver.scene, FaultList) and "export it as JPEG" in driver.scene.faults[0]


def test_the_copy_keeps_nothing_but_the_face(home, photo):
    before = photo.read_bytes()
    put_in(Driver(painted=False), photo, "", "Gran")
    figures = list((home / "family").rglob("*.png"))
    assert len(figures) == 4 and photo.read_bytes() == before
    for figure in figures:
        assert CAMERA.encode() not in figure.read_bytes()
        assert not Image.open(figure).getexif() and not Image.open(figure).info


@pytest.mark.parametrize(
    "tools, face",
    [
        (["again"], (BLUE, RED, YELLOW, GREEN)),
        (["zoom-in"] * 4 + ["next", "down"] * 7, (RED,) * 4),
        (["again"] + ["zoom-in"] * 4 + ["next", "down"] * 7, (BLUE,) * 4),
    ],
)
def test_the_face_is_framed_with_the_buttons(photo, tools, face):
    put_in(Driver(painted=False), photo, "", "Gran", *(f"tool:{each}" for each in tools))
    assert face_of(family.members()["scarlet"].figure) == face


def test_the_face_is_framed_with_the_wheel_and_a_drag(photo):
    driver = Driver()
    drop(driver, photo)
    driver.post(pygame.MOUSEWHEEL, y=9)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(300, 400), button=1)
    driver.post(pygame.MOUSEMOTION, pos=(150, 250))
    driver.post(pygame.MOUSEBUTTONUP, pos=(150, 250), button=1)
    driver.settle()
    driver.click("done")
    assert face_of(family.members()["scarlet"].figure) == (YELLOW,) * 4


def test_a_photograph_on_a_player_of_the_cake_names_them_and_is_their_portrait(photo):
    driver = Driver(painted=False)
    driver.click("game:cake")
    put_in(driver, photo, "portrait-1", "Gran")
    driver.click("start")
    assert driver.match.lineup.names == ("Cat", "Gran")
    likeness = driver.scene.likeness(1)
    assert (face_of(likeness.picture), likeness.badge) == (QUARTERS, "players/dog.svg")


def test_a_photograph_on_a_player_of_the_pie_replaces_their_character_until_it_is_undone(home, photo):
    driver = Driver(painted=False)
    driver.click("game:pie")
    put_in(driver, photo, "portrait-1", "Gran")
    assert list(family.members()) == ["mustard"]
    driver.click("start")
    assert driver.match.lineup.names[1] == "Gran"
    driver.click("skip", "menu", "title", "game:pie", "family", "undo:mustard", "done", "start")
    assert driver.match.lineup.names[1] == "Colonel Mustard"
    assert driver.match.edition.rules.thing["mustard"].picture == "characters/mustard.svg"
    assert not list((home / "family").iterdir())
    driver.app.keeper.finish()
    driver.app.resume(unfinished_saves()[-1])
    driver.settle()
    assert face_of(driver.match.edition.rules.thing["mustard"].picture) == QUARTERS


def test_two_characters_cannot_have_one_name(photo):
    driver = Driver(painted=False)
    put_in(driver, photo, "", "Gran")
    drop(driver, photo, "character:plum")
    driver.type("gran")
    assert "done" not in driver.clickable()


def test_the_family_moves_with_the_users_folder(home, photo, monkeypatch):
    driver = Driver(painted=False)
    put_in(driver, photo, "", "Gran")
    monkeypatch.setenv("FOOTPRINT_MANOR_HOME", str(shutil.move(home, home.with_name("elsewhere"))))
    assert face_of(family.members()["scarlet"].figure) == QUARTERS


def test_a_photograph_that_cannot_be_read_is_explained(tmp_path):
    (tmp_path / "IMG_0002.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    driver = Driver(painted=False)
    drop(driver, tmp_path / "IMG_0002.HEIC")
    assert isinstance(driver.scene, FaultList) and "export it as JPEG" in driver.scene.faults[0]


def test_a_folder_that_cannot_be_written_leaves_the_framing_on_show(home, photo):
    driver = Driver(painted=False)
    drop(driver, photo)
    home.mkdir(exist_ok=True)
    (home / "family").write_text("in the way")
    driver.click("done")
    assert isinstance(driver.scene, FaultList)
    (home / "family").unlink()
    driver.click("onward", "done")
    assert list(family.members()) == ["scarlet"]
