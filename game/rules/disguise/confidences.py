"""What only one side sees or chooses: its disguises, its cards, the red filter, and which card to give."""

from collections.abc import Iterator, Sequence

from game.core.events import Event
from game.core.pending import Confidences, Pending, SecretChoice, SecretLook
from game.rules.disguise import events as ev
from game.rules.disguise.actions import DisguiseAction
from game.rules.disguise.view import DisguiseView


def _told(view: DisguiseView, event: Event) -> SecretLook | None:
    return SecretLook("solution", "solution") if isinstance(event, ev.Checked) else None


def _waiting(view: DisguiseView, legal: Sequence[DisguiseAction]) -> Iterator[Pending]:
    assert view.sheet
    if view.sheet.identities and not view.scenes_shown:
        yield SecretLook("deal", "deal", tuple(view.sheet.identities.values()))
    # All that a round brings waits for the end of the side's turn, where the same curtain serves for an accusation.
    is_due = view.score is not None or (view.turn == view.seat and view.phase == "decide")
    for at, card in enumerate(view.sheet.received):
        # A card that comes back gets a look too, or the want of a curtain would tell the table so.
        key = f"card:{card}:{at}" if card in view.sheet.received[:at] else f"card:{card}"
        yield SecretLook("card", key, (str(card),), can_wait=not is_due)
    if view.phase == "give" and legal:
        yield SecretChoice("give", tuple(legal))


CONFIDENCES = Confidences(_told, _waiting)
