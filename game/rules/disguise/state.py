"""The whole truth about a game. Only the rules and the match may hold it."""

from msgspec import Struct
from msgspec.structs import replace

from game.core.seats import others_from_left, with_seat
from game.rules.disguise.cards import Card
from game.rules.disguise.murders import Solution
from game.rules.disguise.people import Person
from game.rules.disguise.tape.beats import Tape
from game.rules.disguise.tape.questions import Question
from game.rules.disguise.view import (
    CardRequest,
    Ending,
    Guess,
    Interrogation,
    Phase,
    Round,
    Showing,
    Suspense,
    Trade,
    rivals_in_disguise,
)


class Mystery(Struct, frozen=True):
    tape: Tape
    solution: Solution
    cards: tuple[Card, ...]
    """A card's id is its index, which says nothing about it."""
    lesson_cards: tuple[Card, ...] = ()
    """Pry's three facts, numbered on from the last card."""


class DisguiseDeal(Struct, frozen=True):
    mystery: Mystery
    identities: dict[int, str]
    pile: tuple[int, ...]
    """Top first, before the hands are dealt from it."""
    par: int | None = None
    """With `solo`."""


class Side(Struct, frozen=True):
    hand: tuple[int, ...]
    held: tuple[int, ...]
    """Every card as it came, so one that has come back is here twice."""
    interrogations: int = 0
    accusation: Solution | None = None
    hints_taken: int = 0


class DisguiseState(Struct, frozen=True):
    mystery: Mystery
    identities: dict[int, str]
    people: tuple[Person, ...]
    questions: tuple[Question, ...]
    notes: tuple[tuple[str, ...], ...]
    """These two cover every scene, shown or not."""
    sides: tuple[Side, ...]
    pile: tuple[int, ...]
    first: int
    turn: int
    phase: Phase = "watch"
    round: Round = "turns"
    round_number: int = 0
    turns_taken: int = 0
    scenes_shown: int = 0
    showing: Showing | None = None
    record: tuple[Interrogation | CardRequest, ...] = ()
    tried: tuple[Interrogation | CardRequest, ...] = ()
    asking: Interrogation | None = None
    requesting: CardRequest | None = None
    out: tuple[int, ...] = ()
    guesses: tuple[Guess, ...] = ()
    suspense: Suspense | None = None
    ending: Ending | None = None
    trades: tuple[Trade, ...] = ()
    everyone_asks: bool = False
    questions_put: int = 0
    """By the side in play, in this round of interrogations."""
    par: int | None = None
    replays: int = 0
    """These two are for `solo`."""

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats_from(self.first) if seat not in self.out)

    @property
    def asker(self) -> Person:
        return self.members[self.sides[self.turn].interrogations % len(self.members)]

    @property
    def members(self) -> list[Person]:
        return [person for person in self.people if person.seat == self.turn]

    @property
    def opponents(self) -> tuple[Person, ...]:
        """The people whom the side in play can interrogate, and must unmask."""
        return tuple(rivals_in_disguise(self.people, self.guesses, self.turn))

    @property
    def masked(self) -> tuple[Person, ...]:
        named = [guess.person for guess in self.guesses if guess.seat == self.turn and guess.right]
        return tuple(person for person in self.opponents if person not in named)

    @property
    def shown(self) -> range:
        """The numbers of the scenes watched to the end."""
        return self.mystery.tape.numbers[: self.scenes_shown]

    @property
    def questions_on_offer(self) -> tuple[Question, ...]:
        return tuple(each for each in self.questions if each.scene is None or each.scene in self.shown)

    def seats_from(self, seat: int) -> list[int]:
        return [seat, *others_from_left(seat, len(self.sides))]

    def with_side(self, seat: int, side: Side) -> "DisguiseState":
        return replace(self, sides=with_seat(self.sides, seat, side))
