import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.case_code import case_code, read_case_code
from tools.tour.cake import step
from tools.tour.driver import Driver
from tools.tour.playing import play_out

CASES = ["cake", "blue-1", "blue-3", "red-6"]


@given(st.sampled_from(CASES), st.integers(-(10**15), 10**15))
def test_a_code_reads_back(case, seed):
    assert read_case_code(case_code(case, seed), CASES) == (case, seed)


def test_a_code_is_short_and_reads_as_people_write_it():
    code = case_code("cake", 2**28)
    assert code.startswith("CAKE-G000-00") and len(code) == 13
    assert read_case_code(" " + code.lower().replace("-", " ").replace("0", "o") + "\n", CASES) == ("cake", 2**28)


@pytest.mark.parametrize("typed", ["", "CAKE", "CAKE-1", "CAKE-??", case_code("pie", 5), case_code("cake", 77)[:-1]])
def test_what_is_no_code_is_refused(typed):
    assert read_case_code(typed, CASES) is None


@pytest.mark.mouse
@pytest.mark.parametrize("game", ["cake", "pie"])
def test_the_code_is_behind_a_warning_and_deals_the_same_mystery(game):
    driver = Driver(seed=41)
    driver.click(f"game:{game}", "start")
    driver.click(*driver.clickable("skip"), "menu", "case-code")
    code, deal = driver.app.case_code(), driver.match.record.deal
    assert code not in driver.words
    driver.click("show")
    assert code in driver.words

    driver.click("done", "title", f"game:{game}", "add", "case-code")
    driver.type(code[:-2])
    assert "use" not in driver.clickable()
    driver.type(code[-2:])
    driver.click("use", "start")
    assert driver.match.record.deal == deal


@pytest.mark.mouse
def test_a_result_is_counted_once_for_each_person_and_kept():
    driver = Driver()
    driver.click("game:cake", "computer-1", "start")
    play_out(driver, step)
    assert driver.app.case_code() in driver.words
    won = int(0 in driver.match.outcome.winners)
    driver.match.mark(0, "water", "no")

    next_day = Driver()
    next_day.click("results")
    assert {"Cat", f"Won {won} of 1"} <= set(next_day.words)
    assert "Dog" not in next_day.words
