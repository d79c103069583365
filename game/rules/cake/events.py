"""What can happen in The Missing Cake."""

from msgspec import Struct

from game.core.board import Route
from game.core.events import Event
from game.core.events import TurnBegan as TurnBegan
from game.rules.cake.actions import Answer
from game.rules.cake.schema import Face


class TurnMissed(Event, frozen=True):
    seat: int


class Rolled(Event, frozen=True):
    seat: int
    face: Face


class RolledAgain(Event, frozen=True):
    """The colour just rolled had nothing new under it."""

    seat: int


class Walked(Event, frozen=True):
    seat: int
    character: str
    route: Route


class NobodyCouldWalk(Event, frozen=True):
    seat: int


class Lifted(Event, frozen=True):
    seat: int
    piece: str


class Saw(Event, frozen=True):
    seat: int
    piece: str
    clue: str


class Accused(Event, frozen=True):
    seat: int
    answer: Answer


class Checked(Event, frozen=True):
    """The accuser turns over the accused character's base and the two in the centre."""

    seat: int
    accused: str
    under_accused: str
    time: str
    drink: str


class Sealed(Event, frozen=True):
    seat: int


class LastCall(TurnBegan, frozen=True):
    """A seat with no turn left in the round may still seal a guess."""


class Guess(Struct, frozen=True):
    seat: int
    answer: Answer
    right: bool


class Opened(Event, frozen=True):
    guesses: tuple[Guess, ...]


class DogShooed(Event, frozen=True):
    seat: int
    piece: str


class DogTook(Event, frozen=True):
    piece: str


class WasWrong(Event, frozen=True):
    seat: int
    is_out: bool


class BellRang(Event, frozen=True):
    pass


class Ended(Event, frozen=True):
    winners: tuple[int, ...]
    answer: Answer
    solved: bool
