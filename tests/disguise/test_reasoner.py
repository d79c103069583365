"""The reasoner, against plain enumeration."""

from itertools import combinations, product
from random import Random

import pytest

from game.rules.disguise.murders import PARTS, Clause
from game.rules.disguise.reasoner import Reasoner
from tests.disguise.tables import RULES, THINGS, mystery
from tools.disguise.enumeration import every_solution, is_true

MARKS = [
    Clause.of(True, zip(parts, chosen, strict=True))
    for parts in (*combinations(PARTS, 1), *combinations(PARTS, 2))
    for chosen in product(*map(THINGS.for_part, parts))
]
"""That a thing took part in some murder, or that two things took part in the same one."""


def some_facts(case, seed, cards):
    chosen = Random(seed).sample(mystery(case, seed).cards, cards)
    return [*RULES.given(RULES.case[case]), *(clause for card in chosen for clause in card.says)]


@pytest.mark.parametrize(
    ("case", "cards"),
    [("blue-1", 6), ("blue-2", 6), ("blue-3", 10), ("green-3", 10), ("red-2", 10), ("red-5", 15), ("red-6", 16)],
)
def test_it_finds_the_same_solutions_and_settles_the_same_marks(case, cards):
    reasoner, ambiguous = Reasoner(RULES.case[case], THINGS), 0
    for seed in range(3):
        facts = some_facts(case, seed, cards)
        expected = sorted(every_solution(RULES.case[case], THINGS, facts))
        assert reasoner.solutions(facts, len(expected)) == expected
        assert reasoner.solutions(facts, len(expected) - 1) is None
        marks = (each for mark in MARKS for each in (mark, mark.opposite))
        settled = [mark for mark in marks if all(is_true(mark, solution) for solution in expected)]
        assert reasoner.conclusions(facts, MARKS) == settled
        ambiguous += len(expected) > 1
    assert ambiguous


def test_the_row_alone_allows_as_many_solutions_as_counting_says():
    facts = [Clause(True, "plum", "rose", "hall", "rope")]
    assert len(Reasoner(RULES.case["blue-2"], THINGS).solutions(facts, 1000)) == 8 * 7 * 4 * 4


def test_nobody_dies_twice_by_their_own_hand_or_by_their_victims():
    reasoner = Reasoner(RULES.case["red-5"], THINGS)
    assert reasoner.is_possible([Clause(True, "plum", "rose"), Clause(True, "rose", "gray")])
    assert not reasoner.is_possible([Clause(True, "plum", "plum")])
    assert not reasoner.is_possible([Clause(True, "plum", "rose"), Clause(True, "gray", "rose")])
    assert not reasoner.is_possible([Clause(True, "plum", "rose"), Clause(True, "rose", "plum")])


def test_why_names_facts_that_suffice_with_none_to_spare():
    made, reasoner = mystery("red-4"), Reasoner(RULES.case["red-4"], THINGS)
    facts = {card.id: card.says for card in made.cards}
    for murder in made.solution:
        needed = reasoner.why(facts, murder.clause)
        assert reasoner.settles([clause for card in needed for clause in facts[card]], murder.clause)
        for spared in needed:
            assert reasoner.why({card: facts[card] for card in needed if card != spared}, murder.clause) is None


def test_facts_that_contradict_each_other_settle_nothing():
    reasoner = Reasoner(RULES.case["blue-2"], THINGS)
    facts = [Clause(True, "plum", room="hall"), Clause(False, room="hall")]
    assert (reasoner.conclusions(facts, MARKS), reasoner.example(facts), reasoner.solutions(facts, 5)) == ([], None, [])


def test_a_half_read_card_says_only_what_is_true():
    for case in "blue-3", "red-6":
        made = mystery(case)
        for scenes_shown in range(6):
            said = [clause for card in made.cards for clause in card.read(range(1, scenes_shown + 1)).says]
            assert said
            assert all(is_true(clause, made.solution) for clause in said)
