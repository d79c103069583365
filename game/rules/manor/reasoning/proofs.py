"""An argument for everything that is certain: by plain steps if they reach it, else by supposing, else by counting."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.rules.manor.reasoning.counting import Deals, tally
from game.rules.manor.reasoning.evidence import Evidence, Fact
from game.rules.manor.reasoning.steps import Reasoner, Step
from game.rules.manor.view import Entry, Suggestion


class Proofs:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._reasoner = evidence, Reasoner(evidence)
        self._known = self._reasoner.conclusions()

    def of(self, fact: Fact) -> Step:
        """`fact` must be certain."""
        reasoner = self._reasoner
        while fact not in self._known:
            if direct := reasoner.refute(fact):
                return direct
            unproved = (each for each in tally(self._evidence).certainties() if each not in self._known)
            if not (lemmas := list(filter(None, map(reasoner.refute, unproved)))):
                return reasoner.step(fact, "counted", entries=_entries_needed(self._evidence, fact))
            reasoner.premises += lemmas
            self._known = reasoner.conclusions()
        return self._known[fact]


def clashing_entries(evidence: Evidence) -> list[int]:
    """For evidence that no deal fits: entries that cannot all be true, though they could be without any one of them."""
    return _fewest(evidence, range(1, len(evidence.record) + 1), lambda less: not Deals(less).count)


def _entries_needed(evidence: Evidence, fact: Fact) -> list[int]:
    """Of those that leave no tick or cross of their own."""
    vague = [*(each.entry for each in evidence.one_ofs()), *evidence.wrong_answers()]
    return _fewest(evidence, vague, lambda less: fact in tally(less).certainties(), _passes_alone)


def _passes_alone(entry: Entry | None) -> Entry | None:
    return replace(entry, shown_by=None) if isinstance(entry, Suggestion) else None


def _fewest(
    evidence: Evidence,
    numbers: Iterable[int],
    still_so: Callable[[Evidence], bool],
    struck: Callable[[Entry | None], Entry | None] = lambda entry: None,
) -> list[int]:
    needed = []
    for number in sorted(numbers, reverse=True):
        record = list(evidence.record)
        record[number - 1] = struck(record[number - 1])
        if still_so(less := replace(evidence, record=tuple(record))):
            evidence = less
        else:
            needed.append(number)
    return needed[::-1]
