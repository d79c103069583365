"""Surfaces kept for reuse, within a budget of memory."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from pygame import Surface

_SMALL_BYTES = 160_000
_LAST_FRAME = object()
"""A key that parts what has been used since the last frame from what is older."""
_MARK = Surface((0, 0))


class SurfaceCache:
    def __init__(self, budget: int = 32_000_000, *, small_kept: int = 0, lender: "SurfaceCache | None" = None) -> None:
        """What a `lender` holds is found too, but is not kept any longer for it."""
        self.budget, self._small_kept = budget, small_kept
        self._lent: dict[Hashable, Surface] = {} if lender is None else lender._surfaces
        self._surfaces: dict[Hashable, Surface] = {}
        """The least recently used first. An OrderedDict would hash every key again to list them."""
        self._bytes = 0
        self._grown = False
        self._expected: dict[Hashable, int] = {}

    def __len__(self) -> int:
        return len(self._surfaces) - (_LAST_FRAME in self._surfaces)

    def find(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.pop(key, None)
        if surface is None:
            return self._lent.get(key)
        self._surfaces[key] = surface
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self.find(key) or self.put(key, make())

    def put(self, key: Hashable, surface: Surface) -> Surface:
        self._drop(key)
        self._expected.pop(key, None)
        self._surfaces[key] = surface
        self._bytes += _weight(surface)
        self._grown = True
        return surface

    def expect(self, key: Hashable, size: tuple[int, int]) -> None:
        """Makes room for a picture while it is being drawn, which is when memory is shortest."""
        self._expected[key], self._grown = size[0] * size[1] * 4, True

    def clear(self) -> None:
        self._surfaces.clear()
        self._bytes = 0

    def trim(self, share: float = 1) -> None:
        """Drops the least recently used, down to a share of the budget. Some small ones stay, as they free little."""
        self._surfaces.pop(_LAST_FRAME, None)
        self._trim(self.budget * share)

    def _trim(self, most: float) -> None:
        excess, doomed = self._bytes + sum(self._expected.values()) - most, []
        small: deque[tuple[Hashable, int]] = deque()
        for key, surface in self._surfaces.items():
            if excess <= 0 or key is _LAST_FRAME:
                break
            if (weight := _weight(surface)) < _SMALL_BYTES:
                small.append((key, weight))
                if len(small) <= self._small_kept:
                    continue
                key, weight = small.popleft()
            doomed.append(key)
            excess -= weight
        for key in doomed:
            self._drop(key)

    @contextmanager
    def one_frame(self) -> Iterator[None]:
        """Trims afterwards, but spares all that was used since the last frame.

        Otherwise a rich screen would be drawn afresh for ever, and so would a picture that is got ready between frames.
        """
        self._surfaces.setdefault(_LAST_FRAME, _MARK)
        yield
        if self._grown:
            self._trim(self.budget)
        self._grown = False
        self._surfaces.pop(_LAST_FRAME, None)
        self._surfaces[_LAST_FRAME] = _MARK

    def _drop(self, key: Hashable) -> None:
        if surface := self._surfaces.pop(key, None):
            self._bytes -= _weight(surface)


def _weight(surface: Surface) -> int:
    return surface.width * surface.height * 4 + 500
