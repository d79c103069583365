"""Checks a picture that a map or a rules file names, by opening it."""

from pathlib import Path

from game.own_pictures.limits import UnusablePicture
from game.own_pictures.twins import built_in_twin
from game.storage.files import PICTURE_SUFFIXES, with_moods
from game.storage.paths import ASSETS
from game.storage.wording import quoted
from game.words import tr


def picture_fault(path: Path) -> str:
    """Empty if it can be drawn, and so can any other faces that lie beside it."""
    if path.suffix.lower() not in PICTURE_SUFFIXES:
        return tr(
            "{name} is not a picture that the game can read. Use a JPEG, PNG or SVG file.", name=quoted(path.name)
        )
    if path.is_relative_to(ASSETS):
        return ""
    for face in with_moods(path):
        if built_in_twin(face, ASSETS):
            continue
        from game.own_pictures.opening import examine

        try:
            examine(face)
        except UnusablePicture as error:
            return tr("the picture {name} {fault}", name=quoted(face.name), fault=error)
    return ""
