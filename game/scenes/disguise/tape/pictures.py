"""Finds art by id. What a player's own rules add, and nobody drew, gets a stand-in."""

from game.rules.disguise.cases import Case
from game.rules.disguise.tape.cast import Person
from game.rules.disguise.tape.script import INTRODUCTION
from game.ui.images import Images
from game.ui.picture_files import PictureFiles
from game.widgets.portrait import Likeness

_UNDERSTUDY = "gray"
_SPARE_ROOM = "lounge"


def _first(images: Images | PictureFiles, *pictures: str) -> str:
    return next((each for each in pictures if images.exists(each)), pictures[-1])


def thing(images: Images | PictureFiles, id: str) -> str:
    return _first(images, f"disguise/props/{id}.svg", f"disguise/weapons/{id}.svg", "icons/question.svg")


def exhibit(images: Images | PictureFiles, case: Case) -> str:
    """The thing in a case's title."""
    return _first(images, f"disguise/exhibits/{case.exhibit}.svg", thing(images, case.cover or ""))


def puppet_part(images: Images | PictureFiles, who: str, part: str) -> str:
    own = f"tape/puppets/{who}/{part}.svg"
    return own if images.exists(own) else f"tape/puppets/{_UNDERSTUDY}/{part}.svg"


def likeness(images: Images | PictureFiles, person: Person) -> Likeness:
    figures = (f"disguise/suspects/{each}.svg" for each in (person.id, _UNDERSTUDY))
    return Likeness(_first(images, *figures), person.colour)


def trimming(images: Images | PictureFiles, setting: str, name: str) -> str:
    return _first(images, *(f"tape/sets/{each}/{name}.svg" for each in (setting, INTRODUCTION)))


def wallpaper(images: Images | PictureFiles, setting: str, room: str) -> str:
    return _first(images, *(trimming(images, setting, f"{each}-wallpaper") for each in (room, _SPARE_ROOM)))


def furnishing(images: Images | PictureFiles, room: str, name: str) -> str:
    return _first(images, *(f"tape/rooms/{each}/{name}.svg" for each in (room, _SPARE_ROOM)))
