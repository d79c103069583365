"""Surfaces kept for reuse, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class SurfaceCache:
    def __init__(self, budget: int = 32_000_000) -> None:
        self.budget = budget
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0

    def __len__(self) -> int:
        return len(self._surfaces)

    def find(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self.find(key) or self.put(key, make())

    def put(self, key: Hashable, surface: Surface) -> Surface:
        if replaced := self._surfaces.get(key):
            self._bytes -= _weight(replaced)
        self._surfaces[key] = surface
        self._bytes += _weight(surface)
        while self._bytes > self.budget and len(self._surfaces) > 1:
            self._bytes -= _weight(self._surfaces.popitem(last=False)[1])
        return surface


def _weight(surface: Surface) -> int:
    return surface.width * surface.height * 4 + 500
