"""What a player can do."""

from msgspec import Struct


class Answer(Struct, frozen=True):
    culprit: str
    pie: str
    room: str

    @property
    def parts(self) -> tuple[str, str, str]:
        return self.culprit, self.pie, self.room


class Roll(Struct, frozen=True, tag="roll"):
    pass


class TakePassage(Struct, frozen=True, tag="take-passage"):
    """Instead of rolling."""


class Walk(Struct, frozen=True, tag="walk"):
    to: str


class Draw(Struct, frozen=True, tag="draw"):
    pass


class Throw(Struct, frozen=True, tag="throw"):
    """At the player who drew a Splat. The spot is in whole percents, 0 to 100, from their portrait's top left."""

    missile: str
    x: int = 50
    y: int = 50


class TakeAim(Struct, frozen=True, tag="take-aim"):
    """With a carried pie, at a rival in reach. There is no going back: `LetFly` must follow."""

    at: int


class LetFly(Struct, frozen=True, tag="let-fly"):
    """`hit` is how the contest went, or None to let a die decide. The spot is as for `Throw`, and only a contest's."""

    hit: bool | None = None
    x: int = 50
    y: int = 50


class GiveUp(Struct, frozen=True, tag="give-up"):
    prop: str


class Reveal(Struct, frozen=True, tag="reveal"):
    """For a Reveal card, an All Reveal card or the showdown."""

    clue: str


class Accuse(Struct, frozen=True, tag="accuse"):
    answer: Answer


class EndTurn(Struct, frozen=True, tag="end-turn"):
    """Declines to draw, throw or accuse. A turn with nothing left to decide ends by itself."""


PieAction = Roll | TakePassage | Walk | Draw | Throw | TakeAim | LetFly | GiveUp | Reveal | Accuse | EndTurn
