"""Chooses the words for one cast."""

from functools import cache

from game.rules.disguise.denouement import Denouement, filled
from game.rules.disguise.murders import Murder
from game.rules.disguise.schema import DisguiseRules
from game.storage.paths import RULES
from game.storage.yaml_reader.document import read_document
from game.storage.yaml_reader.reader import read_value


class Lines:
    def __init__(self, rules: DisguiseRules) -> None:
        written = rules.denouement or _built_in()
        self.host, self._anyone = written.host, written.anyone
        self._cast, self._guests = rules.cast, written.guests_in(rules.cast)

    def about(self, line: str, id: str) -> str:
        return filled(line, self._cast.mention(id))

    # `number` counts the murders, so that no general line is heard twice running.

    def epitaph(self, victim: str, number: int) -> str:
        guest = self._guests.get(victim)
        return guest.epitaph if guest else self.about(in_turn(self._anyone.epitaphs, number), victim)

    def motive(self, murder: Murder, number: int) -> str:
        guest = self._guests.get(murder.murderer)
        own = guest.motives.get(murder.victim) if guest and murder.victim in self._guests else None
        return own or self.about(in_turn(self._anyone.motives, number), murder.victim)

    def retort(self, victim: str, number: int) -> str:
        guest = self._guests.get(victim)
        return guest.retort if guest else in_turn(self._anyone.retorts, number)


def in_turn(lines: tuple[str, ...], number: int) -> str:
    return lines[number % len(lines)]


@cache
def _built_in() -> Denouement:
    path = RULES / "disguise/denouement.yaml"
    lines: Denouement = read_value(path, read_document(path), Denouement).value
    return lines
