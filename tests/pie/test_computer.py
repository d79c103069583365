"""The computer player, and a small sample of whole games."""

from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from game.core.seats import LEVELS
from game.match.match import Match
from game.match.simulation import computer_lineup, simulate
from game.rules.pie.actions import Accuse, Draw, EndTurn, Reveal, Roll, TakePassage, Walk
from game.rules.pie.kit import KIT
from game.rules.pie.odds import clue_chances
from tests.pie.plans import COTTAGE, board_from
from tests.pie.rigging import MIDDLE, POUCH, Rig, edition_of, redeal


def only_cards_in(rig, *rooms):
    return rig.arrange(decks={room: deck if room in rooms else () for room, deck in rig.state.decks.items()})


def waiting_in_the_middle(**options):
    """Seat 1 is to decide there. Seat 0, in the Hall, holds the one clue that it has not seen."""
    return Rig(**options).place(1, MIDDLE).draw_last_clue(0, 0, 0)


@pytest.mark.parametrize("level", ["sleuth", "master"])
def test_it_takes_a_passage_only_when_that_is_the_way(level):
    assert only_cards_in(Rig().place(0, "study"), "kitchen").choices(level) == {TakePassage()}
    assert only_cards_in(Rig().place(0, "study"), "hall").choices(level) == {Roll()}


@pytest.mark.parametrize("level", ["sleuth", "master"])
def test_it_enters_an_empty_room_for_the_sake_of_its_passage(level):
    rig = only_cards_in(Rig().place(0, "x7-y4"), "kitchen").roll(3)
    assert rig.choices(level) == {Walk("study")}


def test_a_rookie_wanders():
    rig = only_cards_in(Rig().place(0, "x7-y4"), "hall").roll(3)
    assert rig.choices("sleuth") == {Walk("hall")} < rig.choices("rookie", tries=20)


def test_a_deck_that_keeps_giving_action_cards_looks_less_promising():
    rig = Rig()
    rig.arrange(dry_draws_in={**rig.state.dry_draws_in, "hall": 8})
    chances = clue_chances(rig.edition, rig.view())
    assert chances["study"] == pytest.approx(1 / 3)
    assert 0 < chances["hall"] < chances["study"] / 2


def test_it_keeps_clues_of_different_kinds():
    rig = Rig().arrange(hands=(("green", "hall", "study"), (), ())).draw("reveal")
    assert rig.choices("sleuth") == {Reveal("hall"), Reveal("study")}


@pytest.mark.parametrize("level", LEVELS)
def test_it_never_accuses_before_the_last_clue(level):
    assert Rig().enter(MIDDLE).choices(level) == {EndTurn()}


def test_it_accuses_once_sure_though_a_rookie_may_misremember():
    rig = waiting_in_the_middle().arrange(turn=0).enter(MIDDLE)
    assert rig.choices("sleuth") == rig.choices("master") == {Accuse(POUCH)}
    assert rig.choices("rookie", tries=30) > {Accuse(POUCH)}


def test_only_a_master_gambles_and_only_when_a_rival_is_about_to_win():
    rig = waiting_in_the_middle()
    guesses = rig.choices("master")
    assert len(guesses) == 2
    assert Accuse(POUCH) in guesses
    assert rig.choices("sleuth") == {Draw()}
    assert rig.place(0, "kitchen").choices("master") == {Draw()}
    assert rig.place(0, MIDDLE).arrange(retired=(0,)).choices("master") == {Draw()}


def test_it_guesses_when_nothing_more_can_be_learnt():
    no_deck = waiting_in_the_middle().stack(MIDDLE)
    none_left = waiting_in_the_middle(spent_cards_return=False).arrange(spent=("all-reveal",) * 6)
    for rig in no_deck, none_left, waiting_in_the_middle(all_reveal_cards=0):
        assert {type(choice) for choice in rig.choices("sleuth")} == {Accuse}


def test_redealing_what_it_cannot_see_leaves_its_choice_unchanged():
    edition, random = edition_of("quick", forfeits=True), Random(0)
    match = Match.begin(KIT, edition, computer_lineup(KIT, edition, LEVELS), 3)
    while (seat := match.actor) is not None:
        truth, choice = match.state, match.computer_choice(seat)
        match.state = redeal(truth, seat, random)
        assert match.computer_choice(seat) == choice
        match.state = truth
        match.act(seat, choice)


@pytest.mark.parametrize("preset", ["quick", "classic"])
@pytest.mark.parametrize("players", range(2, 7))
def test_games_finish_at_every_table_size(preset, players):
    (match,) = simulate(KIT, edition_of(preset), (LEVELS * 2)[:players], games=1, seed=players)
    assert len(match.outcome.winners) == 1


def test_games_finish_in_a_crowded_house_with_no_all_reveal():
    edition = edition_of("quick", COTTAGE, all_reveal_cards=0, reserve_joins_last_deck=False)
    assert all(match.outcome for match in simulate(KIT, edition, ["rookie"] * 6, games=5, seed=1))


def test_four_sleuths_finish_a_quick_game_within_80_turns_and_are_never_wrong():
    outcomes = [match.outcome for match in simulate(KIT, edition_of("quick"), ["sleuth"] * 4, games=9, seed=1)]
    assert median(outcome.turns for outcome in outcomes) <= 80
    assert not any(outcome.wrong_accusations for outcome in outcomes)


def test_a_master_mostly_beats_a_rookie():
    matches = simulate(KIT, edition_of("quick"), ["master", "rookie"], games=16, seed=1)
    assert sum(match.outcome.winners == (0,) for match in matches) >= 11


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("die", [(1,), (6,)])
def test_every_level_finishes_with_any_die_where_nobody_can_pass(die, level):
    edition = edition_of("quick", dice=1)
    hall = board_from("S..123456..H..O...A..L..D..C..I..B..K", passages=())
    edition = replace(edition, rules=replace(edition.rules, die=die), board=hall)
    assert list(KIT.board_flaws(edition.rules, hall)) == []
    assert all(match.outcome for match in simulate(KIT, edition, [level] * 3, games=2, seed=0))
