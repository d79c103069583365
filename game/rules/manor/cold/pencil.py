"""A player's marks. They are worked out from the list of moves, which is all that is saved, and undo drops the last."""

from collections.abc import Iterable
from functools import reduce
from typing import Literal, NamedTuple

from game.rules.manor.cold.clues import Marks
from game.rules.manor.cold.deck import EXCLUDED_BY, Boxes, each_of, places
from game.rules.manor.view import cell_key

Verb = Literal["tick", "cross", "rub", "suppose", "refute", "withdraw"]

_BOX_CALLED = {cell_key(*places(box)[0]): box for box in EXCLUDED_BY}


def move(verb: Verb, some: Boxes = 0) -> str:
    """Such as "cross rope@1 hall@1"."""
    return " ".join((verb, *(cell_key(*place) for place in places(some))))


def marking(marks: Marks) -> str:
    return move("tick" if marks.ticks else "cross", marks.boxes)


class Pencil(NamedTuple):
    given: Marks
    firm: Marks = Marks()
    supposed: Marks | None = None
    """None unless the player is supposing."""
    guessed: Boxes = 0
    """Where the supposition began."""

    @property
    def without_supposing(self) -> Marks:
        return self.given.plus(self.firm)

    @property
    def marks(self) -> Marks:
        return self.without_supposing.plus(self.supposed or Marks())

    @property
    def loose(self) -> Marks:
        """Those that a click can change."""
        return self.supposed or self.firm

    @property
    def guess(self) -> Marks:
        return Marks(self.loose.ticks & self.guessed, self.loose.crosses & self.guessed)

    def click_on(self, box: Boxes) -> str:
        """The move that goes on from blank to tick to cross to blank. Empty if other marks have settled the box."""
        if box & self.loose.boxes:
            return move("cross" if box & self.loose.ticks else "rub", box)
        return "" if box & self.marks.boxes else move("tick", box)

    def after_all(self, moves: Iterable[str]) -> "Pencil":
        return reduce(Pencil.after, moves, self)

    def after(self, written: str) -> "Pencil":
        """A file may have been edited, so a move that makes no sense does nothing."""
        verb, *keys = written.split() or [""]
        if verb in ("tick", "cross", "rub"):
            boxes = sum({_BOX_CALLED.get(key, 0) for key in keys})
            return reduce(lambda pencil, box: pencil.with_box(verb, box), each_of(boxes), self)
        if verb == "suppose" and not self.supposed:
            return self._replace(supposed=Marks())
        if verb == "withdraw":
            return Pencil(self.given, self.firm)
        if verb == "refute":
            return Pencil(self.given, self.firm).after(marking(self.guess.opposite))
        return self

    def with_box(self, verb: str, box: Boxes) -> "Pencil":
        ticks, crosses = (each & ~box for each in self.loose)
        if not box & self._with_loose(Marks(ticks, crosses)).marks.boxes:
            ticks, crosses = ticks | box * (verb == "tick"), crosses | box * (verb == "cross")
        pencil = self._with_loose(Marks(ticks, crosses))
        return pencil._replace(guessed=box) if self.supposed == Marks() else pencil

    def _with_loose(self, marks: Marks) -> "Pencil":
        return self._replace(supposed=marks) if self.supposed else self._replace(firm=marks)
