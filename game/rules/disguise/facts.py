"""Choosing a deck's facts so that they allow one solution, but not too soon (D1 to D4)."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, permutations, zip_longest

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.faults import BadInput
from game.rules.disguise.cards import Fact
from game.rules.disguise.cases import Case, fits_row
from game.rules.disguise.forms import ROLES, Shape, by_shape, kind_of
from game.rules.disguise.murders import PARTS, Clause, Murder, Solution
from game.rules.disguise.reasoner import Reasoner
from game.rules.disguise.schema import DisguiseRules

MOST_REPAIRS = 300
"""Far beyond what any workable row needs, so that an unworkable one is reported and not waited for."""


def choose_facts(rules: DisguiseRules, case: Case, solution: Solution, chance: Chance) -> list[Fact]:
    """Only the reasoner's yes or no steers the choice, so a seed gives the same deck with any solver."""
    given = rules.given(case)
    reasoner = Reasoner(case, rules.things)
    supply = Supply(rules, case, solution, chance)
    hands = HandChecker(rules, case, solution, reasoner)
    deck = supply.first_deck()
    for _ in range(MOST_REPAIRS):
        if len(deck) < rules.deck.cards:
            break
        said = [*given, *(clause for fact in deck for clause in fact.says)]
        if unsolved := next((each for each in solution if not reasoner.settles(said, each.clause)), None):
            # The deck begins with its ties, so the card that makes way is the one least missed.
            deck = [supply.another_tie(unsolved, deck), *deck[:-1]]
        elif hand := hands.one_that_is_enough(deck):
            deck.remove(max(hand, key=lambda fact: len(fact.things)))
            deck += islice(supply.spares, 1)
        else:
            return deck
    raise BadInput.one(
        "", f"no fair deck can be made for the case '{case.id}'. Give it more murderers, rooms or weapons."
    )


class Supply:
    """True facts about one solution, in random order, each handed out once."""

    def __init__(self, rules: DisguiseRules, case: Case, solution: Solution, chance: Chance) -> None:
        self._rules, self._case, self._solution, self._chance = rules, case, solution, chance
        self._shapes = list(by_shape(rules.forms))
        solved = [rules.lesson.murder] if case.introductory else []
        self._unsolved = [murder for murder in solution if murder not in solved]
        self._explained = {murder.part(part) for murder in solved for part in PARTS}
        self._handed_out: set[frozenset[Clause]] = set()
        self._long_ties, self._short_ties = self._new(self._ties(3)), self._new(self._ties(2))
        self._exclusions, self._denials = (
            self._new(self._negatives("exclusions")),
            self._new(self._negatives("denials")),
        )
        self.spares = _interleaved([self._exclusions, self._denials, self._short_ties])

    def first_deck(self) -> list[Fact]:
        recipe, size = self._rules.deck.recipes[self._case.difficulty], self._rules.deck.cards
        deck = [
            *islice(self._long_ties, recipe.three_part_ties),
            *islice(self._short_ties, recipe.two_part_ties),
            *islice(self._exclusions, recipe.exclusions),
        ]
        deck += islice(self._denials, size - len(deck))
        return [*deck, *islice(self.spares, size - len(deck))]

    def another_tie(self, murder: Murder, deck: Sequence[Fact]) -> Fact:
        """A tie that the deck lacks, about `murder` if any is left."""
        held = {fact.says for fact in deck}
        ties = (Fact.tie(shape, each) for each in self._unsolved for shape in self._shapes if shape.sort == "ties")
        lacking = [fact for fact in ties if fact.says not in held]
        tie = self._chance.pick([fact for fact in lacking if fact.says[0].matches(murder)] or lacking)
        self._handed_out.add(frozenset(tie.says))
        return tie

    def _new(self, facts: Iterable[Fact]) -> Iterator[Fact]:
        for fact in facts:
            if (meaning := frozenset(fact.says)) not in self._handed_out:
                self._handed_out.add(meaning)
                yield fact

    def _ties(self, length: int) -> Iterator[Fact]:
        shapes = [shape for shape in self._shapes if shape.sort == "ties" and len(shape.blanks) == length]
        murders = self._chance.shuffled(self._unsolved)
        return _interleaved(
            [[Fact.tie(shape, murder) for shape in self._chance.shuffled(shapes)] for murder in murders]
        )

    def _negatives(self, sort: str) -> Iterator[Fact]:
        shapes = self._chance.shuffled(shape for shape in self._shapes if shape.sort == sort)
        return _interleaved([self._true_fillings(shape) for shape in shapes])

    def _true_fillings(self, shape: Shape) -> Iterator[Fact]:
        fillings: list[tuple[str, ...]] = [()]
        for blank in shape.blanks:
            things = [each for each in self._rules.things.of_kind(kind_of(blank)) if each not in self._explained]
            fillings = [(*filling, thing) for filling in fillings for thing in things if thing not in filling]
        while fillings:
            fact = Fact(shape, fillings.pop(self._chance.below(len(fillings))))
            if all(clause.is_true_of(self._solution) for clause in fact.says) and self._is_worth_saying(fact):
                yield fact

    def _is_worth_saying(self, fact: Fact) -> bool:
        """A denial should touch the case somewhere. Which of its parts does is left open."""
        parts = [(part, thing) for blank, thing in fact.filled.items() for part in ROLES[blank]]
        return fact.shape.sort != "denials" or any(
            murder.part(part) == thing for murder in self._solution for part, thing in parts
        )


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


def _interleaved(sources: Sequence[Iterable[Fact]]) -> Iterator[Fact]:
    return (fact for lap in zip_longest(*sources) for fact in lap if fact is not None)
