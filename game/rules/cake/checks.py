"""Whether a rules file and a map make a game that can be dealt and won."""

from collections.abc import Iterator

from game.core.board import Board
from game.core.board_checks import missing_rooms, start_flaws, unreachable_spaces
from game.core.faults import Flaw, KeyPath
from game.core.schema import repeated_ids
from game.rules.cake.riddles import Riddles
from game.rules.cake.riddling import ways_to_single_out
from game.rules.cake.schema import BLANK, CRUMBS, CakeRules
from game.words import listed, tr


def rules_flaws(rules: CakeRules) -> Iterator[Flaw]:
    # Riddles are made from the pieces, so a fault in those would be blamed on the riddles as well.
    yield from [*_piece_flaws(rules), *_trait_flaws(rules)] or _riddle_flaws(rules)


def _piece_flaws(rules: CakeRules) -> Iterator[Flaw]:
    lists = {"characters": rules.characters, "furniture": rules.furniture, "times": rules.times, "drinks": rules.drinks}
    yield from repeated_ids(**{key: [each.id for each in things] for key, things in lists.items()})
    for key, things in lists.items():
        for index, thing in enumerate(things):
            if thing.id in (CRUMBS, BLANK):
                message = tr("the game keeps the id '{id}' for itself. Choose another.", id=thing.id)
                yield Flaw((key, index, "id"), message)
    if len(rules.times) > len(rules.characters):
        yield Flaw(("times",), tr("the spare times and the crumbs do not fit under the characters. Remove a time."))
    if len(rules.drinks) - 1 > len(rules.furniture):
        yield Flaw(("drinks",), tr("the spare drinks do not fit under the furniture. Remove a drink."))
    furnished: set[str] = set()
    for index, piece in enumerate(rules.furniture):
        where = ("furniture", index, "room")
        if piece.room not in rules.rooms:
            message = tr("there is no room '{id}'. Use one of: {choices}.", id=piece.room, choices=listed(rules.rooms))
            yield Flaw(where, message)
        elif piece.room in furnished:
            message = tr("'{room}' has a piece of furniture already. Put this one in another room.", room=piece.room)
            yield Flaw(where, message)
        furnished.add(piece.room)
    if not any(isinstance(face, int) for face in rules.die) and not {"yellow", "white"} <= set(rules.die):
        yield Flaw(("die",), tr("this die can never reach some of the clues. Add a number, or both yellow and white."))


def _trait_flaws(rules: CakeRules) -> Iterator[Flaw]:
    lists = {"characters": [each.traits for each in rules.characters], "drinks": [each.traits for each in rules.drinks]}
    for key, things in lists.items():
        for index, traits in enumerate(things):
            for trait in (each for each in traits if each not in rules.traits):
                message = tr("there is no trait '{id}'. Describe it under 'traits', or take it out.", id=trait)
                yield Flaw((key, index, "traits"), message)


def _riddle_flaws(rules: CakeRules) -> Iterator[Flaw]:
    """Whatever the answer, the riddles that lead to it must fit under the pieces."""
    users: list[KeyPath] = [("presets", id) for id, preset in rules.presets.items() if preset.options.riddles]
    users += [("switches", "riddles")] if "riddles" in rules.switches else []
    if not users:
        return
    riddles = Riddles(rules)
    ways = [[ways_to_single_out(riddles, row, each.id) for each in things] for row, things in enumerate(riddles.rows)]
    if not all(map(all, ways)):
        yield Flaw(
            users[0], tr("riddles need three characters, three times and three drinks. Add some, or remove this.")
        )
        return
    who, when, drink = (max(len(each[0]) for each in row) for row in ways)
    if drink > len(rules.furniture) or who + when + drink > len(rules.characters) + len(rules.furniture):
        message = tr(
            "the riddles do not fit under the pieces. Give the characters and drinks more traits, or remove this."
        )
        yield Flaw(users[0], message)


def board_flaws(rules: CakeRules, board: Board) -> Iterator[Flaw]:
    furnished = [piece.room for piece in rules.furniture]
    yield from missing_rooms(board, furnished)
    yield from start_flaws(board, [each.id for each in rules.characters])
    yield from unreachable_spaces(board)
    with_yellow = {space.room for space in board.spaces if space.kind == "yellow"}
    for room in board.rooms:
        if room.id in furnished and room.id not in with_yellow:
            yield Flaw(room.origin, tr("the room '{room}' has no yellow space. Put one inside it.", room=room.id))
        if room.id in furnished and not board.marker("furniture", room.id):
            message = tr("the room '{room}' has no furniture. Put a furniture object inside it.", room=room.id)
            yield Flaw(room.origin, message)
    for space in board.spaces:
        if space.kind == "yellow" and space.room not in furnished:
            message = tr(
                "this yellow space has no furniture to show. Move it into: {choices}.", choices=listed(furnished)
            )
            yield Flaw(space.origin, message)
    with_passage: set[str] = set()
    for hatch in (hatch for ends in board.passages for hatch in ends):
        if hatch.space in with_passage:
            yield Flaw(hatch.origin, tr("this room has a passage already. Move this end to another room."))
        with_passage.add(hatch.space)
    if "white" not in rules.die and not any(space.kind == "white" for space in board.spaces):
        yield Flaw("", tr("nobody could ever look under a character. Add a white space, or a white face to the die."))
