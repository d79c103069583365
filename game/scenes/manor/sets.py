"""The painted sets of the opening and the ending, and the suspects who stand in them."""

from collections.abc import Callable, Sequence

from game.scenes.manor.looks import Cast
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import OnClick, button
from game.ui.theme import LEAD, PAPER
from game.widgets.backdrop import playing_area
from game.widgets.portrait import Likeness, Mood, figure


def backdrop(canvas: Canvas, name: str) -> Area:
    """Returns where the whole picture lies, which may be beyond the window."""
    canvas.cover(f"manor/{name}.svg", canvas.bounds)
    width = max(canvas.bounds.w, canvas.bounds.h * 16 / 9)
    return canvas.bounds.middle(width, width * 9 / 16)


def stand(canvas: Canvas, who: Likeness, stage: Area, across: float, down: float, height: float, mood: Mood) -> Area:
    """All three numbers are shares of the set."""
    tall = stage.h * height
    place = Area.standing(stage.at(across, down), tall * 2 / 3, tall)
    canvas.stretch("table/shadow.svg", Area.around(place.at(0.5, 0.97), place.w * 0.9, place.w * 0.2))
    figure(canvas, who, place, mood)
    return place


def line_up(
    canvas: Canvas, cast: Cast, suspects: Sequence[str], stage: Area, down: float, mood: Callable[[int], Mood]
) -> None:
    """Half on each side, leaving the middle clear."""
    left = (len(suspects) + 1) // 2
    wings = (Area(0.13, 0, 0.27, 1).columns(left), Area(0.6, 0, 0.27, 1).columns(len(suspects) - left))
    for index, (suspect, column) in enumerate(zip(suspects, [*wings[0], *wings[1]], strict=True)):
        stand(canvas, cast.likeness(suspect), stage, column.centre[0], down, 0.3, mood(index))


def caption(canvas: Canvas, words: str, label: str, onward: OnClick, *, id: str = "onward", icon: str = "next") -> None:
    """Along the foot of the window, with the button that goes on."""
    strip = playing_area(canvas).cut_bottom(136)[0]
    place, text = strip.middle(1760, strip.h).cut_right(400, 20)
    canvas.panel(text, PAPER, 28, shadow=10)
    canvas.text(words, text.inset(30, 10), LEAD)
    if onward:
        button(canvas, id, place.middle(place.w, 104), label, onward, icon=icon, default=True)
