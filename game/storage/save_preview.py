"""What may be shown of a saved game without opening it: its board, its case and its players' faces."""

import msgspec
from msgspec import Struct

from game.core.board import Board
from game.core.faults import BadInput
from game.core.schema import Character
from game.storage.autosave import SaveInfo, copies_of
from game.storage.files import read_bytes
from game.storage.moved import with_pictures_found
from game.storage.save_format import JSON_ERRORS, MOST_MEGABYTES, unwrap
from game.storage.save_soundness import table_problems


class _Case(Struct, frozen=True):
    id: str
    title: str


class _Rules(Struct, frozen=True):
    characters: tuple[Character, ...] = ()
    cases: tuple[_Case, ...] = ()


class _Options(Struct, frozen=True):
    case: str = ""


class Preview(Struct, frozen=True):
    rules: _Rules = _Rules()
    board: Board = Board()
    options: _Options = _Options()

    @property
    def case_title(self) -> str:
        return next((case.title for case in self.rules.cases if case.id == self.options.case), "")


class _Record(Struct):
    edition: Preview


def preview_of(save: SaveInfo) -> Preview:
    """Empty if no copy can be read."""
    for copy in copies_of(save.path):
        try:
            heading, body = unwrap(read_bytes(copy, MOST_MEGABYTES), copy)
            preview = msgspec.json.decode(body, type=_Record).edition
        except (BadInput, *JSON_ERRORS):
            continue
        if not any(table_problems(preview.board, heading.lineup)):
            return with_pictures_found(preview, body)
    return Preview()
