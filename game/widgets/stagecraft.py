"""For a story told in pictures: somebody standing on a set, what they say, and the caption beneath."""

from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.controls import OnClick, button
from game.ui.pose import Pose
from game.ui.theme import LEAD, PAPER, WHITE, Style
from game.widgets.backdrop import playing_area
from game.widgets.portrait import Likeness, Mood, figure


def stand(canvas: Canvas, who: Likeness, stage: Area, across: float, down: float, height: float, mood: Mood) -> Area:
    """All three numbers are shares of the set."""
    tall = stage.h * height
    place = Area.standing(stage.at(across, down), tall * 2 / 3, tall)
    canvas.stretch("table/shadow.svg", Area.around(place.at(0.5, 0.97), place.w * 0.9, place.w * 0.2))
    figure(canvas, who, place, mood)
    return place


def bubble(canvas: Canvas, words: str, area: Area, style: Style, mouth: Point) -> None:
    """It shrinks to its words, towards the speaker."""
    w, h = canvas.measure(words, style, area.w - 48, area.h - 28)
    body = Area.around(mouth, w + 48, h + 28).kept_in(area)
    is_above = body.x < mouth[0] < body.right
    canvas.panel(body, WHITE, 22, shadow=6)
    tail = Area.around((mouth[0], body.bottom - 2) if is_above else (body.x + 2, body.centre[1]), 64)
    canvas.picture("table/bubble-tail.svg", tail, Pose(turn=0 if is_above else 90))
    canvas.text(words, body.middle(w, h), style)


def caption(canvas: Canvas, words: str, label: str, onward: OnClick, *, id: str = "onward", icon: str = "next") -> None:
    """Along the foot of the window, with the button that goes on."""
    strip = playing_area(canvas).cut_bottom(136)[0]
    place, text = strip.middle(1760, strip.h).cut_right(400, 20)
    canvas.panel(text, PAPER, 28, shadow=10)
    canvas.text(words, text.inset(30, 10), LEAD)
    if onward:
        button(canvas, id, place.middle(place.w, 104), label, onward, icon=icon, default=True)
