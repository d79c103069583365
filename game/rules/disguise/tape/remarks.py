"""The shape of rules/disguise/remarks.yaml: what people say about business. docs/tape.md explains each key."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from game.core.faults import Flaw
from game.rules.disguise.tape.beats import Line
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.script import Speech
from game.rules.disguise.tape.stagecraft import HANDLINGS, Mood, Motion, Stagecraft
from game.words import listed, tr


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


def remark_flaws(cast: Cast, craft: Stagecraft, remarks: Remarks) -> Iterator[Flaw]:
    for who, patter in remarks.items():
        if who not in cast.person:
            message = tr("there is no person '{id}'. Use one of: {choices}.", id=who, choices=listed(cast.person))
            yield Flaw((who,), message)
        for key, said in ("excuses", patter.excuses), ("comments", patter.comments):
            for index, remark in enumerate(said):
                if misfit := _misfit(cast, craft, remark):
                    yield Flaw((who, key, index, "thing"), misfit)


def _misfit(cast: Cast, craft: Stagecraft, remark: Remark) -> str | None:
    things = (*cast.weapon, *craft.prop) if remark.does in HANDLINGS else craft.ornament if remark.does == "use" else ()
    if remark.thing and not things:
        return tr("'{motion}' takes no '{key}'. Add or remove that key.", motion=remark.does, key="thing")
    if things and remark.thing not in things:
        return tr("'{motion}' needs a 'thing'. Use one of: {choices}.", motion=remark.does, choices=listed(things))
    return None
