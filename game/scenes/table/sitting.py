"""What a game's presenter is given: one seat's channel, held still at the last move that the table has shown."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from game.core.contract import ActionT, OptionsT, RulesT
from game.core.events import Event
from game.core.pending import SecretLook
from game.match.notes import Notes
from game.match.public import PublicTable, ViewT
from game.phones.page import Page, Tap


@dataclass(frozen=True)
class Sitting(Generic[RulesT, OptionsT, ActionT, ViewT]):
    table: PublicTable[RulesT, OptionsT, ActionT, ViewT]
    """For its edition, its seats and `describe`. The rest of it runs ahead of what has been shown."""
    seat: int
    moves_made: int
    view: ViewT
    events: Sequence[Event]
    """The public ones."""
    notes: Notes
    legal: Sequence[ActionT]
    """Private choices too. Empty while the table is busy or paused."""
    looks: Sequence[SecretLook]
    """Those not yet seen. Play does not stop for them, so they stay until they are."""
    member: int
    """Which of a team's members holds this phone."""
    on_phones: frozenset[int]
    """Which of them hold any."""
    draft: Mapping[str, Any]
    """What this phone is in the middle of. It is emptied when the phone makes a move."""

    # For the main thread, so a presenter only ever puts them in a `Tap` or a `Typing`.
    act: Callable[[ActionT], object]
    see: Callable[[SecretLook], object]
    redraft: Callable[[Mapping[str, Any]], object]

    def moving(self, id: str, action: ActionT) -> Tap:
        return Tap(id, partial(self.act, action), self.moves_made)

    def drafting(self, id: str, **changes: object) -> Tap:
        return Tap(id, partial(self.redraft, changes))

    def seeing(self, look: SecretLook) -> Tap:
        return Tap(f"seen:{look.key}", partial(self.see, look))


Presenter = Callable[[Sitting[Any, Any, Any, Any]], Page]
"""Changes nothing, and runs on another thread, so it may reason for as long as it needs."""
