"""The screens that belong to no game."""

from game.scenes.notice import FaultList
from tools.tour.driver import Driver
from tools.tour.playing import Tour


def tour(driver: Driver) -> Tour:
    yield "title"
    driver.click("settings")
    yield "settings"
    driver.click("done", "game:cake", "start", "menu", "title")
    yield "title-continue"
    fault = "my-house.tmx, object 31 (study): the room 'study' has no yellow space. Put one inside it."
    driver.app.stage.push(FaultList("This game cannot be played", [fault] * 5))
    driver.settle()
    yield "faults"
    driver.click("onward")
