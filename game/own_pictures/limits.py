"""How large a player's picture may be."""

from pathlib import Path

from game.words import tr

MOST_MEGABYTES = 100
MOST_JPEG_MEGAPIXELS = 250
"""A phone takes up to 200. A JPEG can be read at an eighth of its size."""
MOST_OTHER_MEGAPIXELS = 64
MOST_SVG_MEGABYTES = 32
MOST_SVG_PARTS = 50_000
MOST_SVG_LETTERS = 4_000_000
MOST_SVG_PHOTOS = 20


class UnusablePicture(Exception):
    """Says what is wrong and how to cure it, in words that follow the picture's name."""


def refuse_if_larger(path: Path, megabytes: int) -> None:
    if path.stat().st_size > megabytes << 20:
        message = tr("is larger than the limit of {megabytes} MB. Save a smaller copy.", megabytes=megabytes)
        raise UnusablePicture(message)
