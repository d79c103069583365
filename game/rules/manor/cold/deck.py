"""The 21 cards, and sets of the notebook's boxes: numbers with a byte for each card and a bit for each holder."""

from collections.abc import Iterable, Iterator

from game.rules.manor.schema import Kinds
from game.rules.manor.view import ENVELOPE

KINDS: Kinds = (
    ("scarlet", "mustard", "white", "green", "peacock", "plum"),
    ("candlestick", "knife", "pipe", "revolver", "rope", "wrench"),
    ("study", "hall", "lounge", "dining-room", "kitchen", "ballroom", "conservatory", "billiard-room", "library"),
)
CARDS = tuple(card for kind in KINDS for card in kind)

Boxes = int

_WIDTH = 8
_FIRST_BOX = {card: 1 << _WIDTH * index for index, card in enumerate(CARDS)}


def boxes(cards: Iterable[str], holder: int) -> Boxes:
    return sum(map(_FIRST_BOX.__getitem__, cards)) << holder % _WIDTH


def each_of(some: Boxes) -> Iterator[Boxes]:
    while some:
        yield (box := some & -some)
        some ^= box


def places(some: Boxes) -> list[tuple[str, int]]:
    """The card and the holder of each."""
    bits = (divmod(box.bit_length() - 1, _WIDTH) for box in each_of(some))
    return [(CARDS[line], ENVELOPE if column == ENVELOPE % _WIDTH else column) for line, column in bits]


LINES = {card: (box << _WIDTH) - box for card, box in _FIRST_BOX.items()}
COLUMNS = {holder: boxes(CARDS, holder) for holder in range(ENVELOPE, _WIDTH - 1)}


def _excluded_by(box: Boxes) -> Boxes:
    ((card, holder),) = places(box)
    rivals = next(boxes(kind, ENVELOPE) for kind in KINDS if card in kind) if holder == ENVELOPE else 0
    return (LINES[card] | rivals) ^ box


EXCLUDED_BY = {box: _excluded_by(box) for box in each_of(sum(LINES.values()))}
"""A tick crosses off the rest of its line. In the envelope, it crosses off the rest of its kind too."""
