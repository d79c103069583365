"""A picture as a browser takes it, for a printed sheet or a phone."""

import io
from pathlib import Path
from typing import NamedTuple

from game.own_pictures import opening
from game.own_pictures.limits import UnusablePicture
from game.ui.area import Area
from game.ui.own_picture_files import our_fonts
from game.ui.theme import WHITE, blend
from game.widgets.portrait import around_face

_SQUARE = Area(0, 0, 100, 100)
_SIDE = 600
"""Pixels enough for the largest printed tile, at 300 to the inch."""
_STAND_IN = "icons/question.svg"


class PictureBytes(NamedTuple):
    kind: str
    contents: bytes
    place: Area
    """In a square of 100."""
    disc: str
    """The colour behind a character. Empty for anything else."""


def picture_bytes(assets: Path, picture: str, colour: str = "") -> PictureBytes:
    """With a colour, it is a character's round portrait."""
    path = assets / picture
    try:
        aspect, opaque = opening.shape(path)
        is_ours = opening.is_drawing(path) and not Path(picture).is_absolute()
        kind, contents = ("image/svg+xml", path.read_bytes()) if is_ours else ("image/webp", _as_pixels(path))
    except UnusablePicture:
        # A save may outlive its pictures, and a suspect of a player's own has none.
        return picture_bytes(assets, _STAND_IN, colour)
    if not colour:
        return PictureBytes(kind, contents, _SQUARE, "")
    return PictureBytes(kind, contents, around_face(_SQUARE, aspect, cut_out=not opaque), blend(colour, WHITE, 0.82))


def _as_pixels(path: Path) -> bytes:
    """Nothing else of a player's file reaches the page: no markup, and nothing of where a photograph was taken."""
    pixels, file = opening.pixels(path, _SIDE, our_fonts()), io.BytesIO()
    pixels.thumbnail((_SIDE, _SIDE))
    pixels.save(file, "WEBP", quality=90, method=2)
    return file.getvalue()
