"""How near each player was to the answer, turn by turn."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import Any

from game.match.review import Review
from game.ui.area import Area
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.theme import BERRY, BRASS, BUTTER, LABEL, NOTE, PARCHMENT, SOFT_INK, TEAL, WHITE, blend
from game.widgets.portrait import portrait
from game.widgets.sidebar import SeatLine
from game.words import tr

_ROOMY = 64
"""A lane this tall has its words above its graph."""


def draw_timeline(
    canvas: Canvas,
    lanes: Iterable[tuple[int, Area]],
    review: Review[Any],
    seats: Sequence[SeatLine],
    winners: Collection[int],
    now: int,
    go: Callable[[int], object],
) -> None:
    """`lanes` are the seats to show, each with its place."""
    for seat, lane in lanes:
        line, knew, progress = seats[seat], review.first_knew(seat), review.progress[seat]
        jump = partial(go, progress.index(max(progress))) if progress else None
        where_to = tr("Go to their last clue") if knew is None else tr("Go to that turn")
        tip = f"{line.name}\n{where_to}"
        hovered = canvas.target(f"knew:{seat}", lane, jump, tip).hovered
        canvas.panel(lane, BUTTER if hovered else PARCHMENT, 14, SOFT_INK, line=2)
        face, rest = lane.inset(8, 3).cut_left(min(lane.h - 6, canvas.grown(76, 52)), 10)
        portrait(canvas, line.likeness, face)
        if seat in winners:
            canvas.picture("icons/trophy.svg", Area.around(face.fitted(1).at(0.88, 0.8), face.w * 0.55))
        if lane.h >= _ROOMY:
            words, graph = rest.cut_top(32)
            verdict, name = words.cut_right(words.w * 0.6, 6)
            # A name too long for its lane is left to the portrait and the tooltip.
            if canvas.fits(line.name, name, LABEL.at_size(26)):
                canvas.text(line.name, name, LABEL.at_size(26), LEFT)
        else:
            verdict, graph = rest.cut_right(rest.w * canvas.grown(0.48, 0.58), 8)
        if knew is not None:
            canvas.text(tr("Could know on turn {turn}", turn=knew), verdict, LABEL.at_size(26).in_colour(TEAL), RIGHT)
        else:
            unsure = tr("Won without being sure") if seat in winners else tr("Needed more clues")
            canvas.text(unsure, verdict, NOTE.at_size(26), RIGHT)
        _draw_graph(canvas, graph.inset(6, 3), progress, len(review.turns), knew, now)


def _draw_graph(canvas: Canvas, area: Area, progress: Sequence[float], turns: int, knew: int | None, now: int) -> None:
    canvas.fill(area, WHITE, 4)
    steps = area.columns(turns)
    for turn, (share, step) in enumerate(zip(progress, steps, strict=False)):
        colour = BRASS if share == 1 else TEAL
        canvas.fill(step.cut_bottom(max(3, step.h * share))[0], colour if turn <= now else blend(colour, WHITE, 0.6))
    canvas.fill(steps[now].middle(4, area.h + 6), BERRY, 2)
    if knew is not None:
        canvas.picture("icons/star.svg", steps[knew].middle(min(44, area.h + 12)))
