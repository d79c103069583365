"""What a phone can show. Words are already translated. assets/phone/page.d.ts is the same, for the script."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from game.ui.controls import icon_file
from game.widgets.card import Subject
from game.widgets.portrait import Likeness

LONGEST_TEXT = 1000


class Picture:
    """Named as on the table: under assets/, or a player's own file. With a colour, it is a round portrait."""

    def __init__(self, file: str, colour: str = "") -> None:
        self.file, self.colour = icon_file(file) if "." not in file else file, colour

    @classmethod
    def of(cls, shown: Subject | Likeness) -> "Picture":
        return cls(shown.picture, shown.colour)


class Tap:
    """Something on offer. Only `id` is sent, and `run` is called on the main thread when the phone returns it."""

    def __init__(self, id: str, run: Callable[[], object], at_move: int | None = None) -> None:
        """With `at_move`, it is refused from a page that showed any other move."""
        self.id, self.run, self.at_move = id, run, at_move


class Typing:
    """The same for a text, of at most `LONGEST_TEXT` letters."""

    def __init__(self, id: str, run: Callable[[str], object]) -> None:
        self.id, self.run = id, run


class _Value(Struct, frozen=True, omit_defaults=True):
    pass


class Words(_Value, frozen=True, tag="words"):
    text: str
    style: Literal["body", "lead", "note", "warning"] = "body"
    pictures: Sequence[Picture] = ()


class Button(_Value, frozen=True):
    label: str
    tap: Tap | None
    """Without one, it lies flat and grey."""
    icon: Picture | None = None
    tone: Literal["main", "plain", "danger", "brass"] = "main"
    chosen: bool | None = None
    """None unless it is one of several to pick from."""


class Buttons(_Value, frozen=True, tag="buttons"):
    buttons: Sequence[Button]
    small: bool = False


class Card(_Value, frozen=True):
    name: str
    picture: Picture
    tap: Tap | None = None
    chosen: bool | None = None
    """None unless it is one of several to pick from."""
    note: str = ""
    mark: Picture | None = None
    """A badge. `note` should say what it means."""


class Cards(_Value, frozen=True, tag="cards"):
    cards: Sequence[Card]
    heading: str = ""
    large: bool = False
    small: bool = False


class Layer(_Value, frozen=True):
    """One picture of a collage. Its middle is a share of the way across and down, and its size one of the height."""

    picture: Picture | None
    x: float = 0.5
    y: float = 0.5
    size: float = 1
    backing: str = ""
    """The colour of a plate behind it."""
    look: Literal["plain", "faded", "mirrored", "badge"] = "plain"


class Tile(_Value, frozen=True):
    caption: str
    layers: Sequence[Layer]
    tap: Tap | None = None
    says: str = ""
    """For a screen reader, after the caption: whatever else the pictures tell."""
    pointed: bool = False
    """Whether an arrow says that it is the next thing to tap."""
    tone: Literal["plain", "main", "danger", "brass", "bare"] = "plain"
    wide: bool = False


class Tiles(_Value, frozen=True, tag="tiles"):
    """For a player who cannot read. Every target on a page that has any is at least 64 px."""

    tiles: Sequence[Tile]
    heading: str = ""
    size: Literal["small", "medium", "large"] = "medium"


class Box(_Value, frozen=True):
    says: str
    """For a screen reader, which has the row's and the column's names already."""
    tap: Tap | None = None
    mark: Picture | None = None
    text: str = ""
    tone: Literal["plain", "tinted", "settled", "lit"] = "plain"


class Row(_Value, frozen=True):
    name: str
    picture: Picture | None
    boxes: Sequence[Box]
    faded: bool = False
    note: str = ""


class Grid(_Value, frozen=True, tag="grid"):
    heading: str
    columns: Sequence[Card]
    """Only their pictures and notes are shown. Their names are read out."""
    rows: Sequence[Row]


class Line(_Value, frozen=True):
    text: str
    pictures: Sequence[Picture] = ()
    number: int | None = None
    tap: Tap | None = None
    lit: bool = False


class Lines(_Value, frozen=True, tag="lines"):
    lines: Sequence[Line]


class Field(_Value, frozen=True, tag="field"):
    label: str
    text: str
    typing: Typing
    longest: int


class Passage(_Value, frozen=True, tag="passage"):
    """A card that is all words."""

    letters: Sequence[str]
    heading: str
    stretches: Sequence[str]
    """Every second one is highlighted, in the colour of the button that has its place in the order."""
    buttons: Sequence[Button] = ()
    stamp: str = ""


Block = Words | Buttons | Cards | Tiles | Grid | Lines | Field | Passage


class Panel(_Value, frozen=True):
    title: str
    blocks: Sequence[Block]
    tone: Literal["main", "danger", "brass"] = "main"


class Tab(_Value, frozen=True):
    id: str
    name: str
    icon: Picture
    panels: Sequence[Panel]


class Page(_Value, frozen=True):
    tabs: Sequence[Tab]
    """Moves belong on the first. The phone turns between them by itself."""
    slip: Panel | None = None
    """Lies over the foot of every tab, as a hint does. Its last block stays in sight, and should put it away."""
    status: str = ""
    """This and the rest are filled in for a presenter, unless it gives a status of its own."""
    calling: bool = False
    """Whether it is this phone's move."""
    onward: Button | None = None
    """The table's own button, on a public screen that waits for a click."""
    move: int = 0


def message(title: str, text: str, picture: Picture, *blocks: Block) -> Page:
    """A page with one thing to say."""
    panel = Panel(title, [Words(text, "lead", [picture]), *blocks])
    return Page([Tab("message", title, picture, [panel])])
