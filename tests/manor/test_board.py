"""What the board offers and shows: curtains in a turn, the way to accuse, crowds, and one person's own cards."""

from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.rules.manor.actions import Accuse, Answer, EndTurn, Roll, Suggest, Walk
from game.scenes.manor.board import ManorBoardScene
from game.scenes.manor.ending import ConfessionScene
from game.scenes.manor.form import SuggestScene
from game.scenes.manor.tasks import ShowingScene
from game.scenes.table.curtain import Curtain
from tests.manor.rigging import CAT_HAS_THE_ROPE, DEAL, ENVELOPE, HANDS, played
from tests.manor.test_mouse import at_the_table
from tests.support.privacy import twin
from tests.support.screens import caught_up, new_match
from tools.tour.manor import step
from tools.tour.playing import like_the_computer

pytestmark = pytest.mark.mouse


def into_any_room(match):
    return Walk(rooms[0]) if (rooms := match.view(None).in_reach) else like_the_computer(match)


def costs_with_the_notebook(seed, turns):
    """Each turn's clicks and curtains, and who was shown their cards, among people who choose in private."""
    driver, costs, dealt = at_the_table(new_match("manor", 4, preset="brisk", seed=seed)), {}, set()
    driver.click("skip")
    match, press = driver.match, driver.press

    def counted(pixel):
        clicks, curtains = costs.get(turn := match.state.turns_taken, (0, 0))
        costs[turn] = clicks + 1, curtains + isinstance(driver.scene, Curtain)
        press(pixel)

    driver.press = counted
    while match.state.turns_taken < turns and not isinstance(like_the_computer(match), Accuse):
        if "Your cards" in driver.words:
            dealt.add(match.actor)
            driver.click("suggest" if "suggest" in driver.clickable() else "done")
        elif isinstance(driver.scene, SuggestScene):
            driver.click("in-private")
        else:
            step(driver, into_any_room)
    return costs, dealt


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_first_brisk_turn_shows_the_hand_and_has_one_curtain(seed):
    costs, dealt = costs_with_the_notebook(seed, 4)
    assert dealt == {0, 1, 2, 3} and [curtains for _, curtains in costs.values()] == [1] * 4


def test_whoever_walks_past_a_room_on_their_first_turn_sees_their_hand_as_the_next_begins():
    match = new_match("manor", preset="brisk")
    while match.state.turns_taken < 2:
        view = match.view(None)
        squares = [Walk(stop) for stop in view.routes if stop not in view.in_reach]
        match.act(match.actor, squares[0] if squares else Roll())
    assert "It is time to see your cards." in at_the_table(match).words


def test_whoever_chose_with_their_notebook_is_not_asked_again():
    costs, _ = costs_with_the_notebook(1, 16)
    assert max(cost for turn, cost in costs.items() if turn >= 12) == (7, 1)


def test_not_now_leads_from_the_notebook_back_to_the_pictures():
    match = twin(new_match("manor", 3, preset="parlour", show_for_me=True), DEAL)
    driver = at_the_table(caught_up(match))
    driver.click("skip", "in-private", "open", "pick:plum", "pick:rope", "pick:hall", "confirm", "end-turn")
    while match.state.turn:
        step(driver, lambda _: EndTurn())
    assert isinstance(driver.scene, Curtain) and "back" not in driver.clickable()
    driver.click("open", "cancel")
    assert isinstance(driver.scene, SuggestScene)


@pytest.mark.parametrize(("room", "picked"), [("library", "library"), ("hall", "")])
def test_when_nobody_answers_accusing_comes_first_with_all_but_ones_own_cards_filled_in(room, picked):
    match = caught_up(played(*CAT_HAS_THE_ROPE))
    match.act(0, Suggest(ENVELOPE._replace(room=room)))
    driver = at_the_table(match)
    assert driver.spot("accuse")[1] < driver.spot("end-turn")[1]
    driver.click("accuse", "open")
    assert driver.scene.picks == ["plum", "wrench", picked]


def test_the_last_page_of_the_record_is_full():
    driver = at_the_table(caught_up(played(*CAT_HAS_THE_ROPE * 4)))
    driver.click("cancel", "notebook", "open")
    entries = driver.clickable("entry:")
    assert entries[-1] == "entry:12" and 6 < len(entries) < 12


def test_every_room_in_reach_has_a_button():
    match = new_match("manor", 4, preset="brisk")
    while len(match.view(None).in_reach) < 4:
        match.act(match.actor, EndTurn() if match.state.phase == "suggest" else into_any_room(match))
    buttons = at_the_table(caught_up(match)).clickable("signpost:")
    assert buttons == [f"signpost:{room}" for room in match.view(None).in_reach]


@pytest.mark.parametrize("crowd", range(2, 7))
def test_nobody_in_a_room_hides_anybody_else(crowd):
    driver = at_the_table(caught_up(new_match("manor", preset="brisk")))
    driver.click("skip")
    house, view = driver.scene.mansion, driver.scene.view
    for room in house.rules.kinds[2]:
        house.arrange(replace(view, places=view.places | dict.fromkeys(house.rules.kinds[0][:crowd], room)))
        for (x, y), (other_x, other_y) in combinations((house.spot(token, room) for token in range(crowd)), 2):
            assert abs(x - other_x) > 88 or (abs(x - other_x) > 40 and abs(y - other_y) > 70)


def test_a_murderer_does_not_always_tell_the_same_story():
    told = set()
    for room in "conservatory", "billiard-room", "library":
        answer, hands = ENVELOPE._replace(room=room), tuple(swapped(hand, room, "library") for hand in HANDS)
        match = twin(new_match("manor", 3, preset="parlour"), replace(DEAL, envelope=answer, hands=hands))
        driver = at_the_table(caught_up(match))
        driver.click("skip")
        while not isinstance(driver.scene, ConfessionScene):
            step(driver, lambda _, answer=answer: Accuse(answer))
        told.update(words for words in driver.words if words.startswith("All right, I did it!"))
    assert len(told) == 3


def swapped(hand, old, new):
    return tuple(new if card == old else card for card in hand)


def test_escape_leaves_a_missed_deduction_before_it_leaves_the_review():
    driver = at_the_table(played(*CAT_HAS_THE_ROPE, "plum rope hall rope", end=[ENVELOPE]))
    driver.click("review", "missed:0")
    driver.key(pygame.K_ESCAPE)
    assert "missed:0" in driver.clickable() and "lesson-done" not in driver.clickable()


def alone(**options):
    match = twin(new_match("manor", 1, 2, preset="parlour", **options), DEAL)
    return match, at_the_table(match)


def held(driver):
    return [target.id.removeprefix("held:") for target in driver.canvas.targets if target.id.startswith("held:")]


def test_one_person_has_their_hand_beside_the_board_until_a_second_sits_down():
    match, driver = alone()
    driver.click("skip", "cancel")
    assert held(driver) == list(HANDS[0])
    match.hand_over(1, None)
    driver.click("menu", "resume")
    assert isinstance(driver.scene, ManorBoardScene) and not held(driver)


def test_one_person_sees_their_crossed_off_rooms_on_the_board_and_several_do_not():
    for people, crossed in (1, {"study", "hall", "lounge"}), (3, set()):
        driver = at_the_table(twin(new_match("manor", people, 3 - people, preset="brisk"), DEAL))
        driver.click("skip")
        assert set(driver.scene.mansion.marks) == crossed


@pytest.mark.parametrize(("weapon", "asked"), [("wrench", False), ("knife", True)])
def test_one_person_is_asked_what_to_show_only_if_there_is_a_choice(weapon, asked):
    match = played("plum knife kitchen kitchen", "scarlet rope hall rope")
    match.act(2, Suggest(Answer("plum", weapon, "hall")))
    match.hand_over(1, "sleuth")
    match.hand_over(2, "sleuth")
    driver = at_the_table(match)
    assert isinstance(driver.scene, ShowingScene) == asked
    if not asked:
        driver.click("cancel")
        assert any(words.endswith("Player 1 showed the Hall.") for words in driver.words)
