"""Something for the whole table to see, until someone clicks."""

from collections.abc import Sequence
from functools import partial

from game.ui.canvas import TOP_LEFT, Canvas
from game.ui.controls import button, pager
from game.ui.motion import span
from game.ui.scene import Scene, Script, Tween
from game.ui.theme import BERRY, BODY, LEAD, TEAL
from game.widgets.backdrop import dialog, veil
from game.widgets.card import Subject, turning_card
from game.widgets.portrait import Likeness, Mood, portrait
from game.words import tr


class Notice(Scene):
    opaque = False
    settle = 0.2

    def __init__(
        self,
        title: str,
        text: str,
        *,
        who: Likeness | None = None,
        mood: Mood = "calm",
        cards: Sequence[Subject] = (),
        onward: str = "",
        colour: str = TEAL,
    ) -> None:
        self.title, self.text, self.who, self.mood, self.cards = title, text, who, mood, cards
        self.onward, self.colour = onward or tr("Carry on"), colour
        self._dealing = Tween(0.7)

    def script(self) -> Script:
        if self.cards:
            yield self._dealing

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        wide = max(1180, min(1800, 250 * len(self.cards) + 100))
        area = veil(canvas).middle(wide, 860 if self.cards else 520)
        footer, body = dialog(canvas, area, self.title, self.colour).cut_bottom(90, 18)
        if self.cards:
            shelf, body = body.cut_top(420, 14)
            count = len(self.cards)
            for index, (subject, place) in enumerate(zip(self.cards, shelf.columns(count, 24, 300), strict=True)):
                start = 0.5 * index / count
                turning_card(canvas, subject, place, span(self._dealing.t, start, start + 0.5), self.colour)
        if self.who:
            face, body = body.inset(40, 0).cut_left(min(body.h, 240), 30)
            portrait(canvas, self.who, face, self.mood)
        canvas.text(self.text, body, LEAD.at_size(40))
        button(canvas, "onward", footer.middle(440, 90), self.onward, self.close, icon="next", default=True)


class FaultList(Scene):
    """What went wrong, and how to cure it."""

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
