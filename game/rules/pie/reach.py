"""How far a pie can be thrown: C4."""

from math import dist

from game.core.board import Board
from game.core.seats import others_from_left
from game.rules.pie.schema import PieEdition
from game.rules.pie.state import PieState


def in_reach(edition: PieEdition, state: PieState) -> tuple[int, ...]:
    """The rivals that the player could take aim at: near enough, and with a clue to be read. Fullest hand first."""
    seat = state.turn
    if state.phase not in ("roll", "decide") or state.has_thrown or not state.carried[seat]:
        return ()
    rivals = (
        rival
        for rival in others_from_left(seat, state.size)
        if state.unread(seat, rival) and is_next_door(edition.board, state.here, state.positions[rival])
    )
    return tuple(sorted(rivals, key=lambda rival: -len(state.hands[rival])))


def is_next_door(board: Board, one: str, other: str) -> bool:
    """True of a room and itself, and of two rooms with no third that is nearer to both. Corridors are safe."""
    centres = {room.id: board.space[room.id].centre for room in board.rooms}
    if one not in centres or other not in centres:
        return False
    here, there = centres[one], centres[other]
    return not any(max(dist(here, third), dist(there, third)) < dist(here, there) for third in centres.values())
