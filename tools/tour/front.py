"""The screens that belong to no game."""

from unittest.mock import patch

import pygame

from game.core.contract import Outcome
from game.core.seats import Lineup, Seat
from game.scenes.front.safety_net import SafetyNet
from game.storage import file_manager
from game.storage.autosave import saves_folder
from game.storage.paths import ASSETS, MAPS, user_folder
from game.storage.results import record_result
from tools.tour.driver import Driver
from tools.tour.playing import Tour


def drop(driver: Driver, file: object, on: str = "") -> None:
    driver.post(pygame.DROPFILE, file=str(file), pos=driver.spot(on) if on else (0, 0))
    driver.settle()


def _record_some_games() -> None:
    lineup = Lineup(tuple(map(Seat, ("Mia", "Dad", "Wolfeschlegelsteinhausen", "Gran", "Owl", "Sam"))))
    for game, winners in ("cake", (0, 0, 0, 1, 3)), ("pie", (1, 0, 2, 1)):
        for winner in winners:
            record_result(game, lineup, Outcome((winner,), 30, 0))


def tour(driver: Driver) -> Tour:
    yield "title"
    driver.click("settings")
    yield "settings"
    driver.click("done", "results")
    yield "results-empty"
    driver.click("done")
    _record_some_games()
    driver.click("results")
    yield "results"
    driver.click("done")
    with patch.object(driver.app.settings, "coaching", True):
        driver.click("game:cake")
    yield "setup-newcomer"
    driver.click("files")
    with patch.object(file_manager, "open_folder"):
        driver.click("make")
    yield "own-copy"
    driver.click("onward")
    with patch.object(file_manager, "open_folder"):
        driver.click("share")
    yield "shared"
    driver.click("onward", "rules:0", "map:1")
    yield "house-and-rules"
    driver.click("done")
    yield "setup-cottage"
    driver.click("start")
    yield "cottage"
    SafetyNet(driver.app, driver.app.frame).catch(RuntimeError())
    driver.settle()
    yield "mishap"
    driver.click("title", "game:disguise")
    yield "casebook"
    driver.click("files")
    yield "house-rules"
    driver.click("done", "back", "game:pie", "start", "skip", "menu")
    with patch.object(file_manager, "open_file"):
        driver.click("sheets")
    yield "sheets-ready"
    driver.click("onward", "title")
    yield "title-continue"
    (saves_folder() / "cake-from-the-future.json").write_text('{"format": 99}')
    driver.click("saves")
    yield "saved-games"
    driver.click("done")
    faulty = user_folder() / "my-house.tmx"
    faulty.write_text((MAPS / "cake-mansion.tmx").read_text("utf-8").replace('gid="83"', 'gid="82"'), "utf-8")
    drop(driver, faulty)
    yield "faults"
    driver.click("onward")
    # The tours that follow expect the usual house.
    _forget_setups(driver)
    yield from _put_somebody_in(driver)
    _forget_setups(driver)


def _forget_setups(driver: Driver) -> None:
    driver.app.settings.setups.clear()
    driver.app.settings_changed()


def _put_somebody_in(driver: Driver) -> Tour:
    photograph = user_folder() / "lion.png"
    pygame.image.save(pygame.image.load_sized_svg(ASSETS / "players/lion.svg", (800, 800)), photograph)
    driver.click("game:pie", "family")
    drop(driver, photograph, "character:green")
    driver.post(pygame.TEXTINPUT, text="Gran")
    yield "framing"
    driver.click("done")
    yield "family"
    driver.click("undo:green", "done", "back")
