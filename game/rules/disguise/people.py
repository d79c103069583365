"""The people behind the sides, and their secret identities (D5, D6)."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec import Struct

from game.core.chance import Chance
from game.core.seats import Lineup


class Person(Struct, frozen=True):
    index: int
    """Counts everyone at the table, side by side."""
    seat: int
    name: str
    has_identity: bool


def people_at(lineup: Lineup, identities: dict[int, str]) -> tuple[Person, ...]:
    members = ((index, name) for index, seat in enumerate(lineup.seats) for name in seat.members or (seat.name,))
    return tuple(Person(index, seat, name, index in identities) for index, (seat, name) in enumerate(members))


def draw_identities(lineup: Lineup, suspects: Sequence[str], chance: Chance) -> dict[int, str]:
    """They go round the sides one at a time, so that when they run short no side is left without."""
    people = people_at(lineup, {})
    sides = [chance.shuffled(each.index for each in people if each.seat == seat) for seat in range(lineup.size)]
    queue = [person for lap in zip_longest(*chance.shuffled(sides)) for person in lap if person is not None]
    return dict(sorted(zip(queue, chance.shuffled(suspects), strict=False)))
