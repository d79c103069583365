"""Computer players, and what they make of the answers that they hear."""

from itertools import cycle, islice, permutations
from random import Random

import pytest
from msgspec.structs import replace

from game.core.seats import LEVELS
from game.match.match import Match
from game.match.simulation import play_out, simulate
from game.rules.disguise import actions as act
from game.rules.disguise import events as ev
from game.rules.disguise.identities import candidates
from game.rules.disguise.kit import KIT
from game.rules.disguise.reasoner import Reasoner
from tests.disguise.tables import RULES, THINGS, do, edition, events, mystery, question, right, start, until


def with_computers(match, *levels):
    for seat, level in enumerate(levels):
        match.hand_over(seat, level)
    return match


def holding(match, *held):
    """Gives each side's factsheet these cards, as if it had held them."""
    sides = (replace(side, held=tuple(cards)) for side, cards in zip(match.state.sides, held, strict=True))
    match.state = replace(match.state, sides=tuple(sides), scenes_shown=5)
    return match


@pytest.mark.parametrize(("case", "sides"), list(zip(RULES.case, cycle(range(2, 10)))))
def test_games_finish_in_every_case_with_two_to_nine_sides(case, sides):
    (match,) = simulate(KIT, edition(case), list(islice(cycle(LEVELS[::-1]), sides)), 1, 0)
    assert len(match.outcome.winners) == 1
    assert all(each.showing.occasion != "replay" for each in events(match, ev.ShowingBegan))


def test_sleuths_are_never_wrong_even_in_teams():
    match = play_out(with_computers(start((3, 3, 3, 3), own_answers=True), *["sleuth"] * 4))
    assert match.view(None).ending.victory == "unmasked"
    assert match.state.out == ()


def test_better_levels_win_more():
    master_and_sleuth = list(simulate(KIT, edition("blue-3"), ("master", "sleuth"), 80, 0))
    # The same deals again, since making a mystery is slow.
    afresh = (Match(KIT, replace(match.record, moves=())) for match in master_and_sleuth)
    sleuth_and_rookie = [play_out(with_computers(match, "sleuth", "rookie")) for match in afresh]
    for matches in master_and_sleuth, sleuth_and_rookie:
        winners = [match.outcome.winners for match in matches]
        assert winners.count((0,)) > winners.count((1,))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("replies", [("yes",), ("no",), ("unsure",), ("yes", "no", "unsure")], ids="-".join)
def test_it_survives_any_answers(level, replies):
    match, random = with_computers(start((1, 3), own_answers=True), level), Random(0)
    for _ in range(2000):
        if match.outcome:
            break
        if match.actor == 0 or match.state.phase == "give":
            match.act(match.actor, match.computer_choice(match.actor))
        else:
            idly = {"answer": act.Answer(random.choice(replies)), "turn": act.Replay(1)}
            do(match, idly.get(match.state.phase) or match.legal(1)[-1 if match.state.phase == "ask" else 0])
    assert match.outcome.winners == (0,)


def test_it_answers_truthfully_and_cannot_follow_a_spoken_question():
    match = until(with_computers(start((1, 1), own_answers=True), None, "rookie"), "ask")
    truth = "yes" if match.state.identities[1] in question(match).fits else "no"
    asked = act.AskAloud(1, "Well?"), act.Ask(1, question(match, sole=True).id), act.Ask(1, question(match).id)
    for each, reply in zip(asked, ("unsure", "declined", truth), strict=True):
        assert do(match, each).computer_choice(1) == act.Answer(reply)
        do(match, act.Answer(reply))


def test_candidates_are_exactly_those_that_some_seating_allows():
    match = with_computers(start((1, 1, 2)), "sleuth", "sleuth", "sleuth")
    while len(match.view(None).interrogations) < 9:
        match.act(match.actor, match.computer_choice(match.actor))
    view = match.view(0)
    seatings = [
        seating
        for seating in permutations(THINGS.suspects, 4)
        if seating[0] == match.state.identities[0]
        and all(
            (seating[each.asked.index] in each.question.fits) == (each.reply == "yes") for each in view.interrogations
        )
    ]
    found = candidates(view, THINGS.suspects)
    assert [set(found[person]) for person in range(4)] == [set(each) for each in zip(*seatings, strict=True)]


def test_a_master_parts_with_its_least_telling_card():
    long_tie = next(card for card in mystery().cards if len(card.tags) == 3 and "M" in card.tags)
    denial = next(card for card in mystery().cards if card.fact.shape.sort == "denials" and "M" in card.tags)
    no_m = [card.id for card in mystery().cards if "M" not in card.tags]
    match = with_computers(start((1, 1), top=(*no_m[:4], long_tie.id, denial.id)), None, "master")
    assert do(until(match, "turn"), act.Request(1, "M")).computer_choice(1) == act.Give(denial.id)


@pytest.mark.parametrize(
    ("level", "rival_has_seen", "gambles"), [("master", 25, True), ("master", 3, False), ("sleuth", 25, False)]
)
def test_only_a_master_gambles_and_only_when_a_rival_is_close(level, rival_has_seen, gambles):
    reasoner, random = Reasoner(RULES.case["blue-2"], THINGS), Random(0)
    hands = (random.sample(mystery().cards, 9) for _ in range(1000))
    hand = next(
        each for each in hands if len(reasoner.solutions([c for card in each for c in card.says], 2) or ()) == 2
    )
    match = with_computers(until(start((1, 1)), "decide"), level)
    holding(match, [card.id for card in hand], range(rival_has_seen))
    assert isinstance(match.computer_choice(0), act.Accuse) == gambles


def test_having_solved_it_a_sleuth_waits_for_the_identities_and_a_master_does_not():
    for level in "sleuth", "master":
        match = holding(with_computers(until(start((1, 1)), "decide"), level), range(28), range(3))
        assert match.computer_choice(0) == (right(match) if level == "master" else act.EndTurn())
