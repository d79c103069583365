"""Hands out pictures at the size shown. One that is not in the cache is ordered, and the frame must wait for it."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from weakref import ref

import pygame
from pygame import Surface

from game.background import in_background
from game.ui.cache import SurfaceCache
from game.ui.easel import Easel
from game.ui.gallery import Gallery
from game.ui.picture_files import Part, PictureFiles, Size
from game.ui.pose import UPRIGHT, Pose, in_pose, without_margins

NOTHING = Surface((1, 1), pygame.SRCALPHA)
"""Takes the place of a picture that is on order, in a frame that is never shown."""


class Painting(NamedTuple):
    """A large opaque picture that is made of many others, and so is worth keeping on disk."""

    recipe: bytes
    """All that decides its pixels, but for its size and what is in the files."""
    pictures: tuple[str, ...]
    paint: Callable[["Images", Size], Surface]


class Images:
    def __init__(self, root: Path, cache: SurfaceCache) -> None:
        self.root, self.cache, self.files = root, cache, PictureFiles(root)
        self.exists, self.aspect = self.files.exists, self.files.aspect
        self.poses = cache
        """May be given a cache of its own, so that an animation's many frames do not push out the pictures."""
        self.easel: Easel | None = None
        """Without one, every picture is drawn on the spot."""
        self.gallery: Gallery | None = None
        self.missing: list[Future[Any]] = []
        """What the frame that is being drawn has to wait for."""
        self.only_orders = False
        """Then nothing is joined or posed, so that what is kept never hangs on how soon an order was filled."""
        self._urgent = True
        self._orders: dict[Hashable, tuple[Future[Surface], bool]] = {}

    def get(self, picture: str, size: Size, part: Part | None = None, pose: Pose = UPRIGHT) -> Surface:
        key = picture, size, part
        upright = self.cache.find(key) or self._order(key, lambda: without_margins(self.files.draw(*key)))
        return upright if pose is UPRIGHT else self.posed(upright, pose)

    def tile(self, picture: str, size: Size, part: Part | None, see_through: str) -> Surface:
        """As Tiled draws it, which never turns a photograph upright."""
        draw = partial(self.files.draw, picture, size, part, upright=False, see_through=see_through)
        return self.made((picture, size, part, see_through), lambda: without_margins(draw()))

    def made(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        """A picture that is made in code."""
        return self.cache.find(key) or self._order(key, draw)

    def painted(self, painting: Painting, size: Size) -> Surface:
        return self.made((painting.recipe, painting.pictures, size), partial(self._fetch_or_paint, painting, size))

    def posed(self, upright: Surface, pose: Pose) -> Surface:
        if pose == UPRIGHT or upright is NOTHING or self.only_orders:
            return upright
        # A weak key, or a pose would keep alive a picture that has been dropped.
        key = ref(upright), pose
        return self.poses.find(key) or self.poses.put(key, in_pose(upright, pose))

    def ahead_of_need(self) -> "Images":
        """The same pictures, for a canvas that nobody sees. No frame waits for what it orders."""
        ahead = copy(self)
        ahead.missing, ahead._urgent = [], False
        return ahead

    def begin_frame(self) -> None:
        """Takes in the orders that are finished. Raises whatever went wrong with one."""
        self.missing = []
        for key in [key for key, (order, _) in self._orders.items() if order.done()]:
            self.cache.put(key, self._orders.pop(key)[0].result())

    @property
    def on_order(self) -> list[Future[Surface]]:
        return [order for order, _ in self._orders.values()]

    def forget(self) -> None:
        """Everything that is kept, or on order."""
        while self._orders:
            self._orders.popitem()[1][0].cancel()
        self.cache.clear()
        self.poses.clear()

    def _order(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        if self.easel is None:
            return self.cache.put(key, draw())
        order, urgent = self._orders.get(key, (None, False))
        if order is None or (self._urgent and not urgent and order.cancel()):
            order = self.easel.order(draw, urgent=self._urgent)
            self._orders[key] = order, self._urgent
        self.missing.append(order)
        return NOTHING

    def _fetch_or_paint(self, painting: Painting, size: Size) -> Surface:
        # A cache of its own, since its parts are wanted only once.
        parts = Images(self.root, SurfaceCache())
        if self.gallery is None:
            return painting.paint(parts, size)
        place = self.gallery.place_for((painting.recipe, *map(self.files.contents, painting.pictures)), size)
        if (picture := self.gallery.fetch(place, size)) is None:
            picture = painting.paint(parts, size)
            in_background(partial(self.gallery.hang, place, pygame.image.tobytes(picture, "RGB")))
        return picture
