"""Looking through a player's folders for a photograph, a page at a time."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.own_pictures import opening
from game.own_pictures.limits import UnusablePicture

_THUMBNAIL_SIDE = 320


class Entry(NamedTuple):
    path: Path
    is_folder: bool
    thumbnail: Image.Image | None
    """None for a folder, and for a picture that cannot be read."""


class AlbumPage(NamedTuple):
    folder: Path
    number: int
    pages: int
    entries: tuple[Entry, ...]


def read_page(folder: Path, number: int, per_page: int, suffixes: Collection[str]) -> AlbumPage:
    """Folders by name, and then pictures with the newest first. Raises OSError if the folder cannot be listed."""
    folders, dated = [], []
    for path in (each for each in folder.iterdir() if not each.name.startswith(".")):
        with suppress(OSError):
            if path.is_dir():
                folders.append(path)
            elif path.suffix.lower() in suffixes and path.is_file():
                dated.append((-path.stat().st_mtime, path))
    paths = [*sorted(folders, key=lambda each: each.name.casefold()), *(path for _, path in sorted(dated))]
    pages = max(1, -(-len(paths) // per_page))
    number = min(number, pages - 1)
    shown = paths[number * per_page :][:per_page]
    entries = (Entry(each, True, None) if each in folders else Entry(each, False, _thumbnail(each)) for each in shown)
    return AlbumPage(folder, number, pages, tuple(entries))


def _thumbnail(path: Path) -> Image.Image | None:
    try:
        return opening.pixels(path, _THUMBNAIL_SIDE)
    except UnusablePicture:
        return None
