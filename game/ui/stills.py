"""Parts of a screen as they were drawn, kept so that a later frame can repeat them."""

from collections.abc import Hashable
from typing import NamedTuple

from game.ui.area import Area
from game.ui.strokes import Stroke
from game.ui.targets import Target

_GENERATION = 150
"""More than one screen uses."""


class Writing(NamedTuple):
    """Text as it was drawn."""

    text: str
    area: Area
    cut_off: bool


class Still(NamedTuple):
    """What a part of a screen added to the canvas."""

    strokes: list[Stroke]
    targets: list[Target]
    writings: list[Writing]


class Recent:
    """The stills that were last used. They keep their pictures alive, so there are few."""

    def __init__(self) -> None:
        self._young: dict[Hashable, Still] = {}
        self._old: dict[Hashable, Still] = {}

    def get(self, key: Hashable) -> Still | None:
        return self._young.get(key) or self._old.get(key)

    def put(self, key: Hashable, still: Still) -> None:
        if len(self._young) >= _GENERATION:
            self._young, self._old = {}, self._young
        self._young[key] = still
