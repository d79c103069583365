"""The game by mouse: whole games, its pace, and the notebook."""

import threading
from collections import Counter

import pytest

from game.rules.manor.actions import Accuse, Answer, Suggest
from game.rules.manor.reasoning import counting
from game.scenes.manor.form import SuggestScene
from game.scenes.manor.marks import Cell
from game.scenes.table.curtain import Curtain
from tests.manor.rigging import CAT_HAS_THE_ROPE, played
from tests.support.screens import caught_up, new_match
from tools.tour.driver import Driver
from tools.tour.manor import one_wrong_guess, step
from tools.tour.playing import like_the_computer, play_out

pytestmark = pytest.mark.mouse


def at_the_table(match, **options):
    driver = Driver(painted=False, **options)
    driver.open(match)
    return driver


@pytest.mark.parametrize(("people", "computers", "preset"), [(2, 0, "classic"), (1, 2, "brisk"), (3, 1, "parlour")])
def test_a_game_is_played_from_the_opening_to_the_confession(people, computers, preset):
    driver = at_the_table(new_match("manor", people, computers, preset=preset))
    screens = play_out(driver, step, one_wrong_guess)
    assert screens[0] == "opening" and screens[-3:] == ["envelope", "confession", "finale"]
    assert ("curtain" in screens) == (people > 1)


def test_set_up_offers_brisk_and_record_and_a_game_starts_in_two_clicks():
    driver = Driver(painted=False)
    driver.click("game:manor", "start")
    assert driver.match.edition.options == driver.match.edition.rules.presets["brisk"].options
    assert [driver.match.help(seat) for seat in (0, 1)] == ["record", "record"]


def test_an_ordinary_brisk_turn_costs_at_most_seven_clicks_and_one_curtain():
    driver, costs = at_the_table(new_match("manor", 4, preset="brisk")), {}
    match, press = driver.match, driver.press

    def counted(pixel):
        clicks, curtains = costs.get(turn := match.state.turns_taken, (0, 0))
        costs[turn] = clicks + 1, curtains + isinstance(driver.scene, Curtain)
        press(pixel)

    driver.press = counted
    while not isinstance(like_the_computer(match), Accuse):
        step(driver, like_the_computer)
    ordinary = [costs[turn] for turn in range(4, match.state.turns_taken)]
    assert len(ordinary) > 6 and max(ordinary) == (7, 1) and max(curtains for _, curtains in ordinary) == 1


def test_choosing_with_the_notebook_and_seeing_the_answer_share_one_curtain():
    driver = at_the_table(caught_up(new_match("manor", 3, preset="parlour", show_for_me=True)))
    driver.click("skip", "in-private", "open", *(f"pick:{card}" for card in ("plum", "rope", "hall")), "confirm")
    assert driver.app.stage.shows_secret and "So it is not in the envelope." in driver.words
    driver.click("end-turn")
    assert "sounds/march.ogg" in driver.audio.heard and driver.match.state.turn == 1


@pytest.mark.parametrize("preset", ["brisk", "classic"])
def test_three_computer_turns_take_under_ten_seconds(preset):
    driver, frames = at_the_table(new_match("manor", 0, 4, preset=preset, seed=4), speed="normal"), Counter()
    driver.press(driver.spot("skip"))
    while (
        (turn := driver.match.state.turns_taken) < 10
        and not driver.match.view(None).retired
        and not driver.match.outcome
    ):
        frames[turn] += 1
        driver.frame(1 / 30)
    rounds = [sum(frames[first + each] for each in range(3)) / 30 for first in range(turn - 2)]
    assert len(driver.match.view(None).record) >= 3 and max(rounds) < 10, rounds


def open_notebook(level="record"):
    match = caught_up(played(*CAT_HAS_THE_ROPE))
    match.set_help(0, level)
    driver = at_the_table(match)
    assert isinstance(driver.scene, SuggestScene)
    driver.click("cancel", "notebook", "open")
    return driver


def test_clicking_an_entry_lights_its_cells_and_clicking_a_cell_lights_its_entries():
    driver = open_notebook()
    driver.click("entry:2")
    assert driver.scene.lit_cells == {Cell(card, 2) for card in ("scarlet", "rope", "hall")}
    driver.click("cell:kitchen@1")
    assert driver.scene.lit_entries == {1} and "Player 2 showed you the Kitchen in entry 1." in driver.words


def test_pencil_marks_go_round_and_a_tick_crosses_off_its_line():
    driver = open_notebook()
    for mark in "cross", "tick":
        driver.click("cell:rope@2")
        assert driver.match.marks(0) == {"rope@2": mark} and driver.scene.lit_entries == {2}
    driver.click("accuse", "entry:rope")
    assert "Careful! You crossed out: Rope" in driver.words


def test_deduce_says_why_and_shows_the_odds():
    assert "odds" not in open_notebook().clickable()
    driver = open_notebook("deduce")
    driver.click("cell:rope@2", "odds")
    assert any(words.endswith("so Player 3 has the rope.") for words in driver.words) and "20%" in driver.words


def test_the_counting_is_never_done_on_the_thread_that_draws(monkeypatch):
    threads, begin = set(), counting.Deals.__init__

    def watched(*arguments):
        threads.add(threading.current_thread())
        begin(*arguments)

    monkeypatch.setattr(counting.Deals, "__init__", watched)
    counting.tally.cache_clear()
    driver = open_notebook("deduce")
    driver.click("cell:rope@2", "odds", "hint", "hint-done", "accuse", "cancel")
    driver.match.hand_over(0, "master")
    driver.settle()
    assert threads and threading.main_thread() not in threads


def test_a_game_resumed_before_the_answer_was_seen_offers_it_again():
    match = played(*CAT_HAS_THE_ROPE)
    match.act(0, Suggest(Answer("green", "knife", "hall")))
    driver = at_the_table(match)
    driver.click("open", "card:green")
    driver = at_the_table(type(match)(match.kit, match.record))
    driver.click("open")
    assert "Player 3 shows you this" in driver.words
