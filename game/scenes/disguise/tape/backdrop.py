"""All of a set that never moves, painted into one opaque picture a piece at a time."""

from collections.abc import Iterator

from pygame import Surface

from game.scenes.disguise.tape import marks, pictures
from game.scenes.disguise.tape.lens import Lens
from game.ui.area import Area
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.images import Images
from game.ui.strokes import paint
from game.ui.targets import Attention
from game.ui.theme import INK

_PAPER = 120
_DADO = 130
_FRIEZE = 60


class Backdrop:
    def __init__(self, like: Canvas, lens: Lens, setting: str, room: str) -> None:
        self._surface = Surface(like.pixel_size(lens.screen))
        # The pieces are wanted once, so they stay out of the cache that the puppets depend on.
        images = Images(like.images.root, SurfaceCache(budget=0))
        self._canvas = Canvas(like.pixel_size(like.bounds), images, Attention())
        self._pieces = _pieces(self._canvas, Lens.onto(lens.screen._replace(x=0, y=0)), setting, room)

    def paint_a_piece(self) -> bool:
        """Returns whether there was one left to paint."""
        next(self._pieces, None)
        strokes, self._canvas.strokes = self._canvas.strokes, []
        paint(self._surface, strokes, self._surface.get_rect())
        return bool(strokes)

    def finished(self) -> Surface:
        while self.paint_a_piece():
            pass
        return self._surface


def _pieces(canvas: Canvas, lens: Lens, setting: str, room: str) -> Iterator[None]:
    images, zoom = canvas.images, lens.zoom
    wall, floor = lens.screen.cut_top(lens.point((0, marks.SKIRTING))[1])
    canvas.tile(pictures.wallpaper(images, setting, room), wall, _PAPER * zoom, _PAPER * zoom)
    yield
    canvas.tile(pictures.furnishing(images, room, "floor"), floor, 2 * _PAPER * zoom, _PAPER * zoom)
    for depth in 10, 26, 48:
        canvas.fill(floor.cut_top(depth * zoom)[0], INK, opacity=0.08)
    yield
    canvas.tile(
        pictures.trimming(images, setting, "dado"), wall.cut_bottom(_DADO * zoom)[0], _PAPER * zoom, _DADO * zoom
    )
    for lamp in map(lens.area, marks.LAMPS):
        canvas.fill(Area(lamp.centre[0] - 1.5 * zoom, 0, 3 * zoom, lamp.y + 1), INK)
        canvas.picture(pictures.trimming(images, setting, "lamp"), lamp)
    frieze = wall.cut_top(_FRIEZE * zoom)[0]
    canvas.tile(pictures.trimming(images, setting, "frieze"), frieze, _PAPER * zoom, frieze.h)
    yield
    for doorway in marks.DOORWAYS.values():
        canvas.picture(pictures.trimming(images, setting, "doorway"), lens.area(doorway))
    yield
    canvas.picture(pictures.trimming(images, setting, "window"), lens.area(marks.WINDOW))
    yield
    canvas.picture(pictures.furnishing(images, room, "rug"), lens.area(marks.RUG))
    yield
    canvas.picture(pictures.furnishing(images, room, "furniture"), lens.area(marks.FURNITURE))
