"""From one cut to the next: a room, and a track for everything in it that moves."""

from functools import partial

from game.rules.disguise.tape.beats import Cut, Place
from game.rules.disguise.tape.stagecraft import Door, Stagecraft
from game.scenes.disguise.tape import marks
from game.scenes.disguise.tape.actor import Actor
from game.scenes.disguise.tape.frame import Frame, Ornament, Thing
from game.scenes.disguise.tape.plan import Plan
from game.scenes.disguise.tape.stance import mix
from game.scenes.disguise.tape.track import Track
from game.ui.area import Point
from game.ui.motion import ease

DOOR_SECONDS = 0.4


class Shot:
    def __init__(self, cut: Cut, craft: Stagecraft, start: float, plan: Plan) -> None:
        self.room, self.start, self.plan = cut.room, start, plan
        self.actors = {who: Actor(who, mark) for who, mark in plan.opening.items()}
        self._places: dict[Place, Point] = {}
        self.things: dict[str, Track[Thing | None]] = {}
        self.doors: dict[Door, Track[float]] = {door: Track(0.0) for door in marks.DOORWAYS}
        self.spotlights: Track[tuple[Point, ...]] = Track(())
        hanging = [craft.ornament[each].hangs for each in cut.ornaments]
        self.ornaments = {
            id: Track(Ornament(id, area, hangs))
            for id, area, hangs in zip(cut.ornaments, marks.ornament_areas(hanging), hanging, strict=True)
        }
        # Those that will be handled get first choice of a place.
        for place in sorted(cut.things, key=lambda each: each.thing not in plan.wanted_at):
            if place.at == "hand":
                self.put_in_hand(place.thing, self.actors[place.who], start)
            else:
                self.track_of(place.thing).hold(start, self.resting(place, plan.wanted_at.get(place.thing)))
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
            self.spotlights.at(time),
            tuple(x for place, (x, _) in self._places.items() if place.at == "table"),
        )

    @property
    def present(self) -> list[Actor]:
        return [actor for actor in self.actors.values() if not actor.behind]

    def track_of(self, thing: str) -> Track[Thing | None]:
        return self.things.setdefault(thing, Track(None))

    def put_in_hand(self, thing: str, actor: Actor, time: float) -> None:
        actor.carrying = thing
        self.track_of(thing).follow(time, partial(actor.holding, thing))

    def resting(self, place: Place, near: Point | None = None) -> Thing:
        """Where a thing lies on a table or the floor. The first time, it is given a free place by the mark `near`."""
        on_the_floor = place.at == "floor"
        if place not in self._places:
            choices = marks.places_beside(self.plan.row, on_the_floor=on_the_floor)
            taken = list(self._places.values())
            if near:
                choices.sort(key=lambda each: abs(each[0] - near[0]))
            else:
                # Out of the way of those who have business to do.
                choices.sort(
                    key=lambda each: any(abs(each[0] - x) <= marks.REACH for x, _ in self.plan.wanted_at.values())
                )
            self._places[place] = min(choices, key=taken.count)
        return Thing(place.thing, self._places[place], marks.STAGE.bottom if on_the_floor else marks.TABLE_FOOT + 1)

    def lies_at(self, x: float, time: float) -> bool:
        """Whether there is something on a table there."""
        return any(thing.centre[0] == x and thing.depth == marks.TABLE_FOOT + 1 for thing in self.frame(time).things)

    def swing(self, door: Door, time: float, to: float) -> None:
        was = self.doors[door].at(time)
        self.doors[door].play(time, DOOR_SECONDS, lambda t: mix(was, to, ease(t)))
