"""From one cut to the next: a room, and a track for everything in it that moves."""

from functools import partial

from game.rules.disguise.tape.beats import Cut, Place
from game.rules.disguise.tape.stagecraft import Door, Stagecraft
from game.scenes.disguise.tape import marks
from game.scenes.disguise.tape.actor import Actor
from game.scenes.disguise.tape.frame import Frame, Ornament, Thing
from game.scenes.disguise.tape.stance import mix
from game.scenes.disguise.tape.track import Track
from game.ui.area import Point
from game.ui.motion import ease

DOOR_SECONDS = 0.4
_IN_FRONT = marks.STAGE.bottom


class Shot:
    def __init__(self, cut: Cut, craft: Stagecraft, start: float, places: dict[str, Point]) -> None:
        """`places` is where things lay when this room was last seen. It is kept up to date."""
        self.room, self.start, self._places = cut.room, start, places
        self.actors = {who: Actor(who, mark) for who, mark in marks.opening_marks(cut.people).items()}
        self.things: dict[str, Track[Thing | None]] = {}
        self.doors: dict[Door, Track[float]] = {door: Track(0.0) for door in marks.DOORWAYS}
        self.spotlight: Track[Point | None] = Track(None)
        hanging = [craft.ornament[each].hangs for each in cut.ornaments]
        self.ornaments = {
            id: Track(Ornament(id, area, hangs))
            for id, area, hangs in zip(cut.ornaments, marks.ornament_areas(hanging), hanging, strict=True)
        }
        for place in cut.things:
            if place.at == "hand":
                self.put_in_hand(place.thing, self.actors[place.who], start)
            else:
                self.track_of(place.thing).hold(start, self.resting(place))
        for actor in self.actors.values():
            actor.wait_until(start)
            actor.stand()

    def frame(self, time: float) -> Frame:
        return Frame(
            self.room,
            tuple(figure for actor in self.actors.values() if (figure := actor.track.at(time))),
            tuple(thing for track in self.things.values() if (thing := track.at(time))),
            tuple(track.at(time) for track in self.ornaments.values()),
            {door: track.at(time) for door, track in self.doors.items()},
            self.spotlight.at(time),
        )

    @property
    def present(self) -> list[Actor]:
        return [actor for actor in self.actors.values() if not actor.behind]

    def track_of(self, thing: str) -> Track[Thing | None]:
        return self.things.setdefault(thing, Track(None))

    def put_in_hand(self, thing: str, actor: Actor, time: float) -> None:
        actor.carrying = thing
        self.track_of(thing).follow(time, partial(actor.holding, thing))

    def resting(self, place: Place, near: float = marks.MIDDLE) -> Thing:
        """Where a thing lies on the table or the floor. It is given a free place if it has none there."""
        choices = marks.TABLE_PLACES if place.at == "table" else marks.FLOOR_PLACES
        if self._places.get(place.thing) not in choices:
            taken = list(self._places.values())
            self._places[place.thing] = min(choices, key=lambda each: (taken.count(each), abs(each[0] - near)))
        return Thing(place.thing, self._places[place.thing], _IN_FRONT + (place.at == "floor"))

    def swing(self, door: Door, time: float, to: float) -> None:
        was = self.doors[door].at(time)
        self.doors[door].play(time, DOOR_SECONDS, lambda t: mix(was, to, ease(t)))
