"""A picture notebook that takes pencil marks and gives hints."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

from game.core.schema import Thing
from game.match.notes import Notes
from game.scenes.detection.hint import HintedSecret, HintPanel
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.theme import LABEL, PAPER
from game.widgets.card import Subject
from game.widgets.notebook import Entry, Mark, Row, mark_picture, notebook
from game.words import tr


class Category(NamedTuple):
    """What one row of a notebook lists."""

    heading: str
    things: Sequence[Thing]
    marks: tuple[Mark, ...] = ("cross", "ring")
    """Those that clicks go through."""


def notebook_rows(
    categories: Sequence[Category], notes: Notes, is_fresh: Callable[[str], bool] = lambda _: False
) -> list[Row]:
    def entry(thing: Thing, category: Category) -> Entry:
        if known := notes.known(thing.id):
            subject = Subject.of(thing, "caught" if known.mark == "ring" else "calm")
            return Entry(subject, cast(Mark, known.mark), known.why, fresh=is_fresh(thing.id))
        # A save may have been edited, so a mark that means nothing here is no mark.
        own: Mark = next((mark for mark in category.marks if mark == notes.pencilled().get(thing.id)), "")
        return Entry(Subject.of(thing), own, pencilled=bool(own))

    return [Row(category.heading, [entry(thing, category) for thing in category.things]) for category in categories]


class BesideNotebook(HintedSecret):
    """A secret with the notebook on its right. A hint opens in place of the left side."""

    book_share = 0.64
    shows_ink = True
    """False where no help level makes a mark."""

    def __init__(self, categories: Sequence[Category], notes: Notes) -> None:
        super().__init__()
        self.categories, self.notes = categories, notes
        self.subjects = {thing.id: Subject.of(thing) for category in categories for thing in category.things}
        """What hints may picture. A game adds whatever its notebook does not list."""
        self.hints = HintPanel(notes.hint, notes.pencil, self.subjects.__getitem__)

    @property
    def rows(self) -> list[Row]:
        return notebook_rows(self.categories, self.notes, self.is_fresh)

    @property
    def marking(self) -> float:
        """The progress of the fresh marks."""
        return 1

    def is_fresh(self, thing: str) -> bool:
        """Whether its automatic mark is being made just now."""
        return False

    def draw_beside(self, canvas: Canvas, area: Area) -> None:
        raise NotImplementedError

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        right, left = area.cut_right(area.w * (self.book_share + canvas.grown(0, 0.05)), 36)
        strip, book = right.cut_bottom(72, 16)
        opener, key = strip.cut_right(200, 16)
        notebook(canvas, book, self.rows, marking=self.marking, picked=self.hints.lit, on_pencil=self._pencil)
        self._draw_key(canvas, key)
        self.hints.draw_opener(canvas, opener)
        if self.hints.hint:
            self.hints.draw(canvas, left)
        else:
            self.draw_beside(canvas, left)

    def _draw_key(self, canvas: Canvas, area: Area) -> None:
        known, guessed = area.cut_left(270 if self.shows_ink and self.notes.level() != "manual" else 0)
        for place, pencilled, words in (known, False, tr("Known")), (guessed, True, tr("Click a picture to pencil it")):
            if place.w:
                samples, label = place.cut_left(124, 12)
                canvas.panel(samples.inset(0, 4), PAPER, 14, line=2)
                for mark, sample in zip(("cross", "ring"), samples.inset(8, 10).columns(2, 4), strict=True):
                    canvas.picture(mark_picture(mark, pencilled), sample)
                canvas.text(words, label, LABEL.in_colour(PAPER), LEFT)

    def _pencil(self, row: int, entry: Entry) -> None:
        marks = ("", *self.categories[row].marks, "")
        self.notes.pencil(entry.subject.id, marks[marks.index(entry.mark) + 1])
