"""What follows from the clues that a seat has seen.

Any unseen clue could be swapped with the pouch's card of its kind and nobody else's moves would have to change,
so crossing off what has been seen is all that can be known.
"""

from collections.abc import Iterable

from game.rules.pie.actions import Answer
from game.rules.pie.schema import PieRules
from game.rules.pie.view import Notebook, Shown


def fill_notebook(
    rules: PieRules, seat: int, hand: Iterable[str], revealed: Iterable[Shown], pouch: Answer | None = None
) -> Notebook:
    """`pouch` is for a seat that has checked an accusation against it."""
    seen = {shown.clue: shown.seat for shown in revealed} | dict.fromkeys(hand, seat)
    if pouch:
        return Notebook(seen, (pouch.culprit,), (pouch.pie,), (pouch.room,))
    suspects, pies, rooms = (tuple([clue for clue in kind if clue not in seen]) for kind in rules.clues_by_kind)
    return Notebook(seen, suspects, pies, rooms)
