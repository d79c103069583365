"""One seat's line to a match. Whatever holds it can learn that seat's secrets, and no other's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, cast

from game.core.contract import ActionT, IllegalAction, OptionsT, RulesT
from game.core.pending import Pending, SecretChoice, SecretLook
from game.match.notes import Notes
from game.match.public import PublicTable, ViewT


class MovedOn(IllegalAction):
    """The action answers a position that has passed. Nothing has changed."""


class Channel(Generic[RulesT, OptionsT, ActionT, ViewT]):
    def __init__(self, table: PublicTable[RulesT, OptionsT, ActionT, ViewT], seat: int) -> None:
        self._match, self._seat = table._match, seat
        self.table = PublicTable[RulesT, OptionsT, ActionT, ViewT](self._match)

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def view(self) -> ViewT:
        return cast(ViewT, self._match.view(self._seat))

    @property
    def legal(self) -> Sequence[ActionT]:
        return self._match.legal(self._seat)

    @property
    def notes(self) -> Notes:
        """The seat's notebook as of now."""
        return self._notes(self.view)

    @property
    def notes_before(self) -> Notes:
        """As it was before the latest move, to tell which marks are new."""
        return self._notes(self._match.view_before(self._seat))

    def pending(self, events_shown: int | None = None) -> list[Pending]:
        """In order. With `events_shown`, only what is due by that many of the table's events."""
        match, view, seen = self._match, self.view, self._match.seen(self._seat)
        public = [index for index, event in enumerate(match.log) if event.is_for(None)]
        unshown = [] if events_shown is None else public[events_shown:]
        news = match.log[match.news_from : unshown[0] if unshown else None]
        looks = (match.kit.confidences.told(view, event) for event in news if event.is_for(self._seat))
        due = [*filter(None, looks), *(() if unshown else match.kit.confidences.waiting(view, self.legal))]
        return [each for each in due if isinstance(each, SecretChoice) or each.key not in seen]

    def seen(self, *looks: SecretLook) -> None:
        self._match.see(self._seat, *(look.key for look in looks if look.key))

    def act(self, action: ActionT, at_move: int) -> None:
        """`at_move` is how many moves had been made when the action was offered. Raises IllegalAction."""
        if at_move != self._match.moves_made:
            raise MovedOn(f"{action} answers move {at_move}, and {self._match.moves_made} have been made")
        self._match.act(self._seat, action)

    def answering(self) -> Callable[[ActionT], None]:
        """`act`, for a choice that is offered now."""
        return partial(self.act, at_move=self._match.moves_made)

    def _notes(self, view: Any) -> Notes:
        match = self._match
        owner = self._seat if match.game.has_secrets else 0  # A table that plays as one shares its pencil marks.
        level, pencilled = partial(match.help, self._seat), partial(match.marks, owner)
        return Notes(match.detective, view, level, pencilled, partial(match.mark, owner))
