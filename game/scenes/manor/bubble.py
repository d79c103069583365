"""What somebody says, beside their head."""

from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.pose import Pose
from game.ui.theme import WHITE, Style


def bubble(canvas: Canvas, words: str, area: Area, style: Style, mouth: Point) -> None:
    """It shrinks to its words, towards the speaker."""
    w, h = canvas.measure(words, style, area.w - 48, area.h - 28)
    body = Area.around(mouth, w + 48, h + 28).kept_in(area)
    is_above = body.x < mouth[0] < body.right
    canvas.panel(body, WHITE, 22, shadow=6)
    tail = Area.around((mouth[0], body.bottom - 2) if is_above else (body.x + 2, body.centre[1]), 64)
    canvas.picture("manor/bubble-tail.svg", tail, Pose(turn=0 if is_above else 90))
    canvas.text(words, body.middle(w, h), style)
