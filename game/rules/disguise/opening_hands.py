"""No opening hand may be enough (D4)."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from msgspec.structs import replace

from game.rules.disguise.cards import Fact
from game.rules.disguise.cases import Case, fits_row
from game.rules.disguise.murders import PARTS, Meaning, Murder, Solution
from game.rules.disguise.reasoner import Reasoner
from game.rules.disguise.schema import DisguiseRules


class HandChecker:
    """Finds an opening hand that would solve the case, without asking the reasoner about every hand.

    To be enough a hand must refute each near miss, and few hands refute even the obvious ones. A tight row has
    no obvious ones, so each other solution that the reasoner finds becomes one. That saves time and changes no answer.
    """

    def __init__(self, rules: DisguiseRules, case: Case, solution: Solution, reasoner: Reasoner) -> None:
        self._size, self._given = rules.deck.hand, rules.given(case)
        self._solution, self._reasoner = solution, reasoner
        self._near_misses: list[Sequence[Murder]] = [
            murders
            for murders in _small_changes(solution, rules)
            if fits_row(murders, case) and all(clause.is_true_of(murders) for clause in self._given)
        ]
        self._refuted: dict[Meaning, int] = {}
        """For each card met so far, a bit for each near miss that it refutes."""

    def one_that_is_enough(self, deck: Sequence[Fact]) -> list[Fact] | None:
        meanings = [fact.says for fact in deck]
        refuted = list(map(self._refuted_by, meanings))
        for hand in combinations(range(len(deck)), self._size):
            together = 0
            for card in hand:
                together |= refuted[card]
            if together.bit_count() == len(self._near_misses):
                facts = [*self._given, *(clause for card in hand for clause in meanings[card])]
                others = (self._reasoner.example([*facts, murder.clause.opposite]) for murder in self._solution)
                if not (other := next(filter(None, others), None)):
                    return [deck[card] for card in hand]
                self._remember(other)
                refuted = list(map(self._refuted_by, meanings))
        return None

    def _refuted_by(self, meaning: Meaning) -> int:
        if meaning not in self._refuted:
            misses = enumerate(self._near_misses)
            self._refuted[meaning] = sum(1 << bit for bit, miss in misses if _refutes(meaning, miss))
        return self._refuted[meaning]

    def _remember(self, miss: Solution) -> None:
        for meaning in self._refuted:
            self._refuted[meaning] |= _refutes(meaning, miss) << len(self._near_misses)
        self._near_misses.append(miss)


def _refutes(meaning: Meaning, murders: Sequence[Murder]) -> bool:
    return not all(clause.is_true_of(murders) for clause in meaning)


def _small_changes(solution: Solution, rules: DisguiseRules) -> Iterator[list[Murder]]:
    for part in PARTS:
        for changed in solution:
            for thing in rules.things.for_part(part):
                if thing != changed.part(part):
                    yield [replace(each, **{part: thing}) if each == changed else each for each in solution]
        for one, other in permutations(solution, 2):
            swap = {one: other.part(part), other: one.part(part)}
            swapped = [replace(each, **{part: swap[each]}) if each in swap else each for each in solution]
            if one < other and set(swapped) != set(solution):
                yield swapped
