"""The one table of games.

A row's rules are in `game.rules.<id>.kit` and its screens in `game.scenes.<id>.screens`. Both are imported on
first use, so the title screen waits for neither.
"""

from importlib import import_module
from typing import NamedTuple, cast

from game.core.contract import Kit


class Row(NamedTuple):
    title: str
    about: str
    welcome: str = ""
    """Spoken when the pointer rests on its box."""
    faces_at: float = 0.25
    """Where a strip of the box's picture is best cut, from 0 at the top to 1 at the bottom."""


GAMES = {
    "cake": Row(
        "The Missing Cake",
        "Follow the footprints and peek under the pieces. From age five.",
        "To play The Missing Cake, click the box with the cake on it.",
    ),
    "pie": Row("The Pie Caper", "Hunt for clues in nine rooms, and duck! For all ages."),
    "disguise": Row("Murder in Disguise", "Watch the tape, then unmask your friends. A party game."),
    "manor": Row(
        "The Manor Murder", "Who, with what, and where? The classic deduction. From age eight.", faces_at=0.72
    ),
}


def kit_for(game: str) -> Kit:
    """Raises KeyError if `game` is not in the table."""
    if game not in GAMES:
        raise KeyError(game)
    return cast(Kit, import_module(f"game.rules.{game}.kit").KIT)
