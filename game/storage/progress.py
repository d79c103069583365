"""How far the players have got through the games' cases."""

import logging
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.storage.json_file import load_json, update_json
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

    def add(progress: Progress) -> Progress:
        return replace(progress, solved_cases=list(dict.fromkeys((*progress.solved_cases, *cases))))

    update_json(_FILE, Progress, add)


def move_out_of(settings: Settings) -> None:
    """The settings once held the solved cases, and go on holding them until their own file is written."""
    if not settings.solved_cases:
        return
    try:
        record_solved(*settings.solved_cases)
        save_settings(replace(settings, solved_cases=[]), since=settings)
        settings.solved_cases = []
    except OSError as error:
        logging.getLogger(__name__).warning("cannot move the solved cases to %s: %s", _FILE, error)
