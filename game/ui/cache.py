"""Surfaces kept for reuse, within a budget of memory."""

from collections.abc import Hashable, KeysView

from pygame import Surface

_LAST_TRIM = object()
"""A key that parts what has been used since the last trim from what is older."""
_MARK = Surface((0, 0))


class SurfaceCache:
    def __init__(self, budget: int = 32_000_000, *, lender: "SurfaceCache | None" = None) -> None:
        """What a `lender` holds is found too, but is not kept any longer for it."""
        self.budget = budget
        self._lent: dict[Hashable, Surface] = {} if lender is None else lender._surfaces
        self._surfaces: dict[Hashable, Surface] = {_LAST_TRIM: _MARK}
        """The least recently used first. An OrderedDict would hash every key again to list them."""
        self.bytes = 0

    def keys(self) -> KeysView[Hashable]:
        return self._surfaces.keys()

    def find(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.pop(key, None)
        if surface is None:
            return self._lent.get(key)
        self._surfaces[key] = surface
        return surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        self._drop(key)
        self._surfaces[key] = surface
        self.bytes += _weight(surface)
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self._surfaces[_LAST_TRIM], self.bytes = _MARK, 0

    def trim(self) -> None:
        """Drops the least recently used, but none that was used since the last trim: a rich screen needs them all."""
        while self.bytes > self.budget and (oldest := next(iter(self._surfaces))) is not _LAST_TRIM:
            self._drop(oldest)
        self._surfaces[_LAST_TRIM] = self._surfaces.pop(_LAST_TRIM)

    def _drop(self, key: Hashable) -> None:
        if surface := self._surfaces.pop(key, None):
            self.bytes -= _weight(surface)


def _weight(surface: Surface) -> int:
    return surface.width * surface.height * 4 + 500
