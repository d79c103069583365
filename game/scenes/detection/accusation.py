"""Building an accusation from pictures, in private."""

from collections.abc import Callable, Sequence

from game.scenes.table.secret import SecretScene
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button
from game.ui.theme import BERRY, BODY, BUTTER, LABEL, LEAD, PAPER, PARCHMENT, TEAL
from game.widgets.backdrop import dialog
from game.widgets.card import Subject, subject_picture
from game.widgets.notebook import Row, notebook
from game.words import tr


class AccusationScene(SecretScene):
    def __init__(
        self, rows: Sequence[Row], stakes: str, objection: Callable[[Sequence[str]], str] | None = None
    ) -> None:
        """One row for each part of the answer. `objection` can fault a whole answer that no mark rules out."""
        super().__init__()
        self.stakes, self._objection = stakes, objection
        self.on_confirm: Callable[[], object] | None = None
        self.offer(rows)

    def offer(self, rows: Sequence[Row]) -> None:
        self.rows, self.picks = rows, [ringed_in(row) for row in rows]

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        slip, book = area.cut_right(470, 26)
        notebook(canvas, book, self.rows, picked=self.picks, on_click=self.picks.__setitem__)
        body = dialog(canvas, slip, tr("I accuse…"), BERRY)
        back, body = body.cut_bottom(76, 12)
        confirm, body = body.cut_bottom(96, 14)
        advice, slots = body.cut_bottom(190, 12)
        for row, pick, slot in zip(self.rows, self.picks, slots.rows(len(self.rows), 10), strict=True):
            self._draw_slot(canvas, slot, row, next((e.subject for e in row.entries if e.subject.id == pick), None))
        self._draw_advice(canvas, advice)

        ready, warned = all(self.picks), bool(self._warning())
        label = tr("Accuse anyway") if warned else tr("Accuse!")
        why_not = "" if ready else tr("Pick one picture in each row first")
        button(
            canvas,
            "confirm",
            confirm,
            label,
            self._confirm if ready else None,
            colour=PAPER if warned else BERRY,
            icon="accuse",
            tip=why_not,
        )
        button(canvas, "cancel", back, tr("Not yet"), self.close, colour=TEAL if warned else PAPER, icon="back")

    def _draw_slot(self, canvas: Canvas, area: Area, row: Row, pick: Subject | None) -> None:
        canvas.fill(area, PARCHMENT, 18)
        picture, name = area.inset(12, 8).cut_left(min(area.h - 16, 150), 14)
        if pick:
            subject_picture(canvas, pick, picture)
        else:
            canvas.picture("icons/question.svg", picture.inset(24))
        canvas.text(pick.name if pick else row.heading, name, LEAD if pick else BODY, LEFT)

    def _draw_advice(self, canvas: Canvas, area: Area) -> None:
        if warning := self._warning():
            canvas.panel(area, BUTTER, 18, BERRY)
            icon, words = area.inset(14, 10).cut_left(76, 12)
            canvas.picture("icons/warning.svg", icon)
            canvas.text(warning, words, LABEL, LEFT)
        else:
            canvas.text(self.stakes if all(self.picks) else tr("Pick one picture in each row."), area, BODY)

    def _warning(self) -> str:
        if warning := contradiction(self.rows, self.picks):
            return warning
        return self._objection(self.picks) if self._objection and all(self.picks) else ""

    def _confirm(self) -> None:
        if self.on_confirm:
            self.on_confirm()
        self.close()


def contradiction(rows: Sequence[Row], picks: Sequence[str]) -> str:
    """A warning, if the marks speak against a pick."""
    for row, pick in zip(rows, picks, strict=True):
        for entry in row.entries:
            if entry.subject.id == pick and entry.mark == "cross":
                if entry.pencilled:
                    return tr("Careful! You crossed out: {name}", name=entry.subject.name)
                return tr("Careful! Your notebook rules out: {name}", name=entry.subject.name)
            if pick and pick != entry.subject.id == ringed_in(row):
                return tr("Careful! Your notebook has a ring round: {name}", name=entry.subject.name)
    return ""


def ringed_in(row: Row) -> str:
    """The one that a row settles on, if any. A known fact outranks a guess."""
    rings = [entry for entry in row.entries if entry.mark == "ring"]
    rings = [entry for entry in rings if not entry.pencilled] or rings
    return rings[0].subject.id if len(rings) == 1 else ""
