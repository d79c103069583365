"""Sentence forms, and the meaning that each takes once its blanks are filled."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from game.core.schema import Text
from game.rules.disguise.murders import KIND_OF, LETTER_OF, PARTS, Clause, Kind, Letter, Meaning, Part

Sort = Literal["ties", "denials", "exclusions"]
FormList = Annotated[tuple[Text, ...], Meta(min_length=1, max_length=500)]

BLANK: Final = re.compile(r"\{([^{}]*)\}")
ROLES: Final[dict[str, tuple[Part, ...]]] = {
    **{part: (part,) for part in PARTS},
    **{f"other_{part}": (part,) for part in PARTS},
    "survivor": ("murderer", "victim"),
}
"""The parts that each blank speaks of."""


class Forms(Struct, frozen=True):
    ties: FormList
    """One murder has all that the blanks name."""
    denials: FormList
    """No murder has all that the blanks name."""
    exclusions: FormList
    """No murder has any of what the blanks name."""


class Shape(Struct, frozen=True):
    """What forms share if they say the same thing in other words."""

    sort: Sort
    blanks: tuple[str, ...]

    @property
    def tags(self) -> tuple[Letter, ...]:
        spoken_of = {part for blank in self.blanks for part in ROLES[blank]}
        return tuple(LETTER_OF[part] for part in PARTS if part in spoken_of)

    def meaning(self, filled: dict[str, str]) -> Meaning:
        """With blanks left unfilled, as much as can be said without them."""
        parts = [(part, filled[blank]) for blank in self.blanks if blank in filled for part in ROLES[blank]]
        if self.sort == "exclusions":
            return tuple(Clause.of(False, [each]) for each in parts)
        if self.sort == "ties":
            return (Clause.of(True, parts),) if parts else ()
        return (Clause.of(False, parts),) if len(parts) == len(self.blanks) else ()


def kind_of(blank: str) -> Kind:
    return KIND_OF[ROLES[blank][0]]


def blanks_in(form: str) -> list[str]:
    return BLANK.findall(form)


def shape_of(sort: Sort, form: str) -> Shape:
    return Shape(sort, tuple(sorted(blanks_in(form))))


def lists_of(forms: Forms) -> dict[Sort, Sequence[str]]:
    return {"ties": forms.ties, "denials": forms.denials, "exclusions": forms.exclusions}


@lru_cache(maxsize=4)
def by_shape(forms: Forms) -> dict[Shape, list[str]]:
    grouped: dict[Shape, list[str]] = {}
    for sort, texts in lists_of(forms).items():
        for form in texts:
            grouped.setdefault(shape_of(sort, form), []).append(form)
    return grouped
