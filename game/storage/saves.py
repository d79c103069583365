"""A match as JSON that stands alone, and back again."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from game.core.chance import ChanceMismatch
from game.core.contract import IllegalAction, Kit
from game.core.faults import BadInput
from game.core.schema import common_flaws
from game.match.match import AnyRecord, Match
from game.match.record import Record
from game.storage.files import read_bytes
from game.storage.moved import with_pictures_found
from game.storage.save_format import JSON_ERRORS, MOST_MEGABYTES, DamagedSave, unwrap, wrap
from game.storage.save_soundness import table_problems
from game.storage.wording import quoted
from game.words import tr

KitFor = Callable[[str], Kit]
"""Raises KeyError for a game that it does not know."""


def encode_save(record: AnyRecord) -> bytes:
    return wrap(msgspec.json.encode(record))


def decode_save(data: bytes, kit_for: KitFor, name: str = "save") -> Match:
    """Raises BadInput, which calls the file `name`, if the save is damaged, newer or against the rules."""
    heading, body = unwrap(data, name)
    try:
        kit = kit_for(heading.game)
    except KeyError:
        message = tr(
            "it is a game of {game}, which this version does not have. Update the game.", game=quoted(heading.game)
        )
        raise BadInput.one(name, message) from None
    record_of: Any = Record
    try:
        record = msgspec.json.decode(
            body, type=record_of[kit.rules_type, kit.options_type, kit.deal_type, kit.action_type]
        )
    except JSON_ERRORS as error:
        raise DamagedSave(name, error) from None
    try:
        problem = next(_problems(kit, record), None)
        if problem is None:
            return _replayed(kit, replace(record, edition=with_pictures_found(record.edition, body)))
    except (IllegalAction, ChanceMismatch) as error:
        problem = tr("it breaks the rules: {detail}", detail=error)
    except Exception as error:  # The rules trust their own deal and board, so a false one can fail in any way.
        problem = tr("its parts do not fit together: {detail}", detail=repr(error))
    raise DamagedSave(name, problem)


def read_save(path: Path, kit_for: KitFor) -> Match:
    return decode_save(read_bytes(path, MOST_MEGABYTES), kit_for, str(path))


def _problems(kit: Kit, record: AnyRecord) -> Iterator[str]:
    rules, board, lineup = record.edition.rules, record.edition.board, record.lineup
    yield from table_problems(board, lineup)
    if lineup.size > rules.players.most:
        yield tr("its players do not fit its rules")
    yield from (flaw.message for flaw in common_flaws(rules))
    for flaw in kit.board_flaws(rules, board) if kit.board_flaws else ():
        yield tr("its parts do not fit together: {detail}", detail=flaw.message)


def _move_seen_marks(match: Match) -> None:
    """An older save notes the secrets that were seen among the pencil marks."""
    for seat in range(match.lineup.size):
        for key in [key for key in match.marks(seat) if key.startswith("seen:")]:
            match.see(seat, key.removeprefix("seen:"))
            match.mark(seat, key, "")


def _replayed(kit: Kit, record: AnyRecord) -> Match:
    """Also tries what the screens will ask first, so that a false save fails here and not in play."""
    match = Match(kit, record)
    _move_seen_marks(match)
    for event in match.log:
        match.game.describe(event, record.lineup.names)
    match.view(None)
    if match.actor is not None:
        match.view(match.actor)
        match.legal(match.actor)
    return match
