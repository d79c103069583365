"""Murder in Disguise on phones: whole games, a team's shared sheet, and that a phone is sent nothing of a rival's."""

from collections import Counter
from functools import partial

import pytest

from game.match.channel import Channel
from game.match.public import PublicTable
from game.phones.page import Picture
from game.rules.disguise import actions as act
from game.scenes.disguise.ending.finale import ResultScene
from game.scenes.disguise.factsheet.marks import Marks
from game.scenes.disguise.parlour.announcements import CheckingScene
from game.scenes.disguise.parlour.scene import ParlourScene
from game.scenes.disguise.phone.desk import Desk
from game.scenes.disguise.tape.player import TapePlayer
from game.scenes.table.curtain import Curtain
from tests.disguise import test_privacy as twins
from tests.disguise.handsets import play_out, seated, secrets_shown
from tests.disguise.tables import THINGS, do, idle, mystery, start, until, wrong
from tests.support.phones import bytes_sent
from tests.support.privacy import first_difference, twin
from tests.support.screens import caught_up, new_match
from tools.tour import disguise as by_mouse
from tools.tour.disguise import in_a_hurry
from tools.tour.disguise_phones import step, taps_for
from tools.tour.handset import wait_until

pytestmark = pytest.mark.phones


def at_once(room, *taps):
    """Each is a phone, an id, and perhaps a text. The table hears none until all are sent."""
    for sent, (phone, id, *text) in enumerate(taps, 1):
        phone.send(id, text="".join(text))
        wait_until(lambda sent=sent: len(room.party._inbox) == sent)
    room.hear()


def test_nine_guests_play_a_party_with_no_curtain_and_no_mouse():
    match = start((3, 3, 3), preset="party")
    room, phones = seated(match)
    driver, taps = room.driver, Counter()
    secrets = secrets_shown(driver)

    def choose(match):
        state = match.state
        if state.phase == "ask":
            return act.Ask(state.opponents[0].index, "trait:hat")
        if state.phase == "turn":
            requests = [each for each in match.legal(state.turn) if isinstance(each, act.Request)]
            held = {tag for card in match.view(0).sheet.cards for tag in card.tags}
            return next(each for each in requests if each.letter in held) if state.turn == 1 else act.Draw()
        return in_a_hurry(match, turns=2)

    while not isinstance(driver.scene, ResultScene):
        view = match.view(None)
        go = view.round, view.turn, view.asker.name if view.round == "interrogations" else ""
        taps[go] += len(step(driver, phones, choose)) * (not view.showing)
    assert not secrets and match.outcome.winners == (2,)
    assert [count for go, count in taps.items() if go[0] == "interrogations"] == [4] * 9
    assert (taps["turns", 0, ""], taps["turns", 1, ""]) == (2, 4)
    assert all("C wins!" in phone.words and not phone.refusals for phone in phones.values())


def test_a_phone_a_curtain_and_a_computer_play_one_game():
    match = new_match("disguise", 2, 1, preset="relaxed")
    room, phones = seated(match, match.lineup.names[0])
    driver, choose = room.driver, partial(in_a_hurry, turns=4, slips=1)
    secrets = secrets_shown(driver)
    while not isinstance(driver.scene, ResultScene):
        if isinstance(driver.scene, CheckingScene) or (isinstance(driver.scene, ParlourScene) and match.actor == 0):
            step(driver, phones, choose)
        else:
            by_mouse.step(driver, choose)
    assert {each.name for each in secrets if isinstance(each, Curtain)} == {match.lineup.names[1]}


@pytest.mark.parametrize(("people", "options"), [(1, {"preset": "solo"}), (2, {"case": "blue-1"})])
def test_a_game_without_disguises_is_played_by_phone(people, options):
    match = new_match("disguise", people, **options)
    room, phones = seated(match)
    secrets = secrets_shown(room.driver)
    moves = [act.PlayOn(), act.Take(1), act.Replay(1)] if people == 1 else []

    def choose(match):
        return moves.pop(0) if moves else in_a_hurry(match, turns=0)

    list(play_out(room.driver, phones, choose))
    assert match.outcome.winners == (0,) and not secrets and not moves


def test_each_member_sees_their_own_disguise_first_and_answers_for_themselves():
    match = until(start((2, 2), preset="party"), "ask")
    _, phones = seated(match)
    cast = match.edition.rules.cast
    for person in match.view(None).people:
        names = {each.name for each in cast.suspects}
        first = next(words for words in phones[person.name].words if words in names)
        assert first == cast.suspect[match.state.identities[person.index]].name
    assert [name for name, phone in phones.items() if phone.page.get("calling")] == ["A1"]
    phones["A1"].tap(*taps_for(match, act.Ask(3, "trait:hat")))
    assert [name for name, phone in phones.items() if "answer:yes" in phone.offers] == ["B2"]
    phones["B1"].tap("stand-in", *taps_for(match, act.Answer("no")))
    assert match.state.record[-1].reply == "no" and phones["A2"].page["calling"]


def test_a_teammate_with_no_phone_is_spoken_for_at_once():
    match = do(until(start((1, 2), preset="party"), "ask"), act.Ask(2, "trait:hat"))
    room, phones = seated(match)
    assert "answer:yes" not in phones["B1"].offers
    room.party.put_out("B2")
    room.driver.settle()
    assert "answer:yes" in phones["B1"].offers and "A asks B2" in phones["B1"].words


@pytest.mark.parametrize("second_thought", ["correct", "insist"])
def test_an_answer_that_belies_the_dossier_is_queried_on_that_phone_alone(second_thought):
    match = do(until(start((1, 1), preset="party"), "ask"), act.Ask(1, "trait:hat"))
    _, phones = seated(match)
    has_a_hat = match.state.identities[1] in match.state.asking.question.fits
    truth, fib = ("yes", "no") if has_a_hat else ("no", "yes")
    before = phones["A"].page
    phones["B"].tap(f"answer:{fib}")
    assert match.state.phase == "answer" and phones["A"].page == before
    assert phones["B"].page["slip"]["title"] == "Are you sure?"
    phones["B"].tap(second_thought)
    reply = truth if second_thought == "correct" else fib
    assert match.state.record[-1].reply == reply
    assert f'A asks B: "Do you wear a hat, cap or turban?" B says {reply}.' in phones["A"].words


def test_while_a_scene_plays_the_cards_that_need_it_come_first():
    cards = mystery().cards
    needing, others = ([card for card in cards if (2 in card.scenes) == wanted] for wanted in (True, False))
    match = until(start((1, 1), top=[needing[0].id, *(card.id for card in others[:5])]), "turn")
    while len(match.view(None).scenes) < 2:
        idle(match)
    _, phones = seated(match)
    for name, expected in ("A", [needing[0].text]), ("B", []):
        first, *rest = phones[name].page["tabs"][0]["panels"]
        assert passages(first) == expected
        assert all(needing[0].text not in passages(panel) for panel in rest)


def passages(panel):
    return ["".join(block["stretches"]) for block in panel["blocks"] if block["type"] == "passage"]


def test_a_factsheet_with_no_help_still_has_what_the_whole_table_saw_unmasked():
    match = until(start((2, 2), preset="party"), "ask")
    _, _, caught, other = (match.state.identities[person] for person in range(4))
    nobody = next(each for each in THINGS.suspects if each not in match.state.identities.values())
    do(match, act.Unmask(2, caught), act.Unmask(3, nobody))
    match.set_help(0, "manual")
    marks = Marks.of(table := PublicTable(match), Channel(table, 0).notes)
    assert [marks.on_identity(2, each) for each in (caught, other)] == ["tick", "cross"]
    assert [marks.on_identity(3, each) for each in (caught, nobody, other)] == ["cross", "cross", ""]
    _, phones = seated(match, "A1", "B1")
    phones["A1"].tap("rival:2")
    assert not any(id.startswith("identity:2:") for id in phones["A1"].offers)
    assert "B1 has been unmasked" in phones["B1"].words


def test_a_made_up_question_keeps_the_letters_typed_just_before_it_is_put():
    match = until(start((1, 1), preset="party"), "ask")
    room, phones = seated(match)
    phones["A"].tap("topic:aloud")
    at_once(room, (phones["A"], "spoken", "Are you <b>tall</b>?"), (phones["A"], "ask-aloud:1"))
    assert "Are you <b>tall</b>?" in phones["B"].words and "answer:declined" in phones["B"].offers


def test_two_members_who_move_or_mark_at_once_do_it_once():
    match = until(start((2, 1), preset="party"), "turn")
    room, phones = seated(match, "A1", "A2")
    one, other = phones.values()
    at_once(room, (one, "murderer:plum:tick"), (other, "murderer:plum:tick"), (other, "victim:rose:tick"))
    assert match.marks(0) == {"murderer:plum": "tick", "victim:rose": "tick"}
    assert "victim:rose:cross" in one.offers
    other.tap("open:request")
    other.refusals.clear()  # Its tick was refused if its page had already changed.
    at_once(room, (one, "draw"), (other, "request:1:M"))
    assert match.view(None).hand_sizes == (4, 3) and match.state.phase == "decide"
    assert (len(one.refusals), len(other.refusals)) == (0, 1) and "end-turn" in other.offers


def test_a_team_writes_and_sorts_while_the_tape_plays_and_the_curtain_has_it_all():
    match = caught_up(start((2, 1)))
    room, phones = seated(match, "A1", "A2")
    driver, (one, other) = room.driver, phones.values()
    driver.click("onward")
    one.tap("onward")
    assert isinstance(driver.scene, TapePlayer)
    for line in range(0, 12, 2):
        at_once(room, (one, f"note:{line}", f"Plum {line}"), (other, f"note:{line + 1}", f"Rose\n{line}"))
        assert f"A2: Rose {line}" in one.words
        at_once(room, (one, f"new-line:{line}"), (other, f"new-line:{line + 1}"))
    assert not one.refusals and not other.refusals
    at_once(room, (one, "edit:1"), (other, "edit:1"))
    assert "note:1" in one.offers and "note:13" in other.offers
    cards = match.view(0).sheet.cards
    scene = next(number for card in cards for number in card.scenes)
    other.tap(f"only-scene:{scene}")
    listed = [block for block in other.page["tabs"][1]["panels"][0]["blocks"] if block["type"] == "passage"]
    assert ["".join(each["stretches"]) for each in listed] == [c.text for c in cards[::-1] if scene in c.scenes]
    assert driver.scene.playing
    other.tap("open:skip", "skip-yes")
    assert match.state.phase == "ask" and len(match.record.moves) == 1

    driver.app.phones.turn_off()
    driver.settle()
    driver.click("factsheet", "open", "tab:notes")
    assert "Rose 10" in driver.words
    driver.click(*driver.clickable("notes:"))
    assert {"Plum 0", "Rose 8"} <= set(driver.words)


def test_a_pin_is_shared_and_says_why_when_the_notebook_has_made_it():
    match = until(start((2, 1)), "turn")
    while len(match.state.shown) < 5:
        until(do(match, act.Replay(1)), "turn")
    _, phones = seated(match, "A1", "A2")
    card = next(each for each in match.view(0).sheet.cards if each.loose_ends)
    end = card.loose_ends[0]
    phones["A1"].tap(f"pin:{card.id}:{end.blank}", f"pin-to:{end.target}")
    assert match.marks(0) == {f"pin:{end.description}": end.target} and "slip" not in phones["A1"].page
    phones["A2"].tap(f"pin:{card.id}:{end.blank}", "unpin")
    assert not match.marks(0)
    match.set_help(0, "deduce")
    phones["A2"].tap("every-card", f"pin:{card.id}:{end.blank}")
    assert phones["A2"].page["slip"]["title"] == "Why?"


def test_a_pin_made_during_its_scene_stays_and_a_hint_finds_it_if_it_is_wrong():
    card, end = next((each, end) for each in mystery().cards for end in each.loose_ends if end.scene == 1)
    match = start((1, 1), top=[card.id])
    room, phones = seated(match)
    room.driver.click("onward")
    mistake = next(each for each in THINGS.of_kind(end.kind) if each != end.target)
    phones["A"].tap("onward", f"pin:{card.id}:{end.blank}", f"pin-to:{mistake}", "open:skip", "skip-yes")
    phones["A"].tap("hint", "hint-tape")
    assert any(words.startswith("One of your pencil marks is wrong") for words in phones["A"].words)
    phones["A"].tap(f"pin:{card.id}:{end.blank}", "unpin")
    assert not any("pin:" in key for key in match.marks(0))


def test_a_tape_hint_is_paid_for_once_told_to_the_table_and_kept_for_the_team():
    match = until(start((3, 1), preset="party"), "turn")
    room, phones = seated(match)
    one, other, third, rival = phones.values()
    third.tap("open:request")
    for phone in one, other, rival:
        phone.tap("hint")
    assert "hint-tape" not in rival.offers
    rival.tap("hint-cards")
    at_once(room, (one, "hint-tape"), (other, "hint-tape"))
    assert match.view(None).hints_taken == (1, 0) and "A word from the Inspector" in room.driver.words
    other.tap("hint-again")
    assert one.page["slip"] == other.page["slip"] and one.page["slip"]["title"] == "Hint"
    rival.tap("onward")
    assert "request:1:M" in third.offers


def test_the_red_filter_comes_before_the_verdict_and_the_mouse_need_not_wait():
    match = until(start((1, 1, 1)), "decide")
    room, phones = seated(match)
    phones["A"].tap("victim:" + wrong(match).murders[0].victim, "victim:" + wrong(match).murders[0].victim)
    *filling, accuse = taps_for(match, wrong(match))
    phones["A"].tap(*filling)
    assert any(words.startswith("Careful! Your factsheet crosses out") for words in phones["A"].words)
    phones["A"].tap(accuse, "slide", "slide")
    assert "Not quite. Keep the solution a secret!" in phones["A"].words
    assert isinstance(room.driver.scene, CheckingScene) and not any("wrong" in each for each in phones["B"].words)
    assert "A accuses!" in room.driver.words and not room.driver.scene.view.out
    room.driver.click("onward")
    assert "A was wrong" in room.driver.words and "seen:solution" in phones["A"].offers


def test_a_move_by_phone_closes_a_menu_that_the_mouse_has_open():
    match = until(start((1, 1)), "turn")
    room, phones = seated(match)
    room.driver.click("request")
    phones["A"].tap("draw")
    assert isinstance(room.driver.scene, ParlourScene) and match.state.phase == "decide"


def heard_by_the_third_side(until_out):
    """Its disguise and cards are the same in both deals, and those of the other sides are not."""
    match, heard = start((2, 1, 1), preset="party"), []
    ours = match.state.sides[2].hand
    others = [card.id for card in match.state.mystery.cards if card.id not in ours]
    marked = [card for card in others if "M" in match.state.mystery.cards[card].tags]
    rest = [card for card in others if card not in marked]

    def choose(match):
        if match.state.phase == "answer":
            return act.Answer("no")
        return act.Pass() if match.state.phase == "ask" and match.state.turn == 2 else twins.choose(match)

    def play(room, phones):
        named = dict(zip(("A1", "A2", "B", "C"), phones, strict=True))
        game = room.driver.match
        while until_out and not (game.state.out and named["C"].page.get("calling")):
            step(room.driver, named, choose)
            if "note:0" in named["A1"].offers:
                named["A1"].type("note:0", str(game.view(0).sheet.hand))

    for identities, held in zip(twins.HATLESS, (1, 3), strict=True):
        pile = *marked[:held], *rest[: 6 - held], *ours, *rest[6 - held :], *marked[held:]
        deal = twins.DisguiseDeal(match.state.mystery, {**identities, 3: "white"}, pile)
        heard.append(bytes_sent(twin(match, deal), play)[3])
    return heard


@pytest.mark.privacy
def test_a_phone_gets_the_same_bytes_at_the_same_moments_whoever_its_rivals_are_and_whatever_they_hold():
    one, other = heard_by_the_third_side(until_out=True)
    assert first_difference(one, other) is None
    assert any("A hands B" in text for _, text in one)


@pytest.mark.privacy
def test_a_leak_to_a_phone_is_caught(monkeypatch):
    def leaky(desk, seat):
        return Picture(f"disguise/suspects/{desk.sitting.table._match.state.identities[0]}.svg")

    monkeypatch.setattr(Desk, "face", leaky)
    assert first_difference(*heard_by_the_third_side(until_out=False))
