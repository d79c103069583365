"""P8 to P14."""

from collections import Counter

import pytest

from game.core.contract import IllegalAction
from game.core.events import EVERYONE
from game.rules.pie import events as ev
from game.rules.pie.actions import Draw, EndTurn, GiveUp, Reveal, TakePassage, Throw
from game.rules.pie.view import Shown, Splat
from tests.pie.rigging import CLUES, Rig


def into_the_kitchen(rig):
    return rig.place(rig.state.turn, "study").act(TakePassage())


def test_p8_a_player_may_decline_to_draw():
    rig = into_the_kitchen(Rig())
    decks = rig.state.decks
    rig.act(EndTurn())
    assert (rig.state.decks, rig.state.turn, rig.state.last_drew_in[0]) == (decks, 1, None)


def test_p8_no_draw_in_the_room_of_ones_own_last_draw():
    rig = Rig().draw("banana", "kitchen")
    assert Draw() in into_the_kitchen(rig).legal(), "the ban is not on the next player"
    rig.arrange(turn=0, phase="roll")
    assert rig.view().decks["kitchen"].refusal == "drew-here-last"
    assert into_the_kitchen(rig).state.turn == 1


def test_p8_a_draw_elsewhere_moves_the_ban():
    rig = Rig().draw("banana", "kitchen").arrange(turn=0).draw("coconut", "hall").arrange(turn=0)
    assert {room for room, deck in rig.view().decks.items() if deck.refusal == "drew-here-last"} == {"hall"}


def test_p8_the_ban_lifts_when_no_other_room_has_cards():
    rig = Rig().draw("banana", "kitchen")
    rig.arrange(turn=0, decks=dict.fromkeys(rig.state.decks, ())).stack("kitchen", "coconut")
    assert Draw() in into_the_kitchen(rig).legal()


def test_a_room_dealt_only_clues_runs_out():
    rig = Rig().stack("kitchen", *CLUES[:6])
    for _ in range(6):
        into_the_kitchen(rig.arrange(last_drew_in=(None,) * 3)).act(Draw())
    deck = rig.view().decks["kitchen"]
    assert (deck.size, deck.refusal, deck.clues_found) == (0, "empty", 6)
    assert into_the_kitchen(rig).state.turn == 1


def test_p9_all_know_that_a_clue_was_found_but_only_the_finder_which():
    rig = Rig().draw("banana")
    assert rig.seen_by(1) == [ev.FoundClue(EVERYONE, 0, "hall", 1), ev.TurnBegan(EVERYONE, 1)]
    assert ev.SawClue((0,), 0, "banana") in rig.seen_by(0)
    assert (rig.view().clues_found, rig.view().hand_sizes, rig.view().secrets) == (1, (1, 0, 0), None)
    assert rig.view(0).secrets.hand == ("banana",)
    assert [rig.view(seat).secrets.notebook.allows("banana") for seat in range(3)] == [False, True, True]


def test_p10_an_action_card_is_shown_then_shuffled_back_with_one_from_the_reserve():
    rig = Rig().stack("hall", *CLUES[:9]).arrange(reserve=("reveal", "all-reveal")).draw("splat")
    assert rig.seen_by(None) == [ev.DrewAction(EVERYONE, 0, "hall", "splat")]
    assert rig.view().card == "splat"
    rig.act(Throw("banana"), 1)
    deck = rig.state.decks["hall"]
    assert Counter(deck) == Counter([*CLUES[:9], "splat", "reveal"])
    assert [card for card in deck if card in CLUES] != CLUES[:9]
    assert (rig.state.reserve, rig.view().card) == (("all-reveal",), None)


def test_p10_with_an_empty_reserve_the_card_returns_alone():
    rig = Rig().stack("hall").arrange(reserve=()).draw("reveal")
    assert rig.state.decks["hall"] == ("reveal",)
    assert not rig.happened(ev.CardReturned)[0].with_reserve_card


def test_p11_the_first_opponent_to_throw_settles_it_and_the_mess_stays():
    rig = Rig(4).arrange(retired=(3,)).draw("splat")
    assert rig.to_act == (1, 2, 3)
    assert rig.legal(3) == [Throw(pie.id) for pie in rig.edition.rules.pies]
    rig.act(Throw("coconut", 0, 100), 3)
    assert (rig.state.turn, rig.state.phase) == (1, "roll")
    rig.arrange(turn=0).draw("splat", "study").act(Throw("banana", 7, 8), 1)
    assert rig.view().splats == ((Splat(3, "coconut", 0, 100), Splat(1, "banana", 7, 8)), (), (), ())


@pytest.mark.parametrize(
    ("seat", "throw"),
    [
        (0, Throw("banana")),
        (1, Throw("slime")),
        (1, Throw("banana", 101, 5)),
        (1, Throw("banana", 5, -1)),
        (1, Throw("banana", 50.0, 50)),
    ],
)
def test_p11_a_throw_needs_an_opponent_a_pie_and_a_spot_on_the_portrait(seat, throw):
    with pytest.raises(IllegalAction):
        Rig().draw("splat").act(throw, seat)


def test_p12_the_player_picks_a_prop_to_give_up_while_any_is_left():
    rig = Rig(forfeits=True)
    props = ["hat", "spectacles", "feather", "rosette"]
    while props:
        rig.arrange(turn=0, last_drew_in=(None,) * 3).draw("forfeit")
        assert rig.legal() == [GiveUp(prop) for prop in props]
        rig.act(GiveUp(props.pop()))
        assert rig.view().props[0] == tuple(props)
    assert rig.arrange(turn=0).draw("forfeit", "study").happened(ev.Fizzled)
    assert (rig.state.turn, len(rig.view().props[1])) == (1, 4)


def test_p13_the_chosen_clue_is_shown_to_all_and_leaves_play():
    rig = Rig().hold(2, 1, 0).draw("reveal")
    assert rig.legal() == [Reveal(clue) for clue in CLUES[:2]]
    rig.act(Reveal(CLUES[1]))
    assert ev.Revealed(EVERYONE, 0, CLUES[1]) in rig.events
    assert (rig.view().revealed, rig.view().hand_sizes) == ((Shown(0, CLUES[1]),), (1, 1, 0))
    assert all(rig.view(seat).secrets.notebook.seen[CLUES[1]] == 0 for seat in range(3))


@pytest.mark.parametrize(("card", "hands"), [("reveal", (0, 2, 2)), ("all-reveal", (0, 0, 0))])
def test_p13_p14_an_empty_hand_does_nothing(card, hands):
    rig = Rig().hold(*hands).draw(card)
    assert rig.happened(ev.Fizzled)
    assert (rig.state.turn, rig.view().hand_sizes) == (1, hands)


def test_p14_every_holder_chooses_in_secret_and_the_cards_turn_over_together():
    rig = Rig(4).hold(0, 2, 1, 1).arrange(retired=(3,)).draw("all-reveal")
    assert rig.to_act == (1, 2, 3)
    rig.act(Reveal(CLUES[3]), 3).act(Reveal(CLUES[0]), 1)
    assert rig.events == (ev.ChoseInSecret(EVERYONE, 1),)
    assert (rig.to_act, rig.view().revealed, rig.view().hand_sizes) == ((2,), (), (0, 2, 1, 1))
    assert [rig.view(seat).secrets.chosen for seat in range(4)] == [None, CLUES[0], None, CLUES[3]]
    assert rig.view(2).secrets.notebook.allows(CLUES[0])
    rig.act(Reveal(CLUES[2]), 2)
    shown = Shown(1, CLUES[0]), Shown(2, CLUES[2]), Shown(3, CLUES[3])
    assert rig.happened(ev.AllRevealed) == [ev.AllRevealed(EVERYONE, shown)]
    assert (rig.view().revealed, rig.view().hand_sizes, rig.view(1).secrets.chosen) == (shown, (0, 1, 0, 0), None)
