"""P1 to P4, and the board."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.contract import IllegalAction
from game.core.seats import Lineup, Seat
from game.match.match import Match
from game.rules.pie.dealing import deal
from game.rules.pie.kit import KIT
from game.rules.pie.schema import ACTION_CARDS
from tests.pie.rigging import MIDDLE, Rig, cards_in, edition_of
from tests.support.contract import lineup_of


def begin(seed=0, **options):
    edition = edition_of(**options)
    return Match.begin(KIT, edition, lineup_of(KIT, edition, 3), seed)


def test_p1_the_pouch_holds_any_one_card_of_each_kind():
    pouches = [deal(edition_of(), Chance(Random(seed))).pouch for seed in range(80)]
    for index, kind in enumerate(edition_of().rules.clues_by_kind):
        assert {pouch.parts[index] for pouch in pouches} == set(kind)
    assert begin().view(None).clues_found == 0


def test_p2_each_room_gets_six_of_the_other_clues_and_36_splats():
    state = begin().state
    assert sorted(map(len, state.decks.values())) == [0] + [6] * 9
    assert state.decks[MIDDLE] == ()
    dealt = Counter(card for deck in state.decks.values() for card in deck)
    assert dealt.pop("splat") == 36
    assert list(dealt.values()) == [1] * 18
    assert not set(dealt) & {*state.pouch.parts, *ACTION_CARDS}


@pytest.mark.parametrize(("forfeits", "reserve", "cards"), [(False, 42, 99), (True, 54, 111)])
def test_p3_the_other_action_cards_are_shuffled_into_the_reserve(forfeits, reserve, cards):
    state = begin(forfeits=forfeits).state
    assert Counter(state.reserve) == Counter({"splat": 12, "reveal": 24, "all-reveal": 6, "forfeit": 12 * forfeits})
    assert (len(state.reserve), cards_in(state).total()) == (reserve, cards)
    assert state.reserve != begin(seed=1, forfeits=forfeits).state.reserve


def test_p4_players_take_tokens_and_the_chosen_one_begins():
    edition = edition_of()
    match = Match.begin(KIT, edition, Lineup((Seat("Ann", "plum"), Seat("Bo", "white")), first=1), 0)
    view = match.view(None)
    assert (view.tokens, view.positions, view.to_act) == (("plum", "white"), ("x0-y5", "x14-y24"), (1,))


def test_p4_play_goes_round_in_seat_order():
    rig, order = Rig(3), []
    for _ in range(4):
        order.append(rig.state.turn)
        rig.roll(1).act(rig.legal()[0])
    assert order == [0, 1, 2, 0]


@pytest.mark.parametrize("tokens", [("plum", "plum"), ("plum", "fox")])
def test_p4_each_seat_needs_a_character_of_its_own(tokens):
    with pytest.raises(IllegalAction, match="character of its own"):
        Match.begin(KIT, edition_of(), Lineup(tuple(Seat("Ann", token) for token in tokens)), 0)


def test_a_deal_with_a_card_missing_is_refused():
    record = begin().record
    with pytest.raises(IllegalAction, match="deal"):
        Match(KIT, replace(record, deal=replace(record.deal, reserve=record.deal.reserve[1:])))


@pytest.mark.parametrize(
    ("one", "other", "steps"),
    [
        ("study", "hall", 4),
        ("hall", "lounge", 8),
        ("lounge", "dining-room", 4),
        ("dining-room", "kitchen", 11),
        ("kitchen", "ballroom", 7),
        ("ballroom", "conservatory", 4),
        ("conservatory", "billiard-room", 7),
        ("billiard-room", "library", 4),
        ("library", "study", 7),
    ],
)
def test_the_next_room_takes_just_the_stated_roll(one, other, steps):
    for roll in steps - 1, steps:
        rig = Rig(2, dice=2).place(0, one).roll(roll // 2, roll - roll // 2)
        assert (other in rig.view().routes) == (roll == steps)
