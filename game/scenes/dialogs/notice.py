"""Something for the whole table to see, until someone clicks."""

from collections.abc import Sequence

from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.motion import span
from game.ui.scene import Scene, Script, Tween
from game.ui.theme import BODY, LEAD, TEAL
from game.widgets.backdrop import dialog, veil
from game.widgets.card import Subject, turning_card
from game.widgets.portrait import Likeness, Mood, portrait
from game.words import tr


class Notice(Scene):
    opaque = False
    settle = 0.2
    phones_may_advance = True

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
        small_print: str = "",
    ) -> None:
        self.title, self.text, self.who, self.mood, self.cards = title, text, who, mood, cards
        self.onward, self.colour = onward or tr("Carry on"), colour
        self.small_print = small_print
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
        if self.small_print:
            line, body = body.cut_bottom(80, 6)
            canvas.text(self.small_print, line, BODY)
        if self.who:
            face, body = body.inset(40, 0).cut_left(min(body.h, 240), 30)
            portrait(canvas, self.who, face, self.mood)
        canvas.text(self.text, body, LEAD.at_size(40))
        button(canvas, "onward", footer.middle(440, 90), self.onward, self.close, icon="next", default=True)
