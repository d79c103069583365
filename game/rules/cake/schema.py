"""The shape of rules/cake.yaml."""

from functools import cached_property
from itertools import product
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct, field

from game.core.board import Space
from game.core.contract import Edition
from game.core.schema import Character, Id, Name, Picture, Rulebook, Text, Thing
from game.rules.cake.actions import Answer
from game.words import tr

CRUMBS: Final = "crumbs"
BLANK: Final = "blank"

Face = Literal["yellow", "white"] | Annotated[int, Meta(ge=1, le=9)]
Row = Meta(min_length=2, max_length=8)
"""As many things of one kind as fit in a row of the notebook."""


class Furniture(Thing, frozen=True):
    room: Id


class Guest(Character, frozen=True, omit_defaults=True):
    traits: tuple[Id, ...] = ()
    excuse: Text | None = None
    """What they say when they own up."""


class Drink(Thing, frozen=True, omit_defaults=True):
    traits: tuple[Id, ...] = ()


class Trait(Struct, frozen=True):
    """What a riddle can say of a character or a drink. Its words follow "The cake thief" or "The drink"."""

    picture: Picture
    has: Name
    lacks: Name


class Clue(Struct, frozen=True):
    name: Name
    picture: Picture


class Bell(Struct, frozen=True):
    turns: Annotated[int, Meta(ge=1, le=99)]
    wrong_accusation: Annotated[int, Meta(ge=0, le=99)]


class CakeOptions(Struct, frozen=True):
    passages: bool = False
    second_chance: bool = False
    together: bool = False
    brisk: bool = False
    sealed: bool = False
    riddles: bool = False
    dog: Annotated[int, Meta(ge=0, le=6)] = 0
    """The turns that the puppy sniffs at a piece before it takes the clue. With 0 it stays out of the game."""
    bell: Bell | None = None
    """In place of the rules' `dinner_bell`."""

    @property
    def seals_guesses(self) -> bool:
        return self.sealed and not self.together

    @property
    def has_dog(self) -> bool:
        return self.together and self.dog > 0


class CakeRules(Rulebook[CakeOptions], frozen=True, kw_only=True, dict=True):
    rooms: dict[Id, Name]
    characters: Annotated[tuple[Guest, ...], Row]
    furniture: Annotated[tuple[Furniture, ...], Row]
    times: Annotated[tuple[Thing, ...], Row]
    drinks: Annotated[tuple[Drink, ...], Row]
    crumbs: Clue
    blank: Clue
    die: Annotated[tuple[Face, ...], Meta(min_length=1, max_length=20)]
    dinner_bell: Bell
    traits: Annotated[dict[Id, Trait], Meta(max_length=16)] = field(default_factory=dict)

    @cached_property
    def answers(self) -> tuple[Answer, ...]:
        parts = product(self.characters, self.times, self.drinks)
        return tuple(Answer(culprit.id, time.id, drink.id) for culprit, time, drink in parts)

    @cached_property
    def thing(self) -> dict[str, Thing]:
        """Every piece, and everything that can lie under one, by id."""
        clues = Thing(CRUMBS, self.crumbs.name, self.crumbs.picture), Thing(BLANK, self.blank.name, self.blank.picture)
        return {each.id: each for each in (*self.characters, *self.furniture, *self.times, *self.drinks, *clues)}

    def bell_for(self, options: CakeOptions) -> Bell:
        return options.bell or self.dinner_bell

    def is_furniture(self, piece: str) -> bool:
        return isinstance(self.thing[piece], Furniture)

    def base_colour(self, piece: str) -> Literal["white", "yellow"]:
        return "yellow" if self.is_furniture(piece) else "white"

    def mention(self, piece: str) -> str:
        """A piece's name as it stands in a sentence."""
        name = self.thing[piece].name
        return tr("the {thing}", thing=name) if self.is_furniture(piece) else name

    def spell_out(self, answer: Answer) -> str:
        culprit, time, drink = (self.thing[part].name for part in answer.parts)
        return tr("{culprit}, at {time}, with {drink}", culprit=culprit, time=time, drink=drink)

    def piece_lifted_at(self, space: Space, character: str) -> str | None:
        """The piece looked under when `character` stops on `space` (C9)."""
        if space.kind == "yellow":
            return next(piece.id for piece in self.furniture if piece.room == space.room)
        return character if space.kind == "white" else None


CakeEdition = Edition[CakeRules, CakeOptions]
