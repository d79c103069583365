"""Whether a rules file and a map make a game that can be dealt and won."""

from collections.abc import Iterator

from game.core.board import Board
from game.core.board_checks import missing_rooms, start_flaws, unreachable_spaces
from game.core.faults import Flaw
from game.core.schema import repeated_ids
from game.rules.cake.schema import BLANK, CRUMBS, CakeRules


def rules_flaws(rules: CakeRules) -> Iterator[Flaw]:
    lists = {"characters": rules.characters, "furniture": rules.furniture, "times": rules.times, "drinks": rules.drinks}
    yield from repeated_ids(**{key: [each.id for each in things] for key, things in lists.items()})
    for key, things in lists.items():
        for index, thing in enumerate(things):
            if thing.id in (CRUMBS, BLANK):
                yield Flaw((key, index, "id"), f"the game keeps the id '{thing.id}' for itself. Choose another.")
    if len(rules.times) > len(rules.characters):
        yield Flaw(("times",), "the spare times and the crumbs do not fit under the characters. Remove a time.")
    if len(rules.drinks) - 1 > len(rules.furniture):
        yield Flaw(("drinks",), "the spare drinks do not fit under the furniture. Remove a drink.")
    furnished: set[str] = set()
    for index, piece in enumerate(rules.furniture):
        where = ("furniture", index, "room")
        if piece.room not in rules.rooms:
            yield Flaw(where, f"there is no room '{piece.room}'. Use one of: {', '.join(rules.rooms)}.")
        elif piece.room in furnished:
            yield Flaw(where, f"'{piece.room}' has a piece of furniture already. Put this one in another room.")
        furnished.add(piece.room)
    if not any(isinstance(face, int) for face in rules.die) and not {"yellow", "white"} <= set(rules.die):
        yield Flaw(("die",), "this die can never reach some of the clues. Add a number, or both yellow and white.")


def board_flaws(rules: CakeRules, board: Board) -> Iterator[Flaw]:
    furnished = [piece.room for piece in rules.furniture]
    yield from missing_rooms(board, furnished)
    yield from start_flaws(board, [each.id for each in rules.characters])
    yield from unreachable_spaces(board)
    with_yellow = {space.room for space in board.spaces if space.kind == "yellow"}
    for room in board.rooms:
        if room.id in furnished and room.id not in with_yellow:
            yield Flaw(room.origin, f"the room '{room.id}' has no yellow space. Put one inside it.")
        if room.id in furnished and not board.marker("furniture", room.id):
            yield Flaw(room.origin, f"the room '{room.id}' has no furniture. Put a furniture object inside it.")
    for space in board.spaces:
        if space.kind == "yellow" and space.room not in furnished:
            yield Flaw(
                space.origin, f"this yellow space has no furniture to show. Move it into: {', '.join(furnished)}."
            )
    with_passage: set[str] = set()
    for hatch in (hatch for ends in board.passages for hatch in ends):
        if hatch.space in with_passage:
            yield Flaw(hatch.origin, "this room has a passage already. Move this end to another room.")
        with_passage.add(hatch.space)
    if "white" not in rules.die and not any(space.kind == "white" for space in board.spaces):
        yield Flaw("", "nobody could ever look under a character. Add a white space, or a white face to the die.")
