"""What can happen in The Manor Murder. All of it is public but the events whose names begin with Saw."""

from game.core.events import Event
from game.core.events import TurnBegan as TurnBegan
from game.core.moves import BoxedIn as BoxedIn
from game.core.moves import Rolled as Rolled
from game.core.moves import TookPassage as TookPassage
from game.core.moves import Walked as Walked
from game.rules.manor.actions import Answer
from game.rules.manor.view import Ending


class SawHand(Event, frozen=True):
    seat: int
    cards: tuple[str, ...]


class LaidFaceUp(Event, frozen=True):
    cards: tuple[str, ...]


class Stayed(Event, frozen=True):
    seat: int
    room: str


class LookedInCorner(Event, frozen=True):
    seat: int
    room: str


class SawCornerCard(Event, frozen=True):
    seat: int
    room: str
    card: str


class Suggested(Event, frozen=True):
    seat: int
    cards: Answer


class Asked(Event, frozen=True):
    """The question has gone round the table, as far as the first who can answer it."""

    passed: tuple[int, ...]
    shown_by: int | None


class Showed(Event, frozen=True):
    seat: int
    to: int


class SawCard(Event, frozen=True):
    seat: int
    """Who showed it."""
    card: str


class Accused(Event, frozen=True):
    seat: int
    cards: Answer


class Retired(Event, frozen=True):
    seat: int


class SawEnvelope(Event, frozen=True):
    seat: int
    cards: Answer


class Ended(Event, frozen=True):
    ending: Ending
