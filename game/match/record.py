"""All that is needed to play a match again, move by move. A save is a record, written down."""

from typing import Generic

from msgspec import Struct

from game.core.contract import ActionT, DealT, Edition, OptionsT, RulesT
from game.core.seats import Lineup


class Move(Struct, Generic[ActionT], frozen=True, omit_defaults=True):
    seat: int
    action: ActionT
    chance: tuple[int, ...] = ()


class Record(Struct, Generic[RulesT, OptionsT, DealT, ActionT], frozen=True):
    game: str
    edition: Edition[RulesT, OptionsT]
    lineup: Lineup
    seed: int
    """Feeds only the moves still to come. Past moves carry their own outcomes."""
    deal: DealT
    moves: tuple[Move[ActionT], ...] = ()
    marks: dict[int, dict[str, str]] = {}
    """What each seat has pencilled in its own notebook."""
    seen: dict[int, tuple[str, ...]] = {}
    """The keys of the secrets that each seat has looked at."""
