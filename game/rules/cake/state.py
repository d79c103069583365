"""The whole truth about a game. Only the rules and the match may hold it."""

from msgspec import Struct

from game.rules.cake.actions import Answer
from game.rules.cake.schema import CRUMBS, Face
from game.rules.cake.view import Ending, Phase


class CakeDeal(Struct, frozen=True, omit_defaults=True):
    time: str
    drink: str
    under: dict[str, str]
    culprit: str = ""
    """Only with riddles, where nobody stands on the crumbs."""
    trail: tuple[str, ...] = ()
    """The order in which the puppy goes to the pieces."""

    @property
    def answer(self) -> Answer:
        culprit = self.culprit or next(piece for piece, clue in self.under.items() if clue == CRUMBS)
        return Answer(culprit, self.time, self.drink)


class CakeState(Struct, frozen=True):
    deal: CakeDeal
    positions: dict[str, str]
    looked: tuple[tuple[str, ...], ...]
    turn: int
    phase: Phase = "roll"
    face: Face | None = None
    lifted: str | None = None
    turns_taken: int = 0
    out: tuple[int, ...] = ()
    resting: tuple[int, ...] = ()
    wrong_answers: tuple[Answer, ...] = ()
    checked: dict[int, str] = {}
    """Whose base each accuser turned over, along with the two in the centre."""
    ending: Ending | None = None
    first: int = 0
    """The seat with which each round begins."""
    sealed: dict[int, Answer] = {}
    """This round's secret guesses, in the order that they were made."""
    yet_to_guess: tuple[int, ...] = ()
    last_call: bool = False
    """True while a seat that has had its turn this round is offered a guess."""
    trail: tuple[str, ...] = ()
    """The piece that the puppy is at, and those that it has still to visit."""
    dog_waits: int = 0
    lost: tuple[str, ...] = ()


def face_up(state: CakeState) -> dict[str, tuple[str, ...]]:
    return {piece: (clue,) for piece, clue in state.deal.under.items()}
