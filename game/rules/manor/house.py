"""The house as this game uses it: with its middle room shut."""

from itertools import product
from math import dist

from msgspec.structs import replace

from game.core.board import Board
from game.core.distances import Distances
from game.rules.manor.schema import ManorEdition, ManorRules


def open_part(rules: ManorRules, board: Board) -> Board:
    shut = rules.shut_room.id
    return replace(
        board,
        spaces=tuple(space for space in board.spaces if space.id != shut),
        links=tuple(link for link in board.links if shut not in link),
    )


def distances_in(edition: ManorEdition) -> Distances:
    return Distances(open_part(edition.rules, edition.board), edition.rules.die, edition.options.dice)


def corner_rooms(edition: ManorEdition) -> list[str]:
    """The room nearest to each corner of the house."""
    centres = {room.id: edition.board.space[room.id].centre for room in edition.rules.rooms}
    xs, ys = zip(*centres.values(), strict=True)
    corners: list[str] = []
    for corner in product((min(xs), max(xs)), (min(ys), max(ys))):
        corners.append(min((dist(centre, corner), room) for room, centre in centres.items() if room not in corners)[1])
    return corners
