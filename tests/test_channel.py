"""A seat's channel, in every game: what is pending, what a save remembers of it, and stale moves."""

import msgspec
import pytest

from game.core.pending import SecretChoice, SecretLook
from game.games import GAMES, kit_for
from game.match.channel import Channel, MovedOn
from game.match.public import PublicTable
from game.scenes.table.curtain import Curtain
from game.storage.save_format import wrap
from game.storage.saves import decode_save, encode_save
from tests.support.screens import caught_up, new_match
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer

pytestmark = pytest.mark.privacy

LOOKS = [
    *(("cake", "peek"), ("cake", "check"), ("pie", "clue"), ("pie", "pouch")),
    *(("disguise", "deal"), ("disguise", "card"), ("disguise", "solution")),
]


def channels(match):
    return [Channel(PublicTable(match), seat) for seat in range(match.lineup.size)]


def due(match):
    pending = [(channel.seat, each) for channel in channels(match) for each in channel.pending()]
    return [(seat, each) for seat, each in pending if not getattr(each, "can_wait", False)]


def rashly(match):
    """Accuses at the first chance, once a few turns have gone by."""
    accusations = [each for each in match.legal(match.actor) if type(each).__name__ == "Accuse"]
    return accusations[0] if accusations and match.moves_made > 30 else like_the_computer(match)


def until_pending(game, kind):
    match = new_match(game, 3, **({"preset": "quick"} if game == "pie" else {}))
    while not any(each.kind == kind for _, each in due(match)):
        caught_up(match).act(match.actor, rashly(match))
    return match


def continued():
    driver = Driver(painted=False)
    driver.click("continue")
    driver.click(*driver.clickable("onward"))
    return driver


@pytest.mark.parametrize(("game", "kind"), LOOKS)
def test_a_resumed_game_offers_a_look_until_it_has_been_taken(game, kind):
    match = until_pending(game, kind)
    (seat, look), *others = due(match)
    Driver(painted=False).open(match)

    # A card counts as read once it is in sight, since its factsheet keeps it.
    for leave_it_open in (False,) if kind == "card" else (True, False):
        driver = continued()
        assert isinstance(driver.scene, Curtain) and driver.scene.name == match.lineup.names[seat]
        driver.click("open")
        assert driver.app.stage.shows_secret
        if not leave_it_open:
            driver.scene.on_escape()
            driver.settle()

    driver = continued()
    assert look.key in driver.match.seen(seat)
    assert due(driver.match) == [each for each in others if each[0] != seat]
    assert isinstance(driver.scene, Curtain) == bool(due(driver.match))


@pytest.mark.parametrize(("game", "kind"), [*LOOKS, ("pie", "reveal"), ("disguise", "give")])
def test_what_is_pending_goes_through_json(game, kind):
    pending = next(each for _, each in due(until_pending(game, kind)) if each.kind == kind)
    back = msgspec.json.decode(msgspec.json.encode(pending), type=SecretLook | SecretChoice)
    if isinstance(pending, SecretChoice):
        back = SecretChoice(back.kind, msgspec.convert(back.actions, tuple[kit_for(game).action_type, ...]))
    assert back == pending


@pytest.mark.parametrize(("game", "kind"), [("pie", "reveal"), ("disguise", "give")])
def test_the_table_is_not_told_what_a_seat_may_choose_in_private(game, kind):
    match = until_pending(game, kind)
    assert match.legal(match.actor) and not PublicTable(match).legal(match.actor)


def test_a_look_is_not_due_before_the_table_has_seen_what_led_to_it():
    match = until_pending("pie", "clue")
    ((seat, look), *_), before = due(match), sum(event.is_for(None) for event in match.log[: match.news_from])
    assert channels(match)[seat].pending(before) == []
    assert channels(match)[seat].pending(before + 1) == [look]


@pytest.mark.parametrize("game", GAMES)
def test_an_answer_to_a_position_that_has_passed_changes_nothing(game):
    match = new_match(game)
    late = channels(match)[match.actor].answering()
    match.act(match.actor, like_the_computer(match))
    record = match.record
    with pytest.raises(MovedOn):
        late(like_the_computer(match))
    assert match.record == record
    channels(match)[match.actor].act(like_the_computer(match), at_move=1)
    assert match.moves_made == 2


def test_a_save_that_noted_its_looks_among_the_pencil_marks_keeps_both():
    match = new_match("disguise")
    record = msgspec.to_builtins(match.record)
    card = match.view(0).sheet.cards[0].id
    del record["seen"]
    record["marks"] = {"0": {"seen:deal": "yes", f"seen:card:{card}": "yes", "note:0": "Ask Rose"}}
    opened = decode_save(wrap(msgspec.json.encode(record)), kit_for)
    for each in opened, decode_save(encode_save(opened.record), kit_for):
        assert (each.seen(0), each.marks(0)) == (("deal", f"card:{card}"), {"note:0": "Ask Rose"})
        assert [(seat, look.kind) for seat, look in due(each)] == [(1, "deal")]


def test_listeners_hear_of_moves_jottings_and_the_finish_in_order():
    match, heard = new_match("cake"), []
    for name in "on_move", "on_jotting", "on_finish":
        getattr(match, name).append(lambda name=name: heard.append(name))
    match.mark(0, "plum", "cross")
    while match.actor is not None:
        match.act(match.actor, like_the_computer(match))
    match.set_help(0, "manual")
    assert heard == ["on_jotting", *["on_move"] * match.moves_made, "on_finish", "on_jotting"]
