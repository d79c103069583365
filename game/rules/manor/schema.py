"""The shape of rules/manor.yaml."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from game.core.contract import Edition
from game.core.schema import Character, Rulebook, Text, Thing
from game.rules.manor.actions import Answer
from game.words import tr

MOST_PLAYERS, MOST_CARDS = 6, 26
"""Beyond these, counting the deals would keep a player waiting."""
CORNERS = 4

Kinds = tuple[tuple[str, ...], ...]
"""The ids of the suspects, of the weapons and of the rooms."""


class Suspect(Character, frozen=True):
    protests: Annotated[tuple[Text, ...], Meta(max_length=12)] = ()
    """Said in turn, on being marched into a room."""
    motive: Text | None = None
    """Told in the confession."""
    other_motives: Annotated[tuple[Text, ...], Meta(max_length=12)] = ()
    """The weapon and the room decide which of them all is told."""


class Weapon(Thing, frozen=True):
    excuse: Text | None = None
    """Ends the confession."""


class ManorOptions(Struct, frozen=True):
    """The defaults are the classic game."""

    dice: Annotated[int, Meta(ge=1, le=2)] = 1
    walking: bool = True
    even_hands: bool = False
    show_for_me: bool = False


class ManorRules(Rulebook[ManorOptions], frozen=True, kw_only=True, dict=True):
    characters: Annotated[tuple[Suspect, ...], Meta(min_length=3, max_length=8)]
    weapons: Annotated[tuple[Weapon, ...], Meta(min_length=3, max_length=8)]
    rooms: Annotated[tuple[Thing, ...], Meta(min_length=CORNERS, max_length=12)]
    shut_room: Thing
    die: Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(min_length=1, max_length=20)]

    @cached_property
    def thing(self) -> dict[str, Thing]:
        """Every card, and the shut room, by id."""
        return {each.id: each for each in (*self.characters, *self.weapons, *self.rooms, self.shut_room)}

    @cached_property
    def suspect(self) -> dict[str, Suspect]:
        return {each.id: each for each in self.characters}

    @cached_property
    def kinds(self) -> Kinds:
        return tuple(tuple(each.id for each in things) for things in (self.characters, self.weapons, self.rooms))

    @cached_property
    def cards(self) -> tuple[str, ...]:
        return tuple(card for kind in self.kinds for card in kind)

    def mention(self, thing: str) -> str:
        """A thing's name as it stands in a sentence."""
        named = self.thing[thing]
        return named.name if isinstance(named, Character) else tr("the {thing}", thing=named.name)

    def spell_out(self, answer: Answer) -> str:
        suspect, weapon, room = map(self.mention, answer)
        return tr("{suspect}, with {weapon}, in {room}", suspect=suspect, weapon=weapon, room=room)


ManorEdition = Edition[ManorRules, ManorOptions]
