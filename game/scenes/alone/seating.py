"""Seats one person among computers."""

from collections.abc import Sequence

from game.core.schema import Character
from game.core.seats import Level, Seat
from game.scenes.setup.roster import distinct
from game.widgets.portrait import ANIMALS
from game.words import tr


def seats_for(person: str, usual: str, rivals: Sequence[Level], pieces: Sequence[Character]) -> tuple[Seat, ...]:
    """The person takes the piece with their name, or else their `usual` portrait. With no pieces, all are animals."""
    names = {each.id: each.name for each in pieces} or {id: tr(name) for id, name in ANIMALS.items()}
    faces = sorted(names, key=lambda id: (names[id].casefold() != person.casefold(), id != usual))
    called = distinct([person, *(names[id] for id in faces[1:])])
    return tuple(map(Seat, called, faces, (None, *rivals)))
