"""Which rules file and map a game is to be played with, as the settings remember it."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.storage.moved import found_again, is_full_path
from game.storage.paths import MAPS, RULES, user_folder
from game.storage.settings import Settings, Setup

_IN_USER_FOLDER = "./"


class Choice(NamedTuple):
    rules: Path | None = None
    """None for the built-in ones."""
    map: Path | None = None
    """None for the one that the rules name."""


def chosen_files(settings: Settings, game: str) -> Choice:
    return _choice(*_names(settings, game))


def choose_files(settings: Settings, game: str, choice: Choice) -> None:
    rules_file = "" if choice.rules is None or choice.rules.parent == RULES else _name(choice.rules)
    # A built-in map goes by its name alone, since the program may be somewhere else next time.
    map_file = "" if choice.map is None else choice.map.name if choice.map.parent == MAPS else _name(choice.map)
    settings.setups[game] = replace(settings.setups.get(game, Setup((), "")), rules_file=rules_file, map_file=map_file)
    settings.set_aside.pop(game, None)


def set_files_aside(settings: Settings, game: str, stand_in: Choice) -> None:
    """Chooses the stand-in, but remembers the present choice until another is made."""
    names = _names(settings, game)
    choose_files(settings, game, stand_in)
    settings.set_aside[game] = names


def files_set_aside(settings: Settings, game: str) -> Choice | None:
    return _choice(*settings.set_aside[game]) if game in settings.set_aside else None


def remember_setup(settings: Settings, game: str, setup: Setup) -> None:
    """Keeps the players and options, and leaves the choice of files as it is."""
    rules_file, map_file = _names(settings, game)
    settings.setups[game] = replace(setup, rules_file=rules_file, map_file=map_file)


def _names(settings: Settings, game: str) -> tuple[str, str]:
    setup = settings.setups.get(game)
    return (setup.rules_file, setup.map_file) if setup else ("", "")


def _choice(rules_file: str, map_file: str) -> Choice:
    return Choice(_path(rules_file, RULES), _path(map_file, MAPS))


def _name(path: Path) -> str:
    """A file in the user's folder is named from there, so that the two can move together."""
    home = user_folder().absolute()
    return _IN_USER_FOLDER + path.relative_to(home).as_posix() if path.is_relative_to(home) else str(path)


def _path(name: str, built_in: Path) -> Path | None:
    if name.startswith(_IN_USER_FOLDER):
        return user_folder().absolute() / name
    if is_full_path(name):
        return Path(found_again(name))
    return built_in / name if name else None
