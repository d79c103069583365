from functools import cache
from unittest.mock import patch

import pygame
import pytest

from game.rules.disguise import actions as act
from game.rules.disguise import generator
from game.rules.disguise.state import DisguiseDeal
from game.scenes.disguise.factsheet.deal import DealScene
from game.scenes.disguise.factsheet.giving import GivingScene
from game.scenes.disguise.factsheet.red_filter import RedFilterScene
from game.scenes.disguise.parlour.scene import ParlourScene
from game.scenes.table.curtain import Curtain
from tests.disguise.tables import RULES, cards_with, cards_without, do, start, until, wrong
from tests.support.privacy import (
    first_difference,
    plant_on_the_easel_path,
    plant_secrets_in_the_public_cache,
    public_record,
    twin,
)
from tools.disguise.proof import mystery_for
from tools.tour.disguise import fill_in, step
from tools.tour.driver import Driver

pytestmark = pytest.mark.privacy

TEAMS = 2, 1
HATLESS = {0: "plum", 1: "brunette", 2: "peach"}, {0: "scarlet", 1: "peach", 2: "brunette"}


@cache
def deals():
    """One tape, but other murders, cards and identities. The first side has one M card to give, or three."""
    one = start(TEAMS).state.mystery
    with patch.object(generator, "stage_tape", return_value=one.tape):
        other = mystery_for(RULES, RULES.case["blue-2"], 5)
    assert one.tape == other.tape and one.solution != other.solution
    piles = []
    for mystery, held in (one, 1), (other, 3):
        marked = [card.id for card in mystery.cards if "M" in card.tags]
        rest = [card.id for card in mystery.cards if "M" not in card.tags]
        piles.append((*marked[:held], *rest, *marked[held:]))
    return [DisguiseDeal(*each) for each in zip((one, other), HATLESS, piles, strict=True)]


def choose(match):
    """A question each, a draw, a card handed over and a wrong accusation."""
    state = match.state
    match state.phase:
        case "ask":
            return act.Ask(state.opponents[0].index, "trait:hat")
        case "turn":
            return act.Request(0, "M") if state.turn else act.Draw()
        case "decide":
            return wrong(match) if state.turn else act.EndTurn()
    return match.legal(match.actor)[-1]


def play_a_round(driver):
    while not (driver.match.state.out and isinstance(driver.scene, ParlourScene)):
        step(driver, choose)
    driver.click("seat:1", "open", "tab:disguises", "tab:rivals", "done", "record", "back", "history", "done")
    for target in "seat:0", "pile", "factsheet":
        driver.point_at(target)


def records(play):
    return [public_record(twin(start(TEAMS), deal), play) for deal in deals()]


def test_public_frames_and_sounds_do_not_depend_on_murders_cards_or_identities():
    one, other = records(play_a_round)
    assert first_difference(one, other) is None
    assert one.count(("secret",)) == 6
    assert {("sound", "sounds/wrong.ogg"), ("sound", "sounds/card-slide.ogg")} <= set(one)


def test_nor_do_they_in_a_party_with_an_answer_a_wrong_unmasking_and_a_hint():
    def play(driver):
        driver.click("onward", "open", "done", "open", "done", "watch")
        while not isinstance(driver.scene, ParlourScene):
            step(driver, choose)
        driver.click("interrogate", "question:trait:hat", "ask", "answer:no")
        driver.click("unmask", "pick:white", "confirm", "onward", "pass", "draw", "open", "hint", "hint:tape")
        driver.click("hint-done", "end-turn", "onward", "history")

    one, other = (public_record(twin(start(TEAMS, preset="party"), deal), play) for deal in deals())
    assert first_difference(one, other) is None


def test_a_planted_identity_is_caught(monkeypatch):
    draw = ParlourScene.draw

    def leaky(scene, canvas):
        draw(scene, canvas)
        name = scene.host.match.view(0).sheet.identities[0]
        canvas.fill(canvas.bounds.cut_left(2)[0].cut_top(2)[0], f"#0000{20 * len(name):02x}")

    monkeypatch.setattr(ParlourScene, "draw", leaky)
    assert first_difference(*records(lambda driver: None))[1][0] == "frame"


def opened(match):
    driver = Driver((640, 360))
    driver.open(match)
    return driver


def resumed():
    driver = Driver((640, 360))
    driver.click("continue")
    assert not driver.app.stage.shows_secret
    return driver


def test_a_giver_with_one_card_still_gets_the_curtain_and_two_clicks():
    match = until(start(top=(*cards_without("M")[:5], cards_with("M")[0])), "turn")
    for card in match.view(0).sheet.hand:
        match.see(0, f"card:{card}")
    driver = opened(match)
    driver.click("request", "request:1:M")
    assert "Only B may look" in driver.words
    driver.click("open")
    assert isinstance(driver.scene, GivingScene) and len(driver.scene.owed) == 1
    driver.click("give")
    assert "Only A may look" in driver.words
    driver.click("open", "end-turn")
    assert match.state.turn == 1


def test_a_game_left_during_the_deal_resumes_with_the_identities_not_yet_seen():
    opened(start()).click("onward", "open", "done", "open")
    driver = resumed()
    driver.click("onward")
    assert "Only B may look" in driver.words
    driver.click("open")
    assert isinstance(driver.scene, DealScene)


def test_a_game_left_after_a_draw_resumes_with_the_card_still_new():
    driver = opened(until(start(), "turn"))
    driver.click("factsheet", "open", "done", "draw")
    driver = resumed()
    driver.click("open")
    assert driver.words.count("New!") == 1


def test_a_game_left_before_the_red_filter_resumes_with_it():
    match = until(start(), "decide")
    opened(do(match, wrong(match)))
    driver = resumed()
    assert "Only A may look" in driver.words
    driver.click("open")
    assert isinstance(driver.scene, RedFilterScene)


def test_a_filter_that_was_dropped_and_called_off_is_offered_again_before_the_verdict():
    match = until(start(), "decide")
    driver = opened(match)
    driver.click("open", "done", "accuse", "open")
    fill_in(driver, wrong(match).murders)
    driver.click("confirm")
    assert isinstance(driver.scene, RedFilterScene)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.settle()
    driver.click("back", "open")
    assert isinstance(driver.scene, RedFilterScene)
    driver.click("done")
    assert "A was wrong" in driver.words


def test_losing_focus_drops_the_factsheet_and_a_picker_over_it():
    driver = opened(until(start(), "ask"))
    driver.click("seat:1", "open", "slot:0:room")
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.frame(0)
    assert isinstance(driver.scene, Curtain)
    assert not driver.app.stage.shows_secret


def test_a_secret_drawn_only_when_there_is_an_easel_is_caught(monkeypatch):
    plant_on_the_easel_path(monkeypatch, ParlourScene, lambda match: str(match.view(0).sheet.identities))
    assert first_difference(*records(lambda driver: driver.click("onward", "open", "done")))[1][0] == "frame"


def test_secret_pictures_in_the_public_cache_are_caught(monkeypatch):
    plant_secrets_in_the_public_cache(monkeypatch)
    assert first_difference(*records(lambda driver: driver.click("onward", "open", "done")))[1][0] == "kept"
