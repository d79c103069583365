"""The cold cases, by mouse."""

from collections.abc import Iterator
from datetime import date, timedelta
from unittest.mock import patch

from game.rules.manor.cold.hints import Nudge
from game.rules.manor.cold.shelf import CASEBOOK, from_casebook, of_the_day
from game.scenes.alone.who import NAMELESS
from game.scenes.manor.alone import dates
from game.scenes.manor.alone.progress import Desk, Score
from game.scenes.manor.alone.solving import SolvingScene
from game.scenes.manor.alone.work import Work
from tools.tour.driver import Driver
from tools.tour.playing import Tour

SUNDAY = date(2027, 5, 23)


def work_on_show(driver: Driver) -> Work:
    assert isinstance(driver.scene, SolvingScene)
    return driver.scene.work


def clicks_for(work: Work, nudge: Nudge) -> list[str]:
    if (seat := work.sheet.face_for(nudge)) is not None:
        return [f"holder:{seat}:0"]
    verb, *keys = nudge.move.split() or ["accuse"]
    if verb in ("tick", "cross"):
        return [f"cell:{key}" for key in keys for _ in range(1 + (verb == "cross"))]
    return ["undo" if verb == "rub" else verb]


def solve(driver: Driver) -> Iterator[str]:
    """By hand, and with no hint asked for. Yields the kind of each move before it is made."""
    work = work_on_show(driver)
    while not work.is_solved:
        nudge = work.hints.next_from(work.pencil)
        yield nudge.move.partition(" ")[0] or "accuse"
        driver.click(*clicks_for(work, nudge))


def tour(driver: Driver) -> Tour:
    desk = Desk(driver.app, NAMELESS)
    with patch.object(dates, "today", lambda: SUNDAY):
        driver.click("alone", "pastime:casebook")
        yield "casebook-new"
        driver.click("open")
        yield "teaching"
        driver.click("onward")
        yield from (f"lesson-{kind}" for kind in solve(driver))
        driver.click("onward")
        yield "first-case"
        yield from _first_chapter(driver, desk)
        for back in 1, 2, 3, 5, 9:
            desk.close_file(of_the_day(SUNDAY - timedelta(back)), Score(back % 2, back % 3 // 2))
        yield from _today(driver)
        for number in CASEBOOK[:-1]:
            desk.close_file(from_casebook(number), Score(number % 3 // 2, number % 4 // 3))
        yield from _last_case(driver)
        yield "hub"
        driver.click("pastime:endless")
        yield "endless"
        driver.click("lesson:4", "onward")
        yield "lesson-squeeze"


def _first_chapter(driver: Driver, desk: Desk) -> Tour:
    for number in range(3, 11):
        desk.close_file(from_casebook(number), Score(number % 3 // 2, number % 4 // 3))
    list(solve(driver))
    yield "first-solved"
    driver.click("another")
    yield "straight-on"
    list(solve(driver))
    driver.click("done")
    yield "chapter-closed"
    driver.click("onward", "back")


def _today(driver: Driver) -> Tour:
    driver.click("pastime:today")
    yield "today"
    driver.click("open", "onward", "skip", "entry:2")
    yield "entry"
    driver.click("hint")
    yield "hint"
    for kind in solve(driver):
        if kind in ("refute", "accuse"):
            yield kind
    driver.click("copy")
    yield "solved"
    driver.click("done")
    yield "today-solved"
    driver.click("back")


def _last_case(driver: Driver) -> Tour:
    driver.click("pastime:casebook")
    yield "casebook"
    driver.click("open")
    yield "last-case"
    work = work_on_show(driver)
    while not work.answer:
        work.make(work.hints.next_from(work.pencil).move)
    driver.rest_pointer()
    driver.click("accuse", "done")
    while "back" not in driver.clickable():
        yield "epilogue"
        driver.click("onward")
    driver.click("back")
