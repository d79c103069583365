"""Keeps each game on disk after every action, and finds it again."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple, overload

from game.core.faults import BadInput
from game.core.seats import Seat
from game.match.match import AnyRecord, Match
from game.storage.files import read_bytes
from game.storage.paths import user_folder
from game.storage.replacing import draft_in, patiently, replace_file, write_through
from game.storage.save_format import MOST_MEGABYTES, DamagedSave, Heading, NewerSave, unwrap
from game.storage.save_soundness import check_table
from game.storage.saves import KitFor, decode_save, encode_save
from game.words import tr

FINISHED_GAMES_KEPT = 20
_ABANDONED_AFTER_SECONDS = 24 * 60 * 60


class SaveInfo(NamedTuple):
    path: Path
    game: str
    seats: tuple[Seat, ...]
    saved_at: datetime
    trouble: Literal["", "newer", "damaged"] = ""
    """Why `resume` will refuse it. Such a save has no seats."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)


class Autosave:
    """One game's file. It is only ever replaced while it holds what this object last put or found there."""

    def __init__(self, path: Path, contents: bytes | None = None, inherited: Path | None = None) -> None:
        self.path = path
        self._contents = contents
        self._inherited = inherited
        """The last good copy of a damaged save, which becomes this one's at the first write."""

    @classmethod
    def new(cls, game_id: str) -> "Autosave":
        """Touches no file until the first write."""
        return cls(_fresh_path(game_id))

    def write(self, record: AnyRecord, finished: bool) -> None:
        """Raises OSError if the disk is full or read-only, leaving the last save as it was."""
        data = encode_save(record)
        folder = saves_folder() / "finished" if finished else saves_folder()
        folder.mkdir(parents=True, exist_ok=True)
        with draft_in(saves_folder()) as draft:
            write_through(draft, data)
            if not self._is_ours():
                # Another running copy has played on in this file, or it has been damaged. Leave it be.
                self.path = _fresh_path(record.game)
            self._install(draft, folder / self.path.name, finished)
        self._contents = data
        if finished:
            _tidy(folder)

    def _is_ours(self) -> bool:
        try:
            return patiently(self.path.read_bytes) == self._contents
        except FileNotFoundError:
            return self._contents is None

    def _install(self, draft: Path, target: Path, finished: bool) -> None:
        old = self.path
        if not finished:
            with suppress(FileNotFoundError):
                replace_file(self._inherited or old, _backup(target))
            # Should the next step fail, the empty place is still this game's.
            self._contents = None
        replace_file(draft, target)
        _sync_folder(target.parent)
        if finished:
            for leftover in {old, _backup(old), self._inherited or old} - {target}:
                with suppress(OSError):
                    patiently(leftover.unlink)
        self.path, self._inherited = target, None


class Resumed(NamedTuple):
    match: Match
    autosave: Autosave
    fell_back: bool
    """The save was damaged, so this is its last good copy, one action older."""


class SaveList(Sequence[SaveInfo]):
    """The unfinished saves, newest first, including those that cannot be opened. None is read until it is wanted."""

    def __init__(self) -> None:
        times: dict[str, float] = {}
        for entry in _save_files():
            name = entry.name.removesuffix(".bak")
            if name == entry.name or name not in times:
                with suppress(OSError):
                    times[name] = entry.stat().st_mtime
        self._saves = sorted(((when, name) for name, when in times.items()), reverse=True)
        self._read: dict[str, SaveInfo] = {}

    def __len__(self) -> int:
        return len(self._saves)

    @overload
    def __getitem__(self, index: int) -> SaveInfo: ...

    @overload
    def __getitem__(self, index: slice) -> list[SaveInfo]: ...

    def __getitem__(self, index: int | slice) -> SaveInfo | list[SaveInfo]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        when, name = self._saves[index]
        if name not in self._read:
            self._read[name] = _info(saves_folder() / name, datetime.fromtimestamp(when))
        return self._read[name]


def saves_folder() -> Path:
    return user_folder() / "saves"


def unfinished_saves() -> list[SaveInfo]:
    """Newest first, including those that cannot be opened."""
    return list(SaveList())


def newest_save() -> SaveInfo | None:
    """Of those that can be opened."""
    return next((save for save in SaveList() if not save.trouble), None)


def count_save_files(most: int) -> int:
    """It stops at `most`, so it is quick however many there are."""
    return len(list(islice(_save_files(), most)))


def resume(info: SaveInfo, kit_for: KitFor) -> Resumed:
    """Changes no file. Raises BadInput if the save is from a newer version, or if both copies are damaged."""
    with suppress(OSError):
        if info.path.is_file():
            patiently(lambda: info.path.open("rb")).close()  # A file that is only held must not pass for damaged.
    try:
        data = read_bytes(info.path, MOST_MEGABYTES)
        return Resumed(decode_save(data, kit_for, str(info.path)), Autosave(info.path, data), fell_back=False)
    except NewerSave:
        raise
    except BadInput as error:
        backup = _backup(info.path)
        try:
            match = decode_save(read_bytes(backup, MOST_MEGABYTES), kit_for)
        except BadInput:
            raise _beyond_repair(info.path, error) from None
    if info.path.exists():
        return Resumed(match, Autosave(_fresh_path(match.kit.id), inherited=backup), fell_back=True)
    # The program was stopped between the two renames of a write, so nothing is damaged.
    return Resumed(match, Autosave(info.path), fell_back=False)


def put_away(path: Path) -> Path:
    """Takes a save off the list, deleting nothing, and returns where it went. Raises OSError."""
    return _move(path, saves_folder() / "put-away")


def bring_back(path: Path) -> None:
    """Raises OSError."""
    _move(path, saves_folder())


def copies_of(path: Path) -> tuple[Path, Path]:
    return path, _backup(path)


def _move(path: Path, folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    target = folder / path.name
    if any(copy.exists() for copy in copies_of(target)):
        target = target.with_stem(f"{target.stem}-{os.urandom(4).hex()}")
    # The older copy first, so that a stop between the two leaves the newer one where it was.
    for old, new in reversed(list(zip(copies_of(path), copies_of(target), strict=True))):
        with suppress(FileNotFoundError):
            replace_file(old, new)
    return target


def _save_files() -> Iterator[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(saves_folder()) as entries:
        # A Mac leaves a hidden "._" file beside each one that it copies.
        yield from (each for each in entries if each.name.endswith((".json", ".json.bak")) and each.name[0] != ".")


def _info(path: Path, saved_at: datetime) -> SaveInfo:
    named_game = path.name.partition("-")[0]
    for copy in copies_of(path):
        try:
            heading = _heading(copy)
        except NewerSave:
            return SaveInfo(path, named_game, (), saved_at, "newer")
        except BadInput:
            continue
        return SaveInfo(path, heading.game, heading.lineup.seats, saved_at)
    return SaveInfo(path, named_game, (), saved_at, "damaged")


def _beyond_repair(path: Path, error: BadInput) -> BadInput:
    """Without the advice to try the older copy, which has been tried."""
    if isinstance(error, DamagedSave):
        message = tr(
            "this is not a saved game, or it is damaged ({reason}). It has no good copy to fall back on.",
            reason=error.reason,
        )
        return BadInput.one(path, message)
    return BadInput.one(path, error.faults[0].message)


def _heading(path: Path) -> Heading:
    heading, body = unwrap(read_bytes(path, MOST_MEGABYTES), path)
    check_table(body, path)
    return heading


def _fresh_path(game_id: str) -> Path:
    return saves_folder() / f"{game_id}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.json"


def _backup(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def _sync_folder(folder: Path) -> None:
    """Makes a rename survive a power cut. Windows neither needs nor allows it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _tidy(finished_folder: Path) -> None:
    """Deletes the oldest finished games, and drafts that a killed program left long ago."""
    with suppress(OSError):
        saves = finished_folder.glob("[!.]*.json")
        newest_first = sorted(saves, key=lambda path: path.stat().st_mtime_ns, reverse=True)
        for path in newest_first[FINISHED_GAMES_KEPT:]:
            with suppress(BadInput):
                _heading(path)  # Spares a damaged or newer save.
                path.unlink()
        for draft in saves_folder().glob("*.tmp"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()
