"""How a computer player walks to a clue when no face of the die will hand it one."""

from collections.abc import Collection, Mapping

from game.core.board import Route
from game.rules.cake.schema import CakeEdition

_STEP_ASIDE = 2
"""What it costs to move someone who is in the way, or who must step off a space and back on."""


class Trek:
    def __init__(self, edition: CakeEdition) -> None:
        self._rules, self._board, self._passages = edition.rules, edition.board, edition.options.passages
        self._ways: dict[str, dict[str, Route]] = {}

    def steps_to_a_clue(self, positions: Mapping[str, str], wanted: Collection[str]) -> int:
        """To the nearest one. A sum over them all would be the same at every step between two of them."""
        taken = set(positions.values())
        return min(
            (
                len(route) - 1 + _STEP_ASIDE * (len(taken.intersection(route[1:])) + (len(route) == 1))
                for character, space in positions.items()
                for piece, route in self._ways_from(space).items()
                if (piece or character) in wanted
            ),
            default=0,
        )

    def _ways_from(self, origin: str) -> dict[str, Route]:
        """The shortest route that lifts each piece of furniture, and under "" the one that lifts the walker."""
        if origin not in self._ways:
            ways = self._ways[origin] = {}
            for space, route in self._board.shortest_routes(origin, passages=self._passages).items():
                if (piece := self._rules.piece_lifted_at(self._board.space[space], "")) is not None:
                    ways.setdefault(piece, route)
        return self._ways[origin]
