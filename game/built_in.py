"""The games as shipped: read once, and got ready in the background while the title screen waits."""

import time
from functools import cache
from importlib import import_module
from threading import Thread
from types import ModuleType
from typing import Any

from game.core.contract import Edition
from game.core.faults import BadInput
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


def warm_up() -> Thread:
    thread = Thread(target=_rehearse, daemon=True)
    thread.start()
    return thread


def _rehearse() -> None:
    """Deals each game once, which loads all that a real deal will need."""
    time.sleep(_HEAD_START_SECONDS)
    from game.match.match import Match
    from game.match.simulation import computer_lineup

    for game in GAMES:
        screens_of(game)
        try:
            kit, edition = kit_for(game), built_in_edition(game)
            Match.begin(kit, edition, computer_lineup(kit, edition, ["sleuth"] * edition.rules.players.fewest), 0)
        except BadInput:
            continue  # It is reported when that game is chosen.
