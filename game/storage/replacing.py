"""The one way to replace a file. On Windows, a virus scanner or a backup may hold any file for a moment."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_PATIENCE_SECONDS = 1.0
_PAUSE_SECONDS = 0.01


def patiently(attempt: Callable[[], T], seconds: float = _PATIENCE_SECONDS) -> T:
    """Tries again while another program has the file."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(PermissionError, BlockingIOError):
            return attempt()
        time.sleep(_PAUSE_SECONDS)
    return attempt()


def replace_file(source: Path, target: Path) -> None:
    patiently(lambda: source.replace(target))


def write_whole(path: Path, data: bytes) -> None:
    """Raises OSError, leaving the old file as it was."""
    with draft_in(path.parent) as draft:
        write_through(draft, data)
        replace_file(draft, path)


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A name to write under, which is cleared away unless it has been renamed."""
    draft = folder / f"{os.urandom(8).hex()}.tmp"
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def write_through(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
