"""The only source of luck in a game, and a record of what it gave."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class ChanceMismatch(Exception):
    """Recorded outcomes do not fit what the rules asked for."""


class Chance:
    def __init__(self, source: Random) -> None:
        self._source = source
        self.outcomes: list[int] = []

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        outcome = self._draw(bound)
        self.outcomes.append(outcome)
        return outcome

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile)

    def _draw(self, bound: int) -> int:
        return self._source.randrange(bound)


class RecordedChance(Chance):
    """Gives the outcomes that an action met before, so that reloading never re-rolls."""

    def __init__(self, recorded: Iterable[int]) -> None:
        self._recorded = iter(recorded)
        self.outcomes = []

    def _draw(self, bound: int) -> int:
        outcome = next(self._recorded, None)
        if outcome is None or not 0 <= outcome < bound:
            raise ChanceMismatch(f"expected a recorded outcome below {bound}, found {outcome}")
        return outcome
