"""The pictures of a printed page, each held once in the page itself."""

from base64 import b64encode
from typing import NamedTuple

from game.storage.paths import ASSETS
from game.ui.area import Area
from game.widgets.picture_bytes import picture_bytes


class Plate(NamedTuple):
    id: str
    address: str
    place: Area
    disc: str
    """The colour behind a character. Empty for anything else."""


class Plates:
    def __init__(self) -> None:
        self.used: dict[tuple[str, str], Plate] = {}

    def id_of(self, picture: str, colour: str = "") -> str:
        """With a colour, it is a character's round portrait."""
        if (picture, colour) not in self.used:
            self.used[picture, colour] = _plate(f"picture-{len(self.used)}", picture, colour)
        return self.used[picture, colour].id


def data_address(kind: str, contents: bytes) -> str:
    return f"data:{kind};base64,{b64encode(contents).decode()}"


def _plate(id: str, picture: str, colour: str) -> Plate:
    kind, contents, place, disc = picture_bytes(ASSETS, picture, colour)
    return Plate(id, data_address(kind, contents), place, disc)
