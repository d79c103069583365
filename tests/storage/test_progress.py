"""Solved cases have a file of their own."""

import json

import pytest

from game.rules.disguise.actions import Accuse
from game.storage import progress
from game.storage.progress import load_progress
from game.storage.settings import load_settings
from tests.support.screens import new_match
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer


@pytest.fixture
def released_settings(home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "music": 0.25, "solved_cases": ["blue-1", "red-2"]}))


def solved_in_the_casebook():
    driver = Driver(painted=False)
    driver.click("game:disguise")
    return driver.words.count("Solved")


def test_cases_that_the_settings_held_are_moved_once(released_settings):
    assert [solved_in_the_casebook() for _ in range(2)] == [2, 2]
    assert load_progress().solved_cases == ["blue-1", "red-2"]
    assert (load_settings().solved_cases, load_settings().music) == ([], 0.25)


def test_they_stay_in_the_settings_if_their_own_file_cannot_be_written(released_settings, monkeypatch):
    def refuse(*_):
        raise OSError("full")

    monkeypatch.setattr(progress, "update_json", refuse)
    assert solved_in_the_casebook() == 2
    assert load_settings().solved_cases == ["blue-1", "red-2"]


@pytest.mark.parametrize(("solver", "solved"), [(0, ["blue-1"]), (1, [])])
def test_a_case_counts_as_the_match_finishes_if_a_person_solved_it(solver, solved):
    driver = Driver(painted=False)
    driver.app.play(new_match("disguise", 1, 1, case="blue-1"))
    match = driver.match
    while (match.state.phase, match.actor) != ("decide", solver):
        match.act(match.actor, like_the_computer(match))
    match.act(solver, Accuse(match.state.mystery.solution))
    driver.app.keeper.finish()
    assert load_progress().solved_cases == driver.app.solved_cases == solved
