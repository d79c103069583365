"""A canvas that lays a screen out and paints nothing."""

from collections.abc import Callable, Hashable
from functools import cache

import pygame
from pygame import Surface

from game.storage.paths import ASSETS
from game.ui.area import Area, Point
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.images import Images
from game.ui.picture_files import Part, Size
from game.ui.pose import UPRIGHT, Pose
from game.ui.strokes import Stroke
from game.ui.theme import Style


@cache
def _speck() -> Surface:
    return Surface((1, 1), pygame.SRCALPHA)


class BlankImages(Images):
    """Knows each picture's shape, and draws none."""

    def __init__(self) -> None:
        super().__init__(ASSETS, SurfaceCache())

    def get(self, picture: str, size: Size, part: Part | None = None, pose: Pose = UPRIGHT) -> Surface:
        return _speck()

    def made(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        return _speck()

    def posed(self, upright: Surface, pose: Pose) -> Surface:
        return upright


class Sketch(Canvas):
    def fill(self, area: Area, colour: str, radius: float = 0, opacity: float = 1) -> None:
        pass

    def tile(self, picture: str, area: Area, w: float, h: float) -> None:
        pass

    def surface(self, surface: Surface, centre: Point) -> None:
        pass

    def soon(self, draw: Callable[[Canvas], object]) -> None:
        pass

    def _blit(self, surface: Surface, x: int, y: int) -> None:
        pass

    def _line(self, line: str, style: Style, size: int) -> Surface:
        return _speck()

    def _joined(self, key: Hashable, size: Size, strokes: list[Stroke], mask: str, missing_before: int) -> Surface:
        return _speck()
