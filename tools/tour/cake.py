"""The Missing Cake, by mouse."""

from typing import Any

from game.core.seats import Lineup, Seat
from game.match.match import Match
from game.rules.cake.actions import Accuse, EndTurn, Look, Roll, Walk
from game.rules.cake.kit import KIT
from game.scenes.cake.board import CakeBoardScene
from game.scenes.cake.peek import PeekScene
from game.scenes.cake.riddle_book import RiddleScene
from game.scenes.detection.accusation import AccusationScene
from game.storage.editions import load_edition
from tools.tour.detection import review, set_help, take_hint
from tools.tour.driver import Driver
from tools.tour.playing import Choose, Tour, fill_form, like_the_computer, play


def step(driver: Driver, choose: Choose) -> None:
    scene = driver.scene
    if isinstance(scene, AccusationScene):
        if isinstance(action := choose(driver.match), Accuse):
            fill_form(driver, action.answer.parts)
        driver.click("confirm" if isinstance(action, Accuse) else "cancel")
    elif isinstance(scene, CakeBoardScene) or (isinstance(scene, PeekScene | RiddleScene) and scene.own_turn):
        match choose(driver.match):
            case Roll():
                driver.click("roll")
            case Look(piece):
                driver.click(f"piece:{piece}")
            case Walk(character, to):
                assert isinstance(scene, CakeBoardScene)
                if scene.house.walker != character:
                    driver.click(f"piece:{character}")
                driver.click(f"space:{to}")
            case Accuse():
                driver.click("accuse")
            case EndTurn():
                driver.click("end-turn")
    else:
        driver.click(next(id for id in ("open", "onward", "done") if id in driver.clickable()))


def one_wrong_guess(match: Match) -> Any:
    """Plays well, but for a wild accusation by the first player to have seen four clues."""
    view = match.view(match.actor)
    if view.phase == "decide" and len(view.sheet.seen) == 4 and not match.state.wrong_answers:
        return next(Accuse(answer) for answer in view.sheet.answers if answer != match.state.deal.answer)
    return like_the_computer(match)


def _try_notebook(driver: Driver) -> Tour:
    driver.click("notebook", "open")
    first, *_, last = driver.clickable("entry:")
    driver.click(first, first, last)
    yield "pencil-marks"
    driver.click("hint")
    yield "lead"
    driver.click("hint-done", "done")
    set_help(driver, "manual")
    driver.click("notebook", "open")
    yield from take_hint(driver, "hint")
    driver.click("done")
    set_help(driver, "deduce")


def _begin(driver: Driver, preset: str) -> None:
    seats = Seat("Mia", "cat"), Seat("Dad", "dog")
    driver.open(Match.begin(KIT, load_edition(KIT, preset), Lineup(seats), 2))


def _riddles(driver: Driver) -> Tour:
    _begin(driver, "riddles")
    hinted = False
    for name in play(driver, step):
        yield f"riddles-{name}"
        if isinstance(driver.scene, RiddleScene) and len(driver.scene.found) > 6 and not hinted:
            hinted = True
            for _ in range(2):
                driver.click("hint", "hint-tell-me", "hint-pencil")
            yield "riddles-marked"
            driver.click("hint")
            yield "riddles-hint"
            driver.click("hint-tell-me")
            yield "riddles-hint-told"
            driver.click("hint-pencil")
    yield from (f"riddles-{name}" for name in review(driver))
    driver.click("title")


def _puppy(driver: Driver) -> Tour:
    _begin(driver, "together-hard")
    for name in play(driver, step):
        yield f"puppy-{name}{'-robbed' if driver.match.view(None).lost else ''}"
    driver.click("title")


def tour(driver: Driver) -> Tour:
    driver.click("game:cake")
    yield "setup"
    driver.click("add", "add", "computer-3", "name-0")
    driver.type("Zoë")
    driver.click("portrait-1")
    yield "portraits"
    driver.click("portrait:panda", "first:0", "preset:classic", "start")
    for turns, name in enumerate(play(driver, step, one_wrong_guess)):
        yield name
        if name == "cake-board-walk" and turns > 20:
            walker = driver.clickable("piece:")[0]
            driver.click(walker)
            driver.point_at(driver.clickable("space:")[-1])
            yield "route"
            driver.click(walker)
            if blocked := driver.clickable("blocked:"):
                driver.click(blocked[0])
                yield "in-the-way"
        elif isinstance(driver.scene, PeekScene) and driver.scene.solved:
            yield "peek-solved"
            driver.click("hint")
            yield "lead-solved"
            driver.click("hint-done")
        elif name == "cake-board-roll" and 45 < turns < 52:
            driver.click("notebook", "open")
            yield "notebook"
            driver.click("done", "history")
            yield "history"
            driver.click("done", "menu")
            yield "pause"
            driver.click("resume")
            yield from _try_notebook(driver)
    yield from review(driver)

    driver.click("title", "game:cake", "preset:family", "option:together", "add", "add")
    yield "setup-full"
    driver.click("start")
    yield from (f"together-{name}" for name in play(driver, step, one_wrong_guess))
    driver.click("title")
    yield from _riddles(driver)
    yield from _puppy(driver)
