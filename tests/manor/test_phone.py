"""The Manor Murder's pages, and that a phone is sent nothing of a rival's."""

import pytest

from game.phones.page import Picture
from game.rules.manor.actions import Show
from game.scenes.manor.phone_desk import Desk
from game.scenes.table.curtain import Curtain
from tests.manor.rigging import CAT_HAS_THE_ROPE, DEAL, played
from tests.manor.test_privacy import MOVES, OTHER
from tests.support.phones import BrowserPhone, bytes_sent, play_by_phone, room_for, step_by_phone
from tests.support.privacy import first_difference, twin
from tests.support.screens import new_match
from tools.tour.manor import one_wrong_guess, taps_for

pytestmark = pytest.mark.phones


def heard_by_the_first_player(moves):
    """Their hand is the same in both deals. They do nothing but end their turn, while the others ask and jot."""

    def play(room, phones):
        room.driver.click("skip")
        match, script = room.driver.match, list(moves)
        while script or match.state.phase == "show":
            showing = match.state.phase == "show"
            action = match.legal(match.actor)[0] if showing else script.pop(0)
            phones[match.actor].tap(*taps_for(match, action))
            phones[2].tap(f"cell:{match.state.deal.hands[1][0]}@0", "hint", "hint-done")
            while "onward" in phones[0].page:
                step_by_phone(room, {0: phones[0]}, taps_for)
        assert sum(not isinstance(move.action, Show) for move in match.record.moves) == len(moves)

    match = new_match("manor", 3, preset="parlour", show_for_me=False)
    return [bytes_sent(twin(match, deal), play)[0] for deal in (DEAL, OTHER)]


@pytest.mark.privacy
def test_a_phone_gets_the_same_bytes_at_the_same_moments_whatever_its_rivals_hold():
    one, other = heard_by_the_first_player([MOVES[1], *MOVES[2:]])
    assert first_difference(one, other) is None
    assert "showed a card" in one[-1][1] and "wrongly accused" in one[-1][1]


@pytest.mark.privacy
def test_a_leak_to_a_phone_is_caught(monkeypatch):
    def leaky(desk, card):
        return Picture(desk.rules.thing[desk.sitting.table._match.state.deal.envelope.room].picture)

    monkeypatch.setattr(Desk, "picture", leaky)
    assert first_difference(*heard_by_the_first_player([]))


def at_help(level):
    match = twin(new_match("manor", 3, preset="parlour"), DEAL)
    match.set_help(0, level)
    room = room_for(match)
    phone = room.join("Player 1")
    room.driver.click("skip")
    return match, phone


@pytest.mark.parametrize("level", ["manual", "record", "deduce"])
def test_the_help_level_decides_what_is_marked_explained_and_counted(level):
    match, phone = at_help(level)
    own = f"{DEAL.hands[0][0]}@0"
    phone.tap(f"cell:{own}")
    assert ("Why?" in phone.words, match.marks(0)) == ((False, {own: "cross"}) if level == "manual" else (True, {}))
    assert ("odds" in phone.offers) == (level == "deduce")


def test_a_hint_comes_a_step_at_a_time_and_can_be_pencilled_in():
    match, phone = at_help("manual")
    hint = match.detective.findings(match.view(0))[0]
    phone.tap("hint", "hint-step")
    assert hint.argument.conclusion.text not in phone.words
    phone.tap("hint-step", "hint-pencil")
    assert len(match.marks(0)) == 1 and "slip" not in phone.page


def test_an_accusation_warns_of_what_the_notebook_rules_out():
    _, phone = at_help("record")
    phone.tap("accusing", f"pick:{DEAL.hands[0][0]}")
    assert any(words.startswith("Careful! Your notebook rules out") for words in phone.words)


def test_a_phone_says_which_card_it_showed_and_what_is_not_crossed_off():
    match = played("plum knife kitchen kitchen", "scarlet rope hall rope")
    phones = room_for(match).join_all()
    assert any(words.endswith("Player 3 showed the rope.") for words in phones[1].words)
    _, left, _ = phones[0].page["tabs"][0]["panels"]
    rooms = [card["name"] for card in left["blocks"][2]["cards"]]
    assert rooms == ["Dining Room", "Ballroom", "Conservatory", "Billiard Room", "Library"]
    assert not any("showed the rope" in words for words in phones[0].words)


def test_when_nobody_answers_two_taps_accuse():
    match, phone = at_help("record")
    phone.tap(*(f"pick:{card}" for card in DEAL.envelope), "suggest", "accusing", "accuse")
    assert match.outcome.winners == (0,)


def test_what_a_tap_wakes_or_lights_comes_into_sight_and_a_tab_keeps_its_place(phone_browser):
    room = room_for(played(*CAT_HAS_THE_ROPE))
    phone = BrowserPhone(room, phone_browser, (320, 568)).join("Player 1")

    def is_in_sight(selector):
        phone.catch_up()
        box, main = phone.page.locator(selector).first.bounding_box(), phone.page.locator("#main").bounding_box()
        return main["y"] <= box["y"] <= main["y"] + main["height"] - box["height"]

    phone.tap("pick:library", "pick:rope", "pick:plum")
    assert is_in_sight("[data-tap^='suggest:']")
    phone.turn_to("notebook")
    phone.tap("hint", "hint-step", "hint-step")
    assert is_in_sight(".box.lit")
    phone.tap("hint-done", "cell:library@1")
    phone.turn_to("play")
    phone.turn_to("notebook")
    assert is_in_sight("[data-tap='cell:library@1']")


def test_it_is_played_to_its_end_in_chromium_with_no_mouse_and_no_curtain(phone_browser):
    match = new_match("manor", 2, 1, preset="brisk", show_for_me=False)
    for seat in 0, 1:
        match.set_help(seat, "deduce")
    room, seen = room_for(match), set()
    room.driver.app.stage.push = refusing_curtains(room.driver.app.stage.push)
    phones = {0: BrowserPhone(room, phone_browser, (320, 568)), 1: BrowserPhone(room, phone_browser)}
    for seat, phone in phones.items():
        inspect(phone, "seats")
        phone.join(f"Player {seat + 1}")
    for _ in play_by_phone(room, phones, taps_for, one_wrong_guess):
        view = room.driver.match.view(None)
        for seat, phone in phones.items():
            name = "retired" if seat in view.retired else view.phase if seat == match.actor else "waiting"
            if (seat, name) not in seen:
                seen.add((seat, name))
                inspect(phone, name)
    for phone in phones.values():
        assert "wins!" in phone.text
        inspect(phone, "end")
    assert {name for _, name in seen} >= {"roll", "walk", "suggest", "show", "decide", "waiting"}


def test_every_page_of_a_full_table_suits_a_thumb(phone_browser):
    match = new_match("manor", 6, preset="parlour", even_hands=True)
    while len(match.view(None).record) < 7 or match.state.phase != "suggest":
        match.act(match.actor, match.computer_choice(match.actor))
    match.set_help(match.actor, "deduce")
    room = room_for(match)
    phone = BrowserPhone(room, phone_browser).join(match.lineup.names[match.actor])
    hand = match.state.deal.hands[match.actor]
    tour = [
        ("accusing", "play", ["accusing", f"pick:{hand[0]}"]),
        ("record", "record", ["entry:7"]),
        ("notebook", "notebook", ["odds"]),
        ("why", "notebook", [f"cell:{hand[0]}"]),
        ("hint", "notebook", ["hint", "hint-step", "hint-step"]),
    ]
    for name, tab, taps in tour:
        phone.turn_to(tab)
        phone.tap(*taps)
        for width, height in (320, 568), (390, 760):
            phone.page.set_viewport_size({"width": width, "height": height})
            inspect(phone, name)


def inspect(phone, name):
    phone.photograph(f"manor-{name}")
    assert phone.faults() == [], name


def refusing_curtains(push):
    def checked(scene):
        assert not isinstance(scene, Curtain)
        push(scene)

    return checked
