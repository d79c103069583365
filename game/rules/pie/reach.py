"""How far a pie can be thrown: C4."""

from collections.abc import Iterable
from math import dist

from game.core.board import Board
from game.core.seats import others_from_left
from game.rules.pie.schema import PieEdition
from game.rules.pie.state import PieState


def in_reach(edition: PieEdition, state: PieState) -> tuple[int, ...]:
    """The rivals that the player could take aim at now."""
    may_throw = state.phase in ("roll", "decide") and state.carried[state.turn]
    return _targets(edition, state, state.here) if may_throw else ()


def vantages(edition: PieEdition, state: PieState, stops: Iterable[str]) -> dict[str, tuple[int, ...]]:
    """The rooms among `stops` from which the player could throw, each with the rivals in reach."""
    armed_in = (room for room in stops if room in state.lying or (room in state.decks and state.carried[state.turn]))
    return {room: rivals for room in armed_in if (rivals := _targets(edition, state, room))}


def _targets(edition: PieEdition, state: PieState, room: str) -> tuple[int, ...]:
    """Those near enough, and with a clue still to be read. The fullest hand is first."""
    seat = state.turn
    rivals = (
        rival
        for rival in (() if state.has_thrown else others_from_left(seat, state.size))
        if state.unread(seat, rival) and is_next_door(edition.board, room, state.positions[rival])
    )
    return tuple(sorted(rivals, key=lambda rival: -len(state.hands[rival])))


def is_next_door(board: Board, one: str, other: str) -> bool:
    """True of a room and itself, and of two rooms with no third that is nearer to both. Corridors are safe."""
    centres = {room.id: board.space[room.id].centre for room in board.rooms}
    if one not in centres or other not in centres:
        return False
    here, there = centres[one], centres[other]
    return not any(max(dist(here, third), dist(there, third)) < dist(here, there) for third in centres.values())
