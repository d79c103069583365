"""The presets, and each option."""

from collections import Counter

import pytest

from game.core.contract import IllegalAction
from game.rules.pie import events as ev
from game.rules.pie.actions import Throw
from game.rules.pie.kit import KIT
from game.rules.pie.schema import PieOptions
from game.storage.editions import load_edition
from tests.pie.rigging import CLUES, MIDDLE, WRONG, Rig, cards_in, edition_of


def dealt_actions(rig):
    return Counter(card for deck in rig.state.decks.values() for card in deck if card not in CLUES)


def test_the_caper_is_offered_first_and_classic_is_the_numbered_rules():
    presets = edition_of().rules.presets
    assert list(presets) == ["caper", "quick", "classic"]
    assert presets["classic"].options == PieOptions()


def test_quick_deals_four_cards_a_room_from_all_kinds_in_use():
    rig = Rig(preset="quick", forfeits=True)
    assert sorted(map(len, rig.state.decks.values())) == [0] + [4] * 9
    assert dealt_actions(rig).total() == 18
    assert {"splat", "reveal", "forfeit"} <= set(dealt_actions(rig))


@pytest.mark.parametrize("forfeits", [False, True])
def test_forfeits_bring_their_cards_and_the_props(forfeits):
    rig = Rig(forfeits=forfeits)
    assert cards_in(rig.state)["forfeit"] == 12 * forfeits
    assert [len(props) for props in rig.view().props] == [4 * forfeits] * 3


def test_everyone_throws_once_in_any_order():
    rig = Rig(4, everyone_throws=True).draw("splat").act(Throw("banana"), 2)
    assert rig.to_act == (1, 3)
    with pytest.raises(IllegalAction):
        rig.act(Throw("banana"), 2)
    rig.act(Throw("coconut"), 3).act(Throw("coconut"), 1)
    assert [splat.thrower for splat in rig.view().splats[0]] == [2, 3, 1]
    assert (rig.state.turn, rig.state.phase) == (1, "roll")


def test_two_dice_are_added():
    rig = Rig(2, plan="1............2", dice=2).roll(6, 5)
    assert rig.happened(ev.Rolled)[0].faces == rig.view().faces == (6, 5)
    assert list(rig.view().routes) == ["x11-y0"]


def test_spent_cards_may_leave_play_with_nothing_in_their_place():
    rig = Rig(spent_cards_return=False)
    deck, reserve = rig.state.decks["hall"], rig.state.reserve
    rig.draw("reveal")
    assert rig.happened(ev.CardSpent)
    assert (rig.state.decks["hall"], rig.state.reserve, rig.view().spent) == (deck, reserve, ("reveal",))


def test_the_reserve_may_join_the_last_deck():
    rig = Rig(reserve_joins_last_deck=True).draw_last_clue(0, 0, 0)
    assert (rig.view().decks[MIDDLE].size, rig.view().reserve) == (78, 0)


def test_the_counts_decide_what_is_dealt():
    rig = Rig(forfeits=True, splat_cards=10, reveal_cards=3, all_reveal_cards=2, forfeit_cards=1, cards_per_room=3)
    assert dealt_actions(rig) == {"splat": 9}
    assert Counter(rig.state.reserve) == {"splat": 1, "reveal": 3, "all-reveal": 2, "forfeit": 1}


@pytest.mark.parametrize("mess", ["slime", "confetti"])
def test_the_mess_swaps_what_is_thrown(mess):
    rig = Rig(mess=mess).draw("splat")
    assert rig.legal(1) == [Throw(mess)]
    rig.act(Throw(mess, 1, 2), 1)
    assert rig.game.describe(rig.events[0], ["Ann", "Bo", "Cy"]) == f"Bo splats Ann with {mess}."


def test_options_can_be_set_on_loading():
    assert load_edition(KIT, "quick", forfeits=True).options == edition_of("quick", forfeits=True).options


def test_a_house_rule_for_one_player_has_nobody_to_throw_or_to_win_by_default():
    rig = Rig(1).draw("splat")
    assert rig.happened(ev.Fizzled)
    assert rig.accuse(WRONG).outcome.winners == ()
