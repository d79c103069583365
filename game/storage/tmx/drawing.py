"""All that is on a map, in map pixels, before any of it is given a meaning."""

from math import cos, sin, tau
from typing import Any, NamedTuple

from msgspec import Struct

from game.core.scenery import Box, Point, middle
from game.storage.tmx.elements import Property
from game.storage.tmx.geometry import bounding_box, box_around, corners, rounded, turned
from game.storage.tmx.layers import Style
from game.storage.tmx.objects import PlainObject
from game.storage.tmx.tilesets import Tile
from game.storage.wording import quoted
from game.words import tr

_ELLIPSE_SIDES = 32


class Stamp(NamedTuple):
    """A tile, and which ways it is flipped."""

    tile: Tile
    across: bool
    down: bool
    diagonal: bool


class Cell(NamedTuple):
    column: int
    row: int
    stamp: Stamp


class Figure(Struct, frozen=True):
    """A Tiled object."""

    id: int
    name: str
    kind: str
    shape: str
    properties: dict[str, Property]
    box: Box
    """Before it is turned about its middle. For a polygon, the bounding box."""
    turn: float
    outline: tuple[Point, ...]
    stamp: Stamp | None
    visible: bool
    opacity: float

    @property
    def centre(self) -> Point:
        return middle(self.box)

    @property
    def origin(self) -> str:
        if label := self.name or self.kind:
            return tr("object {id} ({name})", id=self.id, name=quoted(label)[1:-1])
        return tr("object {id}", id=self.id)

    def value(self, name: str) -> str:
        return self.properties[name].value if name in self.properties else ""


class Backdrop(NamedTuple):
    """The picture of an image layer."""

    picture: str
    size: Point
    repeats: tuple[bool, bool]
    see_through: str = ""


class Layer(Struct):
    name: str
    style: Style
    cells: list[Cell] = []
    figures: list[Figure] = []
    """Cells and figures are in drawing order."""
    backdrop: Backdrop | None = None


class Drawing(Struct, frozen=True):
    game: str
    cell_size: Point
    size: Point | None
    """None for an infinite map."""
    background: str
    layers: list[Layer]

    def cell_box(self, layer: Layer, cell: Cell) -> Box:
        (width, height), (left, top) = self.cell_size, layer.style.offset
        return *rounded((left + cell.column * width, top + cell.row * height)), width, height


def figure_from(parsed: Any, plain: PlainObject, stamp: Stamp | None, offset: Point) -> Figure:
    """`parsed` is what pytmx made of `plain`."""
    position = parsed.x + offset[0], parsed.y + offset[1]
    width, height, left, top = parsed.width, parsed.height, 0.0, 0.0
    if stamp:
        width, height = width or stamp.tile.size[0], height or stamp.tile.size[1]
        left = (stamp.tile.offset[0] / stamp.tile.size[0] - stamp.tile.anchor[0]) * width
        top = (stamp.tile.offset[1] / stamp.tile.size[1] - stamp.tile.anchor[1]) * height
    is_polygon = plain.shape in ("polygon", "polyline")
    if is_polygon:
        points = tuple((x - parsed.x, y - parsed.y) for x, y in parsed.points)
    elif plain.shape == "ellipse":
        angles = (tau * side / _ELLIPSE_SIDES for side in range(_ELLIPSE_SIDES))
        points = tuple(((1 + cos(angle)) * width / 2, (1 + sin(angle)) * height / 2) for angle in angles)
    else:
        points = corners((left, top, width, height))
    outline = tuple(rounded(turned(point, parsed.rotation, position)) for point in points)
    centre = turned((left + width / 2, top + height / 2), parsed.rotation, position)
    return Figure(
        id=parsed.id,
        name=parsed.name,
        kind=parsed.type or (stamp.tile.kind if stamp else ""),
        shape=plain.shape,
        properties=(stamp.tile.properties if stamp else {}) | plain.properties,
        box=bounding_box(outline) if is_polygon else box_around(centre, (width, height)),
        turn=parsed.rotation,
        outline=outline,
        stamp=stamp,
        visible=parsed.visible,
        opacity=parsed.opacity,
    )
