"""The reasoner, the computer player, and a small sample of whole games."""

from itertools import product
from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from game.core.seats import LEVELS
from game.match.match import Match
from game.match.simulation import computer_lineup, simulate
from game.rules.cake.actions import Accuse, Answer, EndTurn, Look, Walk
from game.rules.cake.kit import KIT
from game.rules.cake.reasoner import fill_sheet
from game.rules.cake.schema import BLANK, CRUMBS
from tests.cake.rigging import (
    DEAL,
    RIGHT,
    UNDER_CHARACTERS,
    UNDER_FURNITURE,
    Rig,
    corridor,
    edition_of,
    layouts_that_fit,
    redealer,
)

ALL_BUT_ONE_DRINK = ("scarlet", "mustard", "white", "green", "plum", "plant", "pool-table", "piano")


def test_the_sheet_allows_just_the_answers_of_the_deals_that_fit_what_was_seen():
    rules, random = edition_of().rules, Random(0)
    times, drinks = (tuple(each.id for each in kind) for kind in (rules.times, rules.drinks))
    for looks in list(range(13)) * 3:
        seen = dict(random.sample(list(DEAL.under.items()), looks))
        fitting_white = layouts_that_fit(seen, (*times, CRUMBS, BLANK), tuple(UNDER_CHARACTERS), times)
        fitting_yellow = layouts_that_fit(seen, (*drinks, BLANK, BLANK), tuple(UNDER_FURNITURE), drinks)
        whens = {(piece, time) for time, under in fitting_white for piece in under if under[piece] == CRUMBS}
        possible = {Answer(*when, drink) for when, drink in product(whens, {drink for drink, _ in fitting_yellow})}
        wrong = [answer for answer in sorted(possible, key=str)[:2] if answer != RIGHT]
        sheet = fill_sheet(rules, seen, wrong)
        assert set(sheet.answers) == possible - set(wrong)
        assert {*sheet.suspects, *sheet.times, *sheet.drinks} == {part for each in sheet.answers for part in each.parts}


def test_a_sleuth_looks_only_where_there_is_news_but_a_rookie_forgets():
    rig = Rig().look("plant", "pool-table", "piano", "armchair").arrange(phase="roll").roll("yellow")
    assert rig.choices("sleuth") == {Look("desk"), Look("dining-table")} < rig.choices("rookie")


def test_with_no_clue_in_reach_it_walks_towards_one():
    rooms = ("patio", "billiard-room", "ballroom", "lounge", "dining-room")
    rig = Rig(board=corridor(*rooms, *list(UNDER_CHARACTERS)[:-1], "a", "b", "plum", "c", "d", "e", "study"))
    rig.look(*ALL_BUT_ONE_DRINK, "dining-table", "armchair").arrange(phase="roll").roll(2)
    assert rig.choices("sleuth") == {Walk("plum", "d")}


@pytest.mark.parametrize("level", LEVELS)
def test_it_accuses_once_sure_and_not_before(level):
    rig = Rig().look(*ALL_BUT_ONE_DRINK)
    assert rig.choices(level) == {EndTurn()}
    assert rig.look("desk").choices(level) == {Accuse(RIGHT)}


def test_only_a_master_gambles_when_a_rival_is_about_to_win():
    rig = Rig(2).look(*ALL_BUT_ONE_DRINK)
    rig.arrange(looked=(rig.state.looked[0], tuple(DEAL.under)[1:]))
    assert rig.choices("master") == {Accuse(RIGHT), Accuse(Answer("plum", "five", "chocolate-milk"))}
    assert rig.choices("sleuth") == {EndTurn()}


def test_a_master_does_not_gamble_against_a_rival_who_wastes_turns():
    rig = Rig(2).look(*ALL_BUT_ONE_DRINK)
    rig.arrange(looked=(rig.state.looked[0], tuple(DEAL.under)[1:]), turns_taken=80)
    assert rig.choices("master") == {EndTurn()}


def test_of_two_equal_clues_a_master_takes_the_one_that_blocks_its_rival():
    """Standing on the study's space shuts it to the others, and the one who stands there cannot use it again."""
    rig = Rig(2, board=corridor("patio", "plum", "study", *list(UNDER_CHARACTERS)[:-1]))
    seen = tuple(piece for piece in DEAL.under if piece not in ("plant", "desk"))
    rig.arrange(looked=(seen, (*seen, "plant"))).roll(2)
    blocks, opens = {Walk("plum", "study"), Walk("scarlet", "study")}, Walk("plum", "patio")
    assert rig.choices("master") <= blocks and opens in rig.choices("sleuth")


def test_together_it_guesses_on_the_last_turn():
    rig = Rig(together=True)
    rig.idle(13)
    assert {type(choice) for choice in rig.look("desk").choices("sleuth")} == {Accuse}


def test_redealing_what_it_cannot_see_leaves_its_choice_unchanged():
    edition, random = edition_of(), Random(0)
    match = Match.begin(KIT, edition, computer_lineup(KIT, edition, LEVELS), 3)
    while (seat := match.actor) is not None:
        truth, choice = match.state, match.computer_choice(seat)
        match.state = redealer(edition)(truth, seat, random)
        assert match.computer_choice(seat) == choice
        match.state = truth
        match.act(seat, choice)


@pytest.mark.parametrize("players", range(2, 7))
def test_sleuths_finish_in_7_to_16_turns_each_and_are_never_wrong(players):
    outcomes = [match.outcome for match in simulate(KIT, edition_of(), ["sleuth"] * players, games=7, seed=1)]
    assert 7 <= median(outcome.turns for outcome in outcomes) / players <= 16
    assert not any(outcome.wrong_accusations for outcome in outcomes)


@pytest.mark.parametrize("die", [(1,), ("white", 1), ("yellow", 2), ("yellow", "white")])
def test_games_finish_with_any_die_that_the_checks_allow(die):
    edition = replace(edition_of(), rules=replace(edition_of().rules, die=die))
    assert all(match.outcome for match in simulate(KIT, edition, ["sleuth", "master"], games=2, seed=1))


@pytest.mark.parametrize("level", ["sleuth", "master"])
def test_a_rookie_mostly_loses(level):
    matches = simulate(KIT, edition_of(passages=True, second_chance=True), [level, "rookie"], games=16, seed=1)
    assert sum(match.outcome.winners == (0,) for match in matches) >= 11


def test_a_child_who_makes_half_its_moves_at_random_mostly_beats_a_rookie():
    edition, wins = edition_of(), 0
    for seed in range(20):
        match = Match.begin(KIT, edition, computer_lineup(KIT, edition, ["sleuth", "rookie"], seed % 2), seed)
        random = Random(seed)
        while (seat := match.actor) is not None:
            careless = seat == 0 and match.state.phase != "decide" and random.random() < 0.5
            match.act(seat, random.choice(match.legal(seat)) if careless else match.computer_choice(seat))
        wins += match.outcome.winners == (0,)
    assert wins > 10
