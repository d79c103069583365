"""Reading files that people made, and finding the files that they name."""

import codecs
import os
import stat
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from game.core.faults import BadInput
from game.storage.paths import ASSETS
from game.words import tr

MEGABYTE = 1 << 20
PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
_MOODS = ("pleased", "shocked", "caught")
_MOST_SPELLINGS = 8
"""Folders that link to themselves would otherwise double them at every step."""
# UTF-32 first, since its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise BadInput.one(path, tr("this is a folder. Give the name of a file."))
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(mode):
            raise BadInput.one(path, tr("this is not an ordinary file. Give the name of a file."))
        with path.open("rb") as file:
            # Asking for the whole limit would set that much memory aside, however small the file.
            data = file.read(min(os.fstat(file.fileno()).st_size, megabytes * MEGABYTE) + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise BadInput.one(path, tr("there is no such file. Check its name and folder.")) from None
    except OSError as error:
        message = tr("it cannot be read ({detail}). Check its name and permissions.", detail=error.strerror)
        raise BadInput.one(path, message) from None
    if len(data) > megabytes * MEGABYTE:
        message = tr(
            "it is larger than the limit of {megabytes} MB. Check that it is the right file.", megabytes=megabytes
        )
        raise BadInput.one(path, message)
    return data


def read_text(path: Path, megabytes: int) -> str:
    """The text, with Unix line ends, in whichever encoding an editor saved it."""
    data = read_bytes(path, megabytes)
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise BadInput.one(path, tr("this is not plain text. Save it as text, in UTF-8."))


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if data.startswith(codecs.BOM_UTF8):
        return ("utf-8",)
    if 0 in data[:2]:
        return ("utf-16-le",) if data[0] else ("utf-16-be",)
    return "utf-8", "cp1252"


def with_slashes(name: str) -> str:
    """A file name as any system reads it, even if it was typed on Windows."""
    return name.strip().replace("\\", "/")


def find_file(name: str, folders: Iterable[Path]) -> Path | None:
    """Whatever its letter case, and however its accents are stored, as on Windows and macOS."""
    for folder in folders:
        # As Tiled does, "a/../b" means "b" whether or not "a" exists.
        path = Path(os.path.normpath(folder.absolute() / with_slashes(name)))
        # Not Path.is_file, which raises if the name is too long.
        if found := next(filter(os.path.isfile, _spellings(path)), None):
            return found
    return None


def _spellings(path: Path) -> Iterator[Path]:
    """The path as it is written, and then whatever on the disk differs from it only in spelling."""
    yield path
    found = [Path(path.anchor)]
    for part in path.parts[1:]:
        if not (found := [folder / name for folder in found for name in _names_like(part, folder)][:_MOST_SPELLINGS]):
            return
    yield from found


def _names_like(name: str, folder: Path) -> list[str]:
    try:
        alike = _listing(folder, folder.stat().st_mtime_ns).get(_folded(name), [])
    except PermissionError:
        return [name]  # A folder may let us through and yet not be listed.
    except (OSError, ValueError):
        return []
    return sorted(alike, key=lambda each: (each != name, each))


@lru_cache(maxsize=64)
def _listing(folder: Path, _changed_at: int) -> dict[str, list[str]]:
    """Kept, since a map may name thousands of files in a folder of thousands."""
    names: dict[str, list[str]] = {}
    for each in folder.iterdir():
        names.setdefault(_folded(each.name), []).append(each.name)
    return names


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()


def faces_of(picture: Path) -> dict[str, Path]:
    """A picture and its moods, each by the name under which the screens look for it."""
    names = (f"{picture.stem}-{mood}{picture.suffix}" for mood in _MOODS)
    return {picture.name: picture} | {name: face for name in names if (face := find_file(name, [picture.parent]))}


def with_moods(picture: Path) -> list[Path]:
    """A picture, and the other faces that lie beside it if it is of a character."""
    return list(faces_of(picture).values())


def picture_name(path: Path) -> str:
    """What `Sprite.picture` calls this file."""
    return path.relative_to(ASSETS).as_posix() if path.is_relative_to(ASSETS) else str(path)
