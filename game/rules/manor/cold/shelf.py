"""Which case is which: the casebook's, each day's, the endless ones and the lessons."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

from game.rules.manor.cold.making import ColdCase, Recipe, make_case

GRADES = range(1, 6)

_SHORT, _MIDDLING, _LONG = range(3)
_RECIPES = {
    1: (Recipe(1, (3,), 5, range(3, 4)), Recipe(1, (4,), 6, range(3, 4)), Recipe(1, (4, 5), 7, range(3, 4))),
    2: (
        Recipe(2, (3, 4), 6, range(5, 8)),
        Recipe(2, (4, 5), 8, range(8, 13), gifts=1),
        Recipe(2, (5, 6), 10, range(12, 20), gifts=1),
    ),
    3: (
        Recipe(3, (3, 4), 6, range(6, 9)),
        Recipe(3, (4, 5), 8, range(9, 14), gifts=1),
        Recipe(3, (5, 6), 10, range(13, 21), gifts=1),
    ),
    4: (
        Recipe(4, (3, 4), 6, range(6, 9)),
        Recipe(4, (4, 5), 8, range(9, 15), gifts=1, overlaps=True),
        Recipe(4, (5, 6), 10, range(13, 22), gifts=1, overlaps=True),
    ),
    5: (
        Recipe(5, (4,), 7, range(8, 14)),
        Recipe(5, (4, 5), 8, range(11, 25), gifts=1),
        Recipe(5, (5, 6), 10, range(16, 29), gifts=1),
    ),
}
_IN_THE_CASEBOOK = {1: (1, 1, 2), 2: (3, 4, 5), 3: (4, 5, 5), 4: (4, 5, 6), 5: (4, 6, 5)}
"""How many of each length."""
_CASEBOOK = [
    recipe
    for grade, counts in _IN_THE_CASEBOOK.items()
    for recipe, count in zip(_RECIPES[grade], counts, strict=True)
    for _ in range(count)
]
_WEEK = (2, _MIDDLING), (2, _LONG), (3, _MIDDLING), (3, _LONG), (4, _MIDDLING), (4, _LONG), (5, _MIDDLING)
_LESSONS = {1: 3, 2: 13, 3: 48, 4: 184, 5: 11}
"""For each grade, a draw whose new step stands out, and soon leads to the answer."""

CASEBOOK = range(1, len(_CASEBOOK) + 1)


class Label(NamedTuple):
    """All that it takes to make a case. Progress is kept under its `name`."""

    name: str
    recipe: Recipe

    @property
    def grade(self) -> int:
        return self.recipe.grade


def from_casebook(number: int) -> Label:
    return Label(f"casebook/{number}", _CASEBOOK[CASEBOOK.index(number)])


def of_the_day(day: date) -> Label:
    grade, length = _WEEK[day.weekday()]
    return Label(f"day/{day.isoformat()}", _RECIPES[grade][length])


def endless(grade: int, number: int) -> Label:
    return Label(f"endless/{grade}/{number}", _RECIPES[grade][_MIDDLING])


def lesson(grade: int) -> Label:
    return Label(f"lesson/{grade}/{_LESSONS[grade]}", _RECIPES[grade][_SHORT])


@lru_cache(maxsize=16)
def case_of(label: Label) -> ColdCase:
    return make_case(*label)
