"""Joining, leaving and coming back, and phones beside the mouse."""

from functools import partial

import pygame
import pytest

from game.scenes.manor.board import ManorBoardScene
from game.scenes.manor.form import SuggestScene
from game.scenes.phones.knock import KnockScene
from game.scenes.table.curtain import Curtain
from game.scenes.table.finale import FinaleScene
from tests.support.phones import play_by_phone, room_for, step_by_phone
from tests.support.screens import new_match
from tools.tour.driver import Driver
from tools.tour.handset import Room, SocketPhone, wait_until
from tools.tour.manor import step, taps_for
from tools.tour.playing import like_the_computer

pytestmark = pytest.mark.phones


def begun(people=2, computers=0, *, speed="instant", **options):
    room = room_for(new_match("manor", people, computers, **options), speed=speed)
    phones = room.join_all()
    room.driver.click("skip")
    return room, room.driver, phones


def test_a_guest_sees_no_secret_until_the_mouse_lets_them_in():
    room = room_for(new_match("manor"))
    driver, guest = room.driver, SocketPhone(room)
    driver.click("skip", "open")
    guest.tap("seat:Player 2")
    assert driver.app.stage.shows_secret and "This is phone 1." in guest.words
    driver.click("done")
    assert isinstance(driver.scene, KnockScene) and "Phone 1 asks for this seat." in driver.words
    driver.click("turn-away")
    assert not any('"secret":true' in text for _, text in guest.received)
    guest.tap("seat:Player 2")
    driver.click("admit")
    assert {"Your cards", "Waiting for Player 1"} <= set(guest.words)


def test_phones_joined_at_set_up_stay_for_the_game_the_next_and_a_restart():
    driver = Driver(painted=False)
    driver.click("game:manor", "phones", "turn-on")
    room = Room(driver)
    phones = room.join_all()
    assert "You are in!" in phones[0].words
    driver.click("done", "start")
    for begin_again in driver.app.play_again, partial(driver.app.show_setup, "manor"):
        begin_again()
        driver.settle()
        driver.click(*driver.clickable("start"))
        hands = driver.match.state.deal.hands
        assert [len(each.page["tabs"][0]["panels"][-1]["blocks"][0]["cards"]) for each in phones] == [*map(len, hands)]
    driver.wiring.close()
    restarted = room_for(driver.match)
    assert SocketPhone(restarted, phones[1].token).screen["name"] == driver.match.lineup.names[1]
    assert [restarted.driver.app.phones.has(seat) for seat in (0, 1)] == [False, True]


def test_a_phone_that_slept_in_mid_choice_finds_it_as_it_was():
    _, driver, (first, _) = begun(preset="parlour")
    first.tap("pick:plum", "pick:rope", "pick:hall")
    before = first.screen
    first.sleep()
    assert any("phone is asleep" in words for words in driver.words)
    first.screen = {}
    first.wake()
    assert first.screen == before and "suggest:plum:rope:hall" in first.offers


def test_a_seat_goes_back_to_the_curtain_in_mid_choice_and_its_token_is_dead():
    room, driver, (first, second) = begun(preset="parlour", show_for_me=False)
    card = driver.match.state.deal.hands[1][0]
    cards = [card if card in kind else kind[0] for kind in driver.match.edition.rules.kinds]
    first.tap(*(f"pick:{each}" for each in cards), "suggest")
    assert f"show:{card}" in second.offers and "Waiting for Player 2's phone" in driver.words
    driver.click("awaited", "put-out-1", "done")
    assert isinstance(driver.scene, Curtain) and "Who are you?" in second.words
    second.send(f"show:{card}", move=1)
    room.hear()
    assert second.refusals and not SocketPhone(room, second.token).screen["secret"]
    driver.click("open", f"card:{card}")
    assert "Player 2 shows you this" in first.words


def test_a_new_phone_takes_over_a_seat_and_the_old_one_is_out_for_good():
    room, driver, (old, _) = begun()
    new = room.join("Player 1")
    old.send("roll", move=0)
    room.hear()
    assert old.refusals and "Who are you?" in old.words and not driver.match.moves_made
    new.tap("roll")
    assert driver.match.moves_made == 1
    driver.wiring.close()
    restarted = room_for(driver.match)
    assert [SocketPhone(restarted, each.token).screen["secret"] for each in (old, new)] == [False, True]


def test_joining_lifts_a_curtain_that_was_waiting():
    room = room_for(new_match("manor"))
    room.driver.click("skip")
    assert isinstance(room.driver.scene, Curtain)
    assert "roll" in room.join("Player 1").offers and isinstance(room.driver.scene, ManorBoardScene)


def test_the_mouse_cannot_open_the_secrets_of_a_seat_on_a_phone():
    _, driver, _ = begun()
    assert "notebook" not in driver.clickable()
    driver.click("accuse")
    assert "It is on Player 1's phone." in driver.words


@pytest.mark.parametrize("winner", ["mouse", "phone", "double tap"])
def test_a_race_makes_one_move(winner):
    room, driver, (first, _) = begun()
    spot = driver.spot("roll")
    if winner == "mouse":
        driver.click("roll")
    for _ in range(1 + (winner == "double tap")):
        first.send("roll", move=0)
    wait_until(lambda: room.party.has_messages)
    if winner == "phone":
        driver.press(spot)
    wait_until(lambda: (driver.frame(), len(first.refusals) == (winner != "phone"))[1])
    driver.settle()
    assert [type(move.action).__name__ for move in driver.match.record.moves] == ["Roll"]


def test_a_move_by_phone_closes_the_form_that_the_mouse_had_opened_and_waits_for_a_pause():
    room, driver, (first, second) = begun(preset="parlour")
    driver.click("menu")
    first.send("end-turn")
    room.hear()
    assert first.refusals and "end-turn" not in first.offers
    driver.click("resume", "suggest")
    assert isinstance(driver.scene, SuggestScene)
    first.tap("end-turn")
    assert isinstance(driver.scene, ManorBoardScene) and "Your move!" in second.words


def test_a_phone_is_not_told_the_roll_while_the_die_tumbles():
    room, driver, (first, _) = begun(speed="normal")
    first.send("roll")
    wait_until(lambda: room.party.has_messages)
    driver.frame()
    assert driver.match.moves_made == 1 and driver.scene.show.tumble
    first.send("cell:plum@1")  # The notebook works meanwhile.
    while driver.scene.show.tumble:
        assert first.page.get("move", 0) == 0 and "Watch the table" in first.words
        driver.frame()
    driver.settle()
    assert first.page["move"] == 1 and not first.refusals


def test_two_who_tap_next_at_once_turn_one_page():
    room = room_for(new_match("manor"))
    phones = room.join_all()
    for phone in phones:
        phone.send(phone.page["onward"]["tap"])
    wait_until(lambda: (room.driver.frame(), all('"heard","serial":2' in each.received[-1][1] for each in phones))[1])
    assert room.driver.scene.page == 1


def test_a_game_that_had_phones_offers_them_again_until_the_table_says_no():
    _, driver, _ = begun()
    driver.click("menu", "phones", "done")
    driver.wiring.close()
    for offered in True, False:
        restarted = Driver(painted=False)
        restarted.click("continue")
        assert ("turn-on" in restarted.clickable(), restarted.app.phones.party) == (offered, None)
        restarted.key(pygame.K_ESCAPE)
        restarted.wiring.close()


def test_a_phone_a_curtain_and_a_computer_play_to_the_end():
    room = room_for(new_match("manor", 2, 1, preset="parlour", show_for_me=False))
    driver, phone, curtained = room.driver, room.join("Player 1"), set()
    while not isinstance(driver.scene, FinaleScene):
        curtained |= {driver.scene.name} if isinstance(driver.scene, Curtain) else set()
        if phone.page.get("calling"):
            step_by_phone(room, {0: phone}, taps_for)
        else:
            step(driver, like_the_computer)
    assert curtained == {"Player 2"} and any(words.endswith("wins!") for words in phone.words)


def test_no_phone_can_begin_another_game_until_the_finale_has_been_seen():
    room, driver, phones = begun(speed="normal", preset="parlour")
    offered_at, hear = [], driver.on_frame

    def watch():
        hear()
        if "Play again" in str(phones[0].page):
            offered_at.append(driver.app.stage.top_age)

    driver.on_frame, driver.frame_seconds = watch, 0.5
    list(play_by_phone(room, dict(enumerate(phones)), taps_for))
    assert offered_at[0] > 3


def test_a_table_of_phones_needs_no_mouse_and_hears_no_crier():
    room = room_for(new_match("manor", 2, preset="parlour"))
    phones = dict(enumerate(room.join_all()))
    room.driver.audio.heard.clear()
    list(play_by_phone(room, phones, taps_for))
    finished = room.driver.match
    phones[1].tap("onward")
    assert finished.outcome and not room.driver.match.moves_made and "Your cards" in phones[0].words
    assert not [each for each in room.driver.audio.heard if "voices" in each or "curtain" in each]
