"""The accusation form, marked as the notebook's envelope column is."""

from concurrent.futures import Future
from functools import cached_property
from typing import cast as as_type

from game.background import in_background
from game.match.notes import Notes
from game.rules.manor.view import ENVELOPE, WrongAccusation
from game.scenes.detection.accusation import AccusationScene
from game.scenes.manor.looks import QUESTIONS, Cast
from game.scenes.manor.marks import Cell, Sheet
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.widgets.notebook import Entry, Mark, Row
from game.words import tr


class ManorAccusationScene(AccusationScene):
    def __init__(self, cast: Cast, notes: Notes) -> None:
        self.cast, self.sheet = cast, Sheet(cast.rules, notes)
        tried = [list(entry.cards) for entry in self.sheet.view.record if isinstance(entry, WrongAccusation)]
        stakes = tr("Everyone will hear it. If it is wrong, you retire.")
        super().__init__(
            [], stakes, lambda picks: tr("Careful! That has been tried, and was wrong.") * (picks in tried)
        )

    @cached_property
    def _worked_out(self) -> Future[bool]:
        return in_background(self.sheet.work_out)

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        if not canvas.result(self._worked_out):
            return
        if not self.rows:
            kinds = zip(QUESTIONS, self.cast.rules.kinds, strict=True)
            self.offer([Row(tr(question), list(map(self._entry, cards))) for question, cards in kinds])
            for index, card in enumerate(self.sheet.view.unanswered or ()):
                if not self.picks[index] and self._entry(card).mark != "cross":
                    self.picks[index] = card
        super().draw_secret(canvas, area)

    def _entry(self, card: str) -> Entry:
        written = self.sheet.written(Cell(card, ENVELOPE))
        return Entry(self.cast.subject(card), as_type(Mark, written.mark), pencilled=written.pencilled)
