"""What a game offers someone who is alone. It gives this as `ALONE` in its `alone.py`.

That module is apart from `screens.py`, so that the hub opens without waiting for four games' tables.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, cast

from game.core.seats import Level
from game.scenes.front.host import Host
from game.storage.people import Ledger
from game.ui.area import Area
from game.ui.canvas import Canvas


@dataclass(frozen=True)
class Pastime:
    """A card of its own on the hub. `status` and `open` are given the person's name."""

    id: str
    title: str
    about: str
    """Both are marked with `phrase`, and translated as they are drawn."""
    picture: Callable[[Canvas, Area], object]
    """Fills the area, which is about twice as wide as it is tall."""
    status: Callable[[Host, str], str]
    """A few words, such as a streak. It is asked each time that the hub is drawn."""
    open: Callable[[Host, str], object]
    """Pushes its scene, so that closing that comes back to the hub."""


@dataclass(frozen=True)
class Alone:
    presets: Sequence[str]
    """For a game against computers: the first of these that the rules have."""
    rivals: Sequence[tuple[Level, ...]]
    """The computers at the table, from the gentlest table to the hardest."""
    options: Callable[[Host, Any], Mapping[str, bool | int | str]] = lambda host, rules: {}
    """Changes to the preset."""
    pastimes: Sequence[Pastime] = ()
    ledgers: Sequence[Ledger[Any]] = ()
    """Those that its pastimes keep. The hub reads them afresh as it opens, and offers the names in them."""


def alone_in(game: str) -> Alone:
    return cast(Alone, import_module(f"game.scenes.{game}.alone").ALONE)
