"""The noun phrases of descriptions. Those of one tuple mean the same, and the plainest is first."""

from collections.abc import Iterable
from typing import Final

from game.words import phrase, tr

GUEST_WHO: Final = (
    phrase("the guest who {did_something}"),
    phrase("the suspect who {did_something}"),
    phrase("the person who {did_something}"),
)
ONE_WHO: Final = {
    "he": phrase("the man who {did_something}"),
    "she": phrase("the woman who {did_something}"),
    "they": GUEST_WHO[0],
}
ROOM_WITH: Final = phrase("the room with {ornament}"), phrase("the room that had {ornament}")
ROOM_OF_DEED: Final = (
    phrase("the room where somebody {did_something}"),
    phrase("the room where someone {did_something}"),
)
ROOM_OF_WEAPON_DEED: Final = (
    phrase("the room where somebody {did} a weapon"),
    phrase("the room where someone {did} a weapon"),
)
WEAPON_OF_DEED: Final = phrase("the weapon that somebody {did}"), phrase("the weapon that someone {did}")
WEAPON_HELD_BY: Final = phrase("the weapon held by {someone}"), phrase("the weapon handled by {someone}")


def worded(phrasings: Iterable[str], **values: str) -> tuple[str, ...]:
    return tuple(tr(each, **values) for each in phrasings)
