"""The Play alone screen."""

import dataclasses
from copy import deepcopy

import pygame
import pytest
from msgspec import Struct

from game.core.contract import Outcome
from game.core.seats import Lineup, Seat
from game.games import GAMES
from game.scenes.alone.ladder import Ladder
from game.scenes.alone.offers import Pastime, alone_in
from game.scenes.cake import alone as cake
from game.storage.people import Ledger
from game.storage.results import Tally, record_result
from game.storage.settings import Setup, load_settings
from tools.tour import cake as cake_tour
from tools.tour.driver import Driver
from tools.tour.playing import play_out


class Count(Struct, frozen=True):
    times: int = 0


COUNTS = Ledger("counts.json", Count)


@pytest.fixture
def counting(monkeypatch):
    pastime = Pastime(
        "count",
        "Counting",
        "Click, and it goes up.",
        lambda canvas, area: None,
        lambda host, name: f"{host.people.page(COUNTS, name).times} so far",
        lambda host, name: host.people.change(COUNTS, name, lambda page: Count(page.times + 1)),
    )
    monkeypatch.setattr(cake, "ALONE", dataclasses.replace(cake.ALONE, pastimes=[pastime], ledgers=[COUNTS]))


def hub():
    driver = Driver(painted=False)
    driver.click("alone")
    return driver


def give_name(driver, name):
    driver.click("who")
    driver.type(name)
    driver.key(pygame.K_RETURN)


@pytest.mark.parametrize("game", GAMES)
def test_any_game_is_one_more_click_and_leaves_the_familys_set_up_alone(game):
    driver = hub()
    driver.app.settings.setups[game] = Setup((Seat("Mia"), Seat("Dad")), "classic", rules_file="./gone.yaml")
    before = deepcopy(driver.app.settings.setups)
    driver.click(f"game:{game}")
    you, *rivals = driver.match.lineup.seats
    assert (driver.match.kit.id, you.name, you.computer) == (game, "Detective", None)
    assert tuple(each.computer for each in rivals) == alone_in(game).rivals[0]
    assert driver.match.lineup.first == 0
    assert driver.app.settings.setups == before


def test_rivals_follow_a_persons_results():
    offer = alone_in("manor")
    tallies = Tally(0, 0), Tally(1, 1), Tally(3, 1), Tally(40, 0), Tally(40, 40)
    assert [Ladder().rung("manor", each, 5) for each in tallies] == [0, 1, 0, 0, 4]
    record_result("manor", Lineup((Seat("Ann", "plum"),)), Outcome((0,), 9, 0))
    driver = hub()
    give_name(driver, "ann")
    driver.click("game:manor")
    you, *rivals = driver.match.lineup.seats
    assert (you.name, you.portrait, tuple(each.computer for each in rivals)) == ("Ann", "plum", offer.rivals[1])


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_may_ask_for_the_sharpest_rivals_and_is_remembered(game):
    driver, tables = hub(), alone_in(game).rivals
    assert not driver.clickable("gentler:")
    driver.click(*[f"sharper:{game}"] * (len(tables) - 1))
    assert f"sharper:{game}" not in driver.clickable() and driver.clickable("gentler:") == [f"gentler:{game}"]
    driver = hub()
    driver.click(f"game:{game}")
    assert tuple(each.computer for each in driver.match.lineup.seats[1:]) == tables[-1]


def test_results_go_on_from_the_table_that_was_asked_for():
    ladder = Ladder().moved_to("manor", Tally(40, 40), 2)
    assert [ladder.rung("manor", each, 5) for each in (Tally(40, 40), Tally(41, 41), Tally(42, 40))] == [2, 3, 1]


def test_somebody_alone_picks_which_card_to_show():
    driver = hub()
    driver.click("game:manor")
    assert not driver.match.edition.options.show_for_me


def test_a_name_is_remembered_and_takes_what_was_done_without_one(counting):
    driver = hub()
    driver.click("pastime:count", "pastime:count")
    give_name(driver, "  Ann  Lee ")
    assert load_settings().playing_alone == "Ann Lee"
    assert {"Ann Lee", "2 so far"} <= set(hub().words)
    give_name(driver, "Ben")
    assert "0 so far" in driver.words
    driver.click("who", "person:1")
    assert {"Ann Lee", "2 so far"} <= set(driver.words)


def test_the_hub_takes_up_what_another_window_has_done(counting):
    one, other = hub(), hub()
    other.click("pastime:count")
    one.click("back", "alone")
    assert "1 so far" in one.words


def test_playing_again_brings_the_rivals_that_wins_have_earned_and_the_way_out_is_the_shelf():
    driver = hub()
    driver.click("game:cake")
    play_out(driver, cake_tour.step)
    for _ in range(5):
        record_result("cake", driver.match.lineup, Outcome((0,), 9, 0))
    driver.click("again")
    assert tuple(each.computer for each in driver.match.lineup.seats[1:]) == alone_in("cake").rivals[-1]
    play_out(driver, cake_tour.step)
    driver.click("alone")
    assert driver.clickable("pastime:")
