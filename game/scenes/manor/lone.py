"""What the board may show of one person's secrets, while they have nobody to hide them from."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property

from game.background import in_background
from game.match.notes import Notes
from game.rules.manor.schema import ManorRules
from game.rules.manor.view import ENVELOPE
from game.scenes.manor.looks import ManorTable
from game.scenes.manor.marks import Cell, Sheet
from game.ui.canvas import Canvas
from game.widgets.notebook import mark_picture

LoneNotes = Callable[[ManorTable], Notes | None]
"""Those of the only person at the table, or None if there are several."""


class LoneSheet(Sheet):
    def __init__(self, rules: ManorRules, notes: Notes) -> None:
        super().__init__(rules, notes)
        assert self.view.secrets
        self.hand = self.view.secrets.hand

    @cached_property
    def _worked_out(self) -> Future[bool]:
        return in_background(self.work_out)

    def room_marks(self, canvas: Canvas) -> dict[str, str]:
        """For each room that the notebook has crossed off or ringed, the picture of its mark."""
        if not canvas.result(self._worked_out):
            return {}
        verdicts = {room: self.written(Cell(room, ENVELOPE)) for room in self.rules.kinds[2]}
        return {room: mark_picture(each.mark, each.pencilled) for room, each in verdicts.items() if each.mark}
