"""A player's picture of either kind. Every function raises UnusablePicture."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.own_pictures import photos
from game.own_pictures.drawings import Drawing
from game.own_pictures.limits import MOST_MEGABYTES, UnusablePicture, refuse_if_larger
from game.words import tr

_TRIAL_SIDE = 32


class Shape(NamedTuple):
    aspect: float
    opaque: bool


def is_drawing(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def shape(path: Path) -> Shape:
    """Quick, since it draws nothing."""
    with _reading(path):
        (width, height), see_through = (Drawing(path).size, True) if is_drawing(path) else photos.shape(path)
    return Shape(width / height, not see_through)


def examine(path: Path) -> tuple[float, float]:
    """Reads it right through, and returns its size as Tiled sees it."""
    with _reading(path):
        status = path.stat()
        return _examine(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1024)
def _examine(path: Path, *version: int) -> tuple[float, float]:
    if not is_drawing(path):
        return photos.stored_size(path)
    drawing = Drawing(path)
    drawing.pixels(_TRIAL_SIDE)
    return drawing.size_in_tiled


def pixels(
    path: Path, side: int, fonts: Sequence[Path] = (), *, upright: bool = True, see_through: str = ""
) -> Image.Image:
    """RGBA, with a longer side of at least `side` unless it is a photograph with fewer pixels than that."""
    with _reading(path):
        if is_drawing(path):
            return Drawing(path).pixels(side, fonts)
        return photos.pixels(path, side, upright=upright, see_through=see_through)


def standalone(path: Path) -> bytes:
    """The file, or else one like it that needs no other."""
    with _reading(path):
        drawing = Drawing(path) if is_drawing(path) else None
        return drawing.self_contained() if drawing and drawing.has_photos else path.read_bytes()


def fit_to_share(path: Path) -> bytes:
    """It needs no other file, and says nothing of where it was taken."""
    with _reading(path):
        return standalone(path) if is_drawing(path) else photos.without_metadata(path)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        refuse_if_larger(path, MOST_MEGABYTES)
        yield
    except OSError as error:
        message = tr("cannot be read ({detail}). Check its name and permissions.", detail=error.strerror)
        raise UnusablePicture(message) from None
