"""Ways to name a suspect, room or weapon only by what the tape showed.

Each rests on business that is cast afresh, so that knowing the lines by heart does not help.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import Struct

from game.rules.disguise.murders import Kind
from game.rules.disguise.tape import phrasings
from game.rules.disguise.tape.beats import Scene, Tape
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.phrasings import worded
from game.rules.disguise.tape.script import Part, Script
from game.rules.disguise.tape.stagecraft import HANDLINGS, VAGUE
from game.rules.disguise.tape.witness import Deed, Testimony
from game.rules.disguise.tape.wording import Wording
from game.words import tr

_SAID_AS = {"armed": "held", "hold-aloft": "held", "given": "hand-over", "use": ""}
"""Parts of a description's key that sound alike on a card. Each ornament is used in words of its own."""


class Description(Struct, frozen=True):
    id: str
    scene: int
    kind: Kind
    target: str
    phrases: tuple[str, ...]
    """Interchangeable noun phrases, the plainest first."""
    depth: int
    """1 is direct. 2 names something else on the way by its description."""
    beats: tuple[int, ...]
    cites: frozenset[str] = frozenset()
    """The people, rooms, things and motions that its words name."""
    through: str = ""
    """The id of the direct description that an indirect one goes through."""


class LessonDescriptions(NamedTuple):
    murderer: Description
    victim: Description
    room: Description
    weapon: Description


def describe_tape(cast: Cast, script: Script, tape: Tape) -> tuple[Description, ...]:
    words = Wording(cast, script.stagecraft)
    return tuple(each for scene in tape.scenes for each in _Describer(cast, words, scene).descriptions())


def lesson_descriptions(cast: Cast, script: Script, tape: Tape) -> LessonDescriptions:
    """How Pry's three facts name the parts of his murder (D17), on a tape staged for the lesson."""
    if not tape.lesson:
        raise ValueError("this tape was not staged for the lesson")
    described = {each.id: each for each in describe_tape(cast, script, tape)}
    return LessonDescriptions(**{part: described[id] for part, id in lesson_description_ids(script).items()})


def lesson_description_ids(script: Script) -> dict[Part, str]:
    ids: dict[Part, str] = {}
    for cue in script.introduction.beats:
        if cue.lesson == "room":
            ids["room"] = _id(0, "room", ("with", *cue.ornaments[:1]))
        elif cue.lesson == "weapon":
            ids["weapon"] = _id(0, "weapon", ("held", cue.who))
        elif cue.lesson:
            ids[cue.lesson] = _id(0, "suspect", (cue.does or "", cue.thing))
    return ids


def _id(scene: int, kind: Kind, key: Iterable[str]) -> str:
    return ":".join(filter(None, (str(scene), kind, *key)))


def _guest_who(clause: str) -> tuple[str, ...]:
    return worded(phrasings.GUEST_WHO, did_something=clause)


def _sole(fits: Iterable[str]) -> bool:
    return len(set(fits)) == 1


def _stands_out(deed: Deed, among: Iterable[Deed]) -> bool:
    """Whether the motion alone tells which thing was handled."""
    return deed.motion not in VAGUE and _sole(each.thing for each in among if each.motion == deed.motion)


class _Describer:
    """Offers a description only after counting all that it could be taken to mean, Pry included."""

    def __init__(self, cast: Cast, words: Wording, scene: Scene) -> None:
        self._cast, self._words, self._number = cast, words, scene.number
        self._seen = Testimony(scene)
        self._found: dict[str, Description] = {}
        self._weapon_deeds = [deed for deed in self._seen.deeds if deed.thing in cast.weapon]
        self._tells: dict[str, list[Deed]] = defaultdict(list)
        """The deeds that single out each suspect."""
        self._landmarks: dict[str, list[tuple[str, int]]] = defaultdict(list)
        """The ornaments that single out each room, and the beat that shows each."""

    def descriptions(self) -> Iterable[Description]:
        # The direct ones come first, because the indirect ones are built from them.
        self._suspects_by_deed()
        self._rooms_by_contents()
        self._rooms_by_deed()
        self._weapons_by_deed()
        self._weapons_by_handler()
        self._weapons_by_room()
        self._suspects_by_room()
        return self._found.values()

    def _offer(
        self,
        kind: Kind,
        target: str,
        key: tuple[str, ...],
        phrases: Iterable[str],
        *beats: int,
        through: str = "",
        motion: str = "",
    ) -> None:
        """`motion` is one that a phrase names and the key does not."""
        if target != self._cast.host.id:
            id = _id(self._number, kind, key)
            shown, depth = tuple(sorted(set(beats))), 2 if through else 1
            cites = frozenset(_SAID_AS.get(each, each) for each in (*key, motion)) - {""}
            self._found.setdefault(
                id, Description(id, self._number, kind, target, tuple(phrases), depth, shown, cites, through)
            )

    def _room_with(self, ornament: str) -> str:
        return _id(self._number, "room", ("with", ornament))

    def _did(self, deed: Deed) -> str:
        return self._words.deed(deed.motion, deed.thing).did

    def _lookalikes(self, deed: Deed) -> Iterator[tuple[str, str]]:
        """Everyone who might be said to have done this, and where."""
        for other in self._seen.deeds:
            if other.thing == deed.thing and deed.motion in VAGUE:
                yield from ((who, other.room) for who in other.handlers)
            elif (other.thing, other.motion) == (deed.thing, deed.motion):
                yield other.who, other.room
        if deed.motion == "open-door":
            walkers = (*self._seen.entrances, *self._seen.exits)
            yield from ((each.who, each.room) for each in walkers if each.who in self._cast.suspect)

    def _suspects_by_deed(self) -> None:
        for deed in self._seen.deeds:
            if _sole(who for who, _ in self._lookalikes(deed)):
                phrases = _guest_who(self._did(deed))
                # Pry walks through doors too, so only "guest" and "suspect" leave him out.
                phrases = phrases[:2] if deed.motion == "open-door" else phrases
                self._offer("suspect", deed.who, (deed.motion, deed.thing), phrases, deed.beat)
                self._tells[deed.who].append(deed)
            if deed.taker and _sole(each.taker for each in self._seen.deeds if each.taker and each.thing == deed.thing):
                phrases = _guest_who(tr("was handed {thing}", thing=self._words.name(deed.thing)))
                self._offer("suspect", deed.taker, ("given", deed.thing), phrases, deed.beat)

    def _rooms_by_contents(self) -> None:
        for thing, rooms in self._seen.ornaments.items():
            if _sole(rooms):
                ((room, beat),) = rooms.items()
                phrases = worded(phrasings.ROOM_WITH, ornament=self._words.name(thing))
                self._offer("room", room, ("with", thing), phrases, beat)
                self._landmarks[room].append((thing, beat))

    def _rooms_by_deed(self) -> None:
        for deed in self._seen.deeds:
            # Using an ornament says no more of a room than having it does, and every room has doors.
            if deed.motion not in ("use", "open-door") and _sole(room for _, room in self._lookalikes(deed)):
                phrases = worded(phrasings.ROOM_OF_DEED, did_something=self._did(deed))
                self._offer("room", deed.room, (deed.motion, deed.thing), phrases, deed.beat)

    def _weapons_by_deed(self) -> None:
        for deed in self._weapon_deeds:
            alike = [each for each in self._weapon_deeds if each.motion == deed.motion]
            if _stands_out(deed, among=alike):
                did = self._words.verb(deed.motion).did
                phrases = worded(phrasings.WEAPON_OF_DEED, did=did)
                self._offer("weapon", deed.thing, (deed.motion,), phrases, deed.beat)
                if _sole(each.room for each in alike):
                    phrases = worded(phrasings.ROOM_OF_WEAPON_DEED, did=did)
                    self._offer("room", deed.room, (deed.motion, "a-weapon"), phrases, deed.beat)

    def _weapons_by_handler(self) -> None:
        for deed in self._weapon_deeds:
            did = self._words.verb(deed.motion).did
            for who in deed.handlers:
                name = self._words.name(who)
                by_deed = tr("the weapon that {name} {did}", name=name, did=did)
                theirs = [each for each in self._weapon_deeds if who in each.handlers]
                if _sole(each.thing for each in theirs):
                    how = by_deed if who == deed.who else tr("the weapon that {name} was handed", name=name)
                    phrases = tr("the weapon that {name} held", name=name), how
                    self._offer("weapon", deed.thing, ("held", who), phrases, deed.beat, motion=deed.motion)
                    self._by_described_handler(deed, who)
                elif who == deed.who and _stands_out(deed, among=theirs):
                    self._offer("weapon", deed.thing, (deed.motion, who), (by_deed,), deed.beat)

    def _by_described_handler(self, deed: Deed, who: str) -> None:
        for tell in self._tells[who]:
            if tell.thing != deed.thing:
                someone = self._one_who(tell)
                phrases = worded(phrasings.WEAPON_HELD_BY, someone=someone)
                key = ("held", tell.motion, tell.thing)
                through = _id(self._number, "suspect", (tell.motion, tell.thing))
                self._offer("weapon", deed.thing, key, phrases, deed.beat, tell.beat, through=through)
                if _sole(self._seen.things[deed.thing]):
                    phrase = tr("the room where {someone} held a weapon", someone=someone)
                    self._offer("room", deed.room, key, (phrase,), deed.beat, tell.beat, through=through)

    def _weapons_by_room(self) -> None:
        for room, landmarks in self._landmarks.items():
            there = [each for each in self._cast.weapon if room in self._seen.things.get(each, ())]
            if _sole(there):
                (weapon,) = there
                beats = [self._seen.things[weapon][room]]
                beats += (each.beat for each in self._weapon_deeds if each.room == room)
                phrase = tr("the weapon seen in {room}", room=self._words.name(room))
                self._offer("weapon", weapon, ("in", room), (phrase,), *beats)
                for ornament, cut in landmarks:
                    phrase = tr("the weapon seen in the room with {ornament}", ornament=self._words.name(ornament))
                    through = self._room_with(ornament)
                    self._offer("weapon", weapon, ("near", ornament), (phrase,), cut, *beats, through=through)

    def _suspects_by_room(self) -> None:
        for deed in self._seen.deeds:
            if deed.motion not in HANDLINGS:
                continue
            here = [each for each in self._seen.deeds if each.room == deed.room]
            if deed.thing in self._cast.weapon:
                # Carrying a weapon through the room counts as holding it there.
                armed = (who for each in self._weapon_deeds for who in each.handlers if self._met(who, each, deed.room))
                key, sole = "armed", _sole(armed)
            else:
                key = deed.motion
                sole = deed.motion not in VAGUE and _sole(each.who for each in here if each.motion == deed.motion)
            for ornament, cut in self._landmarks[deed.room] if sole else ():
                phrases = _guest_who(self._did_near(deed, ornament))
                through = self._room_with(ornament)
                self._offer("suspect", deed.who, (key, "near", ornament), phrases, cut, deed.beat, through=through)

    def _did_near(self, deed: Deed, ornament: str) -> str:
        name = self._words.name(ornament)
        if deed.thing in self._cast.weapon:
            return tr("held a weapon in the room with {ornament}", ornament=name)
        return tr("{did} something in the room with {ornament}", did=self._words.verb(deed.motion).did, ornament=name)

    def _met(self, who: str, deed: Deed, room: str) -> bool:
        return room in self._seen.people[who] and room in self._seen.things[deed.thing]

    def _one_who(self, tell: Deed) -> str:
        pronoun = "they" if tell.motion == "open-door" else self._cast.person[tell.who].pronoun
        return tr(phrasings.ONE_WHO[pronoun], did_something=self._did(tell))
