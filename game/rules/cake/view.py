"""What one seat, or the whole table, knows."""

from typing import Literal

from msgspec import Struct

from game.core.board import Route
from game.rules.cake.actions import Answer
from game.rules.cake.schema import Face

Phase = Literal["roll", "look", "walk", "decide", "over"]
"""In `decide`, the player accuses or ends the turn."""


class Sheet(Struct, frozen=True):
    """A secret sheet (C11), with the conclusions drawn."""

    seen: dict[str, str]
    """What lay under each piece looked under."""
    suspects: tuple[str, ...]
    times: tuple[str, ...]
    drinks: tuple[str, ...]
    """These three hold what is still possible."""
    answers: tuple[Answer, ...]
    centre: tuple[str, ...] = ()
    """The time and drink, once the seat has checked an accusation against them."""
    riddles: bool = False
    """Whether the clues in `seen` are riddles."""

    def allows(self, thing: str) -> bool:
        return thing in self.suspects + self.times + self.drinks


class Ending(Struct, frozen=True):
    winners: tuple[int, ...]
    answer: Answer
    solved: bool
    """False when the last player left won, or the bell rang."""


class Dog(Struct, frozen=True):
    piece: str
    next_piece: str | None
    turns_left: int
    """To look under `piece`, this one included."""


class CakeView(Struct, frozen=True):
    seat: int | None
    turn: int
    phase: Phase
    face: Face | None
    positions: dict[str, str]
    routes: dict[str, dict[str, Route]]
    """While walking: for each character that can move, the way to each space that it can stop on."""
    lifted: str | None
    """The piece looked under this turn."""
    looked: tuple[tuple[str, ...], ...]
    """The pieces that each seat's sheet has been told about."""
    out: tuple[int, ...]
    resting: tuple[int, ...]
    """Seats that will miss their next turn."""
    wrong_answers: tuple[Answer, ...]
    turns_taken: int
    turns_to_bell: int | None
    sheet: Sheet | None
    """None in the table's view, unless the table shares one sheet."""
    ending: Ending | None
    sealed: tuple[int, ...] = ()
    """The seats whose guesses will be opened when the round ends."""
    dog: Dog | None = None
    lost: tuple[str, ...] = ()
    """The pieces whose clues the puppy has taken."""
    out_of_clues: bool = False
    """True once it has had every clue that could still help."""

    @property
    def must_guess(self) -> bool:
        """Whether waiting is no use: the game may be over before this player's next turn, or no clue is left."""
        return bool(self.sealed) or self.turns_to_bell == 1 or self.out_of_clues

    @property
    def is_called_to_guess(self) -> bool:
        """Whether the turn began with nothing to do but guess or pass."""
        return self.phase == "decide" and self.face is None

    def is_new(self, piece: str) -> bool:
        """Whether it still hides a clue that the player whose turn it is has not seen."""
        return piece not in self.looked[self.turn] and piece not in self.lost
