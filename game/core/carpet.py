"""The runner carpet, which is laid along a board's links and so follows a space that is moved."""

from collections.abc import Iterator
from math import dist

from game.core.board import Board
from game.core.scenery import Point

CARPET = "house/carpet.svg"
"""The sprite that stands for it in a board's scenery. Its width is the carpet's, and its tint the carpet's colour."""

Curve = tuple[Point, Point, Point, Point]
"""A cubic Bézier curve."""

_PULL = 0.39
"""How far a control point lies from its end, as a share of the link. This makes a quarter turn circular."""
_OUT_OF_LINE = 2


def carpet_curves(board: Board) -> Iterator[Curve]:
    """A link that runs along or across the board is straight. A slanting one bends to meet its neighbours."""
    for one, other in board.links:
        ends = board.space[one], board.space[other]
        # A link into a whole room is its door, where the carpet stops.
        if all(space.kind != "room" for space in ends):
            yield ends[0].centre, _control(board, one, other), _control(board, other, one), ends[1].centre


def _control(board: Board, space: str, towards: str) -> Point:
    here, there = board.space[space].centre, board.space[towards].centre
    behind = [board.space[each].centre for each in board.neighbours[space] if each != towards]
    if _is_square(here, there):
        return here
    straight_on = [each for each in behind if _is_square(each, here) and _onward(each, here, there) > 0]
    if straight_on:
        start, end = max(straight_on, key=lambda each: _onward(each, here, there)), here
    elif len(behind) == 1 and _onward(behind[0], here, there) > -dist(here, there) / 2:
        start, end = behind[0], there
    else:
        return here
    share = _PULL * dist(here, there) / dist(start, end)
    return here[0] + (end[0] - start[0]) * share, here[1] + (end[1] - start[1]) * share


def _is_square(one: Point, other: Point) -> bool:
    return min(abs(one[0] - other[0]), abs(one[1] - other[1])) <= _OUT_OF_LINE


def _onward(before: Point, here: Point, after: Point) -> float:
    """How far `after` lies ahead of `here`, for someone coming from `before`."""
    ahead = sum((here[axis] - before[axis]) * (after[axis] - here[axis]) for axis in (0, 1))
    return ahead / (dist(before, here) or 1)
