"""What only one player sees or chooses: their hand, a corner card, an answer, and the envelope."""

from collections.abc import Iterator, Sequence

from game.core.events import Event
from game.core.pending import Confidences, Pending, SecretChoice, SecretLook
from game.rules.manor import events as ev
from game.rules.manor.actions import ManorAction
from game.rules.manor.view import ManorView, Suggestion


def _told(view: ManorView, event: Event) -> SecretLook | None:
    match event:
        case ev.SawCornerCard(room=room, card=card):
            return SecretLook("corner", f"corner:{room}", (card,))
        case ev.SawEnvelope(cards=cards):
            return SecretLook("envelope", "envelope", tuple(cards))
    return None


def _waiting(view: ManorView, legal: Sequence[ManorAction]) -> Iterator[Pending]:
    if not (legal and view.secrets):
        return
    if view.phase == "show":
        yield SecretChoice("show", tuple(legal))
    elif view.phase == "decide":
        if isinstance(entry := view.record[-1], Suggestion) and entry.card:
            yield SecretLook("answer", f"answer:{len(view.record)}", (entry.card,))
    elif all(entry.by != view.seat for entry in view.record) and not _may_suggest_soon(view):
        # Not at the deal, or the table would begin with a curtain for each player in a row.
        yield SecretLook("hand", "hand", view.secrets.hand)


def _may_suggest_soon(view: ManorView) -> bool:
    """On a first turn the hand waits, to share that curtain. One die seldom reaches a room from a start."""
    is_first_turn = view.turns_taken < len(view.tokens)
    return is_first_turn and (bool(view.in_reach) or (view.phase == "roll" and view.dice > 1))


CONFIDENCES = Confidences(_told, _waiting)
