"""What only one player sees: what lies under a piece, and the bases that check an accusation."""

from game.core.events import Event
from game.core.pending import Confidences, SecretLook
from game.rules.cake import events as ev
from game.rules.cake.view import CakeView


def _told(view: CakeView, event: Event) -> SecretLook | None:
    match event:
        case ev.Saw(seat=view.seat):
            return SecretLook("peek", f"peek:{view.turns_taken}", (event.piece, event.clue))
        case ev.Checked():
            return SecretLook("check", "check", (event.accused, event.under_accused, event.time, event.drink))
    return None


CONFIDENCES = Confidences(_told)
