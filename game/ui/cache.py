"""Surfaces kept for reuse, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from itertools import takewhile

from pygame import Surface

_SMALL_BYTES, _SMALL_KEPT = 160_000, 150
_FRAME_BEGAN = object()
"""A key that parts what this frame has used from what is older."""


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
        self._drop(key)
        self._surfaces[key] = surface
        self._bytes += _weight(surface)
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self._bytes = 0

    def trim(self, share: float = 1) -> None:
        """Drops the least recently used, down to a share of the budget. Small ones stay, since they free little."""
        if self._bytes <= self.budget * share:
            return
        idle = list(takewhile(lambda key: key is not _FRAME_BEGAN, self._surfaces))
        small = [key for key in idle if _weight(self._surfaces[key]) < _SMALL_BYTES]
        spared = set(small[-_SMALL_KEPT:])
        for key in idle:
            if self._bytes <= self.budget * share:
                break
            if key not in spared:
                self._drop(key)

    @contextmanager
    def one_frame(self) -> Iterator[None]:
        """Trims afterwards, but spares what the frame used, or a rich screen would be drawn afresh for ever."""
        self.put(_FRAME_BEGAN, Surface((0, 0)))
        yield
        self.trim()
        self._drop(_FRAME_BEGAN)

    def _drop(self, key: Hashable) -> None:
        if surface := self._surfaces.pop(key, None):
            self._bytes -= _weight(surface)


def _weight(surface: Surface) -> int:
    return surface.width * surface.height * 4 + 500
