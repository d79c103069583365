"""One turn of the review, in pictures and sentences."""

from collections.abc import Sequence
from functools import partial

from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import pager
from game.ui.theme import BODY, BRASS, LABEL, WHITE, Style
from game.widgets.card import Subject, subject_picture

_DOT, _INDENT, _GAP = 14, 26, 8
_SMALLEST_PICTURE, _LARGEST_PICTURE = 56, 200
_PAGER = 64
_CLOSE_SET = BODY.at_size(24)

Row = tuple[str, float]
"""A sentence and its height."""


class Story:
    """Each sentence has its own lines. A long turn gives up its pictures, then a size of type, or else takes pages."""

    def __init__(self, sentences: Sequence[str], pictures: Sequence[Subject]) -> None:
        self.sentences, self.pictures = sentences, pictures
        self.page = 0

    def draw(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area, WHITE, 18, line=3)
        area = area.inset(16, 10)
        if len(self.sentences) < 2:
            words = "".join(self.sentences)
            style, height = (BODY, area.h * 0.3) if len(words) > 90 else (LABEL.at_size(32), area.h * 0.5)
            if not canvas.is_cramped(words, area.cut_top(height)[1], style):
                area = self._draw_pictures(canvas, area, height)
            canvas.text(words, area, style)
            return
        style, rows = BODY, self._rows(canvas, BODY, area)
        spare = area.h - _height(rows)
        if spare < 0 and _height(closer := self._rows(canvas, _CLOSE_SET, area)) <= area.h:
            style, rows = _CLOSE_SET, closer
        elif spare < 0:
            footer, area = area.cut_bottom(_PAGER, 2)
            pages = _into_pages(rows, area.h)
            page = min(self.page, len(pages) - 1)
            pager(canvas, "story", footer.middle(340, _PAGER), page, len(pages), partial(setattr, self, "page"))
            rows = pages[page]
        elif spare >= _SMALLEST_PICTURE:
            area = self._draw_pictures(canvas, area, spare)
        _draw_rows(canvas, area.middle(area.w, _height(rows)), rows, style)

    def _rows(self, canvas: Canvas, style: Style, area: Area) -> list[Row]:
        return [(each, canvas.measure(each, style, area.w - _INDENT)[1] + _GAP) for each in self.sentences]

    def _draw_pictures(self, canvas: Canvas, area: Area, room: float) -> Area:
        """Returns what is left for the words."""
        if self.pictures:
            shelf, area = area.cut_top(min(_LARGEST_PICTURE, room - 6), 6)
            for subject, place in zip(self.pictures, shelf.columns(len(self.pictures), 8, shelf.h), strict=True):
                subject_picture(canvas, subject, place)
        return area


def _height(rows: Sequence[Row]) -> float:
    return sum(height for _, height in rows)


def _into_pages(rows: Sequence[Row], room: float) -> list[list[Row]]:
    pages: list[list[Row]] = []
    for sentence, height in rows:
        if not pages or _height(pages[-1]) + height > room:
            pages.append([])
        pages[-1].append((sentence, min(height, room)))
    return pages


def _draw_rows(canvas: Canvas, area: Area, rows: Sequence[Row], style: Style) -> None:
    for sentence, height in rows:
        row, area = area.cut_top(height)
        words = canvas.text(sentence, row.cut_left(_INDENT)[1], style, LEFT)
        dot = Area.around((row.x + _DOT / 2, words.y + style.size * canvas.text_scale * 0.62), _DOT)
        canvas.panel(dot, BRASS, _DOT / 2, line=2)
