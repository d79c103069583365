"""Carries typed names from one game's set-up to the next."""

from collections.abc import Sequence
from typing import NamedTuple

from game.scenes.front.host import Host
from game.storage.choice import remember_setup
from game.storage.settings import Company, Setup


class Chair(NamedTuple):
    name: str
    """Empty for someone who goes by their portrait."""
    was: int | None
    """Which of the game's remembered people had it. None for one that is drawn up."""


def chairs_for(remembered: Sequence[str], company: Sequence[str], most: int) -> list[Chair]:
    """Those who played this game last time keep their chairs. Newcomers take any that nobody has a claim to."""
    here, known = ({name.casefold() for name in names} for names in (company, remembered))
    newcomers = [name for name in company if name.casefold() not in known]
    chairs = []
    for index, name in enumerate(remembered):
        if name.casefold() in here:
            chairs.append(Chair(name, index))
        elif newcomers:
            chairs.append(Chair(newcomers.pop(0), index))
        elif not name or len(company) < 2:  # That one person played by themselves does not send the others home.
            chairs.append(Chair(name, index))
    chairs += (Chair(name, None) for name in newcomers)
    return chairs[:most]


class Doorman:
    """Shows the company to their chairs at one set-up, and remembers who is there when it is left."""

    def __init__(self, host: Host, game: str) -> None:
        self._host, self._game = host, game
        self._standing: list[str] = []
        """Those for whom this table has no room. They are still there for a bigger one."""
        self._seated = 0

    def chairs(self, remembered: Sequence[str], most: int) -> list[Chair]:
        company = self._host.settings.company
        chairs = chairs_for(remembered, () if company.game == self._game else company.names, most)
        seated = {chair.name.casefold() for chair in chairs}
        self._standing = [name for name in company.names if name.casefold() not in seated and len(chairs) == most]
        self._seated = len(chairs)
        return chairs

    def remember(self, setup: Setup, typed: Sequence[str]) -> None:
        """`typed` has a name for each person, which is empty if they gave none."""
        seated = {name.casefold() for name in typed}
        standing = [name for name in self._standing if name.casefold() not in seated and len(typed) >= self._seated]
        self._host.settings.company = Company(self._game, (*filter(None, typed), *standing))
        remember_setup(self._host.settings, self._game, setup)
        self._host.settings_changed()
