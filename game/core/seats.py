"""Who is playing."""

from collections.abc import Iterator
from typing import Literal, TypeVar, get_args

from msgspec import Struct

T = TypeVar("T")

LONGEST_NAME = 24
"""That a player can type."""

Level = Literal["rookie", "sleuth", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)

Help = Literal["manual", "record", "deduce"]
"""What a notebook marks by itself: nothing, what was seen, or also what follows."""
HELP_LEVELS: tuple[Help, ...] = get_args(Help)


class Seat(Struct, frozen=True):
    """One side at the table. Everything else refers to a seat by its index."""

    name: str
    portrait: str = ""
    """An animal's id, or a character's in a game whose players take characters."""
    computer: Level | None = None
    members: tuple[str, ...] = ()
    """The people of a team; empty for one person playing alone."""
    help: Help | None = None
    """None for the game's usual level."""


class Lineup(Struct, frozen=True):
    seats: tuple[Seat, ...]
    first: int = 0

    @property
    def size(self) -> int:
        return len(self.seats)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)


def round_from_left(seat: int, size: int) -> Iterator[int]:
    """Every seat once, beginning with the next in seat order and ending with `seat` itself."""
    return ((seat + step) % size for step in range(1, size + 1))


def others_from_left(seat: int, size: int) -> list[int]:
    return list(round_from_left(seat, size))[:-1]


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """`values` has one for each seat."""
    return (*values[:seat], value, *values[seat + 1 :])
