"""What one seat, or the whole table, knows."""

from typing import Final, Literal

from msgspec import Struct

from game.core.board import Route
from game.rules.manor.actions import Answer

Phase = Literal["roll", "walk", "suggest", "show", "decide", "over"]
"""In `roll`, the player rolls, takes a passage or stays. In `decide`, they accuse or end the turn."""

ASIDE: Final = -2
"""Holds the cards that lie face up or in the corner rooms. Any holder from 0 up is a seat."""
ENVELOPE: Final = -1


def cell_key(card: str, holder: int) -> str:
    """A place in the notebook. The envelope's column goes by the card alone, as other games' notebooks do."""
    return card if holder == ENVELOPE else f"{card}@{holder}"


class Suggestion(Struct, frozen=True):
    by: int
    cards: Answer
    passed: tuple[int, ...]
    shown_by: int | None
    """None if nobody could show a card."""
    card: str | None = None
    """The one shown, for the two who saw it."""


class WrongAccusation(Struct, frozen=True):
    by: int
    cards: Answer


Entry = Suggestion | WrongAccusation
"""Players know each by its number in the record, counted from 1."""


class Secrets(Struct, frozen=True):
    """What is for one seat's eyes only, besides the cards in its record."""

    hand: tuple[str, ...]
    corner_cards: dict[str, str]
    """Those that it has looked at, by room."""
    envelope: Answer | None
    """Set once the seat has accused."""


class Ending(Struct, frozen=True):
    winner: int
    answer: Answer
    solved: bool
    """False when the last player left won."""


class ManorView(Struct, frozen=True):
    """Whatever is listed per seat is in seat order."""

    seat: int | None
    turn: int
    turns_taken: int
    phase: Phase
    tokens: tuple[str, ...]
    """Each seat's suspect."""
    places: dict[str, str]
    """The space of every suspect and weapon. A room's space has the room's id."""
    summoned: tuple[int, ...]
    """The seats whose tokens a suggestion has moved since their last turn."""
    dice: int
    faces: tuple[int, ...]
    """This turn's roll, once made."""
    routes: dict[str, Route]
    """While walking: the way to each square and room that the player can stop on."""
    in_reach: tuple[str, ...]
    """While walking: the rooms among those stops."""
    towards: dict[str, str]
    """While walking: for each room out of reach, but the one being left, the stop that leads best towards it."""
    hand_sizes: tuple[int, ...]
    face_up: tuple[str, ...]
    corners: dict[str, tuple[int, ...]]
    """Each room in which a card lies face down, with the seats that have looked at it."""
    record: tuple[Entry, ...]
    last_asked: tuple[int, ...]
    """`turns_taken` at each seat's latest suggestion."""
    retired: tuple[int, ...]
    secrets: Secrets | None
    """None in the table's view."""
    ending: Ending | None

    @property
    def here(self) -> str:
        """The space of the player whose turn it is."""
        return self.places[self.tokens[self.turn]]

    @property
    def unanswered(self) -> Answer | None:
        """The cards just suggested, if nobody could show one and the turn is not over."""
        entry = self.record[-1] if self.phase == "decide" else None
        return entry.cards if isinstance(entry, Suggestion) and entry.shown_by is None else None
