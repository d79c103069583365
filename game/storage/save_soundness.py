"""Whether a save's board and seats can be drawn. It needs none of the game's rules, so the list of saves can ask."""

import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Raw, Struct

from game.core.board import Board
from game.core.scenery import Box, Point, Scenery, Sprite
from game.core.seats import Lineup
from game.storage.save_format import JSON_ERRORS, DamagedSave
from game.words import tr

_COLOUR = re.compile(r"(#[0-9a-fA-F]{6})?")
_FURTHEST, _SMALLEST, _LONGEST_PATH = 1e15, 1e-5, 4096
"""All beyond any map that could be played."""


class _Edition(Struct):
    board: Board = Board()


class _Record(Struct):
    edition: _Edition
    lineup: Lineup


def check_table(body: Raw, name: object) -> None:
    """Raises DamagedSave."""
    try:
        record = msgspec.json.decode(body, type=_Record)
    except JSON_ERRORS as error:
        raise DamagedSave(name, error) from None
    if problem := next(table_problems(record.edition.board, record.lineup), None):
        raise DamagedSave(name, problem)


def table_problems(board: Board, lineup: Lineup) -> Iterator[str]:
    if not 0 <= lineup.first < lineup.size:
        yield tr("its players do not fit its rules")
    if any(hatch.space not in board.space for ends in board.passages for hatch in ends):
        yield tr("a passage leads off the board")
    if any(space not in board.space for ends in board.links for space in ends):
        yield tr("a link leads off the board")
    scenery, hatches = board.scenery, [hatch for ends in board.passages for hatch in ends]
    if not _has_area(scenery.bounds):
        yield tr("its board has no size")
    # A board that is made in code need have no scenery.
    if scenery != Scenery() and not all(_is_within(space.centre, scenery.bounds) for space in board.spaces):
        yield tr("a space lies off the board")
    if not all(_is_a_floor(room.outline) for room in board.rooms):
        yield tr("a room has no floor")
    if not all(_is_a_box(each.box) for group in (board.spaces, board.markers, hatches) for each in group):
        yield tr("something on its board has an impossible place or size")
    if not (_COLOUR.fullmatch(scenery.background) and all(map(_can_be_painted, scenery.sprites))):
        yield tr("its board cannot be painted")


def _is_a_box(box: Box) -> bool:
    return max(box) < _FURTHEST and min(box) > -_FURTHEST


def _has_area(box: Box) -> bool:
    return _is_a_box(box) and min(box[2:]) > _SMALLEST


def _is_within(point: Point, box: Box) -> bool:
    return all(-1 <= point[axis] - box[axis] <= box[axis + 2] + 1 for axis in (0, 1))


def _is_a_floor(outline: Sequence[Point]) -> bool:
    if len(outline) < 3:
        return False
    xs, ys = zip(*outline, strict=True)
    return _has_area((min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))


def _can_be_painted(sprite: Sprite) -> bool:
    is_placed = _is_a_box(sprite.box) and abs(sprite.turn) <= 360 and (not sprite.part or _has_area(sprite.part))
    is_named = len(sprite.picture) < _LONGEST_PATH and "\0" not in sprite.picture
    return is_placed and is_named and 0 <= sprite.opacity <= 1 and bool(_COLOUR.fullmatch(sprite.tint))
