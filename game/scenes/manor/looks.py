"""How the game's people and cards look."""

from collections.abc import Iterable
from typing import NamedTuple

from game.match.public import PublicTable
from game.rules.manor.actions import ManorAction
from game.rules.manor.schema import ManorOptions, ManorRules
from game.rules.manor.view import ManorView
from game.widgets.card import Subject
from game.widgets.portrait import Likeness
from game.words import phrase

ManorTable = PublicTable[ManorRules, ManorOptions, ManorAction, ManorView]

CARD_BACK, CONSTABLE, ENVELOPE_PICTURE = "manor/card-back.svg", "manor/constable.svg", "manor/envelope.svg"
MIDNIGHT = "#27346b"
QUESTIONS = phrase("Who?"), phrase("With what?"), phrase("Where?")


class Player(NamedTuple):
    name: str
    likeness: Likeness


class Cast:
    """The players and the cards of one game, ready to draw."""

    def __init__(self, table: ManorTable) -> None:
        self.rules = table.edition.rules
        self.players = [Player(seat.name, self.likeness(seat.portrait)) for seat in table.seats]

    def likeness(self, suspect: str) -> Likeness:
        return Likeness(self.rules.suspect[suspect].picture, self.rules.suspect[suspect].colour)

    def subject(self, id: str) -> Subject:
        return Subject.of(self.rules.thing[id])

    def subjects(self, ids: Iterable[str]) -> list[Subject]:
        return list(map(self.subject, ids))
