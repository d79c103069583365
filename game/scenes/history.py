"""What the whole table has seen happen, newest page first."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, pager
from game.ui.scene import Scene
from game.ui.theme import BODY, BUTTER, NOTE
from game.widgets.backdrop import dialog, veil
from game.widgets.portrait import Likeness, portrait
from game.words import tr

_PER_PAGE = 8


class Happening(NamedTuple):
    who: Likeness
    text: str
    """One turn's worth."""
    is_news: bool
    """Whether it came after the last turn of the player who is looking."""


class HistoryScene(Scene):
    opaque = False

    def __init__(self, happenings: Sequence[Happening]) -> None:
        self.happenings = happenings
        self.pages = max(1, -(-len(happenings) // _PER_PAGE))
        self.page = self.pages - 1

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        footer, body = dialog(canvas, veil(canvas).middle(1500, 1000), tr("What has happened")).cut_bottom(80, 14)
        end = len(self.happenings) - (self.pages - 1 - self.page) * _PER_PAGE
        shown = self.happenings[max(0, end - _PER_PAGE) : end]
        for happening, row in zip(shown, body.rows(_PER_PAGE, 6), strict=False):
            if happening.is_news:
                canvas.fill(row, BUTTER, 16)
            star, rest = row.inset(10, 4).cut_right(48, 8)
            face, words = rest.cut_left(rest.h, 16)
            portrait(canvas, happening.who, face)
            canvas.text(happening.text, words, BODY, LEFT)
            if happening.is_news:
                canvas.picture("icons/star.svg", star)
        if not shown:
            canvas.text(tr("Nothing yet. The game has only just begun."), body, BODY)
        pages, rest = footer.cut_left(380, 20)
        done, key = rest.cut_right(300, 20)
        pager(canvas, "history", pages, self.page, self.pages, partial(setattr, self, "page"))
        if any(happening.is_news for happening in shown):
            canvas.text(tr("A star marks what is new since your last turn."), key, NOTE)
        button(canvas, "done", done, tr("Done"), self.close, icon="tick", default=True)
