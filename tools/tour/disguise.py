"""Murder in Disguise, by mouse."""

from collections.abc import Sequence
from typing import Any

import pygame

from game.match.match import Match
from game.rules.disguise import actions as act
from game.rules.disguise.murders import PARTS, Murder
from game.scenes.disguise.ending.denouement import DenouementScene
from game.scenes.disguise.ending.shadow_play import ShadowPlay
from game.scenes.disguise.factsheet.form import FormScene
from game.scenes.disguise.factsheet.giving import GivingScene
from game.scenes.disguise.factsheet.red_filter import RedFilterScene
from game.scenes.disguise.factsheet.scene import FactsheetScene
from game.scenes.disguise.parlour.interrogation import InterrogationScene
from game.scenes.disguise.parlour.lesson import LessonScene
from game.scenes.disguise.parlour.menus import GivingUpScene, ReplayScene, RequestScene
from game.scenes.disguise.parlour.opening import OpeningScene
from game.scenes.disguise.parlour.practice import PracticeScene
from game.scenes.disguise.parlour.scene import ParlourScene
from game.scenes.disguise.parlour.unmasking import RevealScene, UnmaskingScene
from game.scenes.disguise.tape.player import TapePlayer
from tools.tour.detection import read_hint, review, set_help, take_hint
from tools.tour.driver import Driver
from tools.tour.playing import Choose, Tour, like_the_computer, play

_BUTTONS: dict[type, str] = {
    act.FinishWatching: "watch",
    act.Ask: "interrogate",
    act.AskAloud: "interrogate",
    act.Request: "request",
    act.Give: "give",
    act.Draw: "draw",
    act.Replay: "replay",
    act.Pass: "pass",
    act.Accuse: "accuse",
    act.EndTurn: "end-turn",
    act.Unmask: "unmask",
    act.PlayOn: "play-on",
}
_LONG_NAME = "Wolfeschlegelsteinhaus{:02}"


def step(driver: Driver, choose: Choose) -> None:
    scene = driver.scene
    if isinstance(scene, ParlourScene) or (isinstance(scene, FactsheetScene) and scene.may_end_turn):
        driver.click(_button_for(choose(driver.match)))
    elif isinstance(scene, FactsheetScene) and scene.may_accuse and isinstance(choose(driver.match), act.Accuse):
        driver.click("accuse")
    elif isinstance(scene, GivingUpScene):
        driver.click("give-up")
    elif isinstance(scene, TapePlayer):
        driver.click("skip", "skip-yes")
    elif isinstance(scene, DenouementScene):
        driver.click("result")
    elif isinstance(scene, InterrogationScene):
        _interrogate(driver, scene, choose(driver.match))
    elif isinstance(scene, RequestScene):
        action = choose(driver.match)
        _leaf_to(driver, "sides", f"request:{action.seat}:{action.letter}")
    elif isinstance(scene, ReplayScene):
        driver.click(f"scene:{choose(driver.match).scene}")
    elif isinstance(scene, GivingScene):
        _leaf_to(driver, "cards", f"card:{choose(driver.match).card}")
        driver.click("give")
    elif isinstance(scene, FormScene):
        fill_in(driver, choose(driver.match).murders)
        driver.click("confirm")
    elif isinstance(scene, RedFilterScene) and not scene.read:
        drag_filter(driver, len(scene.solution) - 1)
    elif isinstance(scene, UnmaskingScene):
        action = choose(driver.match)
        driver.click(f"person:{action.person}", f"pick:{action.suspect}", "confirm")
    else:
        driver.click(next(id for id in ("open", "onward", "done") if id in driver.clickable()))


def _button_for(action: act.DisguiseAction) -> str:
    if isinstance(action, act.Take):
        return f"take:{action.place}"
    return f"answer:{action.reply}" if isinstance(action, act.Answer) else _BUTTONS[type(action)]


def fill_in(driver: Driver, murders: Sequence[Murder]) -> None:
    lesson = driver.match.view(None).lesson
    given = lesson.murder if lesson else None
    for line, murder in enumerate(sorted(murders, key=lambda each: each != given)):
        for part in PARTS if murder != given else ():
            driver.click(f"slot:{line}:{part}", f"pick:{murder.part(part)}")


def drag_filter(driver: Driver, to_line: int) -> None:
    """From where it is parked, a line above the first."""
    (x, first), (_, second) = driver.spot("line:0"), driver.spot("line:1")
    start, end = (x, 2 * first - second), driver.spot(f"line:{to_line}")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
    driver.post(pygame.MOUSEMOTION, pos=end)
    driver.post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
    driver.settle()


def _interrogate(driver: Driver, scene: InterrogationScene, action: act.Ask | act.AskAloud) -> None:
    driver.click(f"person:{action.person}")
    if isinstance(action, act.AskAloud):
        driver.click("tab:aloud")
        driver.type(action.text)
    else:
        number = next(each.scene for each in scene.view.questions if each.id == action.question)
        driver.click("tab:looks" if number is None else f"tab:{number}")
        _leaf_to(driver, "questions", f"question:{action.question}")
    driver.click("ask")


def _leaf_to(driver: Driver, pager: str, id: str) -> None:
    while id not in driver.clickable():
        driver.click(f"{pager}:next")
    driver.click(id)


def in_a_hurry(match: Match, *, turns: int, slips: int = 0) -> Any:
    """Plays like the computer for `turns`, and then as one who has peeked. The first `slips` sides to unmask fail."""
    state = match.state
    if state.phase == "decide" and state.turns_taken >= turns:
        return act.Accuse(state.mystery.solution)
    if state.phase == "unmask":
        first, last = state.masked[0].index, state.masked[-1].index
        slip = sum(not (guess.right or guess.for_a_card) for guess in state.guesses) < slips and first != last
        return act.Unmask(first, state.identities[last if slip else first])
    return like_the_computer(match)


def eventful(match: Match) -> Any:
    """Makes every kind of move early on, so that a short game shows every screen."""
    state, legal = match.state, match.legal(match.state.turn)
    if (
        state.phase == "turn"
        and state.turns_taken == 1
        and not any(isinstance(move.action, act.Replay) for move in match.record.moves)
    ):
        return act.Replay(match.state.shown[0])
    if state.phase == "ask" and state.turns_taken and not state.guesses and match.edition.options.unmasking:
        person = state.opponents[0].index
        return act.Unmask(person, state.identities[person])
    if state.phase in ("turn", "request") and state.turns_taken in (2, 3):
        return next((each for each in legal if isinstance(each, act.Request)), act.Pass())
    if state.phase == "decide" and state.turns_taken == 3 and len(state.sides) > 2:
        return next(each for each in legal if isinstance(each, act.Accuse))
    return in_a_hurry(match, turns=len(state.sides) + 3, slips=1)


def _browse_factsheet(driver: Driver) -> Tour:
    driver.click("factsheet", "open", "tab:facts", "mark:murderer:plum", *["mark:victim:rose"] * 2)
    if pins := driver.clickable("pin:"):
        driver.click(pins[0])
        yield "pin"
        driver.click(driver.clickable("pick:")[0])
    driver.click("slot:1:victim", "pick:rose", "spread")
    yield "factsheet-spread"
    driver.click("spread", *driver.clickable("of-scene:")[:1], "letter:")
    for tab in driver.clickable("tab:"):
        driver.click(tab)
        if tab == "tab:notes":
            driver.type("Plum had the rope in the hall")
            driver.click("new-line", "write:peacock", "word:not", "word:with", "write:gun", "new-line")
        elif tab == "tab:rivals":
            driver.click(*driver.clickable("identity:")[:3] * 2)
        yield f"factsheet-{tab.removeprefix('tab:')}"
    driver.click("done")


def try_help(driver: Driver) -> Tour:
    driver.click("factsheet", "open", "tab:facts")
    for kind in "cards", "tape":
        driver.click("hint")
        yield "hint-choice"
        driver.click(f"hint:{kind}")
        yield from read_hint(driver, f"hint-{kind}")
    driver.click("done")
    yield "hint-told"
    driver.click("onward")
    set_help(driver, "deduce")
    driver.click("factsheet", "open", "tab:facts")
    driver.click(*driver.clickable("mark:")[:1], *driver.clickable("mark:")[-1:] * 2)
    if known := [each.id for each in driver.canvas.targets if each.id.startswith("mark:") and not each.on_click]:
        driver.point_at(known[-1])
        driver.frame(2)
    yield "deduced"
    yield from take_hint(driver, "lead")
    if driver.clickable("tab:rivals"):
        driver.click("tab:rivals")
        yield "deduced-rivals"
    driver.click("done")
    set_help(driver, "manual")


def _practise(driver: Driver) -> Tour:
    yield "lesson-offered"
    driver.click("practise")
    scene = driver.scene
    assert isinstance(scene, PracticeScene)
    yield "practice"
    driver.click("question:pointed")
    while questions := driver.clickable("question:"):
        driver.click(questions[0])
        yield f"practice-{len(scene.possible)}-left"
    driver.click(*driver.clickable("pick:"))
    yield "practice-done"
    driver.click("onward")


def _watch_denouement(driver: Driver, scene: DenouementScene) -> Tour:
    """Part of the first murder, and the end of the unmasking."""
    starts = [take.start for take in scene.film.takes]
    play_at = next(index for index, take in enumerate(scene.film.takes) if isinstance(take.shot, ShadowPlay))
    search, _, shadows, confession = starts[play_at - 2 : play_at + 2]
    curtain_call = starts[-1]
    stops = {
        "flashback": search - 0.4,
        "search": search + 1,
        "shadows": shadows + 1.3,
        "confession": confession + 1,
        "masks-off": curtain_call - 0.5,
        "curtain-call": curtain_call + 0.5,
    }
    for name, time in stops.items():
        while scene.time < time:
            driver.frame(time - scene.time + 0.001)
        driver.click("pause")
        yield f"denouement-{name}"
        driver.click("pause")


def _game(driver: Driver) -> Tour:
    browsed = False
    for name in play(driver, step, eventful):
        scene = driver.scene
        if isinstance(scene, LessonScene):
            name += f"-{scene.step // 4}" if scene.steps[scene.step].marks else ""
        elif isinstance(scene, RedFilterScene) and scene.read:
            name += "-read"
        elif isinstance(scene, RevealScene) and scene.guess.for_a_card:
            name += "-for-a-card"
        yield name
        if isinstance(scene, DenouementScene):
            yield from _watch_denouement(driver, scene)
        if isinstance(scene, OpeningScene):
            driver.frame(scene.reel.seconds)
            yield "opening-over"
        if isinstance(scene, InterrogationScene) and "tab:aloud" in driver.clickable():
            driver.click("tab:aloud")
            yield "make-one-up"
        if isinstance(scene, ParlourScene) and scene.view.suspense and "end-turn" in driver.clickable():
            driver.click("end-turn")
            yield "giving-up"
            driver.click("back")
        if name == "parlour-turn" and not browsed and driver.match.state.turns_taken >= len(driver.match.state.sides):
            browsed = True
            yield from _browse_factsheet(driver)
            yield from try_help(driver)
            if "record" in driver.clickable():
                driver.click("record")
                yield "record"
                driver.click("back")
            yield "parlour-later"
    driver.click("explain")
    yield "explanation"
    driver.click("result")
    yield from review(driver)


def tour(driver: Driver) -> Tour:
    driver.click("game:disguise")
    yield "casebook"
    driver.click("suspects", "suspect:peacock")
    yield "dossiers"
    driver.click("back", "onward")
    yield "guests"
    driver.click("start")
    yield from (f"intro-{name}" for name in _game(driver))

    driver.click("casebook")
    yield "casebook-solved"
    driver.click("case:green-1", "people:9")
    yield "party-guests"
    driver.click("people:3", "computer-add", "preset:party", "start")
    yield from _practise(driver)
    yield from _game(driver)

    driver.click("casebook", "case:red-5", "people:20", "sides:9", "preset:relaxed", "option:own_answers", "name-0")
    for number in range(20):
        driver.type(_LONG_NAME.format(number))
        driver.key(pygame.K_RETURN)
    driver.click("team-15")
    yield "crowd-guests"
    driver.click("start")
    yield from (f"crowd-{name}" for name in _game(driver))
    driver.click("title")
