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
from game.words import listed, phrase, phrases, tr, trn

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

_NO_PERSON = phrase("there is no person '{id}'. Use one of: {choices}.")
_NO_ROOM = phrase("there is no room '{id}'. Use one of: {choices}.")
_NO_ORNAMENT = phrase("there is no ornament '{id}'. Use one of: {choices}.")
_NO_THING = phrase("there is no prop or weapon '{id}'. Use one of: {choices}.")
_TOO_MANY_GAPS = {
    "weapon": phrases(
        "there is 1 weapon gap, but nothing to fill it. Remove it.",
        "there are {count} weapon gaps, but only {spare} to fill them. Remove some.",
    ),
    "prop": phrases(
        "there is 1 prop gap, but nothing to fill it. Remove it.",
        "there are {count} prop gaps, but only {spare} to fill them. Remove some.",
    ),
    "antic": phrases(
        "there is 1 antic gap, but nothing to fill it. Remove it.",
        "there are {count} antic gaps, but only {spare} to fill them. Remove some.",
    ),
}

Complaint = tuple[str, str]
"""A key of the beat, and the message."""


def scene_flaws(cast: Cast, craft: Stagecraft, scene: SceneScript) -> Iterator[Flaw]:
    if not scene.beats[0].cut:
        yield Flaw(("beats", 0), tr("a scene must begin in a room. Put a cut first."))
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
        yield "", tr("a beat is one thing. Give it exactly one of: {choices}.", choices=listed(KEYS))
        return
    (kind,) = kinds
    for key in given:
        if key != kind and key not in KEYS[kind]:
            yield key, tr("'{key}' means nothing beside '{kind}'. Remove it.", key=key, kind=kind)
    if kind in ("says", "does") and not cue.who:
        yield kind, tr("nobody says this. Add who." if kind == "says" else "nobody does this. Add who.")
    if cue.does:
        needed = {"thing": cue.does in HANDLINGS or cue.does == "use", "to": cue.does == "hand-over"}
        for key, wanted in needed.items():
            if wanted and key not in given:
                yield "does", tr("'{motion}' needs '{key}'. Add or remove that key.", motion=cue.does, key=key)
            elif key in given and not wanted:
                yield "does", tr("'{motion}' takes no '{key}'. Add or remove that key.", motion=cue.does, key=key)
        if cue.joined_by and cue.does not in ANTICS:
            message = tr("only these can be done together: {choices}. Remove joined_by.", choices=listed(ANTICS))
            yield "joined_by", message


def _names(cast: Cast, craft: Stagecraft, cue: Cue) -> Iterator[Complaint]:
    def unknown(key: str, refusal: str, known: Collection[str]) -> Iterator[Complaint]:
        value = getattr(cue, key)
        for id in value if isinstance(value, tuple) else filter(None, [value]):
            if id not in known:
                yield key, tr(refusal, id=id, choices=listed(known))

    for key in ("who", "to", "enter", "exit", "present", "joined_by"):
        yield from unknown(key, _NO_PERSON, cast.person)
    if cue.cut:
        yield from unknown("cut", _NO_ROOM, cast.room)
        yield from unknown("ornaments", _NO_ORNAMENT, craft.ornament)
    elif cue.does == "use":
        yield from unknown("thing", _NO_ORNAMENT, craft.ornament)
    elif cue.thing:
        yield from unknown("thing", _NO_THING, (*cast.weapon, *craft.prop))


def _presence(moment: Moment) -> Iterator[Complaint]:
    cue = moment.cue
    named = [("who", cue.who), ("to", cue.to), ("exit", cue.exit), *(("joined_by", each) for each in cue.joined_by)]
    for key, person in named:
        if person and person not in moment.present:
            message = tr(
                "{person} is not in the {room} at this point. Have them enter, or choose someone else.",
                person=person,
                room=moment.room,
            )
            yield key, message
    if cue.who and cue.who in (cue.to, *cue.joined_by):
        yield "who", tr("{person} is named twice in this beat. Choose someone else for one of the two.", person=cue.who)
    if cue.cut or cue.enter:
        key, crowd = ("enter", (*moment.present, cue.enter)) if cue.enter else ("present", moment.present)
        if len(set(crowd)) < len(crowd):
            yield key, tr("somebody would be in the room twice. Name each person once, or have them exit first.")
        elif len(crowd) > MOST_ON_STAGE:
            message = tr(
                "the stage holds {most} people, and this makes {count}. Leave someone out.",
                most=MOST_ON_STAGE,
                count=len(crowd),
            )
            yield key, message


def _continuity_flaws(scene: SceneScript) -> Iterator[Flaw]:
    things, ornaments = Continuity(scene), ornaments_wanted(scene)
    for moment in moments(scene):
        cue, where = moment.cue, ("beats", moment.index, "thing")
        if cue.does == "use" and cue.thing not in ornaments[moment.room][0]:
            message = tr(
                "'{thing}' may not be in the {room}. List it in the cut's ornaments.", thing=cue.thing, room=moment.room
            )
            yield Flaw(where, message)
        elif cue.does in HANDLINGS:
            if obstacle := things.obstacle(moment):
                yield Flaw(where, obstacle)
            else:
                things.handle(moment)


def _casting_flaws(cast: Cast, craft: Stagecraft, scene: SceneScript) -> Iterator[Flaw]:
    for gap in openings(cast, scene):
        where = ("beats", gap.index)
        if gap.gap == "chorus" and len(gap.candidates) < 2:
            yield Flaw(where, tr("this business needs two suspects in the room. Move it, or bring someone in."))
        elif gap.needs_hands and not gap.candidates:
            message = tr(
                "this business needs a suspect with no fixed handling in the room. Move it, or bring someone in."
            )
            yield Flaw(where, message)
        elif not gap.candidates:
            yield Flaw(where, tr("this business needs a suspect in the room. Move it, or bring someone in."))
    yield from _clutter_flaws(cast, craft, scene)
    fixed = {each for cue in scene.beats for each in (cue.thing, cue.does)}
    gaps: Counter[str | None] = Counter("antic" if cue.business == "chorus" else cue.business for cue in scene.beats)
    for kind, stock in (("weapon", cast.weapon), ("prop", craft.prop), ("antic", ANTICS)):
        spare = sum(each not in fixed for each in stock)
        if gaps[kind] > spare:
            yield Flaw(("beats",), trn(*_TOO_MANY_GAPS[kind], gaps[kind], spare=spare))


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
            message = tr(
                "a room holds {most} ornaments. Remove one, or some 'business: ornament'.", most=MOST_ORNAMENTS
            )
            yield Flaw(where, message)
        if sum(there == room for there, _ in handled) > MOST_ON_TABLE:
            message = tr("a room's table holds {most} things. Move some business to another room.", most=MOST_ON_TABLE)
            yield Flaw(where, message)
    needed = len({each for fixed, _ in wanted.values() for each in fixed}) + sum(more for _, more in wanted.values())
    if needed > len(craft.ornaments):
        message = trn(
            "this scene needs 1 ornament. Add one to the stagecraft.",
            "this scene needs {count} different ornaments. Add more to the stagecraft.",
            needed,
        )
        yield Flaw(("beats",), message)
