"""The Pie Caper, by mouse."""

from collections.abc import Iterator
from typing import Any

import pygame

from game.match.match import Match
from game.rules.pie.actions import Accuse, Draw, EndTurn, Roll, TakePassage, Walk
from game.scenes.detection.accusation import AccusationScene
from game.scenes.pie.board import PieBoardScene
from game.scenes.pie.booth import RINGS
from game.scenes.pie.forfeit import ForfeitScene
from game.scenes.pie.hand import ChooseCluesScene
from game.scenes.pie.splat import AimScene
from tools.tour.detection import review, try_notebook
from tools.tour.driver import Driver
from tools.tour.playing import Choose, Tour, fill_form, like_the_computer, play, screen_name

_BUTTONS = {Roll: "roll", TakePassage: "hatch", Draw: "deck", Accuse: "accuse", EndTurn: "end-turn"}


def step(driver: Driver, choose: Choose) -> None:
    scene = driver.scene
    if isinstance(scene, AccusationScene):
        fill_form(driver, choose(driver.match).answer.parts)
        driver.click("confirm")
    elif isinstance(scene, AimScene):
        throw = choose(driver.match)
        face = next(target.area for target in driver.canvas.targets if target.id == "victim").inset(RINGS)
        x, y = face.at(0.2 + 0.006 * throw.x, 0.2 + 0.006 * throw.y)
        driver.click(f"missile:{throw.missile}")
        driver.press((round(x * driver.canvas.scale), round(y * driver.canvas.scale)))
        driver.settle()
    elif isinstance(scene, ForfeitScene):
        driver.click(f"prop:{choose(driver.match).prop}")
    elif isinstance(scene, ChooseCluesScene) and scene.count == 1:
        driver.click(f"card:{choose(driver.match).clue}")
    elif isinstance(scene, ChooseCluesScene):
        driver.click(*driver.clickable("card:")[: scene.count], "confirm")
    elif isinstance(scene, PieBoardScene) and "errand" not in driver.clickable():
        action = choose(driver.match)
        if isinstance(action, Walk):
            is_room = driver.match.edition.board.space[action.to].kind == "room"
            driver.click(f"{'room' if is_room else 'space'}:{action.to}")
        else:
            driver.click(_BUTTONS[type(action)])
    else:
        driver.click(next(id for id in ("open", "onward", "done", "errand") if id in driver.clickable()))


def one_wrong_guess(match: Match) -> Any:
    """Plays well, but the first to accuse gets it wrong."""
    action = like_the_computer(match)
    if isinstance(action, Accuse) and not match.view(None).retired:
        accusations = (each for each in match.legal(match.view(None).turn) if isinstance(each, Accuse))
        return next(each for each in accusations if each.answer != match.state.pouch)
    return action


def tour(driver: Driver) -> Tour:
    driver.click("game:pie", "add", "add", "computer-3", "option:forfeits")
    yield "setup"
    driver.click("start")
    seen = set()
    for number, name in enumerate(play(driver, step, one_wrong_guess)):
        late = f"{name}-later" if number > 150 else name
        yield late
        if late == "pie-board-walk" and late not in seen:
            driver.point_at(driver.clickable("room:")[-1])
            yield "route"
            driver.click("zoom-in", "zoom-in")
            yield "zoomed"
            driver.click("zoom-out", "zoom-out")
        elif late == "pie-board-roll-later" and late not in seen:
            driver.click("notebook", "open")
            yield "hand"
            driver.click("done")
            yield from try_notebook(driver)
        seen.add(late)
    yield from review(driver)
    driver.click("again")
    yield from _moments(driver)


def _moments(driver: Driver) -> Iterator[str]:
    """The scenes that pass by themselves, caught halfway, in a game among computers."""
    driver.app.stage.speed = 1
    for seat in range(driver.match.lineup.size):
        driver.match.hand_over(seat, "sleuth")
    driver.post(pygame.WINDOWLEAVE)
    wanted = {"card-draw": 0.7, "flight": 0.3, "reveal": 0.7, "snatch": 0.4}
    while wanted and driver.match.outcome is None:
        name = screen_name(driver)
        if name in wanted:
            for _ in range(round(wanted.pop(name) / 0.05)):
                driver.frame(0.05)
            yield name
        elif "onward" in driver.clickable():
            driver.press(driver.spot("onward"))
        driver.frame(1)
