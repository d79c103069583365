"""The yes-or-no questions of an interrogation (D9), each with the suspects for whom the answer is yes."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from game.rules.disguise.tape.beats import Scene, Tape
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.script import Script
from game.rules.disguise.tape.stagecraft import HANDLINGS, VAGUE
from game.rules.disguise.tape.witness import Testimony
from game.rules.disguise.tape.wording import Wording

TopicKind = Literal["trait", "room", "weapon", "prop", "ornament"]


class Question(Struct, frozen=True):
    id: str
    text: str
    """Does not name its scene, so show `scene` beside it."""
    scene: int | None
    topic: str
    """What to picture it with."""
    fits: tuple[str, ...]
    topic_kind: TopicKind = "trait"


class _Yes(Struct, frozen=True):
    key: str
    text: str
    topic: str
    who: str


def questions_for(cast: Cast, script: Script, tape: Tape) -> tuple[Question, ...]:
    """Leaves out any question to which everyone would give the same answer."""
    questions = [
        Question(f"trait:{trait.id}", trait.question, None, trait.id, _having(cast, trait.id)) for trait in cast.traits
    ]
    for scene in tape.scenes:
        questions += _scene_questions(cast, script, scene)
    return tuple(each for each in questions if 0 < len(each.fits) < len(cast.suspects))


def _having(cast: Cast, trait: str) -> tuple[str, ...]:
    return tuple(each.id for each in cast.suspects if trait in each.traits)


def _scene_questions(cast: Cast, script: Script, scene: Scene) -> Iterator[Question]:
    seen, words = Testimony(scene), Wording(cast, script.stagecraft)
    yeses: dict[str, list[_Yes]] = defaultdict(list)
    for yes in (*_whereabouts(words, seen), *_deeds(cast, words, seen)):
        yeses[yes.key].append(yes)
    for key, (first, *others) in yeses.items():
        people = {first.who, *(each.who for each in others)}
        fits = tuple(each for each in cast.suspect if each in people)
        kind = _topic_kind(cast, script, first.topic)
        yield Question(f"{scene.number}:{key}", first.text, scene.number, first.topic, fits, kind)


def _whereabouts(words: Wording, seen: Testimony) -> Iterator[_Yes]:
    for who, rooms in seen.people.items():
        for room in rooms:
            yield _Yes("appear", "Did you appear at all?", room, who)
            yield _Yes(f"in:{room}", f"Were you in {words.name(room)}?", room, who)
            if who in seen.speakers:
                yield _Yes("speak", "Did you say anything?", room, who)
            if len(rooms) > 1:
                yield _Yes("roam", "Were you in more than one room?", room, who)
        for ornament, stands_in in seen.ornaments.items():
            if stands_in.keys() & rooms.keys():
                yield _Yes(f"near:{ornament}", f"Were you in the room with {words.name(ornament)}?", ornament, who)
    for each in seen.entrances:
        yield _Yes("enter", "Were you seen walking into a room?", each.room, each.who)
    for each in seen.exits:
        yield _Yes("exit", "Were you seen walking out of a room?", each.room, each.who)


def _deeds(cast: Cast, words: Wording, seen: Testimony) -> Iterator[_Yes]:
    guests_walk = any(each.who in cast.suspect for each in (*seen.entrances, *seen.exits))
    carried = {deed.thing for deed in seen.deeds if deed.motion in VAGUE or deed.taker}
    for deed in seen.deeds:
        topic = deed.thing or deed.room
        if deed.motion not in VAGUE and not (deed.motion == "open-door" and guests_walk):
            key = f"{deed.motion}:{deed.thing}".rstrip(":")
            yield _Yes(key, f"Did you {words.deed(deed.motion, deed.thing).do}?", topic, deed.who)
        if deed.motion in HANDLINGS:
            for who in deed.handlers:
                if deed.thing in carried:
                    yield _Yes(f"hold:{deed.thing}", f"Did you hold {words.name(deed.thing)}?", topic, who)
                yield _Yes("hold", "Did you hold anything at all?", topic, who)
                if deed.thing in cast.weapon:
                    yield _Yes("armed", "Did you hold any weapon?", topic, who)


def _topic_kind(cast: Cast, script: Script, topic: str) -> TopicKind:
    if topic in cast.room:
        return "room"
    if topic in cast.weapon:
        return "weapon"
    return "prop" if topic in script.stagecraft.prop else "ornament"
