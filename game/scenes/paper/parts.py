"""What a printed sheet is made of. Each game puts these together, as `sheet` in its `paper.py`.

Parts share out the page by their `room`, so that a sheet is one page however much the rules put on it.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.widgets.card import Subject


class Heading(NamedTuple):
    words: str
    picture: str = ""


class Tiles(NamedTuple):
    """Pictures to cross out or ring."""

    heading: Heading
    things: Sequence[Subject]
    most_across: int = 8
    boxes: bool = False
    """Whether each has a box to tick."""

    @property
    def room(self) -> int:
        """A share for each row."""
        return -(-len(self.things) // self.most_across)

    @property
    def across(self) -> int:
        return -(-len(self.things) // self.room)


class Step(NamedTuple):
    """On seeing one picture, mark others."""

    seen: str
    marks: Sequence[tuple[str, Literal["ring", "cross", "tick"]]]
    words: str


class Legend(NamedTuple):
    """How to use the sheet, for somebody who cannot read."""

    steps: Sequence[Step]
    room: float = 0


class Grid(NamedTuple):
    """Things down the side, and a column to tick for each holder."""

    groups: Sequence[tuple[str, Sequence[Subject]]]
    holders: Sequence[Subject]
    room: float = 1


class Form(NamedTuple):
    """Lines to fill in, which are numbered if there are several."""

    heading: Heading
    columns: Sequence[Heading]
    lines: int = 1
    room: float = 1


class Dossier(NamedTuple):
    who: Subject
    story: str
    traits: Sequence[Heading]


class Dossiers(NamedTuple):
    people: Sequence[Dossier]
    boxes: Sequence[Heading]
    """To tick beside each name."""
    room: float = 1


class Notes(NamedTuple):
    """Ruled paper."""

    heading: Heading
    lines: int
    room: float = 1


class Beside(NamedTuple):
    parts: Sequence["Part"]
    room: float = 1


class Stacked(NamedTuple):
    parts: Sequence["Part"]
    room: float = 1


Part = Tiles | Legend | Grid | Form | Dossiers | Notes | Beside | Stacked


class Sheet(NamedTuple):
    """Every player's is the same but for their name, so it can hold no secret."""

    emblem: str
    motto: str
    parts: Sequence[Part]
    footnote: str = ""
