"""Fact cards, as they are printed and as a player reads them."""

from collections.abc import Collection
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.rules.disguise.forms import ROLES, Shape
from game.rules.disguise.murders import Kind, Letter, Meaning, Murder


class Fact(Struct, frozen=True, dict=True):
    """Something true, not yet put into words."""

    shape: Shape
    things: tuple[str, ...]
    """One for each of the shape's blanks."""

    @classmethod
    def tie(cls, shape: Shape, murder: Murder) -> "Fact":
        return cls(shape, tuple(murder.part(ROLES[blank][0]) for blank in shape.blanks))

    @property
    def filled(self) -> dict[str, str]:
        return dict(zip(self.shape.blanks, self.things, strict=True))

    @cached_property
    def says(self) -> Meaning:
        return self.shape.meaning(self.filled)


class LooseEnd(Struct, frozen=True):
    """Where a card names something only by what happened on the tape."""

    blank: str
    """The blank of the sentence form that it fills, such as "victim". No two on a card are alike."""
    phrase: str
    start: int
    """Where the phrase begins in the card's text, which may give it a capital."""
    kind: Kind
    scene: int
    description: str | None
    """The id of the tape's description. Like `target`, None to a player until the scene has been shown."""
    target: str | None
    """For computer players and for a seat that has asked for help. Working it out is the game."""


def scene_mark(scene: int) -> str:
    """What follows a phrase on its card. The introduction is a game's only scene, and has no number."""
    return f" [{scene}]" if scene else ""


class SeenCard(Struct, frozen=True):
    """A card in front of a player. Its text, tags, scenes and loose ends' phrases resolve nothing."""

    id: int
    text: str
    tags: tuple[Letter, ...]
    scenes: tuple[int, ...]
    loose_ends: tuple[LooseEnd, ...]
    says: Meaning
    """What it tells someone who remembers the scenes shown so far, and knows nothing of the others."""


class Card(Struct, frozen=True):
    id: int
    text: str
    fact: Fact
    loose_ends: tuple[LooseEnd, ...]

    @property
    def tags(self) -> tuple[Letter, ...]:
        return self.fact.shape.tags

    @property
    def scenes(self) -> tuple[int, ...]:
        return tuple(sorted({end.scene for end in self.loose_ends}))

    @property
    def says(self) -> Meaning:
        return self.fact.says

    @property
    def named(self) -> tuple[str, ...]:
        """The things that it prints outright."""
        described = {end.blank for end in self.loose_ends}
        return tuple(thing for blank, thing in self.fact.filled.items() if blank not in described)

    def read(self, shown: Collection[int]) -> SeenCard:
        unknown = {end.blank for end in self.loose_ends if end.scene not in shown}
        ends = (replace(end, description=None, target=None) if end.blank in unknown else end for end in self.loose_ends)
        known = {blank: thing for blank, thing in self.fact.filled.items() if blank not in unknown}
        return SeenCard(self.id, self.text, self.tags, self.scenes, tuple(ends), self.fact.shape.meaning(known))

    def resolved(self) -> SeenCard:
        return self.read(self.scenes)
