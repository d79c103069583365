"""A board's picture, as a flat list of images to draw in order."""

from msgspec import Struct

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width and height, in map pixels."""


def middle(box: Box) -> Point:
    return box[0] + box[2] / 2, box[1] + box[3] / 2


class Sprite(Struct, frozen=True, omit_defaults=True):
    picture: str
    """A path under assets/, or an absolute path for a picture that is not built in."""
    box: Box
    """Where it lies before it is turned."""
    part: Box | None = None
    """The part of the picture to use, as fractions of its size; None for all of it."""
    mirror_x: bool = False
    mirror_y: bool = False
    turn: float = 0
    """Degrees clockwise about the middle of `box`, after mirroring."""
    opacity: float = 1
    tint: str = ""
    """A colour, #rrggbb, to multiply by."""
    see_through: str = ""
    """A colour, #rrggbb, that is left out of the picture."""


class Scenery(Struct, frozen=True):
    bounds: Box = (0, 0, 1, 1)
    sprites: tuple[Sprite, ...] = ()
    background: str = ""
    """A colour, #rrggbb, under everything."""
