"""The Pie Caper by phone: every preset to its end, a mix with the curtain, and that no rival's clue is sent."""

import pytest

from game.rules.pie import events as ev
from game.rules.pie.actions import Accuse, EndTurn, LetFly, TakeAim, Walk
from game.scenes.pie.board import PieBoardScene
from game.scenes.pie.contest import ContestScene, ReadyScene
from game.scenes.pie.phone_desk import Desk
from game.scenes.pie.showing import count_to_show
from game.scenes.pie.splat import AimScene
from game.scenes.table.curtain import Curtain
from game.scenes.table.finale import FinaleScene
from tests.pie.test_privacy import twins
from tests.support.phones import BrowserPhone, bytes_sent, play_by_phone, room_for, step_by_phone
from tests.support.privacy import first_difference
from tests.support.screens import caught_up, new_match
from tools.tour.pie import one_wrong_guess, step
from tools.tour.pie_phones import taps_for
from tools.tour.playing import like_the_computer

pytestmark = pytest.mark.phones


def played_until(match, condition):
    while not condition(match):
        match.act(match.actor, like_the_computer(match))
    return match


def on_phones(match):
    """Every person, with no curtain allowed."""
    room = room_for(caught_up(match))
    phones = dict(enumerate(room.join_all()))
    room.driver.on_frame = watching(room.driver, room.driver.on_frame)
    return room, phones


def watching(driver, then):
    def watch():
        assert not isinstance(driver.scene, Curtain)
        then()

    return watch


def happened(match, kind):
    return [event for event in match.log if isinstance(event, kind)]


def inspect(phone, name):
    for width, height in (390, 760), (320, 568):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.photograph(f"pie-{name}")
        assert phone.faults() == [], name


def test_the_caper_is_played_to_its_end_in_chromium_with_no_mouse_and_no_curtain(phone_browser):
    match = new_match("pie", 1, 2, preset="caper", forfeits=True, seed=3)
    room, seen = room_for(match), set()
    phone = BrowserPhone(room, phone_browser).join("Player 1")
    for _ in play_by_phone(room, {0: phone}, taps_for, one_wrong_guess):
        view = match.view(None)
        name = "waiting" if match.actor != 0 else "push" if view.haul and view.phase == "decide" else view.phase
        if name not in seen:
            seen.add(name)
            inspect(phone, name)
    assert "wins!" in phone.text and seen >= {"roll", "walk", "push", "aim", "splat", "waiting"}
    for tab in "play", "notebook", "record":
        phone.turn_to(tab)
        inspect(phone, f"end-{tab}")


@pytest.mark.parametrize(
    ("preset", "options", "clues_left"),
    [
        ("quick", {"forfeits": True, "everyone_throws": True, "mess": "slime"}, 1),
        ("classic", {"splat_cards": 36, "reveal_cards": 2}, 0),
        ("caper", {"showdown": True, "second_chances": False}, 1),
    ],
)
def test_every_preset_is_finished_by_phones_alone(preset, options, clues_left):
    match = new_match("pie", 3, preset=preset, **options)
    room, phones = on_phones(played_until(match, lambda match: match.view(None).clues_left <= clues_left))
    told = set()
    for _ in play_by_phone(room, phones, taps_for, one_wrong_guess):
        told |= {seat for seat, phone in phones.items() if "In the pouch. Tell nobody!" in phone.words}
    assert match.outcome and happened(match, ev.ShowdownBegan)
    assert len(told) == 1 and told <= set(match.state.retired)
    assert not any(phone.refusals for phone in phones.values())


def test_in_a_showdown_only_the_keeper_taps_and_shows_just_what_they_picked():
    match = new_match("pie", 2, seed=31, preset="caper", showdown=True)
    keeper = played_until(match, lambda match: match.state.phase == "showdown").view(None).showdown.keeper
    phones, hand = on_phones(match)[1], match.state.hands[keeper]
    assert match.actor == keeper and count_to_show(match.view(keeper)) == 4
    phones[keeper].tap(*(f"pick:{hand[index]}" for index in (0, 2, 1, 4, 3)), "show")
    assert match.state.stage == "finale" and match.state.hands[keeper] == (hand[0], *hand[5:])


def about_to_throw():
    match = new_match("pie", 3, preset="caper")
    played_until(match, lambda match: isinstance(like_the_computer(match), TakeAim) and match.state.phase == "roll")
    room, phones = on_phones(match)
    phones[match.actor].tap("take-aim")
    return room.driver, match, phones


def test_a_throw_by_the_die_is_rolled_by_the_rules_and_a_hit_is_read_by_the_thrower_alone():
    _, match, phones = about_to_throw()
    thrower = phones[match.actor]
    assert [seat for seat, phone in phones.items() if "Duck!" in phone.words] == [match.view(None).aiming_at]
    assert [id for id in thrower.offers if id.startswith("let-fly")] == ["let-fly"]
    thrower.tap("let-fly")
    assert match.record.moves[-1].action == LetFly()
    read = happened(match, ev.ReadClue)[-1]
    title = f"{match.lineup.names[read.holder]}'s clue"
    assert isinstance(match.log[match.news_from], ev.Hit)
    assert [phone for phone in phones.values() if title in phone.words] == [thrower]


def test_a_throw_at_the_big_screen_waits_for_the_mouse():
    driver, match, phones = about_to_throw()
    phones[match.actor].tap("big-screen")
    driver.frame(60)
    assert isinstance(driver.scene, ReadyScene)
    driver.press(driver.spot("take-aim"))
    for _ in range(8):
        driver.frame()
    assert isinstance(driver.scene, ContestScene)
    step(driver, lambda match: LetFly(True))
    assert match.record.moves[-1].action.hit is True


def test_a_phone_can_beat_the_mouse_to_a_splat():
    match = played_until(new_match("pie", 3, preset="caper"), lambda match: match.state.phase == "splat")
    room, last = room_for(caught_up(match)), match.state.to_act[-1]
    before = len(happened(match, ev.Splatted))
    phone = room.join(match.lineup.names[last])
    assert isinstance(room.driver.scene, AimScene)
    phone.tap("missile:banana", "throw:nose")
    assert [(each.splat.thrower, each.splat.missile) for each in happened(match, ev.Splatted)[before:]] == [
        (last, "banana")
    ]


def test_phones_curtains_and_computers_mix():
    match = new_match("pie", 3, 1, preset="quick")
    played_until(match, lambda match: match.view(None).clues_left <= 7)
    room = room_for(match)
    phones, driver, called = {seat: room.join(f"Player {seat + 1}") for seat in (0, 2)}, room.driver, set()
    while not isinstance(driver.scene, FinaleScene):
        if isinstance(driver.scene, Curtain):
            called.add(driver.scene.name)
        is_private = isinstance(driver.scene, Curtain) or driver.scene.secret
        assert ("Eyes off the table!" in phones[0].words) == is_private
        if match.actor in phones and isinstance(driver.scene, PieBoardScene | AimScene):
            step_by_phone(room, phones, taps_for)
        else:
            step(driver, like_the_computer)
    assert called == {"Player 2"}


def test_the_notebook_takes_pencil_marks_gives_hints_and_says_why():
    match = played_until(new_match("pie", 2, preset="quick"), lambda match: match.state.hands[0])
    clue, hidden = match.state.hands[0][0], match.state.pouch.pie
    match.set_help(0, "record")
    phone = on_phones(match)[1][0]
    phone.tap(f"cell:{clue}", f"cell:{hidden}", f"cell:{hidden}")
    assert "Why?" in phone.words and match.marks(0) == {hidden: "ring"}
    match.set_help(0, "manual")
    phone.tap("hint", "hint-step", "hint-step", "hint-pencil")
    assert match.marks(0) == {hidden: "ring", clue: "cross"}


def test_by_the_pouch_a_phone_counts_the_answers_that_its_own_marks_leave():
    match = played_until(
        new_match("pie", 2, preset="caper"), lambda match: isinstance(like_the_computer(match), Accuse)
    )
    match.set_help(match.actor, "manual")
    phone = on_phones(match)[1][match.actor]
    assert f"Your notebook leaves {6 * 6 * 9} answers." in phone.words
    phone.tap(f"cell:{match.state.pouch.pie}")
    assert f"Your notebook leaves {6 * 5 * 9} answers." in phone.words


def heard_by_the_first_player(until):
    """The mouse keeps them in the corridors, while the others find clues, read each other's and jot."""

    def choose(match):
        view = match.view(None)
        if match.actor == 0 and view.phase == "walk":
            return Walk(next(to for to in view.routes if to not in view.decks))
        return EndTurn() if view.haul and view.phase == "decide" and not view.in_reach else like_the_computer(match)

    rehearsal = twins("caper", splat_cards=0, cards_per_room=2)[0]
    while not until(rehearsal):
        rehearsal.act(rehearsal.actor, choose(rehearsal))
    moves = rehearsal.record.moves

    def play(room, phones):
        match = room.driver.match
        room.driver.click("skip")
        while match.moves_made < len(moves):
            action = moves[match.moves_made].action
            if isinstance(action, Walk):
                step(room.driver, lambda match: moves[match.moves_made].action)
            else:
                phones[match.actor].tap(*taps_for(match, action))
        phones[1].tap(f"cell:{match.state.pouch.room}", "hint")
        phones[0].tap("hint", "hint-step")

    return [bytes_sent(match, play)[0] for match in twins("caper", splat_cards=0, cards_per_room=2)]


@pytest.mark.privacy
def test_a_phone_gets_the_same_bytes_at_the_same_moments_whatever_its_rivals_find_and_read():
    one, other = heard_by_the_first_player(lambda match: happened(match, ev.ReadClue))
    assert first_difference(one, other) is None
    assert "Clues: 0 of" not in one[-1][1]


@pytest.mark.privacy
def test_a_leak_to_a_phone_is_caught(monkeypatch):
    def leaky(desk, seat):
        return desk.sitting.table._match.state.pouch.room

    monkeypatch.setattr(Desk, "name", leaky)
    assert first_difference(*heard_by_the_first_player(lambda match: True))
