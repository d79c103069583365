"""Pencil marks, hints and the review, which every game's tour visits alike."""

from tools.tour.driver import Driver
from tools.tour.playing import Tour


def set_help(driver: Driver, level: str) -> None:
    """For the person whose move it is."""
    driver.click("menu", f"help-{driver.match.actor}:{level}", "resume")


def take_hint(driver: Driver, name: str) -> Tour:
    driver.click("hint")
    yield from read_hint(driver, name)


def read_hint(driver: Driver, name: str) -> Tour:
    yield f"{name}-nudge"
    driver.click("hint-step:1")
    yield f"{name}-facts"
    driver.click("hint-step:2")
    yield f"{name}-conclusion"
    driver.click("hint-pencil" if "hint-pencil" in driver.clickable() else "hint-done")


def try_notebook(driver: Driver) -> Tour:
    """From the board of a game with curtains, and back to it."""
    driver.click("notebook", "open")
    first, *_, last = driver.clickable("entry:")
    driver.click(first, first, last)
    if known := [each.id for each in driver.canvas.targets if each.id.startswith("entry:") and not each.on_click]:
        driver.point_at(known[0])
        driver.frame(2)
    yield "pencil-marks"
    yield from take_hint(driver, "lead")
    driver.click("done")
    set_help(driver, "manual")
    driver.click("notebook", "open")
    yield from take_hint(driver, "hint")
    driver.click("done")
    set_help(driver, "deduce")


def review(driver: Driver) -> Tour:
    """From the finale, and back to it."""
    driver.click("review")
    yield "review-deal"
    for _ in range(6):
        driver.click(*driver.clickable("next-clue"))
    yield "review-clue"
    driver.click(*driver.clickable("knew:")[:1])
    yield "review-knew"
    driver.click("done")
