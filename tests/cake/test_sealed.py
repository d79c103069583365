"""Secret guesses with the round finished, and brisk turns."""

import pytest
from msgspec.structs import replace

from game.core.contract import Outcome
from game.core.pending import SecretChoice
from game.rules.cake import events as ev
from game.rules.cake.actions import Accuse, EndTurn, Look, Walk
from game.rules.cake.confidences import CONFIDENCES
from game.rules.cake.kit import KIT
from tests.cake.rigging import RIGHT, UNDER_CHARACTERS, UNDER_FURNITURE, WRONG, Rig, corridor


def family(players=3, **options):
    return Rig(players, preset="family", **options)


def test_the_table_sees_an_envelope_and_not_what_is_in_it():
    right, wrong = family().accuse(RIGHT), family().accuse(WRONG)
    assert right.view().sealed == (0,)
    for seat in None, 1:
        assert (right.view(seat), right.seen_by(seat)) == (wrong.view(seat), wrong.seen_by(seat))


def test_the_round_is_finished_and_everyone_who_is_right_wins():
    rig = family(first=1).accuse(RIGHT).accuse(WRONG)
    assert rig.outcome is None
    assert rig.accuse(RIGHT).outcome == Outcome((0, 1), 3, 1)
    assert rig.happened(ev.Opened)[0].guesses == (
        ev.Guess(1, RIGHT, True),
        ev.Guess(2, WRONG, False),
        ev.Guess(0, RIGHT, True),
    )


def test_those_who_played_before_the_first_envelope_get_a_guess_but_no_look():
    rig = family()
    rig.idle(1)
    rig.accuse(RIGHT).idle(1)
    assert rig.happened(ev.LastCall) == [ev.LastCall("everyone", 0)]
    assert {type(each) for each in rig.legal()} == {Accuse, EndTurn}
    assert list(CONFIDENCES.waiting(rig.view(0), rig.legal())) == [SecretChoice("last-guess", tuple(rig.legal()))]
    assert rig.act(Accuse(RIGHT)).outcome == Outcome((0, 1), 3, 0)


def test_if_nobody_is_right_the_wrong_miss_a_turn_and_the_next_round_begins():
    rig = family().accuse(WRONG)
    assert rig.idle(7) == [1, 2, 1, 2, 0, 1, 2]
    assert (rig.view().wrong_answers, rig.view().sealed) == ((WRONG,), ())


def test_a_player_who_is_missing_the_last_round_still_gets_a_guess():
    rig = family(2).arrange(resting=(1,)).accuse(RIGHT)
    assert (rig.state.turn, rig.state.phase, rig.state.resting) == (1, "decide", ())
    assert rig.act(Accuse(RIGHT)).outcome.winners == (0, 1)


def test_with_no_second_chance_everyone_can_be_out():
    assert family(2, second_chance=False).accuse(WRONG).accuse(WRONG).outcome == Outcome((), 2, 2)


def test_a_table_that_plays_together_seals_nothing():
    assert family(together=True).accuse(RIGHT).outcome.winners == (0, 1, 2)


def test_a_colour_with_nothing_new_is_rolled_again_but_not_in_classic():
    looked = (tuple(UNDER_FURNITURE), (), ())
    rig = family().arrange(looked=looked).roll("yellow", "yellow", "white")
    assert (rig.state.face, len(rig.happened(ev.RolledAgain))) == ("white", 2)
    assert Look("desk") in Rig().arrange(looked=looked).roll("yellow").legal()


def test_a_die_with_nothing_new_on_any_face_is_not_rolled_for_ever():
    rig = family().arrange(looked=((*UNDER_FURNITURE, *UNDER_CHARACTERS), (), ()))
    rig.edition = replace(rig.edition, rules=replace(rig.edition.rules, die=("yellow", "white")))
    rig.game = KIT.game(rig.edition)
    assert rig.roll("white").state.turn == 1


@pytest.mark.parametrize(("preset", "turn"), [("family", 1), ("classic", 0)])
def test_a_brisk_turn_with_no_clue_ends_by_itself(preset, turn):
    assert Rig(preset=preset, board=corridor("plum", "a")).roll(2).act(Walk("plum", "a")).state.turn == turn


def test_a_turn_never_ends_by_itself_on_a_last_chance_to_guess():
    sealed = family(board=corridor("plum", "a")).accuse(RIGHT)
    late = family(board=corridor("plum", "a"), together=True).arrange(turns_taken=13)
    for rig in sealed, late:
        assert Accuse(RIGHT) in rig.roll(2).act(Walk("plum", "a")).legal()
        assert rig.state.phase == "decide"
