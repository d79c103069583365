"""What can happen to a token in a house of rooms and squares, and how it is told."""

from collections.abc import Callable, Container

from game.core.board import Route
from game.core.events import Event
from game.words import tr, trn


class Rolled(Event, frozen=True):
    seat: int
    faces: tuple[int, ...]


class Walked(Event, frozen=True):
    seat: int
    route: Route


class BoxedIn(Event, frozen=True):
    seat: int


class TookPassage(Event, frozen=True):
    seat: int
    origin: str
    to: str


def describe_move(
    event: Rolled | Walked | BoxedIn | TookPassage, name: str, rooms: Container[str], the: Callable[[str], str]
) -> str:
    """`the` gives a room's name as it stands in a sentence."""
    match event:
        case Rolled(faces=(first, second)):
            return tr("{name} rolls {first} and {second}.", name=name, first=first, second=second)
        case Rolled(faces=faces):
            return tr("{name} rolls {number}.", name=name, number=sum(faces))
        case Walked(route=route) if route[-1] in rooms:
            return tr("{name} walks into {room}.", name=name, room=the(route[-1]))
        case Walked(route=route):
            return trn("{name} walks 1 step.", "{name} walks {count} steps.", len(route) - 1, name=name)
        case BoxedIn():
            return tr("{name} is boxed in, and cannot move.", name=name)
        case TookPassage(to=to):
            return tr("{name} takes the secret passage to {room}.", name=name, room=the(to))
