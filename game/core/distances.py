"""How far each room is from everywhere, in steps and in likely turns, on an empty board."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import inf

from game.core.board import Board

OUT_AND_BACK = 2.5
"""The turns that it takes to walk out of a room and in again."""


class Distances:
    def __init__(self, board: Board, die: Sequence[int], dice: int) -> None:
        self._board = board
        self._rolls = [sum(faces) for faces in product(die, repeat=dice)]
        self._rooms = [space.id for space in self._board.spaces if space.kind == "room"]
        self._steps = {room: self._steps_to(room) for room in self._rooms}
        self._rolls_to_cover = [0.0]
        self._between = self._turns_between_rooms()
        self._by_rolling: dict[str, dict[str, float]] = {}

    def turns_by_rolling(self, space: str) -> dict[str, float]:
        """The turns needed to enter each room, for a token that starts by rolling."""
        if space not in self._by_rolling:
            walks = {first: self._turns_on_foot(space, first) for first in self._rooms}
            self._by_rolling[space] = {
                room: min(turns + self._between[first][room] for first, turns in walks.items()) for room in self._rooms
            }
        return self._by_rolling[space]

    def turns(self, space: str) -> dict[str, float]:
        """The turns needed to enter each room, passages included. A token in a room must leave it first."""
        rolling = self.turns_by_rolling(space)
        if space not in self._board.passage_from:
            return rolling
        beyond = self._between[self._board.passage_from[space]]
        return {room: min(turns, 1 + beyond[room]) for room, turns in rolling.items()}

    def chance_to_enter(self, space: str, room: str) -> float:
        """Of being in `room` after one turn."""
        if room in (space, self._board.passage_from.get(space)):
            return 1
        return sum(roll >= self._steps[room].get(space, inf) for roll in self._rolls) / len(self._rolls)

    def towards(self, origin: str, stops: Iterable[str]) -> dict[str, str]:
        """For each room that is not a stop, the stop nearest to it. Nobody expects to end in some other room."""
        stops = list(stops)
        choices = [stop for stop in stops if stop not in self._steps] or stops
        return {room: self._nearest(room, choices) for room in self._rooms if room != origin and room not in stops}

    def _nearest(self, room: str, stops: list[str]) -> str:
        steps = self._steps[room]
        if on_foot := [stop for stop in stops if stop in steps]:
            return min(on_foot, key=steps.__getitem__)
        return min(stops, key=lambda stop: self.turns(stop)[room])

    def _steps_to(self, room: str) -> dict[str, int]:
        """Never by way of another room, since entering one ends the move."""
        steps, frontier = {room: 0}, [room]
        for here in frontier:
            for there in self._board.neighbours[here]:
                if there not in steps:
                    steps[there] = steps[here] + 1
                    if self._board.space[there].kind != "room":
                        frontier.append(there)
        return steps

    def _turns_on_foot(self, space: str, room: str) -> float:
        if space == room:
            return OUT_AND_BACK
        if space not in self._steps[room]:
            return inf
        steps, known = self._steps[room][space], self._rolls_to_cover
        while len(known) <= steps:
            known.append(1 + sum(known[max(0, len(known) - roll)] for roll in self._rolls) / len(self._rolls))
        return known[steps]

    def _turns_between_rooms(self) -> dict[str, dict[str, float]]:
        between = {one: {other: self._turns_on_foot(one, other) for other in self._rooms} for one in self._rooms}
        for room in self._rooms:
            between[room][room] = 0
        for one, other in self._board.passage_from.items():
            between[one][other] = 1
        for via, one, other in product(self._rooms, repeat=3):
            between[one][other] = min(between[one][other], between[one][via] + between[via][other])
        return between
