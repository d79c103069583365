"""Whether a rules file and a map make a game that can be dealt and won."""

from collections.abc import Iterator

from game.core.board import Board
from game.core.faults import Flaw
from game.core.house_checks import house_flaws
from game.core.schema import repeated_ids
from game.rules.manor.schema import MOST_CARDS, MOST_PLAYERS, ManorRules
from game.words import tr


def rules_flaws(rules: ManorRules) -> Iterator[Flaw]:
    suspects, weapons, rooms = rules.kinds
    yield from repeated_ids(characters=suspects, weapons=weapons, rooms=rooms)
    if rules.shut_room.id in rules.cards:
        message = tr("the id '{id}' is used twice. Give this one an id of its own.", id=rules.shut_room.id)
        yield Flaw(("shut_room", "id"), message)
    if len(rules.cards) > MOST_CARDS:
        message = tr(
            "suspects, weapons and rooms come to {count} in all, and the limit is {most}. Remove some.",
            count=len(rules.cards),
            most=MOST_CARDS,
        )
        yield Flaw(("rooms",), message)
    if rules.players.fewest < 2:
        yield Flaw(("players", "fewest"), tr("somebody has to answer a suggestion. Raise fewest to 2."))
    if rules.players.most > MOST_PLAYERS:
        yield Flaw(("players", "most"), tr("the limit is {most} players. Lower most to that.", most=MOST_PLAYERS))
    elif rules.players.most > len(suspects):
        message = tr(
            "each player needs a character's token. Lower most to {number}, or add a character.", number=len(suspects)
        )
        yield Flaw(("players", "most"), message)


def board_flaws(rules: ManorRules, board: Board) -> Iterator[Flaw]:
    suspects, _, rooms = rules.kinds
    flaws = list(house_flaws(board, suspects, rooms, rules.shut_room.id, rules.thing))
    yield from flaws or _cut_off(rules, board)


def _cut_off(rules: ManorRules, board: Board) -> Iterator[Flaw]:
    """A suspect whom nobody plays stays on its start, perhaps for the whole game."""
    starts = {suspect: board.starts[suspect] for suspect in rules.suspect}
    for suspect, start in starts.items():
        ways = board.shortest_routes(start, blocked={rules.shut_room.id, *starts.values()})
        if room := next((room for room in rules.kinds[2] if room not in ways), None):
            message = tr(
                "'{character}' cannot reach '{room}' without crossing '{shut}', which is shut in this game, or "
                "another suspect's start. Add a way round, or move that start.",
                character=suspect,
                room=room,
                shut=rules.shut_room.id,
            )
            yield Flaw(board.space[start].origin, message)
