"""Which rules file and map a game is to be played with, as the settings remember it."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.storage.paths import MAPS, RULES
from game.storage.settings import Settings, Setup


class Choice(NamedTuple):
    rules: Path | None = None
    """None for the built-in ones."""
    map: Path | None = None
    """None for the one that the rules name."""


def chosen_files(settings: Settings, game: str) -> Choice:
    setup = settings.setups.get(game)
    if setup is None:
        return Choice()
    return Choice(
        RULES / setup.rules_file if setup.rules_file else None, MAPS / setup.map_file if setup.map_file else None
    )


def choose_files(settings: Settings, game: str, choice: Choice) -> None:
    rules_file = "" if choice.rules is None or choice.rules.parent == RULES else str(choice.rules)
    # A built-in map goes by its name alone, since the program may be somewhere else next time.
    map_file = "" if choice.map is None else choice.map.name if choice.map.parent == MAPS else str(choice.map)
    settings.setups[game] = replace(settings.setups.get(game, Setup((), "")), rules_file=rules_file, map_file=map_file)


def remember_setup(settings: Settings, game: str, setup: Setup) -> None:
    """Keeps the players and options, and leaves the choice of files as it is."""
    choice = chosen_files(settings, game)
    settings.setups[game] = setup
    choose_files(settings, game, choice)
