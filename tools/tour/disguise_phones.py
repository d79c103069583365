"""Murder in Disguise, by phone."""

from collections.abc import Mapping
from typing import Any

from game.match.match import Match
from game.rules.disguise import actions as act
from game.rules.disguise.murders import PARTS
from game.scenes.disguise.ending.denouement import DenouementScene
from game.scenes.disguise.parlour.announcements import CheckingScene
from game.scenes.disguise.tape.screening import Screening
from tools.tour.driver import Driver
from tools.tour.playing import Choose

_BUTTONS: dict[type, str] = {act.Draw: "draw", act.Pass: "pass", act.PlayOn: "play-on"}


def taps_for(match: Match, action: Any) -> list[str]:
    """The most that an action takes: a form often starts with the right rival or topic."""
    view = match.view(None)
    in_turn = view.phase == "turn"
    match action:
        case act.FinishWatching():
            return ["open:skip", "skip-yes"]
        case act.Ask(person, id):
            scene = next(each.scene for each in view.questions if each.id == id)
            topic = [] if scene is None else [f"topic:{scene}"]
            return [*["open:ask"] * in_turn, f"person:{person}", *topic, f"question:{id}", "ask"]
        case act.AskAloud(person):
            return [*["open:ask"] * in_turn, f"person:{person}", "topic:aloud", "ask-aloud"]
        case act.Answer(reply):
            return [f"answer:{reply}", *["insist"] * _belies_the_dossier(match, reply)]
        case act.Request(seat, letter):
            return [*["open:request"] * in_turn, f"request:{seat}:{letter}"]
        case act.Give(card):
            return [f"give:{card}"]
        case act.Take(place):
            return [f"take:{place}"]
        case act.Replay(scene):
            return ["open:replay", f"replay:{scene}"]
        case act.EndTurn():
            return [*["open:give-up"] * bool(view.suspense), "end-turn"]
        case act.Unmask(person, suspect):
            opening = ["unmasking"] * (view.phase != "unmask")
            return [*opening, f"person:{person}", f"suspect:{person}:{suspect}", "unmask"]
        case act.Accuse(murders):
            given = view.lesson.murder if view.lesson else None
            lines = enumerate(sorted(murders, key=lambda each: each != given))
            picks = (f"draft:{n}:{part}:{each.part(part)}" for n, each in lines if each != given for part in PARTS)
            return ["open:accuse", *picks, "accuse"]
    return [_BUTTONS[type(action)]]


def _belies_the_dossier(match: Match, reply: str) -> bool:
    asking = match.view(None).asking
    if not asking.question or asking.question.scene is not None:
        return False
    fits = match.view(asking.asked.seat).sheet.identities[asking.asked.index] in asking.question.fits
    return reply == ("no" if fits else "yes")


def name_to_act(match: Match) -> str:
    """Whose phone the next move is made on."""
    view = match.view(None)
    if view.asking:
        return str(view.asking.asked.name)
    if view.phase == "ask":
        return str(view.asker.name)
    return str(next(person.name for person in view.people if person.seat == match.actor))


def step(driver: Driver, phones: Mapping[str, Any], choose: Choose) -> list[str]:
    """Lets a film run out, or makes the next few taps, and returns them. `phones` are by name."""
    scene, match, anyone = driver.scene, driver.match, next(iter(phones.values()))
    if isinstance(scene, DenouementScene) or (isinstance(scene, Screening) and scene.playing):
        driver.frame(600)
        driver.settle()
        return []
    if isinstance(scene, CheckingScene):
        phone = next(each for each in phones.values() if any(id.startswith("slide:") for id in each.offers))
        taps = [*["slide"] * match.view(None).case.murders, "seen"]
    elif any(id.startswith("onward:") for id in anyone.offers):
        phone, taps = anyone, ["onward"]
    else:
        phone, taps = phones[name_to_act(match)], taps_for(match, choose(match))
    phone.tap(*taps)
    return taps
