"""What somebody says, beside their head."""

from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.motion import between
from game.ui.theme import WHITE, Style


def bubble(canvas: Canvas, words: str, area: Area, style: Style, mouth: Point) -> None:
    """It shrinks to its words, towards the speaker, and has a tail of beads."""
    w, h = canvas.measure(words, style, area.w - 48, area.h - 28)
    body = Area.around(mouth, w + 48, h + 28).kept_in(area)
    edge = Area.around(mouth, 0).kept_in(body).centre
    for along, size in (0.7, 18), (0.3, 28):
        canvas.panel(Area.around(between(edge, mouth, along), size), WHITE, size, line=3)
    canvas.panel(body, WHITE, 28, shadow=6)
    canvas.text(words, body.middle(w, h), style)
