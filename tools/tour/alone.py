"""Play alone."""

from game.core.contract import Outcome
from game.core.seats import Lineup, Seat
from game.storage.results import record_result
from tools.tour.driver import Driver
from tools.tour.playing import Tour


def tour(driver: Driver) -> Tour:
    driver.click("alone")
    yield "newcomer"
    lineup = Lineup((Seat("Wolfeschlegelsteinhausen", "owl"), Seat("Mia", "fox")))
    for game, winner in ("cake", 0), ("cake", 0), ("pie", 1), ("manor", 0):
        record_result(game, lineup, Outcome((winner,), 30, 0))
    driver.click("back", "alone", "who")
    yield "who"
    driver.click("person:1")
    yield "regular"
    driver.click("game:manor")
    yield "against-computers"
