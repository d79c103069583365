"""The counter against a plain listing of deals, and the arguments against the counter."""

import os
from collections import Counter
from functools import cache
from itertools import count, islice
from random import Random

import pytest

from game.rules.manor.actions import Accuse, Answer, Suggest
from game.rules.manor.reasoning.counting import Deals, tally
from game.rules.manor.reasoning.evidence import Evidence, Fact
from game.rules.manor.reasoning.proofs import Proofs
from game.rules.manor.reasoning.wording import Wording
from game.rules.manor.view import ENVELOPE, Suggestion, WrongAccusation
from tests.manor.enumeration import count_by_listing
from tests.manor.rigging import HANDS, KINDS
from tests.support.editions import shipped
from tests.support.screens import new_match

POSITIONS = int(os.environ.get("MANOR_POSITIONS", 8))
MOST_DEALS = 200 * POSITIONS
"""With more, listing them takes too long."""
NAMES = "Ann", "Ben", "Cat", "Dan", "Eve", "Fay"


@cache
def positions(players, seed):
    """Seats' views along a game of mostly random questions, in which all but two accuse wrongly, and nearly rightly."""
    match, random, views = (
        new_match("manor", players, preset=("brisk", "parlour")[seed % 2], seed=seed),
        Random(seed),
        [],
    )
    while (seat := match.actor) is not None and len(match.view(None).record) < 45:
        view, action, envelope = match.view(seat), match.computer_choice(seat), match.state.deal.envelope
        if isinstance(action, Suggest):
            views += [view, *map(match.view, view.retired[:1])]
            if random.random() < 0.6:
                action = random.choice([each for each in match.legal(seat) if isinstance(each, Suggest)])
            if len(view.retired) < players - 2 and len(view.record) > 3 and random.random() < 0.2:
                action = Accuse(
                    envelope._replace(room=random.choice([room for room in KINDS[2] if room != envelope.room]))
                )
        elif isinstance(action, Accuse):
            break
        match.act(seat, action)
    return views


@pytest.mark.parametrize("players", range(2, 7))
def test_the_count_agrees_with_listing_every_deal(players):
    views = (view for seed in count() for view in positions(players, seed)[::-3])
    small = (view for view in views if tally(Evidence.of(KINDS, view)).deals <= MOST_DEALS)
    compared = list(islice(small, POSITIONS))
    for view in compared:
        counted, (deals, counts) = tally(Evidence.of(KINDS, view)), count_by_listing(KINDS, view)
        assert (counted.deals, +Counter(counted.counts)) == (deals, counts)
    assert players == 2 or any(view.retired and not view.secrets.envelope for view in compared)


def test_the_count_before_any_question_is_the_textbook_one():
    assert tally(evidence()).deals == 5 * 4 * 6 * 924  # 924 ways to halve twelve cards


@pytest.mark.parametrize("players", range(2, 7))
def test_every_certainty_has_an_argument_whose_steps_are_all_certain(players):
    wording = Wording(shipped("manor").rules, NAMES)
    for view in positions(players, 1)[::5]:
        known = Evidence.of(KINDS, view)
        certain, proofs = set(tally(known).certainties()), Proofs(known)
        for fact in certain:
            goal = proofs.of(fact)
            supposing = any(step.reason == "suppose" for step in goal.argument())
            assert goal.fact == fact and (supposing or {step.fact for step in goal.argument()} <= certain)
            assert all(remark.text.endswith(".") and "{" not in remark.text for remark in wording.hint(goal).facts)


def evidence(*record, hand=HANDS[0], sizes=(6, 6, 6)):
    return Evidence(KINDS, sizes, 0, hand, record)


def asked(by, cards, passed=(), shown_by=None, card=None):
    return Suggestion(by, Answer(*cards.split()), passed, shown_by, card)


def why(known, *fact):
    assert tally(known).deals and Fact(*fact) in tally(known).certainties()
    return [each.text for each in Wording(shipped("manor").rules, NAMES).hint(Proofs(known).of(Fact(*fact))).facts]


def test_a_one_of_these_with_two_struck_out():
    known = evidence(asked(2, "green rope kitchen", (0, 1)), asked(0, "green knife ballroom", (), 1))
    assert why(known, "ballroom", 1, True) == [
        "Ben passed in entry 1, so does not have Mr. Green.",
        "You have the knife.",
        "The card shown in entry 2 was not Mr. Green or the knife, so Ben has the Ballroom.",
    ]


def test_of_two_ways_to_a_fact_the_shorter_is_told():
    long_way = asked(2, "green rope kitchen", (0, 1)), asked(0, "green knife ballroom", (), 1)
    known = evidence(*long_way, asked(0, "plum knife ballroom", (), 1, "ballroom"))
    assert why(known, "ballroom", ENVELOPE, False) == [
        "Ben showed you the Ballroom in entry 3.",
        "A card is in only one place, so the Ballroom is not in the envelope.",
    ]


def test_three_one_ofs_with_no_card_in_common_fill_a_hand_of_three():
    questions = "green rope kitchen", "plum pipe library", "white wrench ballroom"
    known = evidence(*(asked(5, each, (0,), 1) for each in questions), hand=HANDS[0][:3], sizes=(3,) * 6)
    assert why(known, "hall", 1, False) == [
        "What was shown in entries 1, 2 and 3 fills the rest of that hand, so Ben does not have the Hall."
    ]


def test_a_wrong_accusation_with_two_cards_right_rules_out_the_third():
    known = evidence(asked(0, "plum wrench hall", (1, 2)), WrongAccusation(1, Answer("plum", "wrench", "kitchen")))
    assert "entry 2 was wrong" in why(known, "kitchen", ENVELOPE, False)[-1]


def test_two_players_who_each_hold_one_of_the_same_two_cards_hold_both():
    known = evidence(asked(0, "green rope hall", (), 1), asked(1, "green rope hall", (), 2))
    sentences = why(known, "rope", ENVELOPE, False)
    assert sentences[0] == "Suppose that the rope is in the envelope." and sentences[-1].startswith("That contradicts")


def test_a_picked_deal_fits_the_evidence():
    known = evidence(asked(0, "green rope hall", (), 1), asked(1, "green rope hall", (), 2))
    picks = [Deals(known).pick(Random(seed)) for seed in range(20)]
    assert {(deal["green"], deal["rope"]) for deal in picks} == {(1, 2), (2, 1)}
