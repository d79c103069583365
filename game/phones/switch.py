"""Turns phones on and off. While they are off, no port is open and the server is not even imported."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.seats import Seat
from game.widgets.portrait import Likeness

if TYPE_CHECKING:
    from game.phones.page import Page
    from game.phones.party import Party

Draft = dict[str, Any]
"""What one phone is in the middle of, such as a half-filled form. It outlasts a reload, but not the game."""


class Place(NamedTuple):
    """Where one person sits. A phone knows it by the name, which is what follows them into the next game."""

    name: str
    seat: int
    member: int
    likeness: Likeness


def places_at(seats: Sequence[Seat], likenesses: Sequence[Likeness]) -> list[Place]:
    return [
        Place(name, index, member, likeness)
        for index, (seat, likeness) in enumerate(zip(seats, likenesses, strict=True))
        if not seat.computer
        for member, name in enumerate(seat.members or (seat.name,))
    ]


class Seating:
    """What phones sit at. This one has no game on it."""

    def __init__(self, places: Sequence[Place] = ()) -> None:
        self._places = places

    @property
    def places(self) -> Sequence[Place]:
        return self._places

    def look_round(self) -> None:
        """Called after each frame, before any of the rest."""

    def stamp(self, place: Place) -> object:
        """Cheap, and different whenever that place's page may be."""
        return None

    def plan(self, place: Place, draft: Draft) -> "Callable[[], Page] | None":
        """What builds its page, on another thread."""
        return None


class Phones:
    def __init__(self) -> None:
        self.listen = ""
        """ADDRESS or ADDRESS:PORT. Empty for every home network."""
        self.party: Party | None = None
        self.seating = Seating()

    def turn_on(self) -> "Party":
        """Raises BadInput."""
        from game.phones.party import Party

        self.party = self.party or Party(self.listen, lambda: self.seating)
        return self.party

    def turn_off(self) -> None:
        if self.party:
            self.party.server.stop()
        self.party = None

    def clear_table(self) -> None:
        self.seating = Seating(self.seating.places)

    @property
    def are_in_play(self) -> bool:
        """Then nobody may touch the mouse for an hour."""
        return any(self.reaches(place.seat) for place in self.seating.places) if self.party else False

    def has(self, seat: int) -> bool:
        """Whether a phone holds that seat, even one that is asleep."""
        return bool(self.party and self.party.at_seat(seat))

    def reaches(self, seat: int) -> bool:
        return bool(self.party and any(guest.line for guest in self.party.at_seat(seat)))

    def send_pages(self) -> None:
        try:
            if self.party:
                self.party.send_pages()
        except Exception:
            self.clear_table()  # Or the next phone's page would fail too, under the apology for this one.
            raise
