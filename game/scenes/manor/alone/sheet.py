"""A cold case's notebook at one moment: what the record plainly says in ink, and the player's marks in pencil."""

from functools import cached_property

from game.rules.manor.cold.clues import GRADE_OF, Limit
from game.rules.manor.cold.deck import COLUMNS, Boxes, boxes, places
from game.rules.manor.cold.hints import Nudge
from game.rules.manor.cold.making import ColdCase
from game.rules.manor.cold.pencil import Pencil
from game.rules.manor.cold.solver import Step, first_clash
from game.rules.manor.view import ENVELOPE
from game.scenes.manor.marks import Cell, Written


def box_of(cell: Cell) -> Boxes:
    return boxes([cell.card], cell.holder)


def cells_in(some: Boxes) -> set[Cell]:
    return {Cell(*place) for place in places(some)}


class ColdSheet:
    def __init__(self, case: ColdCase, pencil: Pencil) -> None:
        self.pencil, self.marks, self._limits = pencil, pencil.marks, case.clues.limits
        # A beginner is spared the numbers, which would be no use yet.
        self._numbered = [each for each in self._limits if each.entries and GRADE_OF[each.rule] <= case.grade]
        self.holders, self.hand_sizes = [*range(len(case.hand_sizes)), ENVELOPE], case.hand_sizes
        self._supposed = self.marks.boxes & ~pencil.without_supposing.boxes

    def written(self, cell: Cell) -> Written:
        box = box_of(cell)
        if not box & self.marks.boxes:
            return Written(one_ofs=tuple(each.entries[0] for each in self._unanswered if each.boxes & box))
        mark = "cross" if box & self.marks.crosses else "ring" if cell.holder == ENVELOPE else "tick"
        pencilled = not box & self.pencil.given.boxes
        return Written(mark, pencilled, supposed=bool(box & self._supposed))

    @cached_property
    def clash(self) -> Step | None:
        return first_clash(self._limits, self.marks)

    @property
    def open_entries(self) -> set[int]:
        """Those that may have more to tell."""
        wrong = (each for each in self._numbered if each.rule == "wrong" and not each.boxes & self.marks.crosses)
        return {each.entries[0] for each in (*self._unanswered, *wrong)}

    def ticks_of(self, seat: int) -> int:
        return (self.marks.ticks & COLUMNS[seat]).bit_count()

    def rest_of_hand(self, seat: int) -> Boxes:
        """What a click on a face crosses off: every blank box if the hand is full, or else those with no number."""
        blank = COLUMNS[seat] & ~self.marks.boxes
        if self.ticks_of(seat) >= self.hand_sizes[seat]:
            return blank
        unnumbered = blank
        for each in self._unanswered:
            unnumbered &= ~each.boxes
        return unnumbered if unnumbered != blank else 0

    def face_for(self, nudge: Nudge) -> int | None:
        """The seat whose face makes some of the nudge's crosses, and no others."""
        rests = {seat: self.rest_of_hand(seat) for seat in self.holders[:-1] if nudge.move.startswith("cross")}
        return next((seat for seat, rest in rests.items() if rest and not rest & ~nudge.boxes), None)

    @cached_property
    def _unanswered(self) -> list[Limit]:
        return [each for each in self._numbered if each.rule == "one-of" and not each.boxes & self.marks.ticks]
