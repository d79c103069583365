"""The computer players. `python -m tools.manor` plays the full thousands."""

from random import Random

import pytest
from msgspec.structs import replace

from game.core.seats import LEVELS
from game.match.simulation import simulate
from game.rules.manor.actions import Accuse, EndTurn, Show, Stay, Suggest
from game.rules.manor.kit import KIT
from game.storage.editions import load_edition
from game.storage.paths import MAPS
from tests.manor.rigging import ENVELOPE, Rig, redeal
from tests.support.editions import shipped
from tests.support.screens import new_match


@pytest.mark.parametrize("preset", ["brisk", "classic", "parlour"])
@pytest.mark.parametrize("levels", [["rookie", "sleuth"], ["master", "master"], LEVELS, LEVELS * 2])
def test_games_end(preset, levels):
    assert all(match.outcome.turns < 150 for match in simulate(KIT, shipped("manor", preset), levels, 1, 1))


def test_two_players_do_not_summon_each_other_to_and_fro_for_ever():
    rig = Rig(2, "brisk").suggest("mustard", "rope", "hall")
    computer, asked = KIT.computer_player(rig.edition, "sleuth"), []
    for seed in range(60):
        action = computer.choose(rig.arrange(phase="suggest").view(0), rig.legal(), Random(seed))
        if isinstance(action, Suggest):
            asked.append(action.cards)
            rig.act(action)
    assert asked and len(set(asked)) == len(asked) < 60


def test_games_end_in_the_castle_whose_corners_are_its_own():
    for match in simulate(KIT, load_edition(KIT, "brisk", map_file=MAPS / "raven-castle.tmx"), ["sleuth"] * 2, 2, 1):
        assert match.view(None).ending.solved
        assert set(match.state.deal.corners) == set(match.edition.board.passage_from)


def test_a_master_beats_two_sleuths_more_often_than_not():
    games = simulate(KIT, shipped("manor", "parlour"), ["master", "sleuth", "sleuth"], 30, 1)
    assert sum(match.outcome.winners == (0,) for match in games) > 15


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_depends_on_nothing_that_the_seat_cannot_see(level):
    match, random = new_match("manor", 4, preset="brisk"), Random(0)
    computer = KIT.computer_player(match.edition, level)
    while (seat := match.actor) is not None:
        states = match.state, redeal(match.state, seat, random)
        one, other = (
            computer.choose(match.game.view(each, seat), match.game.legal(each, seat), Random(1)) for each in states
        )
        assert one == other
        match.act(seat, one)


@pytest.mark.parametrize("level", LEVELS)
def test_it_accuses_straight_after_a_suggestion_that_proves_the_answer(level):
    assert Rig().suggest(*ENVELOPE).choices(level, 3) == {Accuse(ENVELOPE)}


def test_a_sleuth_learns_from_other_players_turns_and_a_rookie_does_not():
    rig = Rig(preset="parlour").arrange(turn=1).suggest("plum", "knife", "library").act(Show("knife"), 0)
    rig.arrange(turn=2).suggest("plum", "knife", "library").act(Show("knife"), 0).arrange(turn=1)
    rig.arrange(
        record=(
            *rig.state.record,
            replace(rig.state.record[1], passed=(0, 1), shown_by=None, card=None, cards=ENVELOPE),
        )
    )
    rig.arrange(turn=0, phase="suggest")
    assert {action.cards.suspect for action in rig.choices("sleuth")} == {"plum"}
    assert len({action.cards.suspect for action in rig.choices("rookie")}) > 1


def test_a_master_pads_a_solved_kind_with_its_own_card():
    rig = Rig(preset="parlour").suggest("plum", "knife", "hall").arrange(phase="suggest")
    (action,) = {replace(each, cards=each.cards._replace(room="")) for each in rig.choices("master", 3)}
    assert isinstance(action, Suggest) and action.cards.suspect == "scarlet"


def test_a_master_shows_what_it_has_shown_before():
    rig = Rig().suggest("plum", "knife", "kitchen").act(Show("kitchen"), 1).suggest("white", "pipe", "kitchen")
    assert rig.choices("master", 5) == {Show("kitchen")}


def test_a_master_gambles_only_when_a_rival_is_about_to_win():
    def after(*rivals_questions):
        rig = Rig(preset="brisk").suggest("plum", "wrench", "hall")
        for room in "dining-room", "kitchen", "conservatory", "billiard-room":
            rig.suggest("scarlet", "knife", room)
        for cards in rivals_questions:
            rig.arrange(turn=2).suggest(*cards)
        rig.arrange(turn=0)
        return rig.suggest("scarlet", "knife", "hall").choices("master", 3)

    hunt = [("green", "rope", room) for room in ("study", "hall", "lounge", "dining-room", "kitchen", "ballroom")]
    assert after(("green", "rope", "hall")) == {EndTurn()}
    assert all(isinstance(action, Accuse) for action in after(("plum", "wrench", "conservatory"), *hunt))


def test_it_stays_in_a_room_that_it_was_brought_to_if_that_is_worth_asking_about():
    assert Rig().place(scarlet="library").arrange(summoned=(0,)).choices("sleuth", 3) == {Stay()}


@pytest.mark.parametrize("level", LEVELS)
def test_one_that_has_been_shut_in_for_too_long_guesses(level):
    assert all(isinstance(action, Accuse) for action in Rig().arrange(turns_taken=200).choices(level, 2))
