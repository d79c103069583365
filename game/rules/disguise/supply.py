"""The true facts that a deck can be made from."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest

from game.core.chance import Chance
from game.rules.disguise.cards import Fact
from game.rules.disguise.cases import Case
from game.rules.disguise.forms import ROLES, Shape, by_shape, kind_of
from game.rules.disguise.murders import PARTS, Clause, Murder, Solution
from game.rules.disguise.schema import DisguiseRules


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


def _interleaved(sources: Sequence[Iterable[Fact]]) -> Iterator[Fact]:
    return (fact for lap in zip_longest(*sources) for fact in lap if fact is not None)
