"""Settings, the roll of honour, the list of faults, and set-up's watch on the user's own files."""

import os

import pygame
import pytest

from game.core.contract import Outcome
from game.core.faults import Fault
from game.core.seats import Lineup, Seat
from game.scenes.dialogs.fault_list import FaultList
from game.scenes.setup.scene import SetupScene
from game.storage import file_manager
from game.storage.results import record_result
from game.storage.settings import load_settings
from game.widgets.portrait import animal
from tools.tour.driver import Driver

pytestmark = pytest.mark.mouse


@pytest.fixture
def maker(monkeypatch):
    """At set-up with a fresh copy chosen, and the copy's folder."""
    opened = []
    monkeypatch.setattr(file_manager, "open_folder", opened.append)
    driver = Driver(painted=False)
    driver.click("game:cake", "files", "make", "onward", "done")
    return driver, opened[0]


def save_with(driver, file, old, new):
    text, saved = file.read_text("utf-8"), file.stat().st_mtime
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")
    os.utime(file, (saved + 5, saved + 5))
    for _ in range(2):
        driver.frame(2)
    driver.settle()


def test_each_setting_is_changed_by_its_tile_and_kept():
    driver = Driver(painted=False)
    changes = {"voice": 0, "effects": 0.25, "music": 1, "text_scale": 1.25, "reduced_motion": True, "speed": "fast"}
    driver.click("settings", *(f"{key}:{value}" for key, value in changes.items()))
    assert {key: getattr(load_settings(), key) for key in changes} == changes


def test_the_podium_holds_only_winners_and_a_tie_shares_a_step():
    lineup = Lineup(tuple(map(Seat, ("Sam", "Dad", "Mia"))))
    record_result("cake", lineup, Outcome((1, 2), 9, 0))
    driver = Driver(painted=False)
    driver.click("results")
    assert [(each.name, each.rank) for each in driver.scene.champions] == [("Dad", 0), ("Mia", 0)]
    assert len(set(driver.scene.faces.values())) == 3


def test_the_roll_of_honour_shows_the_picture_taken_at_set_up():
    driver = Driver(painted=False)
    driver.click("game:cake", "portrait-0", "portrait:panda", "name-0")
    driver.type("Mia")
    driver.click("start", "menu", "title")
    record_result("pie", Lineup((Seat("mia"),)), Outcome((0,), 9, 0))
    driver.click("results")
    assert driver.scene.faces == {"mia": animal("panda")}


def test_the_roll_of_honour_keeps_the_picture_of_someone_in_no_set_up(home):
    home.mkdir(exist_ok=True)
    (home / "results.json").write_text('{"format": 1, "people": {"Gran": {"cake": {"played": 2, "won": 1}}}}')
    record_result("cake", Lineup((Seat("gran", "panda"),)), Outcome((0,), 9, 0))
    record_result("disguise", Lineup((Seat("Team Fox", "fox", members=("Gran", "Bo")),)), Outcome((0,), 9, 0))
    driver = Driver(painted=False)
    driver.click("results")
    assert driver.scene.faces == {"Gran": animal("panda"), "Bo": animal("fox")}
    assert "Won 2 of 3" in driver.words


def test_enter_goes_on_to_the_next_persons_name_and_escape_does_not():
    driver = Driver(painted=False)
    driver.click("game:cake", "add", "computer-1", "name-0")
    for name in "Ann", "Bo":
        driver.type(name)
        driver.key(pygame.K_RETURN)
    driver.click("name-0")
    driver.key(pygame.K_ESCAPE)
    driver.type("x")
    assert [player.name.text for player in driver.scene.roster.players] == ["Ann", "", "Bo"]


def test_another_computer_takes_the_level_of_the_last():
    driver = Driver(painted=False)
    driver.click("game:cake", "computer-1", "level-1", "level-1", "add", "computer-2")
    assert [player.computer for player in driver.scene.roster.players] == [None, "master", "master"]


def test_each_page_of_faults_names_its_file_once():
    driver = Driver(painted=False)
    faults = [Fault("mine/a.tmx", f"object {id}", "it is amiss.") for id in (1, 2)] + [Fault("b.yaml", "", "no.")]
    driver.app.stage.push(FaultList("Faults", faults))
    driver.settle()
    assert [words for words in driver.words if "a.tmx" in words or "b.yaml" in words] == ["a.tmx"]
    assert {"Object 1", "Object 2", "It is amiss."} <= set(driver.words)
    driver.click("faults:next")
    assert {"b.yaml", "No."} <= set(driver.words) and "a.tmx" not in driver.words


@pytest.mark.parametrize("added", [1, 4])
def test_set_up_shows_presets_as_soon_as_they_are_saved(maker, added):
    driver, folder = maker
    code, before = driver.scene.code, len(driver.clickable("preset:"))
    presets = "".join(f"  p{n}: {{name: Expert, about: Hard., minutes: 10, options: {{}}}}\n" for n in range(added))
    save_with(driver, folder / "my-rules-1.yaml", "presets:\n", f"presets:\n{presets}")
    assert len(driver.clickable("preset:")) == before + added and driver.scene.code is code
    assert not [writing.text for writing in driver.canvas.writings if writing.cut_off]


def test_a_faulty_map_is_blamed_by_name_and_its_list_goes_once_it_is_mended(maker):
    driver, folder = maker
    house = folder / "my-house-1.tmx"
    save_with(driver, house, 'name="patio"', 'name="yard"')
    assert "my-house-1.tmx is set aside until it is mended" in driver.words
    save_with(driver, house, 'name="yard"', 'name="garden"')
    driver.click("onward")
    assert "Yours needs mending" in driver.words
    save_with(driver, house, 'name="garden"', 'name="yard"')
    assert isinstance(driver.scene, FaultList)
    save_with(driver, house, 'name="yard"', 'name="patio"')
    assert isinstance(driver.scene, SetupScene) and "My rules 1" in driver.words
