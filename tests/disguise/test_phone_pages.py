"""Murder in Disguise in Chromium, at a phone's size."""

import pytest

from game.rules.disguise import actions as act
from game.scenes.disguise.parlour.scene import ParlourScene
from tests.disguise.handsets import play_out, secrets_shown
from tests.disguise.tables import do, start, until, wrong
from tests.support.phones import BrowserPhone, room_for
from tests.support.screens import caught_up, new_match
from tools.tour.disguise import eventful
from tools.tour.disguise_phones import name_to_act, taps_for

pytestmark = pytest.mark.phones


def inspect(phone, name):
    for width, height in (320, 568), (390, 760):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.photograph(f"disguise-{name}")
        assert phone.faults() == [], name


def test_a_case_is_played_to_its_end_in_chromium_with_no_mouse_and_no_curtain(phone_browser):
    match = start((1, 1), preset="party")
    room, seen = room_for(match), set()
    phones = {name: BrowserPhone(room, phone_browser).join(name) for name in "AB"}
    secrets = secrets_shown(room.driver)
    for _ in play_out(room.driver, phones, eventful):
        if isinstance(room.driver.scene, ParlourScene) and (phase := match.state.phase) not in seen:
            seen.add(phase)
            inspect(phones[name_to_act(match)], phase)
    inspect(phones["A"], "end")
    assert "wins!" in phones["A"].text and not secrets
    assert seen >= {"watch", "ask", "answer", "turn", "give", "decide", "unmask"}


def test_every_page_of_a_crowded_table_suits_a_thumb(phone_browser):
    match = start((3, 3, 3), "red-5", preset="party", tape_notes=True)
    do(match, act.FinishWatching(), act.Ask(3, "trait:hat"), act.Answer("no"))
    until(match, "turn", 0)
    room = room_for(match)
    phone, mate = BrowserPhone(room, phone_browser).join("A2"), room.join("A1")
    mate.type("note", "Plum had the rope in the hall")
    mate.tap(
        "new-line",
        "identity:3:plum",
        "identity:3:white",
        "identity:3:white",
        "murderer:plum",
        "slot:0:victim",
        "draft:0:victim:rose",
    )
    mate.type("note", "Who wound the")
    tour = [
        ("request", "play", ["open:request"]),
        ("replay", "play", ["back", "open:replay"]),
        ("question", "play", ["back", "open:ask", "question"]),
        ("aloud", "play", ["topic:aloud"]),
        ("unmask-for-a-card", "play", ["back", "unmasking"]),
        ("facts", "facts", ["back"]),
        ("rivals", "rivals", []),
        ("notes", "notes", []),
        ("marks", "sheet", []),
        ("hint-choice", "sheet", ["hint"]),
        ("hint", "sheet", ["hint-cards", "hint-step"]),
        ("drawn", "play", ["close", "draw"]),
        ("form", "play", ["open:accuse"]),
    ]
    for name, tab, taps in tour:
        phone.turn_to(tab)
        phone.tap(*taps)
        inspect(phone, name)


def test_so_do_those_of_a_game_against_par_and_the_red_filter(phone_browser):
    match = caught_up(do(new_match("disguise", 1, preset="solo"), act.FinishWatching()))
    phone = BrowserPhone(room_for(match), phone_browser).join(match.lineup.names[0])
    tour = [
        ("solo", ["take:0"]),
        ("skip", ["play-on", "open:skip"]),
        ("filter", ["skip-yes", *taps_for(match, wrong(match)), "slide"]),
    ]
    for name, taps in tour:
        phone.tap(*taps)
        inspect(phone, name)
