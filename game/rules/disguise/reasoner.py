"""What a set of facts settles about the murders, and from which facts."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from game.rules.disguise.cases import Case
from game.rules.disguise.murders import Clause, Meaning, Solution, Things

Key = TypeVar("Key")


class Reasoner:
    """Sound and complete: it knows the case's row, and each question brings its own facts."""

    def __init__(self, case: Case, things: Things) -> None:
        from game.rules.disguise.solver import Solver  # Here, so that no other game waits for clingo or holds it.

        self._solver = Solver(case, things)

    def is_possible(self, facts: Iterable[Clause]) -> bool:
        return self._solver.is_possible(facts)

    def example(self, facts: Iterable[Clause]) -> Solution | None:
        """Any solution that the facts allow. Which one is up to the solver."""
        return next(iter(self._solver.solutions(facts, 1)), None)

    def solutions(self, facts: Iterable[Clause], most: int) -> list[Solution] | None:
        """All that the facts allow, in order, or None if there are more than `most`."""
        found = self._solver.solutions(facts, most + 1)
        return sorted(found) if len(found) <= most else None

    def settles(self, facts: Iterable[Clause], conclusion: Clause) -> bool:
        return not self.is_possible([*facts, conclusion.opposite])

    def solves(self, facts: Sequence[Clause], solution: Solution) -> bool:
        """Whether facts that are true of `solution` allow no other."""
        return all(self.settles(facts, murder.clause) for murder in solution)

    def conclusions(self, facts: Sequence[Clause], asked: Iterable[Clause]) -> list[Clause]:
        """Each of `asked`, or its opposite, that the facts settle. Contradictory facts settle nothing."""
        example = self.example(facts)
        if example is None:
            return []
        unrefuted = [clause if clause.is_true_of(example) else clause.opposite for clause in asked]
        settled: list[Clause] = []
        while unrefuted:
            clause = unrefuted.pop()
            if counterexample := self.example([*facts, clause.opposite]):
                unrefuted = [each for each in unrefuted if each.is_true_of(counterexample)]
            else:
                settled.append(clause)
        return settled[::-1]

    def why(self, facts: Mapping[Key, Meaning], conclusion: Clause, given: Meaning = ()) -> list[Key] | None:
        """Facts that settle `conclusion` with none to spare, earlier ones preferred. None if it is not settled."""

        def suffice(keys: Iterable[Key]) -> bool:
            return self.settles([*given, *(clause for key in keys for clause in facts[key])], conclusion)

        needed = list(facts)
        if not suffice(needed):
            return None
        for key in reversed(list(facts)):
            if suffice(others := [each for each in needed if each != key]):
                needed = others
        return needed
