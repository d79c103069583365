"""Play alone."""

from functools import partial

import pygame

from game.core.contract import Outcome
from game.core.seats import Lineup, Seat
from game.storage.results import record_result
from tools.tour.disguise import in_a_hurry, step
from tools.tour.driver import Driver
from tools.tour.playing import Tour, play


def tour(driver: Driver) -> Tour:
    driver.click("alone")
    yield "newcomer"
    lineup = Lineup((Seat("Wolfeschlegelsteinhausen", "owl"), Seat("Mia", "fox")))
    for game, winner in ("cake", 0), ("cake", 0), ("pie", 1), ("manor", 0):
        record_result(game, lineup, Outcome((winner,), 30, 0))
    driver.click("back", "alone", "who")
    yield "who"
    driver.click("person:1")
    driver.click("sharper:manor", "sharper:disguise", "sharper:disguise")
    yield "regular"
    driver.click("game:manor")
    yield "against-computers"
    driver.app.show_title()
    driver.settle()
    yield from _against_par(driver)


def _against_par(driver: Driver) -> Tour:
    driver.click("game:disguise", "case:blue-2", "people:1")
    yield "par-guests"
    driver.click("guide", "next")
    yield "par-guide"
    driver.click("next")
    yield "par-guide-stars"
    driver.key(pygame.K_ESCAPE)
    driver.click("back", "back", "alone", "pastime:par", "case:blue-2")
    yield from (f"par-{name}" for name in play(driver, step, partial(in_a_hurry, turns=6)))
    driver.click("review")
    yield "par-review"
    driver.key(pygame.K_ESCAPE)
    driver.click("casebook")
    yield "par-casebook"
    driver.click("back")
    yield "with-stars"
