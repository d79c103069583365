"""How far the players have got through the games' cases."""

import logging
from typing import Literal

from msgspec import Struct

from game.storage.json_file import load_json, save_json
from game.storage.settings import Settings, save_settings

_FILE = "progress.json"


class Progress(Struct):
    format: Literal[1] = 1
    solved_cases: list[str] = []
    """Those that a person has solved, in a game that was played to its end."""


def load_progress() -> Progress:
    return load_json(_FILE, Progress)


def record_solved(*cases: str) -> None:
    """Adds to what the file holds now. Raises OSError."""
    progress = load_progress()
    progress.solved_cases = list(dict.fromkeys((*progress.solved_cases, *cases)))
    save_json(_FILE, progress)


def move_out_of(settings: Settings) -> None:
    """The settings once held the solved cases, and go on holding them until their own file is written."""
    if not settings.solved_cases:
        return
    try:
        record_solved(*settings.solved_cases)
        settings.solved_cases = []
        save_settings(settings)
    except OSError as error:
        logging.getLogger(__name__).warning("cannot move the solved cases to %s: %s", _FILE, error)
