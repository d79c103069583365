"""A match as the whole table may see it. Nothing here leads to a seat's secrets."""

from collections.abc import Sequence
from typing import Generic, TypeVar, cast

from game.core.case_code import case_code
from game.core.contract import ActionT, Edition, OptionsT, Outcome, RulesT
from game.core.events import Event
from game.core.pending import SecretChoice
from game.core.seats import Help, Level, Seat
from game.match.match import Match
from game.match.review import Review

ViewT = TypeVar("ViewT")


class PublicTable(Generic[RulesT, OptionsT, ActionT, ViewT]):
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
        return case_code(self._match.case, self._match.record.seed)

    @property
    def moves_made(self) -> int:
        return self._match.moves_made

    @property
    def outcome(self) -> Outcome | None:
        return self._match.outcome

    @property
    def curtains_due(self) -> bool:
        return self._match.curtains_due

    def view(self) -> ViewT:
        return cast(ViewT, self._match.view(None))

    def legal(self, seat: int) -> Sequence[ActionT]:
        """Empty while the seat must choose in private, since its choices would tell what it holds."""
        legal = self._match.legal(seat)
        waiting = self._match.kit.confidences.waiting(self._match.view(seat), legal)
        return () if any(isinstance(each, SecretChoice) for each in waiting) else legal

    def events(self) -> list[Event]:
        return [event for event in self._match.log if event.is_for(None)]

    def describe(self, event: Event) -> str:
        return self._match.game.describe(event, self._match.lineup.names)

    def act(self, seat: int, action: ActionT) -> None:
        self._match.act(seat, action)

    def think_ahead(self, seat: int) -> None:
        self._match.think_ahead(seat)

    def let_computer_act(self, seat: int) -> None:
        self._match.act(seat, self._match.computer_choice(seat))

    def hand_over(self, seat: int, computer: Level | None) -> None:
        self._match.hand_over(seat, computer)

    def help(self, seat: int) -> Help:
        return self._match.help(seat)

    def set_help(self, seat: int, help: Help) -> None:
        self._match.set_help(seat, help)

    def review(self) -> Review[ViewT]:
        """Raises ValueError until the game is over."""
        return Review(self._match)
