"""A shower of confetti."""

import math
from random import Random

from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.theme import BRASS, WHITE

_COLOURS = (BRASS, WHITE, "#ef6f8b", "#4cc3c9", "#8fd16a", "#b48be0")


def confetti(canvas: Canvas, t: float) -> None:
    """All of it has fallen out of sight when `t` reaches 1."""
    if not 0 < t < 1:
        return
    scatter, bounds = Random(0), canvas.bounds
    for piece in range(90):
        x, delay, sway = scatter.random(), scatter.random() * 0.4, scatter.uniform(0, math.tau)
        fallen = (t - delay) / 0.6
        centre = x * bounds.w + 40 * math.sin(sway + fallen * 7), fallen * (bounds.h + 60) - 30
        flutter = 6 + 16 * abs(math.sin(sway + fallen * 12))
        canvas.fill(Area.around(centre, 18, flutter), _COLOURS[piece % len(_COLOURS)], 4)
