"""What this roll's walks would lead to. All of it is public: the table sees which pieces each player lifts."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from game.core.board import Board
from game.rules.cake.actions import Walk
from game.rules.cake.schema import CakeRules
from game.rules.cake.view import CakeView


class _Look(NamedTuple):
    steps: int
    walker: str
    stop: str
    piece: str


class Walks:
    def __init__(self, board: Board, rules: CakeRules) -> None:
        self._board, self._rules = board, rules
        self._lifted = cache(self._piece_lifted)
        self._looks_in: CakeView | None = None
        self._looks: list[_Look] = []

    def news(self, view: CakeView, character: str) -> list[str]:
        """The stops at which the character would lift a piece that the player has not looked under."""
        return [look.stop for look in self._within_reach(view) if look.walker == character and view.is_new(look.piece)]

    def any_news(self, view: CakeView) -> bool:
        return any(view.is_new(look.piece) for look in self._within_reach(view))

    def worth_moving(self, view: CakeView) -> list[str]:
        """Those who can reach something new, or everyone if nobody can."""
        finders = {look.walker for look in self._within_reach(view) if view.is_new(look.piece)}
        return [character for character in view.routes if character in finders or not finders]

    def visit(self, view: CakeView, furniture: str, walker: str | None) -> Walk | None:
        """The shortest walk that ends in a look under it, or under a character: by `walker`, if one is picked."""
        looks = [look for look in self._within_reach(view) if look.piece == furniture and walker in (None, look.walker)]
        return Walk(min(looks).walker, min(looks).stop) if looks else None

    def towards(self, room: str, stops: Collection[str], *, passages: bool) -> str | None:
        """The one that is nearest to the room's yellow space."""
        goal = next((space.id for space in self._board.spaces if space.kind == "yellow" and space.room == room), None)
        if not (stops and goal):
            return None
        return min(stops, key=self._board.steps_from(goal, passages=passages).__getitem__)

    def blocker(self, view: CakeView, furniture: str) -> str | None:
        """Whoever stands on its room's yellow space (C8)."""
        return next((who for who, space in view.positions.items() if self._lifted(who, space) == furniture), None)

    def _within_reach(self, view: CakeView) -> list[_Look]:
        if view is not self._looks_in:
            self._looks_in = view
            self._looks = [
                _Look(len(route), character, space, piece)
                for character, ways in view.routes.items()
                for space, route in ways.items()
                if (piece := self._lifted(character, space))
            ]
        return self._looks

    def _piece_lifted(self, character: str, space: str) -> str | None:
        return self._rules.piece_lifted_at(self._board.space[space], character)
