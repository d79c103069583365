"""A drawing's picture, placed as Tiled places it."""

import re
from collections.abc import Iterable, Iterator
from itertools import product
from math import ceil, floor

from game.core.carpet import CARPET
from game.core.scenery import Box, Point, Scenery, Sprite
from game.storage.tmx.drawing import Backdrop, Cell, Drawing, Figure, Layer, Stamp
from game.storage.tmx.geometry import bounding_box, box_around, corners
from game.storage.tmx.layers import Style, hex_colour
from game.storage.tmx.limits import Allowance

_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{2})?([0-9a-fA-F]{6})")
"""Tiled writes the opacity first."""
_WIDTH = re.compile(r"[1-9][0-9]{0,3}(\.[0-9]+)?")
_USUAL_CARPET_WIDTH = 74


def paint(drawing: Drawing, in_play: Iterable[Box], allowance: Allowance) -> Scenery:
    """The bounds grow to hold all that is `in_play`, so that nobody walks off the screen."""
    layers = [layer for layer in drawing.layers if layer.style.visible]
    painted = [_tile_sprites(drawing, layer) for layer in layers]
    boxes = [*_canvas(drawing, layers, painted), *in_play] or [(0, 0, *drawing.cell_size)]
    bounds = bounding_box(corner for box in boxes for corner in corners(box)[::2])
    sprites: list[Sprite] = []
    for layer, tiles in zip(layers, painted, strict=True):
        sprites += _backdrop_sprites(layer.backdrop, layer.style, bounds, allowance) if layer.backdrop else tiles
    return Scenery(bounds, tuple(sprites), drawing.background)


def _canvas(drawing: Drawing, layers: list[Layer], painted: list[list[Sprite]]) -> list[Box]:
    if drawing.size:
        offsets = [layer.style.offset for layer, tiles in zip(layers, painted, strict=True) if tiles or layer.backdrop]
        return [(*offset, *drawing.size) for offset in [(0, 0), *offsets]]
    cells = [drawing.cell_box(layer, cell) for layer in layers for cell in layer.cells]
    backdrops = [(*layer.style.offset, *layer.backdrop.size) for layer in layers if layer.backdrop]
    return cells + backdrops or [sprite.box for sprites in painted for sprite in sprites]


def _tile_sprites(drawing: Drawing, layer: Layer) -> list[Sprite]:
    opacity, tint = layer.style.opacity, _tint(layer.style)
    sprites = [_sprite(cell.stamp, *_cell_place(drawing, layer, cell), 0, opacity, tint) for cell in layer.cells]
    for figure in layer.figures:
        if figure.kind == "carpet" and figure.visible:
            sprites.append(_carpet(figure, opacity))
        # The game draws furniture itself, since it lifts it.
        elif figure.stamp and figure.visible and figure.kind != "furniture":
            size = figure.box[2:]
            sprites.append(_sprite(figure.stamp, figure.centre, size, figure.turn, opacity * figure.opacity, tint))
    return sprites


def _carpet(figure: Figure, opacity: float) -> Sprite:
    colour = _COLOUR.fullmatch(figure.value("colour"))
    width = figure.value("width")
    side = float(width) if _WIDTH.fullmatch(width) else _USUAL_CARPET_WIDTH
    return Sprite(
        CARPET, (0, 0, side, side), opacity=round(opacity * figure.opacity, 4), tint=f"#{colour[1]}" if colour else ""
    )


def _cell_place(drawing: Drawing, layer: Layer, cell: Cell) -> tuple[Point, Point]:
    """The middle and size of a tile, which stands on the bottom left corner of its cell."""
    tile = cell.stamp.tile
    left, top, _, cell_height = drawing.cell_box(layer, cell)
    width, height = size = drawing.cell_size if tile.fills_cell else tile.size
    left += tile.offset[0] * width / tile.size[0]
    bottom = top + cell_height + tile.offset[1] * height / tile.size[1]
    if cell.stamp.diagonal:
        width, height = height, width
    return (left + width / 2, bottom - height / 2), size


def _sprite(stamp: Stamp, centre: Point, size: Point, turn: float, opacity: float, tint: str) -> Sprite:
    tile, mirror_x, mirror_y = stamp.tile, stamp.across, stamp.down
    if stamp.diagonal:
        turn, mirror_x, mirror_y = turn + 90, stamp.down, not stamp.across
    if tile.keeps_aspect:
        scale = min(size[0] / tile.size[0], size[1] / tile.size[1])
        size = tile.size[0] * scale, tile.size[1] * scale
    box = box_around(centre, size)
    return Sprite(
        tile.picture, box, tile.part, mirror_x, mirror_y, turn % 360, round(opacity, 4), tint, tile.see_through
    )


def _backdrop_sprites(backdrop: Backdrop, style: Style, bounds: Box, allowance: Allowance) -> Iterator[Sprite]:
    def copies(axis: int) -> range:
        near, step = bounds[axis] - style.offset[axis], backdrop.size[axis]
        return range(floor(near / step), ceil((near + bounds[axis + 2]) / step)) if backdrop.repeats[axis] else range(1)

    (left, top), (width, height) = style.offset, backdrop.size
    allowance.use("painted tiles", len(copies(0)) * len(copies(1)))
    for row, column in product(copies(1), copies(0)):
        box = left + column * width, top + row * height, width, height
        yield Sprite(
            backdrop.picture, box, opacity=round(style.opacity, 4), tint=_tint(style), see_through=backdrop.see_through
        )


def _tint(style: Style) -> str:
    return "" if style.tint == (1, 1, 1) else hex_colour(style.tint)
