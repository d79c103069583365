"""Where a roll can take a token, and by which way, on a board of squares and rooms.

A token walks its whole roll, never treading a square twice, unless it enters a room, which ends the move.

Twelve steps can be walked in many thousands of ways. The search tries the straightest first, and drops a
route as soon as it can end only on spaces that have one already. Sets of spaces are bit masks, for speed.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from game.core.board import Board, Route

_ENDS_KEPT = 12_000
"""Enough for the whole mansion. Each is as long as the board, so a larger one keeps only those in use."""


class RouteFinder:
    def __init__(self, board: Board) -> None:
        self._ids = [space.id for space in board.spaces]
        self._bit = {space: 1 << index for index, space in enumerate(self._ids)}
        self._rooms = self._mask(space.id for space in board.spaces if space.kind == "room")
        self._beside = [self._mask(board.neighbours[space]) for space in self._ids]

        # A stride is a link with a direction, known by its place in this list.
        strides = [(here, there) for here in self._ids for there in board.neighbours[here]]
        self._lands_on = [there for _, there in strides]
        self._strides_from: dict[str, list[int]] = {space: [] for space in self._ids}
        for stride, (here, _) in enumerate(strides):
            self._strides_from[here].append(stride)
        self._onward = [
            [
                (following, self._bit[beyond], _bends(board, here, there, beyond))
                for following in self._strides_from[there]
                if (beyond := self._lands_on[following]) != here and board.space[there].kind != "room"
            ]
            for here, there in strides
        ]
        self._ends = lru_cache(maxsize=_ENDS_KEPT)(self._ends_after)
        # One move asks the same question for its view, its legal actions and the walk itself.
        self.routes = lru_cache(maxsize=16)(self._routes)

    def _routes(self, origin: str, roll: int, tokens: tuple[str, ...]) -> dict[str, Route]:
        """A route to every legal stop. `tokens` are the spaces that tokens stand on."""
        closed = self._mask(tokens) & ~self._rooms | self._bit[origin]
        to_rooms: dict[str, Route] = {}
        in_range = 0
        for steps, ring in enumerate(self._rings(origin, roll, closed), start=1):
            to_rooms |= self._exactly(origin, steps, ring & self._rooms, closed)
            in_range |= ring
        for steps in range(roll, 0, -1):
            if to_squares := self._exactly(origin, steps, in_range & ~self._rooms, closed):
                # Short of the roll, a door beside the furthest square would be one step further still.
                if steps < roll and self._around(self._mask(to_squares)) & self._rooms & ~closed:
                    break
                return to_rooms | to_squares
        return to_rooms

    def _rings(self, origin: str, count: int, closed: int) -> Iterator[int]:
        """The spaces whose shortest open way from `origin` is one step, then two, and so on."""
        ring = self._bit[origin]
        for _ in range(count):
            ring = self._around(ring) & ~closed
            yield ring
            closed |= ring
            ring &= ~self._rooms

    def _exactly(self, origin: str, steps: int, wanted: int, closed: int) -> dict[str, Route]:
        """For each wanted space that a route of just this length can reach, the one with the fewest bends."""
        found: dict[str, Route] = {}
        ends, lands_on = self._ends, self._lands_on
        straightest: list[tuple[int, int, Route]] = [
            (stride, closed | bit, (origin, lands_on[stride]))
            for stride in self._strides_from[origin]
            if not (bit := ends(stride, 0)) & closed
        ]
        while straightest and wanted:
            one_bend_more: list[tuple[int, int, Route]] = []
            while straightest:
                stride, used, route = straightest.pop()
                left = steps + 1 - len(route)
                if not ends(stride, left) & wanted:
                    continue
                if not left:
                    found[route[-1]] = route
                    wanted &= ~ends(stride, 0)
                    continue
                for following, bit, bends in self._onward[stride]:
                    if not bit & used and ends(following, left - 1) & wanted & ~used:
                        longer = (following, used | bit, (*route, lands_on[following]))
                        (one_bend_more if bends else straightest).append(longer)
            straightest = one_bend_more
        return found

    def _ends_after(self, stride: int, steps: int) -> int:
        """Where that many more steps could end on an empty board, never turning straight back."""
        if not steps:
            return self._bit[self._lands_on[stride]]
        ends = 0
        for following, _, _ in self._onward[stride]:
            ends |= self._ends(following, steps - 1)
        return ends

    def _mask(self, spaces: Iterable[str]) -> int:
        return sum({self._bit[space] for space in spaces})

    def _around(self, spaces: int) -> int:
        around = 0
        while spaces:
            index = spaces.bit_length() - 1
            around |= self._beside[index]
            spaces ^= 1 << index
        return around


def _bends(board: Board, *ids: str) -> bool:
    """Whether three spaces make a corner. A room's centre says nothing of which way its door faces."""
    spaces = [board.space[each] for each in ids]
    (x1, y1), (x2, y2), (x3, y3) = (space.centre for space in spaces)
    return all(space.kind != "room" for space in spaces) and abs((x2 - x1) * (y3 - y2) - (y2 - y1) * (x3 - x2)) > 1
