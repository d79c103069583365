"""Colours and text styles. Sizes are design units, which are pixels at 1920x1080."""

from functools import lru_cache
from typing import Literal, NamedTuple

INK = "#2b1d2f"
SOFT_INK = "#5d4a63"
NIGHT = "#241a33"
PAPER = "#fbf0d9"
PARCHMENT = "#f3e5c4"
WHITE = "#fffdf7"
TEAL = "#14707a"
BERRY = "#b23a48"
BRASS = "#f2b84b"
BUTTER = "#ffe39a"
GLOW = "#7fe0d6"
WOOD = "#5c3826"

SMALLEST_TEXT = 18
LARGEST_TEXT_SCALE = 1.5
LARGE_CAPTION, TWO_LARGE_LINES = 28, 68
"""The size that a caption should reach at the largest text scale, and the height of two lines of it."""

Face = Literal["sans", "bold", "serif"]


class Style(NamedTuple):
    face: Face
    size: float
    colour: str = INK

    def in_colour(self, colour: str) -> "Style":
        return Style(self.face, self.size, colour)

    def at_size(self, size: float) -> "Style":
        return Style(self.face, size, self.colour)


TITLE = Style("serif", 72)
HEADING = Style("serif", 46)
LEAD = Style("bold", 36)
LABEL = Style("bold", 28)
BODY = Style("sans", 28)
NOTE = Style("sans", 24, SOFT_INK)


@lru_cache(512)
def blend(colour: str, other: str, amount: float) -> str:
    channels = ((int(colour[at : at + 2], 16), int(other[at : at + 2], 16)) for at in (1, 3, 5))
    return "#" + "".join(f"{round(one + (two - one) * amount):02x}" for one, two in channels)
