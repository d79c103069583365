"""Who plays each character just now, and how set-up follows a change."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.core.schema import Character, characters_of
from game.scenes.dialogs.fault_list import FaultList, disk_advice
from game.scenes.front.host import Host
from game.storage import family
from game.words import tr


class Cast:
    def __init__(self, host: Host, game: str) -> None:
        self.host, self.game = host, game
        rules = host.rules(game)
        self.usual = characters_of(rules)
        self.now = characters_of(family.with_family(rules))

    def is_family(self, place: int) -> bool:
        return self.now[place] != self.usual[place]

    def place_for(self, portrait: str = "", name: str = "") -> int:
        """That of the character that a player has, or that has their name, or else the first that is free."""
        places = range(len(self.now))
        theirs = (at for at in places if self.now[at].id == portrait or self.now[at].name.casefold() == name.casefold())
        return next(theirs, next((at for at in places if not self.is_family(at)), 0))

    def others(self, place: int) -> Sequence[Character]:
        return [each for at, each in enumerate(self.now) if at != place]

    def put_in(self, place: int, name: str, dressed_in: Callable[[bytes], bytes], then: Callable[[], object]) -> None:
        write = partial(family.put_in, self.usual[place], name, dressed_in)
        self.host.wait_for(write, partial(self._follow, place, name, then))

    def take_out(self, place: int, then: Callable[[], object]) -> None:
        self._follow(place, self.usual[place].name, then, partial(family.take_out, self.usual[place].id))

    def name_player(self, seat: int, name: str) -> None:
        setups = self.host.settings.setups
        seats = [replace(each, name=name) if at == seat else each for at, each in enumerate(setups[self.game].seats)]
        setups[self.game] = replace(setups[self.game], seats=tuple(seats))
        self.host.settings_changed()

    def _follow(self, place: int, name: str, then: Callable[[], object], change: Callable[[], object]) -> None:
        try:
            change()
        except OSError as error:
            self.host.stage.push(FaultList(tr("The change cannot be saved"), [disk_advice(error)]))
            return
        # A player who goes by their character's name goes on doing so.
        before, setups = self.now[place], self.host.settings.setups
        for game, setup in setups.items():
            named = (before.id, before.name)
            seats = (replace(each, name=name) if (each.portrait, each.name) == named else each for each in setup.seats)
            setups[game] = replace(setup, seats=tuple(seats))
        self.host.settings_changed()
        then()
