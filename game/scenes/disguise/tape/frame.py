"""Everything in the picture at one instant, in stage units."""

from typing import NamedTuple

from game.rules.disguise.tape.stagecraft import Door
from game.scenes.disguise.tape.stance import Act
from game.scenes.disguise.tape.uses import Jiggle
from game.ui.area import Area, Point


class Figure(NamedTuple):
    who: str
    foot: Point
    facing: int
    """1 for right, -1 for left."""
    act: Act = Act()
    behind: Door | None = None
    """The door whose doorway they stand in."""


class Thing(NamedTuple):
    id: str
    centre: Point
    depth: float
    """Greater is nearer."""
    turn: float = 0
    size: float = 1
    behind: Door | None = None
    mirrored: bool = False


class Ornament(NamedTuple):
    id: str
    area: Area
    hangs: bool
    jiggle: Jiggle = Jiggle()


class Frame(NamedTuple):
    room: str
    figures: tuple[Figure, ...]
    things: tuple[Thing, ...]
    ornaments: tuple[Ornament, ...]
    doors: dict[Door, float]
    """How far each is open, from 0 to 1."""
    spotlights: tuple[Point, ...]
    tables: tuple[float, ...] = ()
    """How far across each small table stands."""
