"""The games as shipped: read once, and got ready in the background while the title screen waits."""

from contextlib import suppress
from functools import cache
from importlib import import_module
from itertools import takewhile
from threading import Lock, Thread, Timer
from typing import TYPE_CHECKING, Any

from game.core.contract import Edition
from game.games import GAMES, kit_for
from game.storage.autosave import newest_save

if TYPE_CHECKING:
    from game.scenes.table.screens import Screens

_HEAD_START_SECONDS = 1.2
"""Left to the title screen's own pictures and music."""


def screens_of(game: str) -> "Screens":
    from game.scenes.table import screens  # Late: the title needs no table.

    return screens.screens_of(game)


@cache
def built_in_edition(game: str) -> Edition[Any, Any]:
    """With the options of its first preset. Raises BadInput."""
    from game.storage.editions import built_in_rules, load_rules_and_board  # Late: the title needs no reader.

    kit = kit_for(game)
    reading, board = load_rules_and_board(kit, built_in_rules(kit))
    return Edition(reading.value, next(iter(reading.value.presets.values())).options, board)


def rules_for_setup(game: str) -> Any:
    """What only a match needs is left to be read while the players sit down. Raises BadInput."""
    return _outline(game) if kit_for(game).keys_for_play else built_in_edition(game).rules


@cache
def _outline(game: str) -> Any:
    from game.storage.editions import load_rules  # Late: the title needs no reader.

    return load_rules(kit_for(game), without=kit_for(game).keys_for_play)


class Loader:
    """Loads a game as soon as it is chosen, and otherwise once the title screen has settled."""

    def __init__(self, *, unasked: bool = True) -> None:
        self._loaded: set[str] = set()
        self._one_at_a_time = Lock()
        self._unasked = Timer(_HEAD_START_SECONDS, self._load_the_rest)
        self._unasked.daemon = True
        if unasked:
            self._unasked.start()

    def request(self, game: str) -> bool:
        """Returns whether it is loaded already."""
        self.stand_back()
        if not (loaded := self.has(game)):
            Thread(target=self._load, args=[game], daemon=True).start()
        return loaded

    def stand_back(self) -> None:
        """Loads no more games unasked, since the player is waiting for something."""
        self._unasked.cancel()

    def has(self, game: str) -> bool:
        return game in self._loaded

    def _load_the_rest(self) -> None:
        if (save := newest_save()) and save.game in GAMES:
            screens_of(save.game)  # Continue is the likeliest click, and needs no more than this.
        for game in takewhile(lambda _: not self._unasked.finished.is_set(), GAMES):
            self._load(game)

    def _load(self, game: str) -> None:
        # Whatever goes wrong here goes wrong again, and is reported, when the game is opened.
        with self._one_at_a_time, suppress(Exception):
            import_module("game.scenes.setup.choosing")
            screens_of(game)
            rules_for_setup(game)
        self._loaded.add(game)
