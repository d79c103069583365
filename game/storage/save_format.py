"""The wrapping of a save, which can be read without knowing its game."""

import zlib

import msgspec
from msgspec import Raw, Struct

from game.core.faults import BadInput
from game.core.seats import Lineup

FORMAT = 1
MOST_MEGABYTES = 32
TRY_OLDER_COPY = "Use an older copy, such as the one ending in .bak."
JSON_ERRORS = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class NewerSave(BadInput):
    """Not damaged, but beyond this version."""


class Heading(Struct, frozen=True):
    """The part of a record that is the same for every game."""

    game: str
    lineup: Lineup


class _Version(Struct):
    format: int


class _Envelope(Struct, kw_only=True):
    format: int
    checksum: int | None = None
    """Catches damage that still looks like a game. Someone who edits a save on purpose removes it."""
    record: Raw


def wrap(record: bytes) -> bytes:
    return msgspec.json.encode(_Envelope(format=FORMAT, checksum=zlib.crc32(record), record=Raw(record))) + b"\n"


def unwrap(data: bytes, name: object) -> tuple[Heading, Raw]:
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        version = msgspec.json.decode(data, type=_Version).format
        if version > FORMAT:
            raise NewerSave.one(name, "it was saved by a newer version of Footprint Manor. Update the game to open it.")
        if version != FORMAT:
            raise damaged(name, f"there is no format {version}")
        envelope = msgspec.json.decode(data, type=_Envelope)
        if not _is_intact(envelope):
            raise damaged(name, "it has changed since it was saved")
        return msgspec.json.decode(envelope.record, type=Heading), envelope.record
    except JSON_ERRORS as error:
        raise damaged(name, error) from None


def damaged(name: object, reason: object) -> BadInput:
    return BadInput.one(name, f"this is not a saved game, or it is damaged ({str(reason)[:200]}). {TRY_OLDER_COPY}")


def _is_intact(envelope: _Envelope) -> bool:
    if envelope.checksum in (None, zlib.crc32(envelope.record)):
        return True
    # An editor may have laid the same values out anew.
    return envelope.checksum == zlib.crc32(msgspec.json.encode(msgspec.json.decode(envelope.record)))
