"""What went wrong, and how to cure it."""

from collections.abc import Sequence
from functools import partial

from game.ui.canvas import TOP_LEFT, Canvas
from game.ui.controls import button, pager
from game.ui.scene import Scene
from game.ui.theme import BERRY, BODY
from game.widgets.backdrop import dialog, veil
from game.words import tr


class FaultList(Scene):
    opaque = False
    _PER_PAGE = 4

    def __init__(self, title: str, faults: Sequence[str]) -> None:
        self.title, self.faults = title, faults
        self.page = 0

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        rows = min(len(self.faults), self._PER_PAGE)
        area = veil(canvas).middle(1500, 270 + 170 * rows)
        footer, body = dialog(canvas, area, self.title, BERRY).cut_bottom(84, 18)
        for fault, row in zip(self.faults[self.page * rows :], body.rows(rows, 12), strict=False):
            icon, words = row.cut_left(64, 18)
            canvas.picture("icons/warning.svg", icon.cut_top(64)[0])
            canvas.text(fault, words, BODY, TOP_LEFT)
        pages = -(-len(self.faults) // rows)
        pager(canvas, "faults", footer.cut_left(380)[0], self.page, pages, partial(setattr, self, "page"))
        button(canvas, "onward", footer.cut_right(320)[0], tr("OK"), self.close, icon="tick", default=True)
