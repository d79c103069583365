"""What lies behind a screen's content."""

from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.theme import NIGHT, PAPER, TEAL, TITLE

_ROOMIEST = 2200, 1260


def playing_area(canvas: Canvas) -> Area:
    """The part of the window to lay out in, so that a very wide or tall one does not pull a screen apart."""
    bounds = canvas.bounds
    return bounds.middle(min(bounds.w, _ROOMIEST[0]), min(bounds.h, _ROOMIEST[1])).inset(28)


def wallpaper(canvas: Canvas) -> Area:
    canvas.tile("scenery/wallpaper.svg", canvas.bounds, 240, 240)
    return playing_area(canvas)


def veil(canvas: Canvas, opacity: float = 0.8) -> Area:
    """Dims the scenes beneath."""
    canvas.fill(canvas.bounds, NIGHT, opacity=opacity)
    return playing_area(canvas)


def headed_panel(canvas: Canvas, area: Area, colour: str = TEAL, height: float = 104) -> tuple[Area, Area]:
    """A sheet of paper with a coloured head. Returns the insides of both."""
    canvas.panel(area, PAPER, 28, shadow=10)
    head, body = area.cut_top(height)
    canvas.panel(head, colour, 28)
    return head.inset(22, 10), body.inset(24, 20)


def dialog(canvas: Canvas, area: Area, title: str, colour: str = TEAL) -> Area:
    head, body = headed_panel(canvas, area, colour)
    canvas.text(title, head, TITLE.at_size(50).in_colour(PAPER))
    return body
