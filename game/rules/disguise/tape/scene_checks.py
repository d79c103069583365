"""Whether one scene can be acted. Key paths start at the scene."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import Final

from game.core.faults import Flaw
from game.rules.disguise.tape.blocking import Moment, gap_for, moments, openings
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.casting import ornaments_wanted
from game.rules.disguise.tape.continuity import Continuity
from game.rules.disguise.tape.script import Cue, SceneScript
from game.rules.disguise.tape.stagecraft import (
    ANTICS,
    HANDLINGS,
    MOST_ON_STAGE,
    MOST_ON_TABLE,
    MOST_ORNAMENTS,
    Stagecraft,
)

KEYS: Final = {
    "cut": ("present", "ornaments", "lesson"),
    "enter": ("door",),
    "exit": ("door",),
    "says": ("who", "mood", "gesture", "to"),
    "business": ("door",),
    "does": ("who", "thing", "to", "door", "joined_by", "lesson"),
}
"""Each kind of beat, and the other keys that it takes."""
BLANK: Final = Cue()

Complaint = tuple[str, str]
"""A key of the beat, and the message."""


def scene_flaws(cast: Cast, craft: Stagecraft, scene: SceneScript) -> Iterator[Flaw]:
    if not scene.beats[0].cut:
        yield Flaw(("beats", 0), "a scene must begin in a room. Put a cut first.")
        return
    flaws = [
        Flaw(("beats", moment.index, key) if key else ("beats", moment.index), message)
        for moment in moments(scene)
        for key, message in list(_shape(moment.cue)) or list(_names(cast, craft, moment.cue)) or _presence(moment)
    ]
    yield from flaws or (*_continuity_flaws(scene), *_casting_flaws(cast, craft, scene))


def _shape(cue: Cue) -> Iterator[Complaint]:
    given = [key for key in cue.__struct_fields__ if getattr(cue, key) != getattr(BLANK, key)]
    kinds = [key for key in given if key in KEYS]
    if len(kinds) != 1:
        yield "", f"a beat is one thing. Give it exactly one of: {', '.join(KEYS)}."
        return
    (kind,) = kinds
    for key in given:
        if key != kind and key not in KEYS[kind]:
            yield key, f"'{key}' means nothing beside '{kind}'. Remove it."
    if kind in ("says", "does") and not cue.who:
        yield kind, f"nobody {kind} this. Add who."
    if cue.does:
        needed = {"thing": cue.does in HANDLINGS or cue.does == "use", "to": cue.does == "hand-over"}
        for key, wanted in needed.items():
            if wanted != (key in given):
                yield "does", f"'{cue.does}' {'needs' if wanted else 'takes no'} '{key}'. Add or remove that key."
        if cue.joined_by and cue.does not in ANTICS:
            yield "joined_by", f"only these can be done together: {', '.join(ANTICS)}. Remove joined_by."


def _names(cast: Cast, craft: Stagecraft, cue: Cue) -> Iterator[Complaint]:
    def unknown(key: str, noun: str, known: Collection[str]) -> Iterator[Complaint]:
        value = getattr(cue, key)
        for id in value if isinstance(value, tuple) else filter(None, [value]):
            if id not in known:
                yield key, f"there is no {noun} '{id}'. Use one of: {', '.join(known)}."

    for key in ("who", "to", "enter", "exit", "present", "joined_by"):
        yield from unknown(key, "person", cast.person)
    if cue.cut:
        yield from unknown("cut", "room", cast.room)
        yield from unknown("ornaments", "ornament", craft.ornament)
    elif cue.does == "use":
        yield from unknown("thing", "ornament", craft.ornament)
    elif cue.thing:
        yield from unknown("thing", "prop or weapon", (*cast.weapon, *craft.prop))


def _presence(moment: Moment) -> Iterator[Complaint]:
    cue = moment.cue
    named = [("who", cue.who), ("to", cue.to), ("exit", cue.exit), *(("joined_by", each) for each in cue.joined_by)]
    for key, person in named:
        if person and person not in moment.present:
            yield key, f"{person} is not in the {moment.room} at this point. Have them enter, or choose someone else."
    if cue.who and cue.who in (cue.to, *cue.joined_by):
        yield "who", f"{cue.who} is named twice in this beat. Choose someone else for one of the two."
    if cue.cut or cue.enter:
        key, crowd = ("enter", (*moment.present, cue.enter)) if cue.enter else ("present", moment.present)
        if len(set(crowd)) < len(crowd):
            yield key, "somebody would be in the room twice. Name each person once, or have them exit first."
        elif len(crowd) > MOST_ON_STAGE:
            yield key, f"the stage holds {MOST_ON_STAGE} people, and this makes {len(crowd)}. Leave someone out."


def _continuity_flaws(scene: SceneScript) -> Iterator[Flaw]:
    things, ornaments = Continuity(scene), ornaments_wanted(scene)
    for moment in moments(scene):
        cue, where = moment.cue, ("beats", moment.index, "thing")
        if cue.does == "use" and cue.thing not in ornaments[moment.room][0]:
            yield Flaw(where, f"'{cue.thing}' may not be in the {moment.room}. List it in the cut's ornaments.")
        elif cue.does in HANDLINGS:
            if obstacle := things.obstacle(moment):
                yield Flaw(where, obstacle)
            else:
                things.handle(moment)


def _casting_flaws(cast: Cast, craft: Stagecraft, scene: SceneScript) -> Iterator[Flaw]:
    for gap in openings(cast, scene):
        needed = 2 if gap.gap == "chorus" else 1
        if len(gap.candidates) < needed:
            whom = "two suspects" if needed == 2 else "a suspect" + " with no fixed handling" * gap.needs_hands
            yield Flaw(("beats", gap.index), f"this business needs {whom} in the room. Move it, or bring someone in.")
    yield from _clutter_flaws(cast, craft, scene)
    fixed = {each for cue in scene.beats for each in (cue.thing, cue.does)}
    gaps: Counter[str | None] = Counter("antic" if cue.business == "chorus" else cue.business for cue in scene.beats)
    for kind, stock in (("weapon", cast.weapon), ("prop", craft.prop), ("antic", ANTICS)):
        spare = sum(each not in fixed for each in stock)
        if gaps[kind] > spare:
            yield Flaw(("beats",), f"there are {gaps[kind]} {kind} gaps, but only {spare} to fill them. Remove some.")


def _clutter_flaws(cast: Cast, craft: Stagecraft, scene: SceneScript) -> Iterator[Flaw]:
    first_cut = {cue.cut: index for index, cue in reversed(list(enumerate(scene.beats)))}
    wanted = ornaments_wanted(scene)
    handled = {
        (moment.room, moment.cue.thing or moment.index)
        for moment in moments(scene)
        if gap_for(cast, moment.cue) in ("weapon", "prop")
    }
    for room, (fixed, more) in wanted.items():
        where = ("beats", first_cut[room])
        if len(fixed) + more > MOST_ORNAMENTS:
            yield Flaw(where, f"a room holds {MOST_ORNAMENTS} ornaments. Remove one, or some 'business: ornament'.")
        if sum(there == room for there, _ in handled) > MOST_ON_TABLE:
            yield Flaw(where, f"a room's table holds {MOST_ON_TABLE} things. Move some business to another room.")
    needed = len({each for fixed, _ in wanted.values() for each in fixed}) + sum(more for _, more in wanted.values())
    if needed > len(craft.ornaments):
        yield Flaw(("beats",), f"this scene needs {needed} different ornaments. Add more to the stagecraft.")
