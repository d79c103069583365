"""Lets running copies of the program take turns at a folder's files."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.storage.replacing import patiently

_PATIENCE_SECONDS = 5
"""Longer than another copy's turn, even if that is itself waiting for a file."""

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int, taken: bool) -> None:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK if taken else msvcrt.LK_UNLCK, 1)
        except OSError as error:  # Wine does not say why.
            raise BlockingIOError(*error.args) from error
else:
    import fcntl

    def _lock(descriptor: int, taken: bool) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if taken else fcntl.LOCK_UN)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Raises OSError. The system frees the lock if its holder is killed."""
    folder.mkdir(parents=True, exist_ok=True)
    with patiently(lambda: (folder / ".lock").open("ab")) as file:
        patiently(lambda: _lock(file.fileno(), taken=True), _PATIENCE_SECONDS)
        try:
            yield
        finally:
            _lock(file.fileno(), taken=False)
