"""The Missing Cake on phones: played by following the arrows, and with nothing sent of a rival's."""

from random import Random

import pytest

from game.core.chance import Chance
from game.rules.cake.actions import Accuse, EndTurn, Look, Roll
from game.rules.cake.dealing import deal_for
from game.scenes.cake.board import CakeBoardScene
from game.scenes.cake.peek import PeekScene
from game.scenes.cake.phone_desk import Desk
from game.scenes.cake.speech import SEALED_ROLL
from game.scenes.table.curtain import Curtain
from game.scenes.table.finale import FinaleScene
from tests.cake.rigging import DEAL, RIGHT, WRONG, edition_of
from tests.cake.test_privacy import DEALS
from tests.support.phones import BrowserPhone, bytes_sent, room_for
from tests.support.privacy import first_difference, twin
from tests.support.screens import new_match
from tools.tour.cake import step
from tools.tour.playing import like_the_computer

pytestmark = pytest.mark.phones

_TOO_SMALL = """[...document.querySelectorAll("button")]
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 64).map((each) => each.textContent)"""


def arrows(phone):
    """The taps that have one."""
    if isinstance(phone, BrowserPhone):
        phone.catch_up()
        return phone.page.eval_on_selector_all(".pointed, #foot > .button", "all => all.map((it) => it.dataset.tap)")
    page = phone.page
    if "onward" in page:
        return [page["onward"]["tap"]]
    panels = [*page["tabs"][0]["panels"], page.get("slip", {"blocks": []})]
    tiles = (tile for panel in panels for block in panel["blocks"] for tile in block.get("tiles", ()))
    return [tile["tap"] for tile in tiles if tile.get("pointed")]


def follow_arrows(room, phones):
    """To the finale, as a child who cannot read. A seat with no phone has the mouse. Yields each phone and its tap."""
    driver, random = room.driver, Random(1)
    for _ in range(600):
        if isinstance(driver.scene, FinaleScene):
            return
        phone = phones.get(driver.match.actor) or next(iter(phones.values()))
        if pointed := arrows(phone):
            tap = random.choice(pointed)
            yield phone, tap
            phone.tap(tap)
        else:
            assert driver.match.actor not in phones or len(phones) < sum(
                not each.computer for each in driver.match.lineup.seats
            )
            step(driver, like_the_computer)
    raise TimeoutError("the game did not end")


def seated(match, *seats):
    room = room_for(match)
    return room, {seat: room.join(match.lineup.names[seat]) for seat in seats}


def picking(answer):
    return "accusing", *(f"pick:{part}" for part in answer.parts)


def advance(match, until):
    while not until(match.view(match.actor)):
        match.act(match.actor, like_the_computer(match))
    return match


def inspect(phone, name):
    for width, height in (390, 760), (320, 568):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.photograph(f"cake-{name}")
        assert [*phone.faults(), *phone.page.evaluate(_TOO_SMALL)] == [], name


def test_the_arrows_lead_to_the_end_in_chromium_with_no_mouse_and_no_curtain(phone_browser):
    match = advance(new_match("cake", 2, preset="family"), lambda view: len(view.sheet.seen) == 5)
    room, seen = room_for(match), set()
    room.driver.app.stage.push = refusing_curtains(room.driver.app.stage.push)
    phones = {seat: BrowserPhone(room, phone_browser).join(name) for seat, name in enumerate(match.lineup.names)}
    for phone, tap in follow_arrows(room, phones):
        if (kind := tap.partition(":")[0]) not in seen:
            seen.add(kind)
            inspect(phone, kind)
    assert seen >= {"roll", "look", "visit", "end-turn", "accusing", "accuse", "onward"}
    assert "You win!" in phones[match.outcome.winners[0]].text
    inspect(phones[match.outcome.winners[0]], "end")


def refusing_curtains(push):
    def checked(scene):
        assert not isinstance(scene, Curtain)
        push(scene)

    return checked


@pytest.mark.parametrize(
    ("preset", "until", "screens"),
    [
        (
            "riddles",
            lambda view: len(view.sheet.seen) > 7 and view.lifted,
            {"riddle": [], "riddle-hint": ["hint"], "riddle-told": ["hint-tell-me"], "pencilled": ["hint-pencil"]},
        ),
        (
            "together-medium",
            lambda view: view.phase == "walk" and len(view.sheet.seen) > 2,
            {"puppy": [], "stops": ["walker"], "lead": ["hint"], "why": ["hint-done", "why"]},
        ),
        (
            "classic",
            lambda view: view.lifted,
            {"question": ["accusing"], "warning": picking(WRONG)[1:], "check": ["accuse", "onward", "onward"]},
        ),
    ],
)
def test_every_other_page_suits_a_small_thumb(phone_browser, preset, until, screens):
    match = new_match("cake", 3, preset=preset)
    match = advance(twin(match, DEAL) if preset == "classic" else match, until)
    phone = BrowserPhone(room_for(match), phone_browser).join(match.lineup.names[match.actor])
    for name, taps in screens.items():
        phone.tap(*taps)
        inspect(phone, name)


@pytest.mark.parametrize(
    ("preset", "people", "computers"), [("classic", 1, 1), ("together-easy", 2, 1), ("together-hard", 2, 0)]
)
def test_the_arrows_lead_to_the_end_of_each_preset(preset, people, computers):
    match = new_match("cake", people, computers, preset=preset)
    room, phones = seated(match, *range(people))
    taps = [tap for _, tap in follow_arrows(room, phones)]
    assert match.outcome and "roll" in taps and not any(phone.refusals for phone in phones.values())


def test_riddles_are_solved_by_hints_and_pencil():
    match = new_match("cake", 2, preset="riddles")
    advance(match, lambda view: len(view.sheet.answers) == 1 and view.lifted)
    seat, (room, phones) = match.actor, seated(match, 0, 1)
    while "accusing" not in arrows(phones[seat]):
        phones[seat].tap("hint", "hint-tell-me", "hint-pencil")
    list(follow_arrows(room, phones))
    assert seat in match.outcome.winners


def test_a_phone_and_a_curtain_share_a_game():
    match = advance(new_match("cake", 2, preset="family"), lambda view: len(view.sheet.seen) == 6)
    room, phones = seated(match, 0)
    curtains = set()
    watch = room.driver.on_frame

    def note_curtains():
        watch()
        if isinstance(room.driver.scene, Curtain):
            curtains.add(match.actor)

    room.driver.on_frame = note_curtains
    list(follow_arrows(room, phones))
    assert match.outcome.winners and curtains == {1}


def test_a_team_shares_its_finds_and_its_pencil():
    match = advance(new_match("cake", 3, preset="together-easy"), lambda view: view.phase == "look")
    finder = match.actor
    room, phones = seated(match, finder, other := (finder + 1) % 3)
    phones[finder].tap("look")
    assert isinstance(room.driver.scene, PeekScene), "the third player has only the table"
    phones[other].tap("onward")
    assert isinstance(room.driver.scene, CakeBoardScene)
    assert all(any(words.startswith("Under ") for words in phone.words) for phone in phones.values())
    mark = next(id for id in phones[other].offers if id.endswith(":cross"))
    phones[other].tap(mark)
    assert mark.replace(":cross", ":ring") in phones[finder].offers


def test_a_sealed_guess_calls_for_a_last_one():
    match = twin(new_match("cake", 2, preset="family"), DEAL)
    advance(match, lambda view: view.turn == 1)
    _, phones = seated(match, 0, 1)
    phones[1].tap(*picking(WRONG))
    assert arrows(phones[1]) == ["not-yet"]
    phones[1].tap("accuse")
    assert "Last chance!" in phones[0].words and arrows(phones[0]) == ["accusing"]
    phones[0].tap(*picking(RIGHT), "accuse", "onward", "onward")
    assert match.outcome.winners == (0,)


def test_a_roll_after_an_envelope_says_that_it_is_the_last():
    _, phones = seated(twin(new_match("cake", 2, preset="family"), DEAL), 0, 1)
    assert SEALED_ROLL.aside not in phones[0].words
    phones[0].tap(*picking(WRONG), "accuse")
    assert SEALED_ROLL.aside in phones[1].words and arrows(phones[1]) == ["roll"]


def test_no_arrow_leads_to_a_guess_that_the_next_would_warn_against():
    match = advance(twin(new_match("cake", 2, preset="family"), DEAL), lambda view: view.phase == "decide")
    phone = seated(match, match.actor)[1][match.actor]
    for part in RIGHT.parts:
        phone.tap(f"mark:{part}:cross", f"mark:{part}:ring")
    assert arrows(phone) == ["end-turn"]


def test_a_wrong_accuser_alone_sees_the_bases():
    match = advance(twin(new_match("cake", 3, preset="classic"), DEAL), lambda view: view.lifted)
    seat, (_, phones) = match.actor, seated(match, 0, 1, 2)
    phones[seat].tap(*picking(WRONG), "accuse", "onward", "onward")
    assert [each for each, phone in phones.items() if "Under the bases" in phone.words] == [seat]
    phones[seat].tap(*arrows(phones[seat]))
    assert "Under the bases" not in phones[seat].words


def test_a_find_stays_on_the_phone_when_the_mouse_ends_the_turn():
    match = advance(new_match("cake", 2, preset="family"), lambda view: view.phase == "look")
    seat, (room, phones) = match.actor, seated(match, 0, 1)
    room.driver.click(f"piece:{match.legal(seat)[0].piece}", "end-turn")
    assert any(words.startswith("Under ") for words in phones[seat].words)


def heard_by_the_others(preset="family"):
    """The first player looks, jots, asks for a hint and seals the right answer, which differs between the deals."""

    def play(room, phones):
        match = room.driver.match
        while match.state.phase != "decide" or match.actor:
            action = match.legal(match.actor)[0]
            phones[match.actor].tap({Roll: "roll", Look: "look", EndTurn: "end-turn"}.get(type(action), "visit"))
        phones[0].tap("mark", "hint", "hint-done", "accusing")
        for part in match.state.deal.answer.parts:
            if f"pick:{part}" in phones[0].offers:
                phones[0].tap(f"pick:{part}")
            else:
                room.driver.settle()  # It is filled in already. The thumb takes as long, so only the game is timed.
        phones[0].tap("accuse")
        assert match.record.moves[-1].action == Accuse(match.state.deal.answer)

    deals = DEALS if preset == "family" else [deal_for(edition_of(preset), Chance(Random(seed))) for seed in (1, 2)]
    one, other = (bytes_sent(twin(new_match("cake", 3, preset=preset), deal), play) for deal in deals)
    assert one[0] != other[0]
    return [*one[1], *one[2]], [*other[1], *other[2]]


@pytest.mark.privacy
@pytest.mark.parametrize("preset", ["family", "riddles"])
def test_a_phone_gets_the_same_bytes_at_the_same_moments_whatever_a_rival_finds_and_seals(preset):
    assert first_difference(*heard_by_the_others(preset)) is None


@pytest.mark.privacy
def test_a_leak_to_a_phone_is_caught(monkeypatch):
    begin = Desk.__init__

    def leaky(desk, sitting):
        begin(desk, sitting)
        if sitting.seat:
            desk.settled[1] = sitting.table._match.state.deal.time

    monkeypatch.setattr(Desk, "__init__", leaky)
    assert first_difference(*heard_by_the_others())
