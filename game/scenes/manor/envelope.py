"""The envelope, open, with cards going into it or coming out."""

from collections.abc import Callable

from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.motion import between, ease, span
from game.widgets.card import CARD_ASPECT

_ASPECT = 400 / 420


def open_envelope(
    canvas: Canvas, area: Area, places: list[Area], out: list[float], draw_card: Callable[[int, Area], object]
) -> None:
    """Each card is `out` of the way from inside the envelope to its place."""
    area = area.fitted(_ASPECT)
    canvas.picture("manor/envelope-back.svg", area)
    for index, (place, far) in enumerate(zip(places, out, strict=True)):
        if far:
            clear = area.at(0.5, 0.1)
            rising = between(area.at(0.5, 0.97), clear, span(far, 0, 0.5))
            x, y = between(rising, place.centre, ease(span(far, 0.5, 1)))
            with canvas.clipped(canvas.bounds._replace(h=area.at(0, 0.96)[1]) if far < 0.5 else canvas.bounds):
                draw_card(index, Area.around((x, y), place.h * CARD_ASPECT, place.h))
    canvas.picture("manor/envelope-front.svg", area)


def sealed_envelope(canvas: Canvas, area: Area) -> None:
    """Where the open one would have its body."""
    area = area.fitted(_ASPECT)
    canvas.picture("manor/envelope.svg", area.cut_bottom(area.h * 2 / 3)[0])
