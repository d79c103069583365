"""What only one player sees: what lies under a piece, the bases that check an accusation, and a last guess."""

from collections.abc import Iterator, Sequence

from game.core.events import Event
from game.core.pending import Confidences, Pending, SecretChoice, SecretLook
from game.rules.cake import events as ev
from game.rules.cake.actions import CakeAction
from game.rules.cake.view import CakeView


def _told(view: CakeView, event: Event) -> SecretLook | None:
    match event:
        case ev.Saw(seat=view.seat):
            return SecretLook("peek", f"peek:{view.turns_taken}", (event.piece, event.clue))
        case ev.Checked():
            return SecretLook("check", "check", (event.accused, event.under_accused, event.time, event.drink))
    return None


def _waiting(view: CakeView, legal: Sequence[CakeAction]) -> Iterator[Pending]:
    """A seat that has just had a look makes the same choice beside it."""
    if legal and view.sealed and view.phase == "decide" and view.lifted is None:
        yield SecretChoice("last-guess", tuple(legal))


CONFIDENCES = Confidences(_told, _waiting)
