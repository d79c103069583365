"""What an attentive viewer takes from a scene. It is read from the staged beats, never from the script."""

from collections import defaultdict

from msgspec import Struct

from game.rules.disguise.tape.beats import Business, Cut, Enter, Exit, Line, Scene
from game.rules.disguise.tape.stagecraft import Motion

Sightings = dict[str, dict[str, int]]
"""For each thing or person, the rooms that it is seen in, and the beat that first shows it there."""


class Deed(Struct, frozen=True):
    beat: int
    room: str
    who: str
    motion: Motion
    thing: str
    taker: str
    """Who was handed the thing."""

    @property
    def handlers(self) -> tuple[str, ...]:
        return (self.who, self.taker) if self.taker else (self.who,)


class Crossing(Struct, frozen=True):
    """Someone walks in or out."""

    beat: int
    room: str
    who: str


class Testimony:
    def __init__(self, scene: Scene) -> None:
        self.people: Sightings = defaultdict(dict)
        self.things: Sightings = defaultdict(dict)
        self.ornaments: Sightings = defaultdict(dict)
        self.deeds: list[Deed] = []
        self.entrances: list[Crossing] = []
        self.exits: list[Crossing] = []
        self.speakers: set[str] = set()
        room = ""
        for index, beat in enumerate(scene.beats):
            match beat:
                case Cut():
                    room = beat.room
                    _sight(self.people, beat.people, room, index)
                    _sight(self.ornaments, beat.ornaments, room, index)
                    _sight(self.things, tuple(each.thing for each in beat.things), room, index)
                case Enter():
                    self.entrances.append(Crossing(index, room, beat.who))
                    _sight(self.people, (beat.who,), room, index)
                    _sight(self.things, (beat.carrying,) if beat.carrying else (), room, index)
                case Exit():
                    self.exits.append(Crossing(index, room, beat.who))
                case Line():
                    self.speakers.add(beat.who)
                case Business():
                    self.speakers.update((beat.remark.who,) if beat.remark else ())
                    taker = beat.after.who if beat.after and beat.motion == "hand-over" else ""
                    for who in (beat.who, *beat.joined_by):
                        self.deeds.append(Deed(index, room, who, beat.motion, beat.thing, taker))


def _sight(sightings: Sightings, seen: tuple[str, ...], room: str, beat: int) -> None:
    for each in seen:
        sightings[each].setdefault(room, beat)
