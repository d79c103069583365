"""A party, by mouse: set-up, the lesson, answers, hints, and how many curtains it all takes."""

from collections import Counter

import pytest

from game.rules.disguise import actions as act
from game.rules.disguise import events as ev
from game.scenes.disguise.factsheet.giving import GivingScene
from game.scenes.disguise.parlour.scene import ParlourScene
from game.scenes.disguise.setup.guest_list import GuestList
from game.scenes.table.curtain import Curtain
from tests.disguise.tables import RULES, cards_with, cards_without, do, question, right, slip, start, until
from tools.tour.detection import read_hint
from tools.tour.disguise import step
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer, play

pytestmark = pytest.mark.mouse

SUSPECTS = {each.name for each in RULES.cast.suspects}


def at_the_table(match):
    driver = Driver(painted=False)
    driver.open(match)
    while not isinstance(driver.scene, ParlourScene):
        driver.click(next(id for id in ("open", "onward", "done") if id in driver.clickable()))
    return driver


@pytest.mark.parametrize("preset", ["party", "classic"])
def test_with_nine_guests_a_round_costs_a_side_one_curtain_beside_the_cards_that_it_gives(preset):
    driver = Driver(painted=False)
    driver.click("game:disguise", "case:blue-2", "people:9", f"preset:{preset}", "start")
    match, curtains, gifts, opened = driver.match, Counter(), 0, None
    for _ in play(driver, step, like_the_computer):
        if opened and isinstance(driver.scene, GivingScene):
            gifts += 1
        elif opened:
            curtains[opened] += 1
        when = "deal" if not match.moves_made else (match.state.round_number, bool(match.state.suspense))
        opened = (when, driver.scene.name) if isinstance(driver.scene, Curtain) else None
    assert set(curtains.values()) == {1} and len(curtains) > 2 * match.lineup.size
    assert gifts == sum(isinstance(each, ev.HandedOver) for each in match.log)
    assert any(isinstance(each, ev.Forfeited) for each in match.log) == (preset == "party")
    assert len({each.asker for each in match.view(None).interrogations}) == 9


def test_a_card_that_comes_back_gets_its_curtain_like_any_other():
    card = cards_with("W")[0]
    match = until(start((1, 1), top=(*cards_without("W")[:5], card)), "turn")
    do(match, act.Request(1, "W"), act.Give(card), act.EndTurn())
    driver = at_the_table(match)
    driver.click("factsheet", "open", "done", "request", "request:0:W", "open", "give")
    assert "Only B may look" in driver.words
    driver.click("open")
    assert "Back again" in driver.words


def test_party_is_offered_first_from_four_people_unless_the_host_has_picked():
    driver = Driver(painted=False)
    driver.click("game:disguise", "case:blue-2")
    for people, first in (3, "classic"), (4, "party"), (2, "classic"), (9, "party"):
        driver.click(f"people:{people}")
        assert (driver.clickable("preset:")[0], driver.scene.setup().preset) == (f"preset:{first}", first)
    driver.click("preset:relaxed", "people:2", "people:5")
    assert driver.scene.setup().preset == "relaxed"


def test_only_the_rival_that_made_up_the_numbers_leaves_when_guests_arrive():
    party = GuestList(RULES, ())
    party.invite(1)
    remembered = GuestList(RULES, party.seats())
    party.computers.append("master")
    for each in party, remembered:
        each.invite(9)
    assert (party.computers, remembered.computers) == (["master"], [])


def test_the_lesson_is_offered_before_a_full_case_until_it_has_been_taken():
    driver = Driver(painted=False)
    driver.open(start(case="blue-1"))
    assert "practise" not in driver.clickable()
    driver.open(start())
    driver.click("practise", "question:pointed")
    assert any("may decline" in words for words in driver.words)
    driver.click("pick:mustard")
    assert any(words.startswith("Wrong!") for words in driver.words)
    while questions := driver.clickable("question:"):
        driver.click(questions[-1])
    driver.click(*driver.clickable("pick:"))
    assert any(words.startswith("Caught!") for words in driver.words)
    driver.click("onward")
    assert isinstance(driver.scene, Curtain)
    driver.open(start())
    assert "practise" not in driver.clickable()


def test_all_ten_dossiers_are_on_show_to_make_up_a_question_and_to_answer_one():
    driver = at_the_table(until(start(preset="party"), "ask"))
    driver.click("interrogate", "tab:aloud")
    assert set(driver.words) >= SUSPECTS
    driver.click("ask")
    assert set(driver.words) >= SUSPECTS and "answer:declined" in driver.clickable()


def test_a_hint_that_reads_the_tape_is_counted_and_announced_and_the_turn_goes_on():
    match = until(start(tape_hints=1), "turn")
    while match.state.scenes_shown < 5 or match.state.phase != "turn":
        until(until(match, "decide"), "turn")
    driver = at_the_table(match)
    driver.click("draw", "open", "hint", "hint:tape")
    list(read_hint(driver, "hint"))
    assert [key.partition(":")[0] for key in match.marks(0)] == ["pin"]
    driver.click("hint")
    assert driver.clickable("hint:") == ["hint:cards"]
    driver.click("back", "end-turn")
    assert "A takes a hint that reads the tape, and has none left." in driver.words
    assert match.state.turn == 1


def test_free_hints_never_read_the_tape_nor_tell_a_wrong_pin_from_a_right_one():
    def hints(*, rightly):
        match = until(start(), "ask")
        about_the_tape = next(each for each in match.view(None).questions if each.scene and len(each.fits) > 1)
        do(match, act.Ask(1, about_the_tape.id), act.Ask(2, question(match).id))
        while match.state.scenes_shown < 5:
            until(until(match, "decide"), "turn")
        for end in (end for card in match.view(0).sheet.cards for end in card.loose_ends):
            mistake = next(each for each in RULES.things.of_kind(end.kind) if each != end.target)
            match.mark(0, f"pin:{end.description}", end.target if rightly else mistake)
        driver = at_the_table(match)
        driver.click("factsheet", "open")
        given = []
        while not given or given[-1].settles:
            driver.click("hint", "hint:cards")
            given.append(driver.scene.hints.hint)
            driver.click("hint-uncover:2")
            driver.click("hint-pencil" if given[-1].settles else "hint-done")
        return given

    given = hints(rightly=False)
    assert given == hints(rightly=True) and len(given) > 1
    assert not any(each.settles[0].startswith(("pin:", "identity:1:")) for each in given[:-1])


def test_giving_up_a_try_asks_first():
    match = until(start(), "decide")
    driver = at_the_table(slip(do(match, right(match))))
    driver.click("end-turn", "back")
    assert match.state.turn == 1
    driver.click("end-turn", "give-up")
    assert match.state.turn == 2
