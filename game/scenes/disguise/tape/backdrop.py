"""All of a set that never moves, painted into one opaque picture."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import Any

from pygame import Surface

from game.scenes.disguise.tape import marks, pictures
from game.scenes.disguise.tape.lens import Lens
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.images import Images, Painting
from game.ui.picture_files import PictureFiles, Size
from game.ui.strokes import paint
from game.ui.targets import Attention
from game.ui.theme import INK

_PAPER = 120
_DADO = 130
_FRIEZE = 60


def draw_backdrop(canvas: Canvas, screen: Area, setting: str, room: str) -> None:
    lens, window = Lens.onto(screen._replace(x=0, y=0)), canvas.pixel_size(canvas.bounds)
    canvas.painting(_painting(canvas.images.files, window, lens, setting, room), screen)


@lru_cache(maxsize=8)
def _painting(images: PictureFiles, window: Size, lens: Lens, setting: str, room: str) -> Painting:
    steps = list(_furnish(images, lens, setting, room))
    recipe = repr([window, *((step.func.__name__, step.keywords) for step in steps)]).encode()
    files = tuple(step.keywords["picture"] for step in steps if "picture" in step.keywords)
    return Painting(recipe, files, partial(_paint, window, steps))


def _paint(window: Size, steps: Sequence[partial[Any]], images: Images, size: Size) -> Surface:
    canvas, surface = Canvas(window, images, Attention()), Surface(size)
    for step in steps:
        step(canvas)
    paint(surface, canvas.strokes, surface.get_rect())
    return surface


def _furnish(images: PictureFiles, lens: Lens, setting: str, room: str) -> Iterator[partial[Any]]:
    """Each call on a canvas, as a value, so that the same calls can be known again."""
    zoom, trimming, furnishing = (
        lens.zoom,
        partial(pictures.trimming, images, setting),
        partial(pictures.furnishing, images, room),
    )
    paper, (wall, floor) = _PAPER * zoom, lens.screen.cut_top(lens.point((0, marks.SKIRTING))[1])
    yield partial(Canvas.tile, picture=pictures.wallpaper(images, setting, room), area=wall, w=paper, h=paper)
    yield partial(Canvas.tile, picture=furnishing("floor"), area=floor, w=2 * paper, h=paper)
    for depth in 10, 26, 48:
        yield partial(Canvas.fill, area=floor.cut_top(depth * zoom)[0], colour=INK, opacity=0.08)
    dado, frieze = wall.cut_bottom(_DADO * zoom)[0], wall.cut_top(_FRIEZE * zoom)[0]
    yield partial(Canvas.tile, picture=trimming("dado"), area=dado, w=paper, h=dado.h)
    for lamp in map(lens.area, marks.LAMPS):
        yield partial(Canvas.fill, area=Area(lamp.centre[0] - 1.5 * zoom, 0, 3 * zoom, lamp.y + 1), colour=INK)
        yield partial(Canvas.picture, picture=trimming("lamp"), area=lamp)
    yield partial(Canvas.tile, picture=trimming("frieze"), area=frieze, w=paper, h=frieze.h)
    fixtures = [(trimming("doorway"), doorway) for doorway in marks.DOORWAYS.values()]
    fixtures += (
        (trimming("window"), marks.WINDOW),
        (furnishing("rug"), marks.RUG),
        (furnishing("furniture"), marks.FURNITURE),
    )
    for picture, place in fixtures:
        yield partial(Canvas.picture, picture=picture, area=lens.area(place))
