"""The games as shipped: read once, and got ready in the background while the title screen waits."""

from contextlib import suppress
from functools import cache
from importlib import import_module
from queue import Empty, SimpleQueue
from threading import Thread
from types import ModuleType
from typing import Any

from game.core.contract import Edition
from game.games import GAMES, kit_for

_HEAD_START_SECONDS = 1.2
"""Left to the title screen's own pictures and music."""


def screens_of(game: str) -> ModuleType:
    return import_module(f"game.scenes.{game}.screens")


@cache
def built_in_edition(game: str) -> Edition[Any, Any]:
    """With the options of its first preset. Raises BadInput."""
    from game.storage.editions import built_in_rules, load_rules_and_board  # Late: the title needs no reader.

    kit = kit_for(game)
    reading, board = load_rules_and_board(kit, built_in_rules(kit))
    return Edition(reading.value, next(iter(reading.value.presets.values())).options, board)


class Loader:
    """Loads a game as soon as it is chosen, and otherwise once the title screen has settled."""

    def __init__(self, *, unasked: bool = True) -> None:
        self._requests: SimpleQueue[str] = SimpleQueue()
        self._loaded: set[str] = set()
        Thread(target=self._work, args=[unasked], daemon=True).start()

    def request(self, game: str) -> bool:
        """Returns whether it is loaded already."""
        self._requests.put(game)
        return self.has(game)

    def has(self, game: str) -> bool:
        return game in self._loaded

    def _work(self, unasked: bool) -> None:
        if unasked:
            try:
                self._load(self._requests.get(timeout=_HEAD_START_SECONDS))
            except Empty:
                for game in GAMES:
                    self._load(game)
        while True:
            self._load(self._requests.get())

    def _load(self, game: str) -> None:
        # Whatever goes wrong here goes wrong again, and is reported, when the game is opened.
        with suppress(Exception):
            import_module("game.scenes.setup.choosing")
            screens_of(game)
            built_in_edition(game)
        self._loaded.add(game)
