"""The parts that every rules file has, and the marks that tell the reader how to treat a field."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from game.core.faults import Flaw, KeyPath
from game.words import listed, phrase, tr

OptionsT = TypeVar("OptionsT", bound=Struct)

Id = Annotated[str, Meta(pattern=r"^[\w:.-]+$", description=phrase("a short name with no spaces, such as pool-table"))]
Text = Annotated[str, Meta(min_length=1, max_length=2000)]
LONGEST_NAME = 60
Name = Annotated[str, Meta(min_length=1, max_length=2000, extra={"name": True})]
"""Cut to LONGEST_NAME as a rules file is read. A save may hold a longer one."""
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}$", description=phrase('a colour in quotes, such as "#b23a48"'))]
Picture = Annotated[str, Meta(extra={"picture": True})]
"""Looked for beside the rules file, then under assets/. Once read it is what `Sprite.picture` is."""

OWN_FILE = Meta(extra={"own_file": True})
"""`Annotated[T, OWN_FILE]`: the value may be the name of a YAML file that holds it."""


class Thing(Struct, frozen=True):
    """Anything with a name and a picture: a drink, a pie, a room."""

    id: Id
    name: Name
    picture: Picture


class Character(Thing, frozen=True):
    colour: Colour


class PlayerRange(Struct, frozen=True):
    fewest: Annotated[int, Meta(ge=1, le=20)]
    most: Annotated[int, Meta(ge=1, le=20)]


class Switch(Struct, frozen=True):
    """How set-up offers a yes-or-no option."""

    name: Name
    about: Text


class Preset(Struct, Generic[OptionsT], frozen=True):
    name: Name
    about: Text
    options: OptionsT
    minutes: Annotated[int, Meta(ge=1)] = 15
    """The likely length of a game, shown at set-up."""
    suits: str = ""
    """Who it is for, in a few words."""
    card: str = ""
    level: str = ""
    """Presets that name the same `card` share one at set-up, on which each has a button that says its `level`."""
    fixed: tuple[Id, ...] = ()
    """The switches that set-up puts away while it is chosen, since it would make no sense with them changed."""


class Rulebook(Struct, Generic[OptionsT], frozen=True, kw_only=True):
    format: Literal[1]
    game: Id
    title: Name
    players: PlayerRange
    presets: Annotated[dict[Id, Preset[OptionsT]], Meta(min_length=1)]
    """In the order that set-up offers them."""
    switches: dict[Id, Switch] = {}
    map: str = ""
    """Looked for beside the rules file, then under maps/. Empty for a game with no board."""


def characters_of(rules: object) -> tuple[Character, ...]:
    """Empty for a game that has no pieces."""
    return getattr(rules, "characters", ())


def common_flaws(rules: Rulebook[OptionsT]) -> Iterator[Flaw]:
    if rules.players.fewest > rules.players.most:
        yield Flaw(("players", "fewest"), tr("fewest is more than most. Lower it, or raise most."))
    options = next(iter(rules.presets.values())).options
    offered = [name for name in options.__struct_fields__ if isinstance(getattr(options, name), bool)]
    for name in rules.switches:
        if name not in offered:
            yield Flaw(("switches", name), _no_switch(name, offered))
    for id, preset in rules.presets.items():
        for name in (each for each in preset.fixed if each not in offered):
            yield Flaw(("presets", id, "fixed"), _no_switch(name, offered))


def _no_switch(name: str, offered: Iterable[str]) -> str:
    return tr("'{option}' is not a yes-or-no option. Use one of: {choices}.", option=name, choices=listed(offered))


def repeated_ids(**groups: Iterable[str]) -> Iterator[Flaw]:
    """Flaws for ids used twice within or across the named top-level lists."""
    seen: Counter[str] = Counter()
    for key, ids in groups.items():
        for index, each in enumerate(ids):
            seen[each] += 1
            if seen[each] > 1:
                where: KeyPath = (key, index, "id")
                yield Flaw(where, tr("the id '{id}' is used twice. Give this one an id of its own.", id=each))
