"""Turns a player's own picture into pixels. Each is read once, a little larger than it is shown, and cut from that."""

from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image
from pygame import Surface

from game.own_pictures import opening
from game.ui.fonts import font_files

_DRAWING_SIDES, _PHOTO_SIDES = range(128, 4097, 128), (512, 1024, 2048, 4096)
"""A photograph costs as much to read at any size, so one reading should serve for many."""
_MOST_PIXELS_KEPT = 8_000_000


class _Reading(NamedTuple):
    path: Path
    side: int
    upright: bool
    see_through: str


class OwnPictureFiles:
    def __init__(self) -> None:
        self._read: dict[_Reading, Image.Image] = {}
        """The least recently used first."""

    def draw(
        self, path: Path, size: tuple[int, int], part: tuple[float, ...], *, upright: bool, see_through: str
    ) -> Surface:
        """Raises UnusablePicture."""
        left, top, across, down = part
        wanted, sides = (
            max(size[0] / across, size[1] / down),
            _DRAWING_SIDES if opening.is_drawing(path) else _PHOTO_SIDES,
        )
        side = next((each for each in sides if each >= wanted), sides[-1])
        whole = self._whole(_Reading(path, side, upright, see_through))
        x, y = round(left * whole.width), round(top * whole.height)
        # Cut before it is resized, or a tile would take on the edges of its neighbours.
        right, bottom = round((left + across) * whole.width), round((top + down) * whole.height)
        cut = whole.crop((x, y, max(x + 1, right), max(y + 1, bottom)))
        return as_surface(cut.resize(size))

    def _whole(self, reading: _Reading) -> Image.Image:
        path, side, upright, see_through = reading
        whole = self._read.pop(reading, None) or opening.pixels(
            path, side, our_fonts(), upright=upright, see_through=see_through
        )
        while sum(each.width * each.height for each in self._read.values()) > _MOST_PIXELS_KEPT:
            del self._read[next(iter(self._read))]
        self._read[reading] = whole
        return whole


def our_fonts() -> list[Path]:
    return [path for _, path in font_files().values()]


def as_surface(picture: Image.Image) -> Surface:
    return pygame.image.frombytes(picture.convert("RGBA").tobytes(), picture.size, "RGBA")
