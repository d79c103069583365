"""What a player can do. A `person` is an index into the view's `people`."""

from typing import Literal

from msgspec import Struct

from game.rules.disguise.murders import Letter, Murder

Reply = Literal["yes", "no", "unsure", "declined"]


class FinishWatching(Struct, frozen=True, tag="finish-watching"):
    """Any seat may say so for the whole table."""


class Ask(Struct, frozen=True, tag="ask"):
    person: int
    question: str
    """The id of a question on offer."""


class AskAloud(Struct, frozen=True, tag="ask-aloud"):
    """A question made up on the spot, with `own_answers`."""

    person: int
    text: str = ""
    """For the record, if anyone cares to type it."""


class Answer(Struct, frozen=True, tag="answer"):
    reply: Reply


class Request(Struct, frozen=True, tag="request"):
    seat: int
    letter: Letter


class Give(Struct, frozen=True, tag="give"):
    card: int


class Draw(Struct, frozen=True, tag="draw"):
    pass


class Replay(Struct, frozen=True, tag="replay"):
    scene: int


class Pass(Struct, frozen=True, tag="pass"):
    """Stop asking, for answers or for cards."""


class Accuse(Struct, frozen=True, tag="accuse"):
    murders: tuple[Murder, ...]
    """Every murder of the case, in any order, Inspector Pry's included."""


class EndTurn(Struct, frozen=True, tag="end-turn"):
    """In the Final Suspense Round, this gives up the side's one try."""


class Unmask(Struct, frozen=True, tag="unmask"):
    """After a right accusation, or with `unmasking` in place of a question."""

    person: int
    suspect: str


class TakeHint(Struct, frozen=True, tag="take-hint"):
    """Spends one of the side's `tape_hints`. Its go carries on."""


class Take(Struct, frozen=True, tag="take"):
    """With `solo`: one of the cards on offer."""

    place: int


class PlayOn(Struct, frozen=True, tag="play-on"):
    """With `solo`: shows the next scene."""


DisguiseAction = (
    FinishWatching
    | Ask
    | AskAloud
    | Answer
    | Request
    | Give
    | Draw
    | Replay
    | Pass
    | Accuse
    | EndTurn
    | Unmask
    | TakeHint
    | Take
    | PlayOn
)
