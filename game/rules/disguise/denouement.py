"""The shape of rules/disguise/denouement.yaml: what is said once the game is over."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.core.faults import Flaw, KeyPath
from game.core.schema import Id, Name
from game.rules.disguise.forms import BLANK, blanks_in
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.script import Speech
from game.words import tr

Speeches = Annotated[tuple[Speech, ...], Meta(min_length=1, max_length=50)]


class HostLines(Struct, frozen=True):
    gathers: Speech
    solved: Speech
    unsolved: Speech
    sees_suspect: Speech
    sees_weapon: Speech
    sees_room: Speech
    sees_murderer: Speech
    reads: Speech
    eliminates: Speech
    hunts: Speech
    accuses: Speech
    accuses_again: Speech
    where: Speech
    how: Speech
    masks_off: Speech
    calls: Speech
    were: Speech
    killed: Speech
    died: Speech
    died_too: Speech
    innocent: Speeches
    closes: Speech


class AnyonesLines(Struct, frozen=True):
    epitaphs: Speeches
    motives: Speeches
    retorts: Speeches


class GuestLines(Struct, frozen=True):
    name: Name
    """A suspect who has been renamed is somebody else, to whom these lines do not belong."""
    epitaph: Speech
    retort: Speech
    motives: dict[Id, Speech] = {}
    """By victim."""


class Denouement(Struct, frozen=True):
    host: HostLines
    anyone: AnyonesLines
    guests: dict[Id, GuestLines] = {}

    def guests_in(self, cast: Cast) -> dict[str, GuestLines]:
        names = {each.id: each.name for each in cast.suspects}
        return {id: lines for id, lines in self.guests.items() if names.get(id) == lines.name}


_BLANK_OF: Final = {
    "sees_suspect": "suspect",
    "sees_weapon": "weapon",
    "sees_room": "room",
    "accuses": "suspect",
    "where": "room",
    "how": "weapon",
    "calls": "player",
    "were": "suspect",
    "killed": "victim",
    "epitaphs": "victim",
    "motives": "victim",
}
"""The one blank that each of these lines may have."""


def filled(line: str, name: str) -> str:
    return BLANK.sub(lambda _: name, line)


def recorded_lines(denouement: Denouement, cast: Cast, players: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each speaker and line that needs a voice. `players` are the names that people have unless they type one."""
    suspects, rooms, weapons = ([*map(cast.mention, ids)] for ids in (cast.suspect, cast.room, cast.weapon))
    names = {"suspect": suspects, "room": rooms, "weapon": weapons, "player": players, "victim": [*suspects, *players]}
    for (key, *_), line in _lines_of(denouement.host):
        yield from ((cast.host.id, filled(line, name)) for name in names.get(_BLANK_OF.get(str(key), ""), [""]))
    for id, guest in denouement.guests_in(cast).items():
        yield cast.host.id, guest.epitaph
        yield from ((id, line) for line in (guest.retort, *guest.motives.values()))


def denouement_flaws(denouement: Denouement) -> Iterator[Flaw]:
    for part, lines in ("host", denouement.host), ("anyone", denouement.anyone):
        for where, line in _lines_of(lines):
            yield from _blank_flaws((part, *where), line, _BLANK_OF.get(str(where[0])))
    for id, guest in denouement.guests.items():
        for key, line in ("epitaph", guest.epitaph), ("retort", guest.retort):
            yield from _blank_flaws(("guests", id, key), line)
        for victim, line in guest.motives.items():
            yield from _blank_flaws(("guests", id, "motives", victim), line)
            if victim not in denouement.guests:
                message = tr("'{id}' is not among the guests. Correct the id, or add that guest.", id=victim)
                yield Flaw(("guests", id, "motives", victim), message)


def _lines_of(lines: HostLines | AnyonesLines) -> Iterable[tuple[KeyPath, str]]:
    for key, said in asdict(lines).items():
        if isinstance(said, str):
            yield (key,), said
        else:
            yield from (((key, index), each) for index, each in enumerate(said))


def _blank_flaws(where: KeyPath, line: str, allowed: str | None = None) -> Iterator[Flaw]:
    for blank in blanks_in(line):
        if blank != allowed:
            cure = tr("Use {blank}.", blank=f"{{{allowed}}}") if allowed else tr("Write the words out.")
            yield Flaw(where, tr("this line cannot have the blank {blank}. {cure}", blank=f"{{{blank}}}", cure=cure))
