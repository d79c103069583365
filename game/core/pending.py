"""What awaits one seat alone, as plain values: secrets that it has yet to see, and choices to make in private."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from game.core.events import Event


class SecretLook(Struct, frozen=True, tag="look"):
    kind: str
    """Says how the game draws it."""
    key: str = ""
    """Tells it from the seat's other looks in a save. Empty for one that the seat asks for, such as its notebook."""
    things: tuple[str, ...] = ()
    """The ids of what it shows."""
    can_wait: bool = False
    """True while play need not stop for it. That must depend on nothing secret."""


class SecretChoice(Struct, frozen=True, tag="choice"):
    kind: str
    actions: tuple[Any, ...]


Pending = SecretLook | SecretChoice


class Confidences(NamedTuple):
    """What a game has for a seat's eyes only. Each function is first given that seat's view."""

    told: Callable[[Any, Event], SecretLook | None] = lambda view, event: None
    """The look that an event calls for. It is due at that point in the story, and lapses with the next move."""
    waiting: Callable[[Any, Sequence[Any]], Iterable[Pending]] = lambda view, legal: ()
    """Given the seat's legal actions too, what is due once the table has seen all that has happened."""


NO_CONFIDENCES = Confidences()
