"""A match as the scenes may see it: views and events, never the true state."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar, cast

from game.core.case_code import case_code
from game.core.contract import ActionT, Edition, OptionsT, Outcome, RulesT
from game.core.events import Event
from game.core.seats import Level, Seat
from game.match.match import Match

ViewT = TypeVar("ViewT")


class Table(Generic[RulesT, OptionsT, ActionT, ViewT]):
    def __init__(self, match: Match) -> None:
        self._match = match

    @property
    def game_id(self) -> str:
        return self._match.kit.id

    @property
    def edition(self) -> Edition[RulesT, OptionsT]:
        return self._match.edition

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._match.lineup.seats

    @property
    def people(self) -> list[int]:
        """The seats that are not played by the computer."""
        return [index for index, seat in enumerate(self.seats) if seat.computer is None]

    @property
    def actor(self) -> int | None:
        return self._match.actor

    @property
    def case_code(self) -> str:
        """It deals the same mystery again, and so gives the answer away."""
        return case_code(getattr(self.edition.options, "case", self.game_id), self._match.record.seed)

    @property
    def moves_made(self) -> int:
        return self._match.moves_made

    @property
    def outcome(self) -> Outcome | None:
        return self._match.outcome

    @property
    def curtains_due(self) -> bool:
        return self._match.curtains_due

    def view(self, seat: int | None = None) -> ViewT:
        return cast(ViewT, self._match.view(seat))

    def legal(self, seat: int) -> Sequence[ActionT]:
        return self._match.legal(seat)

    def events(self, seat: int | None = None) -> list[Event]:
        """All that `seat`, or else the whole table, has seen happen."""
        return [event for event in self._match.log if event.is_for(seat)]

    def describe(self, event: Event) -> str:
        return self._match.game.describe(event, self._match.lineup.names)

    def act(self, seat: int, action: ActionT) -> None:
        self._match.act(seat, action)

    def let_computer_act(self, seat: int) -> None:
        self._match.act(seat, self._match.computer_choice(seat))

    def hand_over(self, seat: int, computer: Level | None) -> None:
        self._match.hand_over(seat, computer)

    def marks(self, seat: int) -> Mapping[str, str]:
        return self._match.marks(seat)

    def mark(self, seat: int, key: str, value: str) -> None:
        self._match.mark(seat, key, value)
