"""The picture of a board's runner carpet."""

from game.core.board import Board
from game.core.carpet import carpet_curves
from game.core.scenery import Sprite
from game.ui.theme import BRASS, INK, TEAL, blend


def carpet_svg(board: Board, carpet: Sprite, size: tuple[float, float]) -> str:
    """Covers the whole board, at `size`."""
    course = "".join(
        "M{:.1f} {:.1f}C{:.1f} {:.1f} {:.1f} {:.1f} {:.1f} {:.1f}".format(*start, *leaving, *arriving, *end)
        for start, leaving, arriving, end in carpet_curves(board)
    )
    colour = carpet.tint or TEAL
    bands = (INK, 1), (BRASS, 0.945), (blend(colour, "#000000", 0.18), 0.865), (colour, 0.755)
    paths = "".join(
        f'<path d="{course}" stroke="{paint}" stroke-width="{carpet.box[2] * share:.1f}"/>\n' for paint, share in bands
    )
    (left, top, width, height), (w, h) = board.scenery.bounds, size
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{w:g}" height="{h:g}" viewBox="0 0 {w:g} {h:g}">\n'
        f'<g transform="scale({w / width:f} {h / height:f}) translate({-left:g} {-top:g})" '
        f'fill="none" stroke-linecap="round" stroke-linejoin="round">\n{paths}</g>\n</svg>\n'
    )
