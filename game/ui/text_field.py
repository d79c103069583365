"""A line of text that can be typed."""

from collections.abc import Callable

from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.text import printable
from game.ui.theme import BUTTER, INK, LEAD, PARCHMENT, SOFT_INK, TEAL, WHITE, blend


class TextField:
    def __init__(self, text: str = "", longest: int = 20) -> None:
        self.text, self.longest = text, longest
        self._all_selected = False

    def begin(self, *, select_all: bool = True) -> None:
        """Starts typing. With `select_all`, the first key replaces what is there."""
        self._all_selected = select_all

    def type(self, typed: str) -> None:
        if not typed:
            return
        kept = "" if self._all_selected else self.text
        self._all_selected = False
        self.text = kept[:-1] if typed == "\b" else printable(kept + typed).lstrip()[: self.longest]

    def draw(
        self, canvas: Canvas, id: str, area: Area, prompt: str, typing: bool, on_click: Callable[[], object]
    ) -> None:
        feel = canvas.target(id, area, on_click)
        outline = TEAL if typing else INK if feel.hovered else blend(PARCHMENT, INK, 0.55)
        canvas.panel(area, WHITE, 14, outline, line=5 if typing else 3)
        pencil, inside = area.inset(16, 6).cut_right(36, 6)
        style = LEAD.at_size(32)
        width = canvas.measure(self.text, style, inside.w, inside.h)[0] if self.text else 0
        if typing and self._all_selected and self.text:
            canvas.fill(inside.cut_left(width + 8)[0].moved(-4, 0).inset(0, 6), BUTTER, 6)
        if self.text:
            canvas.text(self.text, inside, style, LEFT)
        else:
            canvas.text(prompt, inside.cut_left(8)[1], style._replace(face="sans", colour=SOFT_INK), LEFT)
        if typing:
            canvas.fill(Area(inside.x + width + 2, inside.y + 8, 3, inside.h - 16), INK)
        canvas.picture("icons/pencil.svg", pencil)
