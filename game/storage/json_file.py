"""Small JSON files in the user's folder, which the program can do without but must not lose."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import msgspec

from game.storage.lock import locked
from game.storage.paths import user_folder
from game.storage.replacing import patiently, replace_file, write_whole
from game.storage.save_format import JSON_ERRORS

if TYPE_CHECKING:
    from game.storage.salvage import Misfit

T = TypeVar("T")


class Setback(NamedTuple):
    """A file that could not be read in full, of which the player is to be told."""

    path: Path
    kept_as: Path | None = None
    """Where it is now, just as it was found. None if it has been left in its place."""
    misfits: "Sequence[Misfit]" = ()
    """Empty if none of it could be used."""
    line: int | None = None
    """Where it stops being JSON."""
    error: OSError | None = None
    """Why it could not be opened, or set aside."""
    restored: bool = False
    """Whether its backup has taken its place."""


class LeftUnread(OSError):
    """The file could not be read, so it is not saved over. There has been a `Setback` that says so."""


class _Reading(NamedTuple):
    plain: Any = None
    """All that is sound. None if there is no such thing, or no file."""
    setback: Setback | None = None


_setbacks: deque[Setback] = deque()
_unread: set[Path] = set()


def load_json(name: str, kind: type[T], *, backed_up: bool = False) -> T:
    """All that is sound in the file, or `kind()` if there is no file. Whatever else is missing is a `Setback`."""
    path, reading = user_folder() / name, _Reading()
    try:
        reading = _read(path, kind)
        if reading.setback:
            with locked(path.parent):
                reading = _mend(path, kind, backed_up)
        _unread.discard(path)
    except OSError as error:
        _leave_unread(path, error, reading)
    return kind() if reading.plain is None else _as_kind(reading.plain, kind)


def save_json(name: str, value: object) -> None:
    """Raises OSError, leaving the old file as it was. To keep another running copy's changes, use `update_json`."""
    path = user_folder() / name
    if path in _unread:
        raise LeftUnread(f"{path} could not be read")
    with locked(path.parent):
        _write(path, value)


def update_json(
    name: str, kind: type[T], change: Callable[[T], T], missing: T | None = None, *, backed_up: bool = False
) -> None:
    """Changes what the file holds now, or else `missing`, while no other running copy can. Raises OSError.

    A file that is `backed_up` has a second copy, ending in .bak, which takes its place if none of it can be read.
    """
    path = user_folder() / name
    with locked(path.parent):
        try:
            old = _mend(path, kind, backed_up).plain
        except OSError as error:
            _leave_unread(path, error, _Reading())
            raise LeftUnread(f"{path} could not be read") from error
        value = change((missing or kind()) if old is None else _as_kind(old, kind))
        new = msgspec.json.decode(msgspec.json.encode(value))
        if known := getattr(kind, "__struct_encode_fields__", None):
            # A later version may have added these.
            new |= {key: each for key, each in (old or {}).items() if key not in known}
        if new != old:
            if backed_up:  # First, so that a failure leaves the change unmade, and it can be tried again.
                _write(path.with_suffix(".bak"), new)
            _write(path, new)


def take_setbacks() -> list[Setback]:
    """Each is given once, whichever thread met it."""
    taken = [_setbacks.popleft() for _ in range(len(_setbacks))]
    return [setback for setback in taken if setback.path.is_relative_to(user_folder())]


def _read(path: Path, kind: type) -> _Reading:
    try:
        data = patiently(path.read_bytes)
    except (FileNotFoundError, NotADirectoryError):
        return _Reading()
    try:
        msgspec.json.decode(data, type=kind)
        return _Reading(msgspec.json.decode(data))
    except JSON_ERRORS:
        return _salvaged(path, data, kind)


def _salvaged(path: Path, data: bytes, kind: type) -> _Reading:
    import json  # Late, with the next: a file as the game wrote it needs neither.

    from game.storage.salvage import salvage

    try:
        plain, misfits = salvage(json.loads(data), kind)
    except (ValueError, RecursionError) as error:
        return _Reading(None, Setback(path, line=getattr(error, "lineno", None)))
    if misfits and not misfits[0].where:
        return _Reading(None, Setback(path))
    return _Reading(plain, Setback(path, misfits=misfits) if misfits else None)


def _mend(path: Path, kind: type, backed_up: bool) -> _Reading:
    """Sets a faulty file aside under another name, and leaves what is sound in its place. It needs the lock."""
    reading = _read(path, kind)
    if backed_up and reading.setback and reading.plain is None:
        backup = _read(path.with_suffix(".bak"), kind).plain
        reading = _Reading(backup, reading.setback._replace(restored=backup is not None))
    if reading.setback:
        names = (path.with_suffix(f".unreadable-{number}.json") for number in count(1))
        aside = next(each for each in names if not each.exists())
        if reading.plain is None:
            replace_file(path, aside)
        else:
            write_whole(aside, patiently(path.read_bytes))
            _write(path, reading.plain)
        logging.getLogger(__name__).warning("%s cannot be read in full, and is kept as %s", path, aside.name)
        _setbacks.append(reading.setback._replace(kept_as=aside))
    return reading


def _leave_unread(path: Path, error: OSError, reading: _Reading) -> None:
    if path not in _unread:
        logging.getLogger(__name__).warning("%s is left as it is: %s", path, error)
        _unread.add(path)
        _setbacks.append((reading.setback or Setback(path))._replace(error=error))


def _as_kind(plain: object, kind: type[T]) -> T:
    return msgspec.json.decode(msgspec.json.encode(plain), type=kind)


def _write(path: Path, value: object) -> None:
    write_whole(path, msgspec.json.format(msgspec.json.encode(value)))
