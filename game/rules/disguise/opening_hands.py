"""No opening hand may be enough (D4)."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from msgspec.structs import replace

from game.rules.disguise.cards import Fact
from game.rules.disguise.cases import Case, fits_row
from game.rules.disguise.murders import PARTS, Clause, Murder, Solution
from game.rules.disguise.reasoner import Reasoner
from game.rules.disguise.schema import DisguiseRules


class HandChecker:
    """Finds an opening hand that would solve the case, without asking the reasoner about every hand.

    To be enough a hand must refute each near miss, and few hands refute even the obvious ones.
    """

    def __init__(self, rules: DisguiseRules, case: Case, solution: Solution, reasoner: Reasoner) -> None:
        self._size, self._given = rules.deck.hand, rules.given(case)
        self._solution, self._reasoner = solution, reasoner
        self._near_misses = [
            murders
            for murders in _small_changes(solution, rules)
            if fits_row(murders, case) and all(clause.is_true_of(murders) for clause in self._given)
        ]

    def one_that_is_enough(self, deck: Sequence[Fact]) -> list[Fact] | None:
        meanings = [fact.says for fact in deck]
        refuted = [self._refuted_by(meaning) for meaning in meanings]
        every_miss = (1 << len(self._near_misses)) - 1
        for hand in combinations(range(len(deck)), self._size):
            together = 0
            for card in hand:
                together |= refuted[card]
            if together == every_miss and self._reasoner.solves(
                [*self._given, *(clause for card in hand for clause in meanings[card])], self._solution
            ):
                return [deck[card] for card in hand]
        return None

    def _refuted_by(self, meaning: Sequence[Clause]) -> int:
        """A bit for each near miss."""
        misses = enumerate(self._near_misses)
        return sum(1 << bit for bit, miss in misses if not all(clause.is_true_of(miss) for clause in meaning))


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
