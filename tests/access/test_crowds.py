"""Every game's screens, with as many players and things as a rules file may have."""

from importlib import import_module

import pytest
from msgspec.structs import replace

from game.games import GAMES, kit_for
from game.match.match import Match
from game.match.simulation import computer_lineup
from game.widgets import notebook
from tests.access.crowds import crowded_edition
from tests.access.measuring import Inspector
from tools.tour import disguise
from tools.tour.detection import review
from tools.tour.driver import Driver
from tools.tour.front import drop
from tools.tour.playing import like_the_computer, play

pytestmark = pytest.mark.access

SMALLEST_PICTURE = 56


def smallest_target(game):
    # The size of a board's spaces and pieces is up to whoever draws the map.
    return lambda id: 0 if id.startswith(("space:", "piece:", "blocked:")) else 64 if game == "cake" else 44


def full_table(game, folder):
    kit, edition = kit_for(game), crowded_edition(game, folder)
    lineup = computer_lineup(kit, edition, ["sleuth"] * edition.rules.players.most)
    people = lineup.size if game == "pie" else 2  # Only people are offered a throw.
    seats = (replace(seat, computer=None) if index < people else seat for index, seat in enumerate(lineup.seats))
    return Match.begin(kit, edition, replace(lineup, seats=tuple(seats)), 1)


def set_up(driver, game, rules_file):
    drop(driver, rules_file)
    driver.click("onward")
    if game == "disguise":
        driver.click("onward", "people:40", "sides:20")
        yield "forty-people"
        driver.click("people:21", "sides:1", *["computer-add"] * 18)
        yield "nineteen-computers"
        driver.click("people:11", "sides:11")
        yield "eleven-sides"
    elif game == "manor":
        driver.click(*["add"] * 4)
        yield "setup"
    else:
        driver.click(*["add"] * 4, "players:next", *["add"] * 6)
        yield "setup"
        driver.click("portrait-11")
        yield "portraits"
        driver.click("cancel")


def crowded_tour(driver, game, folder):
    match = full_table(game, folder)
    yield from set_up(driver, game, folder / f"crowded-{game}.yaml")
    driver.open(match)
    choose = disguise.eventful if game == "disguise" else like_the_computer
    seen = set()
    for name in play(driver, import_module(f"tools.tour.{game}").step, choose):
        yield name
        if driver.match.moves_made > 60 and "later" not in seen and "notebook" in driver.clickable():
            seen.add("later")
            yield "later"
            driver.click("notebook", "open")
            yield "notebook"
            driver.click("done")
        if name == "peek" and "accusation" not in seen and "accuse" in driver.clickable():
            driver.click("accuse")
            yield "accusation"
            driver.click("cancel")
            seen.add("accusation")
        if "menu" in driver.clickable() and not driver.match.moves_made:
            driver.click("menu")
            yield "pause"
            driver.click("resume")
    yield from review(driver)


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_meets_the_figures_with_the_most_of_everything(game, tmp_path):
    # So many captions have no room to grow.
    driver, inspector, faults = Driver(painted=False), Inspector(growth=False), {}
    for screen in crowded_tour(driver, game, tmp_path):
        if screen not in faults:
            faults[screen] = inspector.faults(driver, smallest_target(game))
    assert {"pause", "review-deal"} <= set(faults)
    report = [f"{screen}: {fault}" for screen, found in faults.items() for fault in found]
    assert not report, "\n".join(report)


@pytest.mark.parametrize("game", ["cake", "pie"])
def test_the_fullest_notebook_keeps_its_pictures_large(game, tmp_path, monkeypatch):
    sizes, driver = [], Driver(painted=False)
    monkeypatch.setattr(notebook, "subject_picture", lambda canvas, subject, area, opacity: sizes.append(area.w))
    driver.open(full_table(game, tmp_path))
    driver.click(*driver.clickable("skip"), "notebook", "open")
    assert len(sizes) >= 32
    assert min(sizes) >= SMALLEST_PICTURE


def test_twenty_sides_can_be_seated_and_one_on_a_later_page_handed_to_the_computer(tmp_path):
    crowded_edition("disguise", tmp_path)
    driver = Driver(painted=False)
    drop(driver, tmp_path / "crowded-disguise.yaml")
    driver.click("onward", "onward", "people:14", "sides:14", *["computer-add"] * 6, "start")
    assert [bool(seat.computer) for seat in driver.match.lineup.seats] == [False] * 14 + [True] * 6
    while "menu" not in driver.clickable():
        disguise.step(driver, like_the_computer)
    driver.click("menu", "seats:next", "seat-13:sleuth")
    assert driver.match.lineup.seats[13].computer == "sleuth"
