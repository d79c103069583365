"""The Manor Murder, by mouse."""

from collections.abc import Iterator
from typing import Any

import pygame

from game.match.match import Match
from game.rules.manor.actions import Accuse, EndTurn, Roll, Show, Stay, Suggest, TakePassage, Walk
from game.scenes.detection.accusation import AccusationScene
from game.scenes.manor.board import ManorBoardScene
from game.scenes.manor.form import SuggestScene
from game.scenes.manor.question import QuestionScene
from game.scenes.manor.tasks import ShowingScene, SuggestingScene
from tools.tour.detection import review, set_help, take_hint
from tools.tour.driver import Driver
from tools.tour.playing import Choose, Tour, fill_form, like_the_computer, play, stop_target

_BUTTONS = {Roll: "roll", TakePassage: "hatch", Stay: "stay", Suggest: "suggest", Accuse: "accuse", EndTurn: "end-turn"}


def step(driver: Driver, choose: Choose) -> None:
    scene, clickable = driver.scene, driver.clickable()
    if isinstance(scene, AccusationScene):
        fill_form(driver, choose(driver.match).cards)
        driver.click("confirm")
    elif isinstance(scene, SuggestScene | SuggestingScene):
        if isinstance(action := choose(driver.match), Suggest):
            driver.click(*(f"pick:{card}" for card in action.cards if card != scene.room), "confirm")
        else:
            driver.click("cancel")
    elif isinstance(scene, ShowingScene):
        driver.click(f"card:{choose(driver.match).card}")
    elif "end-turn" in clickable or (isinstance(scene, ManorBoardScene) and "errand" not in clickable):
        action = choose(driver.match)
        driver.click(stop_target(driver.match, action.to) if isinstance(action, Walk) else _BUTTONS[type(action)])
    else:
        driver.click(next(id for id in ("open", "next", "onward", "done", "errand") if id in clickable))


def taps_for(match: Match, action: Any) -> list[str]:
    """What makes an action on a phone. That offers rooms to head for, so any other square becomes one of those."""
    view = match.view(None)
    match action:
        case Walk(to):
            rooms = match.edition.rules.kinds[2]
            heading = (room for room in rooms if view.towards.get(room) == to)
            return [f"walk:{to}" if to in rooms else next((f"walk:{room}" for room in heading), "walk")]
        case Suggest(cards):
            return [*(f"pick:{card}" for card in cards[: 2 if match.edition.options.walking else 3]), "suggest"]
        case Accuse(cards):
            return ["accusing", *(f"pick:{card}" for card in cards), "accuse"]
        case Show(card):
            return [f"show:{card}"]
    return ["passage" if action == TakePassage() else _BUTTONS[type(action)]]


def one_wrong_guess(match: Match) -> Any:
    """Plays well, but the first to accuse gets it wrong."""
    action = like_the_computer(match)
    if isinstance(action, Accuse) and not match.view(None).retired:
        return Accuse(
            action.cards._replace(room=next(room for room in match.edition.rules.kinds[2] if room != action.cards.room))
        )
    return action


def tour(driver: Driver) -> Tour:
    driver.click("game:manor", "add", "add", "computer-3")
    yield "setup"
    driver.click("start")
    for page in "storm", "found", "sealed":
        yield f"opening-{page}"
        step(driver, like_the_computer)
    seen = set()
    for name in play(driver, step, one_wrong_guess):
        late = f"{name}-later" if len(driver.match.view(None).record) > 10 else name
        yield late
        if late == "manor-board-roll-later" and late not in seen:
            yield from _try_notebook(driver)
        elif late == "suggest-later" and late not in seen:
            driver.click("in-private", "open", "pick:plum")
            yield "suggesting"
        seen.add(late)
    yield from review(driver)
    driver.click("review")
    driver.click(*driver.clickable("missed:")[:1])
    yield "review-missed"
    driver.click("done", "title", "game:manor", "preset:parlour", "add", "add", "start", "skip")
    for name in play(driver, step):
        yield f"parlour-{name}"
        if len(driver.match.view(None).record) > 2:
            break
    yield from _moment(driver)


def _try_notebook(driver: Driver) -> Tour:
    driver.click("notebook", "open")
    yield "notebook"
    driver.click(driver.clickable("entry:")[-1])
    yield "notebook-entry"
    yield from take_hint(driver, "hint")
    driver.click("done")
    set_help(driver, "deduce")
    driver.click("notebook", "open", "odds")
    notes = driver.match.detective.findings(driver.match.view(driver.match.actor))
    driver.click(f"cell:{max(notes, key=lambda finding: len(finding.argument.facts)).key}")
    yield "notebook-why"
    driver.click("done")


def _moment(driver: Driver) -> Iterator[str]:
    """The suggestion, which passes by itself, caught near its end."""
    while not isinstance(driver.scene, SuggestScene):
        step(driver, like_the_computer)
    action = like_the_computer(driver.match)
    driver.click(*(f"pick:{card}" for card in action.cards))
    driver.press(driver.spot("confirm"))
    driver.post(pygame.WINDOWLEAVE)
    while not (isinstance(driver.scene, QuestionScene) and driver.app.stage.lingering):
        driver.frame(0.05)
    yield "question"
