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
from game.words import tr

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
            yield _Yes("appear", tr("Did you appear at all?"), room, who)
            yield _Yes(f"in:{room}", tr("Were you in {room}?", room=words.name(room)), room, who)
            if who in seen.speakers:
                yield _Yes("speak", tr("Did you say anything?"), room, who)
            if len(rooms) > 1:
                yield _Yes("roam", tr("Were you in more than one room?"), room, who)
        for ornament, stands_in in seen.ornaments.items():
            if stands_in.keys() & rooms.keys():
                text = tr("Were you in the room with {ornament}?", ornament=words.name(ornament))
                yield _Yes(f"near:{ornament}", text, ornament, who)
    for each in seen.entrances:
        yield _Yes("enter", tr("Were you seen walking into a room?"), each.room, each.who)
    for each in seen.exits:
        yield _Yes("exit", tr("Were you seen walking out of a room?"), each.room, each.who)


def _deeds(cast: Cast, words: Wording, seen: Testimony) -> Iterator[_Yes]:
    guests_walk = any(each.who in cast.suspect for each in (*seen.entrances, *seen.exits))
    carried = {deed.thing for deed in seen.deeds if deed.motion in VAGUE or deed.taker}
    for deed in seen.deeds:
        topic = deed.thing or deed.room
        if deed.motion not in VAGUE and not (deed.motion == "open-door" and guests_walk):
            key = f"{deed.motion}:{deed.thing}".rstrip(":")
            text = tr("Did you {do_something}?", do_something=words.deed(deed.motion, deed.thing).do)
            yield _Yes(key, text, topic, deed.who)
        if deed.motion in HANDLINGS:
            for who in deed.handlers:
                if deed.thing in carried:
                    text = tr("Did you hold {thing}?", thing=words.name(deed.thing))
                    yield _Yes(f"hold:{deed.thing}", text, topic, who)
                yield _Yes("hold", tr("Did you hold anything at all?"), topic, who)
                if deed.thing in cast.weapon:
                    yield _Yes("armed", tr("Did you hold any weapon?"), topic, who)


def _topic_kind(cast: Cast, script: Script, topic: str) -> TopicKind:
    if topic in cast.room:
        return "room"
    if topic in cast.weapon:
        return "weapon"
    return "prop" if topic in script.stagecraft.prop else "ornament"
