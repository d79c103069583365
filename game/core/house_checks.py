"""Whether a board is a house of rooms and squares, with a room in the middle for the answer."""

from collections.abc import Collection, Container, Iterator, Sequence

from game.core.board import Board
from game.core.board_checks import missing_rooms, start_flaws, unreachable_spaces
from game.core.faults import Flaw
from game.words import listed, tr


def house_flaws(
    board: Board, characters: Collection[str], outer_rooms: Sequence[str], middle: str, ids_in_use: Container[str]
) -> Iterator[Flaw]:
    rooms = [*outer_rooms, middle]
    yield from missing_rooms(board, rooms)
    yield from start_flaws(board, characters)
    yield from unreachable_spaces(board)
    yield from _room_flaws(board, rooms, middle)
    for space in board.spaces:
        if space.kind == "room" and space.id not in rooms:
            message = tr(
                "the rules have no room '{id}'. Add it to the rules, or rename it to one of: {choices}.",
                id=space.id,
                choices=listed(rooms),
            )
            yield Flaw(space.origin, message)
        elif space.kind != "room" and space.id in ids_in_use and space.id not in rooms:
            message = tr("the rules use the id '{id}' already. Give this space another name.", id=space.id)
            yield Flaw(space.origin, message)
        if space.kind == "room" and space.start:
            message = tr("'{character}' starts inside a room. Move the start onto a square.", character=space.start)
            yield Flaw(space.origin, message)
        if space.kind == "room" and any(board.space[each].kind == "room" for each in board.neighbours[space.id]):
            message = tr("'{id}' opens straight into another room. Put a square between them.", id=space.id)
            yield Flaw(space.origin, message)
    yield from _passage_flaws(board, outer_rooms)


def _room_flaws(board: Board, rooms: Sequence[str], middle: str) -> Iterator[Flaw]:
    for room in board.rooms:
        if room.id not in rooms:
            continue
        if room.id not in board.space or board.space[room.id].kind != "room":
            message = tr("the room '{room}' has no door. Put a door object on a square beside it.", room=room.id)
            yield Flaw(room.origin, message)
        for marker in ("deck", "gather", "pouch") if room.id == middle else ("deck", "gather"):
            if not board.marker(marker, room.id):
                message = tr(
                    "the room '{room}' has no {marker}. Put a {marker} rectangle inside it.",
                    room=room.id,
                    marker=marker,
                )
                yield Flaw(room.origin, message)


def _passage_flaws(board: Board, rooms: Sequence[str]) -> Iterator[Flaw]:
    with_passage = set()
    for hatch in (hatch for ends in board.passages for hatch in ends):
        if hatch.space not in rooms:
            message = tr("a passage must open from a room that has a deck at the start. Move it into one.")
            yield Flaw(hatch.origin, message)
        elif hatch.space in with_passage:
            message = tr("'{room}' has a passage already. Move this end to another room.", room=hatch.space)
            yield Flaw(hatch.origin, message)
        with_passage.add(hatch.space)
