"""The Pie Caper, by mouse."""

from collections.abc import Callable, Iterator
from math import copysign
from typing import Any

import pygame

from game.match.match import Match
from game.match.simulation import computer_lineup
from game.rules.pie.actions import Accuse, Draw, EndTurn, LetFly, Roll, TakeAim, TakePassage, Walk
from game.rules.pie.view import PieView
from game.scenes.detection.accusation import AccusationScene
from game.scenes.pie.board import PieBoardScene
from game.scenes.pie.booth import RINGS
from game.scenes.pie.contest import ContestScene, PickRivalScene, table_edge
from game.scenes.pie.dodging import FLIGHT_SECONDS
from game.scenes.pie.forfeit import ForfeitScene
from game.scenes.pie.hand import ChooseCluesScene
from game.scenes.pie.opening import PieOpeningScene
from game.scenes.pie.splat import AimScene
from game.scenes.pie.spotlight import SpotlightNotice
from game.storage.editions import load_edition
from game.ui.stage import INSTANT
from tools.tour.detection import review, try_notebook
from tools.tour.driver import Driver
from tools.tour.playing import Choose, Tour, fill_form, like_the_computer, play, screen_name, stop_target

_LATE = 6
"""Clues left."""
_BUTTONS = {Roll: "roll", TakePassage: "hatch", Draw: "deck", Accuse: "accuse", TakeAim: "throw", EndTurn: "end-turn"}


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
    elif isinstance(scene, ContestScene):
        _contest(driver, scene, choose(driver.match))
    elif isinstance(scene, PickRivalScene):
        driver.click(f"rival:{choose(driver.match).at}")
    elif isinstance(scene, ForfeitScene):
        driver.click(f"prop:{choose(driver.match).prop}")
    elif isinstance(scene, ChooseCluesScene) and scene.count == 1:
        driver.click(f"card:{choose(driver.match).clue}")
    elif isinstance(scene, ChooseCluesScene):
        driver.click(*driver.clickable("card:")[: scene.count], "confirm")
    elif isinstance(scene, PieBoardScene) and "errand" not in driver.clickable():
        action = choose(driver.match)
        driver.click(stop_target(driver.match, action.to) if isinstance(action, Walk) else _BUTTONS[type(action)])
    else:
        driver.click(next(id for id in ("open", "next", "onward", "done", "errand") if id in driver.clickable()))


def _contest(driver: Driver, scene: ContestScene, throw: LetFly) -> None:
    """Aims where the face will be for a hit, and well wide of it for a miss."""
    if throw.hit is None:
        driver.click("throw-for-us")
        return
    dodger, (left, top) = scene.bout.dodger, table_edge(driver.canvas)
    while dodger.ducked(scene.seconds + FLIGHT_SECONDS):
        driver.frame(0.1)
    x, y = dodger.face(scene.seconds + FLIGHT_SECONDS)
    x = x if throw.hit else x - copysign(3 * dodger.radius, x)
    driver.press((round((left + x) * driver.canvas.scale), round((top + y) * driver.canvas.scale)))
    driver.frame(0)
    driver.settle()


def one_wrong_guess(match: Match) -> Any:
    """Plays well, but the first to accuse gets it wrong."""
    action = like_the_computer(match)
    if isinstance(action, Accuse) and not (match.view(None).retired or match.view(None).wrong_slips):
        accusations = (each for each in match.legal(match.view(None).turn) if isinstance(each, Accuse))
        return next(each for each in accusations if each.answer != match.state.pouch)
    return action


def with_contests(match: Match) -> Any:
    """The same, but each throw is aimed by hand."""
    action = one_wrong_guess(match)
    return LetFly(match.moves_made % 3 > 0) if isinstance(action, LetFly) else action


def tour(driver: Driver) -> Tour:
    driver.click("game:pie", "add", "add", "computer-3", "option:forfeits")
    yield "setup"
    driver.click("start")
    seen = set()
    for name in play(driver, step, with_contests):
        late = f"{name}-later" if driver.match.view(None).clues_left < _LATE else name
        if isinstance(driver.scene, PieOpeningScene):
            late = f"{name}-{driver.scene.page}"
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
        elif "shelf" in driver.clickable() and driver.match.view(None).stage == "finale" and "shown" not in seen:
            seen.add("shown")
            driver.click("shelf")
            yield "shown"
            driver.click("onward")
        seen.add(late)
    yield from review(driver)
    driver.click("again", "skip")
    yield from _moments(driver)
    driver.app.stage.speed = INSTANT
    yield from _crossfire(driver)
    yield from _showdown(driver)


def take_over(driver: Driver, preset: str, players: int, until: Callable[[PieView], object]) -> None:
    """Opens a game that computers have played so far, with people in every seat."""
    kit = driver.match.kit
    edition = load_edition(kit, preset)
    match = Match.begin(kit, edition, computer_lineup(kit, edition, ["sleuth"] * players), 1)
    while not until(match.view(None)):
        match.act(match.view(None).to_act[0], like_the_computer(match))
    for seat in range(players):
        match.hand_over(seat, None)
    driver.open(match)


def _crossfire(driver: Driver) -> Tour:
    """A full table, with more than one rival in reach."""
    take_over(driver, "caper", 6, lambda view: len(view.in_reach) > 1 and not view.draws_at_once)
    while not isinstance(driver.scene, PieBoardScene):
        step(driver, like_the_computer)
    yield "crossfire"
    driver.click("throw")
    yield "pick-rival"


def _showdown(driver: Driver) -> Tour:
    """The end of a game with no scramble and no second chances."""
    take_over(driver, "quick", 3, lambda view: view.clues_left == 1)
    for name in play(driver, step, one_wrong_guess):
        yield f"quick-{name}"
        if isinstance(driver.scene, SpotlightNotice) and driver.match.view(None).retired:
            return


def _moments(driver: Driver) -> Iterator[str]:
    """The scenes that pass by themselves, caught halfway, in a game among computers."""
    driver.app.stage.speed = 1
    for seat in range(driver.match.lineup.size):
        driver.match.hand_over(seat, "sleuth")
    driver.post(pygame.WINDOWLEAVE)
    wanted = {"card-draw": 0.7, "flight": 0.3, "reveal": 0.7, "snatch": 0.4, "result": 1.6}
    while wanted and driver.match.outcome is None:
        name = screen_name(driver)
        if name in wanted:
            for _ in range(round(wanted.pop(name) / 0.05)):
                driver.frame(0.05)
            yield name
        elif "onward" in driver.clickable():
            driver.press(driver.spot("onward"))
        driver.frame(1)
