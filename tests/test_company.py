"""Typed names survive leaving set-up, and follow the players from game to game."""

import pygame
import pytest

from game.games import GAMES
from tools.tour.driver import Driver


def open_setup(driver, game):
    driver.click(f"game:{game}", *["onward"] * (game == "disguise"))


def leave(driver):
    while "back" in driver.clickable():
        driver.click("back")


def type_names(driver, *names):
    for index, name in enumerate(names):
        driver.click(f"name-{index}")
        driver.type(name)
        driver.key(pygame.K_ESCAPE)


def names_at(driver, game):
    open_setup(driver, game)
    scene = driver.scene
    names = (scene.party if game == "disguise" else scene.roster).typed
    leave(driver)
    return names


@pytest.mark.parametrize(
    ("game", "way_out"), [("cake", "back"), ("pie", "escape"), ("manor", "start"), ("disguise", "escape")]
)
def test_names_are_there_in_every_game_even_after_a_restart(game, way_out):
    driver = Driver(painted=False)
    open_setup(driver, game)
    type_names(driver, "Zoë", "Dad")
    driver.key(pygame.K_ESCAPE) if way_out == "escape" else driver.click(way_out)
    driver = Driver(painted=False)
    assert [names_at(driver, each) for each in GAMES] == [["Zoë", "Dad"]] * len(GAMES)


def test_a_party_too_big_for_a_board_is_whole_again_at_a_bigger_table():
    driver, names = Driver(painted=False), [f"Guest {letter}" for letter in "ABCDEFGH"]
    driver.click("game:disguise", "onward", "people:8")
    type_names(driver, *names)
    leave(driver)
    assert [names_at(driver, game) for game in ("cake", "cake", "pie", "disguise")] == [*[names[:6]] * 3, names]


def test_people_keep_their_pieces_and_computers_as_others_come_and_go():
    driver = Driver(painted=False)
    driver.click("game:pie", "add", "add", "computer-3")
    type_names(driver, "Ann", "Ben", "Cy")
    driver.click("back", "game:cake", "remove-0-of-3", "back", "game:pie")
    seats = [(seat.name, seat.portrait, seat.computer) for seat in driver.scene.roster.seats()]
    assert seats == [("Ben", "mustard", None), ("Cy", "white", None), ("Mr. Green", "green", "rookie")]


def test_computers_give_way_to_people_at_a_full_table():
    driver = Driver(painted=False)
    driver.click("game:pie", *["add"] * 4, *(f"computer-{seat}" for seat in range(1, 6)), "back", "game:cake", "add")
    type_names(driver, "Ann", "Ben", "Cy")
    driver.click("back", "game:pie")
    assert (driver.scene.roster.typed, len(driver.scene.roster.players)) == (["Ann", "Ben", "Cy"], 6)


def test_one_person_playing_by_themselves_sends_nobody_home():
    driver = Driver(painted=False)
    driver.click("game:cake")
    type_names(driver, "Ann", "Ben")
    driver.click("back", "game:disguise", "onward", "people:1")
    leave(driver)
    assert names_at(driver, "cake") == ["Ann", "Ben"]
