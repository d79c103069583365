"""What can happen in Murder in Disguise."""

from game.core import events
from game.core.events import Event
from game.rules.disguise.cards import SeenCard
from game.rules.disguise.cases import Case
from game.rules.disguise.murders import Solution
from game.rules.disguise.people import Person
from game.rules.disguise.view import CardRequest, Ending, Guess, Interrogation, Round, Score, Showing


class CaseOpened(Event, frozen=True):
    case: Case


class IdentityDrawn(Event, frozen=True):
    person: Person
    suspect: str


class CardSeen(Event, frozen=True):
    """Dealt, drawn or handed over. Its audience is the side that gets it, and the side that gives it."""

    seat: int
    card: SeenCard
    giver: int | None = None


class ShowingBegan(Event, frozen=True):
    showing: Showing
    title: str
    seat: int | None = None
    """Who asked for a replay."""


class RoundBegan(Event, frozen=True):
    round: Round
    number: int


class TurnBegan(events.TurnBegan, frozen=True):
    """A turn, one question in a round of interrogations, or its try in the Final Suspense Round."""

    round: Round


class Asked(Event, frozen=True):
    interrogation: Interrogation


class Answered(Event, frozen=True):
    interrogation: Interrogation


class Requested(Event, frozen=True):
    request: CardRequest


class HandedOver(Event, frozen=True):
    request: CardRequest


class Drew(Event, frozen=True):
    seat: int


class Passed(Event, frozen=True):
    seat: int


class Accused(Event, frozen=True):
    """The table learns only that an accusation is being checked."""

    seat: int


class Checked(Event, frozen=True):
    """What the accuser wrote, and what the red filter showed."""

    seat: int
    accusation: Solution
    solution: Solution


class WasWrong(Event, frozen=True):
    seat: int


class WasRight(Event, frozen=True):
    seat: int


class Guessed(Event, frozen=True):
    guess: Guess


class Forfeited(Event, frozen=True):
    """The card that was staked on an unmasking changes hands."""

    giver: int | None
    """None if the side that lost has no card, so that the pile pays."""
    taker: int


class HintTaken(Event, frozen=True):
    seat: int
    left: int


class Scored(Event, frozen=True):
    """A side that plays against par has solved the case."""

    score: Score


class Ended(Event, frozen=True):
    ending: Ending
