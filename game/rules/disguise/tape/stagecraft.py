"""The closed vocabulary that the puppets can act, and the shape of rules/disguise/stagecraft.yaml."""

from functools import cached_property
from typing import Annotated, Final, Literal, get_args

from msgspec import Meta, Struct

from game.core.schema import Id, Name, Text

MOST_ON_STAGE: Final = 5
MOST_ORNAMENTS: Final = 3
MOST_ON_TABLE: Final = 4

Door = Literal["left", "right"]
Mood = Literal["calm", "pleased", "shocked", "cross", "sly", "sad"]
Gesture = Literal["none", "point", "shrug", "flourish", "think", "hands-on-hips"]

Handling = Literal[
    "pick-up", "put-down", "hold-aloft", "hand-over", "drop", "pocket", "polish", "sniff", "peer-at", "toss", "try-on"
]
Antic = Literal["sneeze", "faint", "dance", "bow", "yawn", "jump"]
Motion = Literal[Handling, Antic, "use", "open-door"]

HANDLINGS: tuple[Handling, ...] = get_args(Handling)
ANTICS: tuple[Antic, ...] = get_args(Antic)
MOTIONS: tuple[Motion, ...] = get_args(Motion)

VAGUE: Final = ("pick-up", "put-down", "hold-aloft")
"""Any handling looks a little like these, so they cannot tell one thing that a person handled from another."""

Handlings = Annotated[tuple[Handling, ...], Meta(min_length=1)]


class Verb(Struct, frozen=True):
    do: Text
    """Follows "Did you"."""
    does: Text
    did: Text


class Prop(Struct, frozen=True):
    """Fits in one hand."""

    id: Id
    name: Name
    motions: Handlings
    """Those that casting may choose for it."""


class Ornament(Struct, frozen=True):
    """Stays where it is, and comes to life when someone uses it."""

    id: Id
    name: Name
    use: Verb
    hangs: bool = False
    """On the wall. The rest stand on the floor, on their own stand if they need one."""


class Stagecraft(Struct, frozen=True, dict=True):
    verbs: dict[Motion, Verb]
    weapon_motions: Handlings
    props: tuple[Prop, ...]
    ornaments: tuple[Ornament, ...]

    @cached_property
    def prop(self) -> dict[str, Prop]:
        return {each.id: each for each in self.props}

    @cached_property
    def ornament(self) -> dict[str, Ornament]:
        return {each.id: each for each in self.ornaments}
