"""Adds a house that arrives as a zip or a folder. It gets a new folder of its own, and can write nowhere else."""

import io
import os
import re
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count, islice
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from game.core.faults import BadInput
from game.storage.checking import MAP_SUFFIXES
from game.storage.files import MEGABYTE, PICTURE_SUFFIXES, with_slashes
from game.storage.paths import user_folder
from game.storage.wording import quoted
from game.storage.yaml_reader.sources import YAML_SUFFIXES
from game.words import tr

MOST_FILES, MOST_MEGABYTES = 5000, 300
_WANTED = (*PICTURE_SUFFIXES, *MAP_SUFFIXES, *YAML_SUFFIXES, ".txt", ".tiled-project")


class _Entry(NamedTuple):
    name: PurePosixPath
    size: int
    open: Callable[[], IO[bytes]]


def is_parcel(path: Path) -> bool:
    return path.suffix.lower() == ".zip" or path.is_dir()


@contextmanager
def unpacked(parcel: Path) -> Iterator[Path]:
    """The folder that it is in from now on, unless the block raises. Raises BadInput, leaving nothing behind."""
    if parcel.is_dir() and user_folder().resolve() in parcel.resolve().parents:
        yield parcel
        return
    folder = None
    try:
        with _entries(parcel) as entries:
            folder = _new_folder(parcel)
            for entry in entries:
                target = folder / entry.name
                target.parent.mkdir(parents=True, exist_ok=True)
                with entry.open() as source, target.open("wb") as copy:
                    shutil.copyfileobj(source, copy)
        yield folder
        folder = None
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError):
        raise BadInput.one(parcel, tr("this zip is damaged. Download it again, or ask for another.")) from None
    except OSError as error:
        message = tr("it cannot be added ({detail}). Free some space, or check its permissions.", detail=error.strerror)
        raise BadInput.one(parcel, message) from None
    finally:
        if folder:
            shutil.rmtree(folder, ignore_errors=True)


def refuse_if_too_large(parcel: Path, sizes: list[int]) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_MEGABYTES * MEGABYTE:
        raise _too_large(parcel)


@contextmanager
def _entries(parcel: Path) -> Iterator[list[_Entry]]:
    if parcel.is_dir():
        yield _wanted(parcel, _in_folder(parcel))
    else:
        with _ZipReader(parcel) as file, ZipFile(file) as archive:
            yield _wanted(parcel, _in_zip(parcel, archive))


def _wanted(parcel: Path, found: Iterator[_Entry]) -> list[_Entry]:
    entries = list(islice(found, MOST_FILES + 1))
    refuse_if_too_large(parcel, [entry.size for entry in entries])
    entries = [each for each in entries if each.name.suffix.lower() in _WANTED and not _is_hidden(each.name)]
    # A zipped folder need not become a folder in a folder.
    if len({each.name.parts[0] for each in entries}) == 1 and len(entries[0].name.parts) > 1:
        return [each._replace(name=PurePosixPath(*each.name.parts[1:])) for each in entries]
    return entries


def _is_hidden(name: PurePosixPath) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in name.parts)


def _in_folder(parcel: Path) -> Iterator[_Entry]:
    for folder, inner, files in os.walk(parcel):
        inner[:] = [name for name in inner if not name.startswith(".")]
        for path in (Path(folder, name) for name in (*inner, *files)):
            name = PurePosixPath(path.relative_to(parcel).as_posix())
            if path.is_file():
                yield _Entry(name, path.stat().st_size, partial(io.FileIO, path))
            else:
                yield _Entry(name / "folder", 0, io.BytesIO)  # It counts, so that walking a whole disk stops.


def _in_zip(parcel: Path, archive: ZipFile) -> Iterator[_Entry]:
    for info in archive.infolist():
        name = PurePosixPath(with_slashes(info.filename))
        # Windows takes a colon for a drive, and ignores the dots and spaces that end a name.
        if name.is_absolute() or any(":" in part or not part.strip(". ") for part in name.parts):
            message = tr("{name} would be put outside the house's folder. Ask for another zip.", name=quoted(str(name)))
            raise BadInput.one(parcel, message)
        # The other methods may take any amount of memory, whatever size the file claims to be.
        if info.flag_bits & 1 or info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            message = tr("this zip has a password, or is of an unusual kind. Unpack it, and drop its folder here.")
            raise BadInput.one(parcel, message)
        if not info.is_dir():
            yield _Entry(name, info.file_size, partial(archive.open, info))


class _ZipReader(io.FileIO):
    """A zip's list of files is read in one go, and a list of millions would take minutes before it could be counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if (size or 0) > 2 * MEGABYTE:
            raise _too_large(Path(str(self.name)))
        return super().read(size)


def _too_large(parcel: Path) -> BadInput:
    message = tr(
        "it passes the limits of {files} files and {megabytes} MB. Keep only the house's own files in it.",
        files=f"{MOST_FILES:,}",
        megabytes=MOST_MEGABYTES,
    )
    return BadInput.one(parcel, message)


def _new_folder(parcel: Path) -> Path:
    name, home = "-".join(re.findall(r"\w+", parcel.stem))[:40] or "house", user_folder().absolute()
    folder = next(each for number in count(1) if not (each := home / f"added-{name}-{number}").exists())
    folder.mkdir(parents=True)
    return folder
