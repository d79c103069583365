"""What only one player sees or chooses: a clue that is found or shaken loose, the pouch, and which clue to show."""

from collections.abc import Iterator, Sequence

from game.core.events import Event
from game.core.pending import Confidences, SecretChoice, SecretLook
from game.rules.pie import events as ev
from game.rules.pie.actions import PieAction, Reveal
from game.rules.pie.view import PieView


def _told(view: PieView, event: Event) -> SecretLook | None:
    match event:
        case ev.SawClue(clue=clue):
            return SecretLook("clue", f"clue:{clue}", (clue,))
        case ev.SawHaul(clues=clues):
            return SecretLook("clue", f"clue:{clues[0]}", clues)
        case ev.ReadClue(clue=clue):
            return SecretLook("read", f"read:{clue}", (clue,))
        case ev.CheckedPouch(slip=slip, pouch=pouch) if slip != pouch:  # The winning pouch opens for everyone.
            return SecretLook("pouch", "pouch", pouch.parts)
    return None


def _waiting(view: PieView, legal: Sequence[PieAction]) -> Iterator[SecretChoice]:
    if legal and isinstance(legal[0], Reveal):
        yield SecretChoice("reveal", tuple(legal))


CONFIDENCES = Confidences(_told, _waiting)
