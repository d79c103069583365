"""The shape of rules/disguise/cast.yaml. Art and voices are found by id."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.schema import Colour, Id, Name, Text
from game.words import tr


class Named(Struct, frozen=True):
    id: Id
    name: Name


class Trait(Struct, frozen=True):
    id: Id
    question: Text
    phrase: Text
    """Follows "a guest with"."""
    label: Text
    """Stands in the dossier."""


class Person(Named, frozen=True):
    biography: Text
    pronoun: Literal["he", "she", "they"]
    colour: Colour
    look: Text
    """The drawing in words, with every trait that shows."""


class Suspect(Person, frozen=True):
    traits: tuple[Id, ...]


class Cast(Struct, frozen=True, dict=True):
    host: Person
    suspects: Annotated[tuple[Suspect, ...], Meta(min_length=2, max_length=10)]
    rooms: Annotated[tuple[Named, ...], Meta(min_length=1, max_length=5)]
    weapons: Annotated[tuple[Named, ...], Meta(min_length=1, max_length=5)]
    traits: tuple[Trait, ...]

    @cached_property
    def suspect(self) -> dict[str, Suspect]:
        return {each.id: each for each in self.suspects}

    @cached_property
    def person(self) -> dict[str, Person]:
        return {each.id: each for each in (self.host, *self.suspects)}

    @cached_property
    def room(self) -> dict[str, Named]:
        return {each.id: each for each in self.rooms}

    @cached_property
    def weapon(self) -> dict[str, Named]:
        return {each.id: each for each in self.weapons}

    def mention(self, id: str) -> str:
        """A person, room or weapon as it stands in a sentence: "Mr. Green", "the dining room"."""
        if id in self.person:
            return self.person[id].name
        return tr("the {thing}", thing=(self.room.get(id) or self.weapon[id]).name.lower())
