"""The most stars that each person has won on each case."""

from typing import Annotated

from msgspec import Meta, Struct

from game.storage.people import Ledger, People


class Stars(Struct, frozen=True):
    best: dict[str, Annotated[int, Meta(ge=0, le=3)]] = {}
    """By the case's id."""


STARS = Ledger("stars.json", Stars)


def award(people: People, name: str, case: str, stars: int) -> None:
    people.change(STARS, name, lambda page: Stars(page.best | {case: max(stars, page.best.get(case, 0))}))
