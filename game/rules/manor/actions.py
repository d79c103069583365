"""What a player can do."""

from typing import NamedTuple

from msgspec import Struct


class Answer(NamedTuple):
    suspect: str
    weapon: str
    room: str


class Roll(Struct, frozen=True, tag="roll"):
    pass


class TakePassage(Struct, frozen=True, tag="take-passage"):
    """Instead of rolling."""


class Stay(Struct, frozen=True, tag="stay"):
    """Instead of rolling, in a room that the token was summoned to."""


class Walk(Struct, frozen=True, tag="walk"):
    to: str


class Suggest(Struct, frozen=True, tag="suggest"):
    cards: Answer


class Show(Struct, frozen=True, tag="show"):
    card: str


class Accuse(Struct, frozen=True, tag="accuse"):
    cards: Answer


class EndTurn(Struct, frozen=True, tag="end-turn"):
    """Declines to suggest or accuse. A turn that has taught its player nothing ends by itself."""


ManorAction = Roll | TakePassage | Stay | Walk | Suggest | Show | Accuse | EndTurn
