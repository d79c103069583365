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
    own_turn = view.turn == view.seat and view.phase in ("turn", "decide")
    for card in view.sheet.cards:
        yield SecretLook("card", f"card:{card.id}", (str(card.id),), can_wait=not own_turn)
    if view.phase == "give" and legal:
        yield SecretChoice("give", tuple(legal))


CONFIDENCES = Confidences(_told, _waiting)
