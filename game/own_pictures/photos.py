"""Photographs, and any other picture that is made of pixels. Each is known by its contents, and not by its name."""

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from PIL import ExifTags, Image, ImageChops, ImageColor, ImageOps

from game.own_pictures.limits import MOST_JPEG_MEGAPIXELS, MOST_OTHER_MEGAPIXELS, UnusablePicture
from game.words import tr

Source = Path | IO[bytes]

_FORMATS = "JPEG", "PNG", "WEBP", "GIF", "BMP"
_JPEGS = "JPEG", "MPO"
_ON_ITS_SIDE = 5, 6, 7, 8
"""Of EXIF's orientations."""

Image.MAX_IMAGE_PIXELS = None  # Ours are the limits, and Pillow's own is below a phone's.


def shape(source: Source) -> tuple[tuple[int, int], bool]:
    """Its size when upright, and whether any of it may be see-through."""
    with _opened(source) as photo:
        turned = _orientation(photo) in _ON_ITS_SIDE
        return photo.size[::-1] if turned else photo.size, photo.has_transparency_data


def stored_size(source: Source) -> tuple[int, int]:
    """Reads it to the end, to know that it is whole."""
    with _opened(source) as photo:
        size = photo.size
        photo.draft(None, (1, 1))
        photo.load()
        return size


def pixels(source: Source, side: int, *, upright: bool = True, see_through: str = "") -> Image.Image:
    """RGBA, with no metadata. A large one is shrunk, so that its longer side is between `side` and twice that."""
    with _opened(source) as stored:
        share = side / max(stored.size)
        stored.draft(None, (math.ceil(stored.width * share), math.ceil(stored.height * share)))
        photo = _in_ordinary_colours(stored)
        if see_through:
            photo = _without(photo, see_through)
        photo = photo.reduce(max(1, max(photo.size) // side))
        photo = (ImageOps.exif_transpose(photo) if upright else photo).convert("RGBA")
    photo.info.clear()
    return photo


def without_metadata(path: Path) -> bytes:
    """The file, less where, when and by whom it was taken. It keeps which way up it goes."""
    with _opened(path) as photo:
        photo.load()
        if not (photo.getexif().keys() - {ExifTags.Base.Orientation} or {"xmp", "photoshop"} & photo.info.keys()):
            return path.read_bytes()
        bare, kept = io.BytesIO(), Image.Exif()
        kept[ExifTags.Base.Orientation] = _orientation(photo)
        photo.save(bare, "JPEG" if photo.format in _JPEGS else photo.format, exif=kept, xmp=b"", comment="", quality=92)
        return bare.getvalue()


@contextmanager
def _opened(source: Source) -> Iterator[Image.Image]:
    try:
        with Image.open(source, formats=_FORMATS) as photo:
            most = MOST_JPEG_MEGAPIXELS if photo.format in _JPEGS else MOST_OTHER_MEGAPIXELS
            if photo.width * photo.height > most * 1_000_000:
                message = tr(
                    "is {width} by {height} pixels, past the limit of {most} megapixels. Save a smaller copy.",
                    width=photo.width,
                    height=photo.height,
                    most=most,
                )
                raise UnusablePicture(message)
            yield photo
    except (OSError, ValueError, SyntaxError, EOFError):
        message = tr(
            "cannot be read as a picture: it is damaged, or of another kind, such as an iPhone's HEIC. "
            "Open it in a photo program, and export it as JPEG or PNG."
        )
        raise UnusablePicture(message) from None


def _orientation(photo: Image.Image) -> object:
    # The base class's, since a PNG would be decoded whole to look for more.
    return Image.Image.getexif(photo).get(ExifTags.Base.Orientation, 1)


def _in_ordinary_colours(photo: Image.Image) -> Image.Image:
    if photo.mode.startswith("I"):  # Sixteen bits of grey, which converting would turn white.
        photo = photo.point(lambda grey: grey / 256)
    mode = "RGBA" if photo.has_transparency_data else "L" if Image.getmodebase(photo.mode) == "L" else "RGB"
    return photo if photo.mode == mode else photo.convert(mode)


def _without(photo: Image.Image, colour: str) -> Image.Image:
    photo = photo.convert("RGBA")
    *channels, alpha = photo.split()
    for_each = zip(channels, ImageColor.getrgb(colour), strict=False)
    red, green, blue = (channel.point([255 * (level != key) for level in range(256)]) for channel, key in for_each)
    photo.putalpha(ImageChops.darker(alpha, ImageChops.lighter(red, ImageChops.lighter(green, blue))))
    return photo
