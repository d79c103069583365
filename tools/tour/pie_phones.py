"""The Pie Caper, by phone."""

from typing import Any

from game.match.match import Match
from game.rules.pie.actions import (
    Accuse,
    Draw,
    EndTurn,
    GiveUp,
    LetFly,
    Reveal,
    Roll,
    TakeAim,
    TakePassage,
    Throw,
    Walk,
)
from game.scenes.pie.showing import Picking, count_to_show
from tools.tour.driver import Driver
from tools.tour.handset import Room
from tools.tour.pie import take_over
from tools.tour.playing import Tour

_BUTTONS = {Roll: "roll", TakePassage: "passage", Draw: "draw", LetFly: "let-fly", EndTurn: "end-turn"}


def taps_for(match: Match, action: Any) -> list[str]:
    """What makes an action on a phone. That offers rooms to head for, so any other square becomes one of those."""
    view = match.view(match.actor)
    match action:
        case Walk(to):
            rooms = (*view.leads, match.edition.rules.accusation_room.id)
            heading = (f"walk:{room}" for room in rooms if view.towards.get(room) == to)
            return [f"walk:{to}" if to in view.decks else next(heading, "walk")]
        case TakeAim(rival):
            return [f"take-aim:{rival}"]
        case Throw(missile):
            return [f"missile:{missile}", "throw"]
        case GiveUp(prop):
            return [f"give-up:{prop}"]
        case Accuse(answer):
            return ["accusing", *(f"pick:{card}" for card in answer.parts), "accuse"]
        case Reveal(clue):
            hand = sorted(view.secrets.hand, key=lambda each: each != clue)
            keeping, wanted = Picking.of(len(hand), count_to_show(view))
            picks, verb = (hand[-wanted:], "keep") if keeping else (hand[:wanted], "show")
            return [f"{verb}:{picks[0]}"] if wanted == 1 else [*(f"pick:{each}" for each in picks), verb]
    return [_BUTTONS[type(action)]]


def tour(driver: Driver) -> Tour:
    """What the table shows while a phone throws."""
    driver.click("game:pie", "start", "skip")
    room = Room(driver)
    take_over(driver, "caper", 3, lambda view: view.phase == "splat")
    phones = room.join_all()
    yield "splat"
    take_over(driver, "caper", 3, lambda view: view.phase == "roll" and view.in_reach)
    yield "awaited"
    thrower = phones[driver.match.view(None).turn]
    thrower.tap("take-aim")
    yield "ready"
    thrower.tap("let-fly")
    driver.click("menu", "phones", "turn-off", "title")
