"""What follows from the clues that a seat has seen.

Any unseen clue could be swapped with the pouch's card of its kind and nobody else's moves would have to change,
so crossing off what has been seen, and what has been tried in public, is all that can be known.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules.pie.actions import Answer
from game.rules.pie.schema import PieRules
from game.rules.pie.view import Notebook, Shown


def fill_notebook(
    rules: PieRules,
    seat: int,
    hand: Iterable[str],
    revealed: Iterable[Shown],
    pouch: Answer | None = None,
    wrong_slips: Iterable[Answer] = (),
) -> Notebook:
    """`pouch` is for a seat that has checked an accusation against it. `revealed` may hold what it alone has read."""
    seen = {shown.clue: shown.seat for shown in revealed} | dict.fromkeys(hand, seat)
    if pouch:
        return Notebook(seen, (pouch.culprit,), (pouch.pie,), (pouch.room,))
    suspects, pies, rooms = (tuple([clue for clue in kind if clue not in seen]) for kind in rules.clues_by_kind)
    return _without(Notebook(seen, suspects, pies, rooms), wrong_slips)


def _without(book: Notebook, wrong_slips: Iterable[Answer]) -> Notebook:
    """A card goes too, once every answer that it could be part of has been tried."""
    tried = tuple(dict.fromkeys(slip for slip in wrong_slips if all(map(book.allows, slip.parts))))
    if not tried:
        return book
    in_play = {part for answer in replace(book, ruled_out=tried).answers for part in answer.parts}
    suspects, pies, rooms = (tuple(clue for clue in kind if clue in in_play) for kind in book.possible)
    return Notebook(book.seen, suspects, pies, rooms, tuple(slip for slip in tried if in_play.issuperset(slip.parts)))
