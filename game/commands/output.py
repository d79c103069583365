"""Printing that survives a missing console, a narrow encoding and a closed pipe."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import TextIO, TypeVar

from game.core.faults import BadInput

T = TypeVar("T")


class OutputClosed(Exception):
    """The reader has had enough, as `head` does. That is no failure."""


def prepare_streams() -> None:
    # A windowed executable has neither stream.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(*lines: str) -> None:
    try:
        sys.stdout.writelines(f"{line}\n" for line in lines)
        sys.stdout.flush()
    except OSError as error:
        _abandon(sys.stdout)
        # Windows reports a closed pipe as an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise OutputClosed from None
        raise BadInput.one("standard output", f"it cannot be written ({error.strerror}). Send it elsewhere.") from None


def say_json(result: Mapping[str, object]) -> None:
    """In ASCII, which means the same in every encoding."""
    say(json.dumps(result))


def complain(text: str, end: str = "\n") -> None:
    try:
        print(text, end=end, file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def with_progress(items: Iterable[T], total: int, noun: str) -> Iterator[T]:
    """Counts the items on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    line = ""
    try:
        for done, item in enumerate(items, 1):
            line = f"{done} of {total} {noun}"
            complain(f"\r{line}", end="")
            yield item
    finally:
        complain(f"\r{' ' * len(line)}\r", end="")


def _abandon(stream: TextIO) -> None:
    """Or Python would flush it again on the way out, and print that error."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
