"""A match with every seat's view to hand, for a program that is trusted with them all. No scene is."""

from collections.abc import Mapping, Sequence
from typing import cast

from game.core.contract import ActionT, OptionsT, RulesT
from game.core.events import Event
from game.match.channel import Channel
from game.match.notes import Notes
from game.match.public import PublicTable, ViewT
from game.match.review import Review

__all__ = ["Notes", "Review", "Table", "ViewT"]


class Table(PublicTable[RulesT, OptionsT, ActionT, ViewT]):
    def view(self, seat: int | None = None) -> ViewT:
        return cast(ViewT, self._match.view(seat))

    def legal(self, seat: int) -> Sequence[ActionT]:
        return self._match.legal(seat)

    def events(self, seat: int | None = None) -> list[Event]:
        """All that `seat`, or else the whole table, has seen happen."""
        return [event for event in self._match.log if event.is_for(seat)]

    def marks(self, seat: int) -> Mapping[str, str]:
        return self._match.marks(seat)

    def mark(self, seat: int, key: str, value: str) -> None:
        self._match.mark(seat, key, value)

    def notes(self, seat: int) -> Notes:
        return Channel(self, seat).notes
