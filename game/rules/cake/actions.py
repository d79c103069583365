"""What a player can do."""

from msgspec import Struct


class Answer(Struct, frozen=True):
    culprit: str
    time: str
    drink: str

    @property
    def parts(self) -> tuple[str, str, str]:
        return self.culprit, self.time, self.drink


class Roll(Struct, frozen=True, tag="roll"):
    pass


class Look(Struct, frozen=True, tag="look"):
    """After rolling yellow or white."""

    piece: str


class Walk(Struct, frozen=True, tag="walk"):
    character: str
    to: str


class Accuse(Struct, frozen=True, tag="accuse"):
    answer: Answer


class EndTurn(Struct, frozen=True, tag="end-turn"):
    pass


CakeAction = Roll | Look | Walk | Accuse | EndTurn
