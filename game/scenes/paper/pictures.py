"""The pictures of a printed page, each held once in the page itself."""

import io
from base64 import b64encode
from pathlib import Path
from typing import NamedTuple

from game.own_pictures import opening
from game.own_pictures.limits import UnusablePicture
from game.storage.paths import ASSETS
from game.ui.area import Area
from game.ui.own_picture_files import our_fonts
from game.ui.theme import WHITE, blend
from game.widgets.portrait import around_face

_SQUARE = Area(0, 0, 100, 100)
_SIDE = 600
"""Pixels enough for the largest tile, at 300 to the inch."""
_STAND_IN = "icons/question.svg"


class Plate(NamedTuple):
    id: str
    address: str
    place: Area
    disc: str
    """The colour behind a character. Empty for anything else."""


class Plates:
    def __init__(self) -> None:
        self.used: dict[tuple[str, str], Plate] = {}

    def id_of(self, picture: str, colour: str = "") -> str:
        """With a colour, it is a character's round portrait."""
        if (picture, colour) not in self.used:
            self.used[picture, colour] = _plate(f"picture-{len(self.used)}", picture, colour)
        return self.used[picture, colour].id


def data_address(kind: str, contents: bytes) -> str:
    return f"data:{kind};base64,{b64encode(contents).decode()}"


def _plate(id: str, picture: str, colour: str) -> Plate:
    path = ASSETS / picture
    try:
        aspect, opaque = opening.shape(path)
        is_ours = opening.is_drawing(path) and not Path(picture).is_absolute()
        address = data_address("image/svg+xml", path.read_bytes()) if is_ours else _as_pixels(path)
    except UnusablePicture:
        # A save may outlive its pictures, and a suspect of a player's own has none.
        return _plate(id, _STAND_IN, colour)
    if not colour:
        return Plate(id, address, _SQUARE, "")
    return Plate(id, address, around_face(_SQUARE, aspect, cut_out=not opaque), blend(colour, WHITE, 0.82))


def _as_pixels(path: Path) -> str:
    """Nothing else of a player's file reaches the page: no markup, and nothing of where a photograph was taken."""
    pixels, file = opening.pixels(path, _SIDE, our_fonts()), io.BytesIO()
    pixels.thumbnail((_SIDE, _SIDE))
    pixels.save(file, "WEBP", quality=90, method=2)
    return data_address("image/webp", file.getvalue())
