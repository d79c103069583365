"""Loading, dealing and continuing a game, which the window does not wait for."""

import time
from threading import Event

import pytest

from game import built_in
from game.core.faults import BadInput
from game.match.match import Match
from game.scenes.dialogs.wait import WaitScene
from game.scenes.setup import choosing
from game.storage import autosave
from tests.support.screens import new_match
from tools.tour.driver import Driver


def wait_out(driver):
    deadline = time.monotonic() + 20
    while isinstance(driver.scene, WaitScene):
        assert time.monotonic() < deadline
        time.sleep(0.01)
        driver.settle()
    driver.settle()  # A screen that came up in the very last frame would take a click for a slip.


@pytest.fixture
def driver():
    driver = Driver(painted=False)
    driver.patient = False
    return driver


def test_the_window_goes_on_while_it_loads_and_then_shows_its_set_up(driver, monkeypatch):
    may_finish = Event()
    monkeypatch.setattr(built_in, "rules_for_setup", lambda game: may_finish.wait(20))
    driver.click("game:pie")
    assert isinstance(driver.scene, WaitScene)
    may_finish.set()
    wait_out(driver)
    assert "start" in driver.clickable()


def test_a_fault_met_while_loading_is_reported_and_leads_back_to_the_title(driver, monkeypatch):
    def spoilt(game):
        raise BadInput.one("pie.yaml", "it is empty.")

    monkeypatch.setattr(built_in, "built_in_edition", spoilt)
    monkeypatch.setattr("game.loading.built_in_edition", spoilt)
    driver.click("game:pie")
    wait_out(driver)
    assert "It is empty." in driver.words
    driver.click("onward")
    assert "game:pie" in driver.clickable()


def hold_up(monkeypatch, owner, name):
    """Makes a function wait until the event that this returns is set."""
    may_finish, function = Event(), getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: may_finish.wait(20) and function(*arguments))
    return may_finish


def test_a_slow_deal_takes_no_second_click_and_then_opens_the_game(driver, monkeypatch):
    driver.click("game:pie")
    wait_out(driver)
    may_finish = hold_up(monkeypatch, Match, "begin")
    driver.click("start")
    assert (driver.app.match, driver.clickable()) == (None, [])
    may_finish.set()
    wait_out(driver)
    driver.click("skip")
    assert "roll" in driver.clickable()


def test_a_save_that_is_slow_to_open_is_continued(driver, monkeypatch):
    driver.open(new_match("pie"))
    driver.click("skip", "roll")
    driver.app.show_title()
    driver.settle()
    may_finish = hold_up(monkeypatch, autosave, "resume")
    driver.click("continue")
    assert isinstance(driver.scene, WaitScene)
    may_finish.set()
    wait_out(driver)
    assert driver.match.moves_made == 1


def test_a_fault_met_in_a_slow_deal_is_reported_over_the_set_up(driver, monkeypatch):
    def spoilt(*arguments):
        raise BadInput.one("pie.yaml", "it is empty.")

    driver.click("game:pie")
    wait_out(driver)
    monkeypatch.setattr(Match, "begin", spoilt)
    may_finish = hold_up(monkeypatch, Match, "begin")
    driver.click("start")
    may_finish.set()
    wait_out(driver)
    assert "It is empty." in driver.words
    driver.click("onward")
    assert "start" in driver.clickable()


def test_the_hourglass_shows_only_once_the_wait_is_long_enough_to_notice():
    driver = Driver()
    driver.patient = False
    driver.app.stage.push(WaitScene(lambda: False, print))
    driver.frame(0.01)
    without = len(driver.canvas.strokes)
    driver.frame(0.05)
    assert len(driver.canvas.strokes) == without
    driver.frame(0.2)
    assert len(driver.canvas.strokes) > without


def test_the_window_goes_on_while_a_players_own_files_are_read_for_set_up(driver, monkeypatch):
    driver.click("game:pie")
    wait_out(driver)
    before, successors = driver.scene, []
    may_finish = hold_up(monkeypatch, choosing, "review_files")
    driver.app.show_setup("pie", successors.append)
    driver.settle()
    assert (driver.clickable(), successors) == ([], [])
    may_finish.set()
    wait_out(driver)
    assert successors == [driver.scene] != [before]
