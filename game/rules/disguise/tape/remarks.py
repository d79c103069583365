"""The shape of rules/disguise/remarks.yaml: what people say about business. docs/tape.md explains each key."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from game.rules.disguise.tape.beats import Line
from game.rules.disguise.tape.script import Speech
from game.rules.disguise.tape.stagecraft import Mood, Motion


class Remark(Struct, frozen=True, omit_defaults=True):
    does: Motion
    says: Speech
    thing: str = ""
    mood: Mood = "calm"


class Patter(Struct, frozen=True, omit_defaults=True):
    """One person's remarks."""

    excuses: tuple[Remark, ...] = ()
    """For their own deeds."""
    comments: tuple[Remark, ...] = ()
    """On a deed that they see, or on being handed the thing."""


Remarks = Mapping[str, Patter]


def remark_lines(remarks: Remarks) -> Iterator[Line]:
    for who, patter in remarks.items():
        yield from (Line(who, each.says, each.mood) for each in (*patter.excuses, *patter.comments))
