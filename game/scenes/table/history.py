"""What the whole table has seen happen, newest page first."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.scenes.guide.art import Art
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, pager
from game.ui.scene import Scene
from game.ui.theme import BODY, BUTTER, INK, NOTE, PARCHMENT, WHITE, blend
from game.widgets.backdrop import dialog, veil
from game.widgets.portrait import Likeness, portrait
from game.words import tr

_ROWS = 6
_ROW, _GAP = 124, 10
_WORDS = BODY.at_size(40)
_LETTERS_A_ROW, _LETTERS_BESIDE_PICTURES = 200, 140


class Happening(NamedTuple):
    who: Likeness
    text: str
    """One turn's worth."""
    is_news: bool
    """Whether it came after the last turn of the player who is looking."""
    pictures: Sequence[Art] = ()

    @property
    def rows(self) -> int:
        """A long turn takes several, so that its words stay large."""
        letters = _LETTERS_BESIDE_PICTURES if self.pictures else _LETTERS_A_ROW
        return min(_ROWS, 1 + len(self.text) // letters)


def _into_pages(happenings: Sequence[Happening]) -> list[list[Happening]]:
    """Filled from the end, so that the newest page is a full one."""
    pages: list[list[Happening]] = [[]]
    for happening in reversed(happenings):
        if sum(each.rows for each in pages[0]) + happening.rows > _ROWS:
            pages.insert(0, [])
        pages[0].insert(0, happening)
    return pages


class HistoryScene(Scene):
    opaque = False

    def __init__(self, happenings: Sequence[Happening]) -> None:
        self.happenings = happenings
        self.pages = _into_pages(happenings)
        self.page = len(self.pages) - 1

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        rows = max(2, min(_ROWS, sum(each.rows for each in self.happenings)))
        sheet = veil(canvas).middle(1840, 230 + (_ROW + _GAP) * rows)
        footer, body = dialog(canvas, sheet, tr("What has happened")).cut_bottom(80, 14)
        shown, pitch, rest = self.pages[self.page], (body.h + _GAP) / rows, body
        for happening in shown:
            row, rest = rest.cut_top(pitch * happening.rows - _GAP, _GAP)
            _draw_turn(canvas, row, happening, max(len(each.pictures) for each in shown))
        if not shown:
            canvas.text(tr("Nothing yet. The game has only just begun."), body, _WORDS)
        pages, rest = footer.cut_left(380, 20)
        done, key = rest.cut_right(300, 20)
        pager(canvas, "history", pages, self.page, len(self.pages), partial(setattr, self, "page"))
        if any(happening.is_news for happening in shown):
            canvas.text(tr("A star marks what is new since your last turn."), key, NOTE.at_size(32))
        button(canvas, "done", done, tr("Done"), self.close, icon="tick", default=True)


def _draw_turn(canvas: Canvas, area: Area, happening: Happening, frames: int) -> None:
    """A comic strip with room for `frames` pictures, and then the same in words."""
    face, strip = area.cut_left(_ROW, 12)
    portrait(canvas, happening.who, face)
    canvas.panel(strip, BUTTER if happening.is_news else WHITE, 22, blend(PARCHMENT, INK, 0.55), line=3)
    star, words = strip.inset(16, 6).cut_right(48, 8)
    if frames:
        pictures, words = words.cut_left(min(frames * (_ROW - 6), words.w * 0.32), 20)
        for draw, frame in zip(happening.pictures, pictures.columns(frames, 6), strict=False):
            draw(canvas, frame.fitted(1))
    canvas.text(happening.text, words, _WORDS, LEFT)
    if happening.is_news:
        canvas.picture("icons/star.svg", star)
