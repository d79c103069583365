"""The painted sets of the opening and the ending, and the suspects who stand in them."""

from collections.abc import Callable, Sequence

from game.scenes.manor.looks import Cast
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.widgets.portrait import Mood
from game.widgets.stagecraft import stand


def backdrop(canvas: Canvas, name: str) -> Area:
    """Returns where the whole picture lies, which may be beyond the window."""
    canvas.cover(f"manor/{name}.svg", canvas.bounds)
    width = max(canvas.bounds.w, canvas.bounds.h * 16 / 9)
    return canvas.bounds.middle(width, width * 9 / 16)


def line_up(
    canvas: Canvas, cast: Cast, suspects: Sequence[str], stage: Area, down: float, mood: Callable[[int], Mood]
) -> None:
    """Half on each side, leaving the middle clear."""
    left = (len(suspects) + 1) // 2
    wings = (Area(0.13, 0, 0.27, 1).columns(left), Area(0.6, 0, 0.27, 1).columns(len(suspects) - left))
    for index, (suspect, column) in enumerate(zip(suspects, [*wings[0], *wings[1]], strict=True)):
        stand(canvas, cast.likeness(suspect), stage, column.centre[0], down, 0.3, mood(index))
