"""The presets, and each option."""

import pytest

from game.core.contract import Outcome
from game.rules.cake import events as ev
from game.rules.cake.actions import Walk
from game.rules.cake.schema import CakeOptions
from tests.cake.rigging import RIGHT, WRONG, Rig, corridor, edition_of, passage


def test_classic_has_no_options_and_family_has_passages_and_a_second_chance():
    assert edition_of("classic").options == CakeOptions()
    assert edition_of("family").options == CakeOptions(passages=True, second_chance=True, brisk=True, sealed=True)


@pytest.mark.parametrize("passages", [False, True])
def test_a_passage_is_one_step_when_passages_are_on(passages):
    board = corridor("plum", "study", "a", "b", "c", "patio", passages=[passage("study", "patio")])
    stops = {walk.to for walk in Rig(board=board, passages=passages).roll(2).legal()}
    assert stops == ({"study", "a", "patio"} if passages else {"study", "a"})


def test_a_character_at_the_far_end_blocks_a_passage():
    rig = Rig(
        board=corridor("plum", "study", "a", "b", "c", "patio", passages=[passage("study", "patio")]), passages=True
    )
    rig.arrange(positions={**rig.state.positions, "green": "patio"}).roll(3)
    assert Walk("plum", "b") in rig.legal()
    assert not {Walk("plum", "patio"), Walk("plum", "c")} & set(rig.legal())


def test_the_mansion_has_two_passages_between_four_rooms():
    board = edition_of().board
    assert len({board.space[end].room for end in board.passage_from}) == 4


def test_a_second_chance_shows_no_bases_and_costs_one_turn():
    rig = Rig(2, second_chance=True).accuse(WRONG)
    assert rig.seen_by(0) == rig.seen_by(None)
    assert (rig.view().out, rig.view().resting, len(rig.view(0).sheet.times)) == ((), (0,), 5)
    assert rig.idle(4) == [1, 1, 0, 1]
    assert rig.accuse(RIGHT).outcome.winners == (0,)


def test_when_everyone_must_miss_a_turn_play_goes_on_in_order():
    rig = Rig(2, second_chance=True).accuse(WRONG).accuse(WRONG)
    assert [event.seat for event in rig.happened(ev.TurnMissed)] == [0, 1]
    assert rig.idle(2) == [0, 1]


def test_together_there_is_one_sheet_and_no_secret():
    rig = Rig(together=True).look("desk")
    assert not rig.game.has_secrets
    assert rig.seen_by(None) == list(rig.events)
    assert [rig.view(seat).sheet.seen for seat in (None, 0, 1, 2)] == [{"desk": "chocolate-milk"}] * 4


def test_together_the_table_wins_as_one_even_on_the_last_turn():
    rig = Rig(together=True)
    rig.idle(13)
    assert rig.view().turns_to_bell == 1
    assert rig.accuse(RIGHT).outcome == Outcome((0, 1, 2), 14, 0)


def test_together_the_bell_rings_after_14_turns():
    rig = Rig(together=True)
    rig.idle(14)
    assert rig.happened(ev.BellRang)
    assert rig.outcome == Outcome((), 14, 0)


@pytest.mark.parametrize("second_chance", [False, True])
def test_together_a_wrong_accusation_only_brings_the_bell_two_turns_nearer(second_chance):
    rig = Rig(together=True, second_chance=second_chance).accuse(WRONG)
    assert (rig.view().turns_to_bell, rig.view().out, rig.view().resting) == (11, (), ())
    assert not rig.happened(ev.Checked)
    rig.idle(9)
    assert rig.accuse(WRONG).outcome == Outcome((), 11, 2)
