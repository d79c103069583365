"""The velvet curtain."""

from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.theme import INK

_FOLD = 240
_GATHERED = 56
"""What still shows at each side when it is open."""


def drapes(canvas: Canvas, shut: float) -> None:
    """Wholly opaque when `shut` is 1."""
    bounds = canvas.bounds
    reach = _GATHERED + (bounds.w / 2 + 1 - _GATHERED) * shut
    folds = _FOLD * (bounds.w // (2 * _FOLD) + 2)
    for half, edge in (
        (Area(reach - folds, 0, folds, bounds.h), reach),
        (Area(bounds.w - reach, 0, folds, bounds.h), bounds.w - reach),
    ):
        canvas.tile("scenery/curtain-fold.svg", half, _FOLD, bounds.h)
        canvas.fill(Area(edge - 2, 0, 4, bounds.h), INK)
    # A little too short, so that rounding never starts a second row.
    canvas.tile("scenery/curtain-valance.svg", Area(0, -100 * (1 - shut), bounds.w, 148), _FOLD, 150)
