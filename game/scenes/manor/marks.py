"""What one player's notebook says, and which of its places and entries belong together."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from game.core.detection import Hint
from game.match.notes import Notes
from game.rules.manor.schema import ManorRules
from game.rules.manor.view import ASIDE, ENVELOPE, Entry, ManorView, Suggestion, cell_key

_FOR_A_HAND, _FOR_THE_ENVELOPE = ("cross", "tick", "maybe"), ("cross", "ring")
"""The pencil marks that clicks go through."""


class Cell(NamedTuple):
    card: str
    holder: int

    @property
    def key(self) -> str:
        return cell_key(*self)


class Written(NamedTuple):
    mark: str = ""
    pencilled: bool = False
    one_ofs: tuple[int, ...] = ()
    """The entries in which this may have been the card that was shown."""
    supposed: bool = False


class Sheet:
    def __init__(self, rules: ManorRules, notes: Notes) -> None:
        self.rules, self.notes = rules, notes
        self.view: ManorView = notes.view
        aside = [ASIDE] if self.view.corners or self.view.face_up else []
        self.holders = [*range(len(self.view.tokens)), *aside, ENVELOPE]
        self.hand_sizes = self.view.hand_sizes

    def work_out(self) -> bool:
        """The slow part, for another thread."""
        self.notes.known("")
        return True

    def written(self, cell: Cell) -> Written:
        if known := self.notes.known(cell.key):
            # A tick keeps its numbers, or one left alone in another box would seem to settle that box.
            return Written(known.mark, one_ofs=self._open_one_ofs(cell) if known.mark == "tick" else ())
        # A card is in one place only, so pencilling it there crosses off the rest of its line.
        placed = any(self._own_mark(Cell(cell.card, holder)) in ("tick", "ring") for holder in self.holders)
        mark = self._own_mark(cell) or "cross" * placed
        return Written(mark, bool(mark), self._open_one_ofs(cell))

    def pencil(self, cell: Cell) -> None:
        marks = ("", *_marks_for(cell), "")
        self.notes.pencil(cell.key, marks[marks.index(self._own_mark(cell)) + 1])

    def hint(self) -> Hint:
        cells = (Cell(card, holder) for card in self.rules.cards for holder in self.holders)
        written = ((cell, self.written(cell)) for cell in cells)
        return self.notes.hint(
            {cell.key: each.mark for cell, each in written if each.pencilled and each.mark != "maybe"}
        )

    def entries_about(self, cell: Cell) -> set[int]:
        return entries_about(self.cells_of, cell)

    @cached_property
    def cells_of(self) -> Mapping[int, set[Cell]]:
        return cells_by_entry(self.view.record)

    def _own_mark(self, cell: Cell) -> str:
        """A save may have been edited, so a mark that means nothing here is no mark. Nor is one under a known fact."""
        mark = self.notes.pencilled().get(cell.key, "")
        return mark if mark in _marks_for(cell) and not self.notes.known(cell.key) else ""

    def _open_one_ofs(self, cell: Cell) -> tuple[int, ...]:
        level = self.notes.level()
        if level == "manual":
            return ()
        return tuple(
            number
            for number, entry in enumerate(self.view.record, 1)
            if isinstance(entry, Suggestion)
            and (entry.shown_by, entry.card) == (cell.holder, None)
            and cell.card in entry.cards
            and not (level == "deduce" and self._is_explained(entry, cell.holder))
        )

    def _is_explained(self, entry: Suggestion, holder: int) -> bool:
        return any((known := self.notes.known(cell_key(card, holder))) and known.mark == "tick" for card in entry.cards)


def cells_by_entry(record: Sequence[Entry]) -> Mapping[int, set[Cell]]:
    """For each entry, the places that it says something about."""
    cells = {}
    for number, entry in enumerate(record, 1):
        asked = (*entry.passed, entry.shown_by) if isinstance(entry, Suggestion) else (None,)
        cells[number] = {Cell(card, ENVELOPE if seat is None else seat) for card in entry.cards for seat in asked}
    return cells


def entries_about(cells_of: Mapping[int, set[Cell]], cell: Cell) -> set[int]:
    """Those in which that player answered a question about that card. For the other columns, all that name it."""
    return {number for number, cells in cells_of.items() if any(_bears_on(each, cell) for each in cells)}


def _marks_for(cell: Cell) -> tuple[str, ...]:
    return _FOR_THE_ENVELOPE if cell.holder == ENVELOPE else _FOR_A_HAND


def _bears_on(place: Cell, cell: Cell) -> bool:
    return place.card == cell.card and (cell.holder < 0 or place.holder == cell.holder)
