"""What a hand and a record say: marks that need no thought, and limits on how many of some boxes are ticked."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from game.rules.manor.actions import Answer
from game.rules.manor.cold.deck import COLUMNS, EXCLUDED_BY, KINDS, LINES, Boxes, boxes, each_of, places
from game.rules.manor.view import ENVELOPE, Entry, WrongAccusation

Rule = Literal["line", "kind", "one-of", "wrong", "hand", "shared", "crowded", "suppose"]
GRADE_OF: dict[Rule, int] = {
    "line": 1,
    "kind": 1,
    "one-of": 2,
    "wrong": 2,
    "hand": 3,
    "shared": 4,
    "crowded": 4,
    "suppose": 5,
}


class Marks(NamedTuple):
    ticks: Boxes = 0
    crosses: Boxes = 0

    @property
    def boxes(self) -> Boxes:
        return self.ticks | self.crosses

    @property
    def opposite(self) -> "Marks":
        return Marks(self.crosses, self.ticks)

    @property
    def answer(self) -> Answer | None:
        """If the envelope has one card of each kind."""
        rings = self.ticks & COLUMNS[ENVELOPE]
        if rings.bit_count() != len(KINDS) or rings & self.crosses:
            return None
        return Answer(*(card for card, _ in places(rings)))

    def plus(self, more: "Marks") -> "Marks":
        """With the crosses that the new ticks bring."""
        crosses = self.crosses | more.crosses
        for box in each_of(more.ticks):
            crosses |= EXCLUDED_BY[box]
        return Marks(self.ticks | more.ticks, crosses)


class Limit(NamedTuple):
    boxes: Boxes
    least: int
    most: int
    rule: Rule
    entries: tuple[int, ...] = ()


class Clue(NamedTuple):
    marks: Marks
    limit: Limit | None = None

    @classmethod
    def of(cls, entry: Entry, number: int) -> "Clue":
        if isinstance(entry, WrongAccusation):
            return cls(Marks(), Limit(boxes(entry.cards, ENVELOPE), 0, 2, "wrong", (number,)))
        passes = Marks(0, sum(boxes(entry.cards, seat) for seat in entry.passed))
        if entry.shown_by is None:
            return cls(passes)
        if entry.card:
            return cls(passes.plus(Marks(boxes([entry.card], entry.shown_by))))
        return cls(passes, Limit(boxes(entry.cards, entry.shown_by), 1, 3, "one-of", (number,)))


class Clues(NamedTuple):
    given: Marks
    limits: Sequence[Limit]
    """The easiest to use come first."""

    @classmethod
    def of(cls, hand_sizes: tuple[int, ...], seat: int, hand: Iterable[str]) -> "Clues":
        """Before any entry."""
        held = boxes(hand, seat)
        empty_chairs = sum(column for holder, column in COLUMNS.items() if holder >= len(hand_sizes))
        return cls(Marks().plus(Marks(held, COLUMNS[seat] ^ held | empty_chairs)), _of_the_deal(hand_sizes))

    def plus(self, more: Iterable[Clue]) -> "Clues":
        (ticks, crosses), limits = self.given, []
        for marks, limit in more:
            ticks, crosses = ticks | marks.ticks, crosses | marks.crosses
            if limit:
                limits.append(limit)
        easiest = len(LINES) + len(KINDS)
        return Clues(Marks(ticks, crosses), [*self.limits[:easiest], *limits, *self.limits[easiest:]])


@cache
def _of_the_deal(hand_sizes: tuple[int, ...]) -> Sequence[Limit]:
    return (
        *(Limit(boxes(kind, ENVELOPE), 1, 1, "kind") for kind in KINDS),
        *(Limit(line, 1, 1, "line") for line in LINES.values()),
        *(Limit(COLUMNS[seat], size, size, "hand") for seat, size in enumerate(hand_sizes)),
    )
