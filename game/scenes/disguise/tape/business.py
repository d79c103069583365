"""Turns a beat of silent business into moves: fetch the thing, take the spotlight, do it, go back."""

from typing import NamedTuple

from game.rules.disguise.tape.beats import Business, Place
from game.rules.disguise.tape.stagecraft import Door
from game.scenes.disguise.tape import marks
from game.scenes.disguise.tape.actor import Actor
from game.scenes.disguise.tape.antics import ANTICS, DOOR_OPENS, open_door
from game.scenes.disguise.tape.frame import Thing
from game.scenes.disguise.tape.gestures import STOOPING
from game.scenes.disguise.tape.handlings import HANDLINGS, LETS_GO, receive
from game.scenes.disguise.tape.shot import Shot
from game.scenes.disguise.tape.stance import Act
from game.scenes.disguise.tape.uses import USES, Use
from game.ui.motion import arc, between, ease, span

SECONDS = 2.2
_BRIEF_SECONDS = 1.6
_STOOP_SECONDS = 0.4
_PASS_SECONDS = 0.25
_FALL_SECONDS = 0.9
_ARMS_LENGTH = 195
_ROOM_IN_THE_SPOTLIGHT = 3
_NOISES = {
    "sneeze": (0.48, "splat"),
    "faint": (0.37, "topple"),
    "dance": (0, "clue"),
    "jump": (0.05, "throw"),
    "toss": (0, "throw"),
    "pocket": (0.6, "card-slide"),
    "hold-aloft": (0.2, "clue"),
    "peer-at": (0.2, "peek"),
}
"""How far into a motion its sound comes."""

Sounds = list[tuple[float, str]]


class Span(NamedTuple):
    start: float
    end: float


class Blocking:
    """Each method returns the time for which the business is on show. Going back overlaps the next line."""

    def __init__(self, shot: Shot, sounds: Sounds) -> None:
        self._shot, self._sounds = shot, sounds

    def doers(self, beat: Business) -> list[Actor]:
        taker = (beat.after.who,) if beat.after and beat.motion == "hand-over" else ()
        return [self._shot.actors[who] for who in (beat.who, *beat.joined_by, *taker)]

    def stage(self, beat: Business, earliest: float, *, visitor: bool) -> Span:
        """A door that is opened stays open if a `visitor` is about to use it."""
        doers = self.doers(beat)
        if beat.door:
            shown = self._open(doers[0], beat.door, earliest, visitor)
        elif beat.before and beat.after:
            shown = self._handle(beat, doers, beat.before, beat.after, earliest)
        elif beat.motion in ANTICS:
            shown = self._antic(beat, doers, earliest)
        else:
            shown = self._use(doers[0], beat.thing, earliest)
        if noise := _NOISES.get(beat.motion):
            self._sounds.append((shown.start + noise[0] * SECONDS, noise[1]))
        for actor in doers:
            actor.go_back()
        return shown

    def _light(self, doers: list[Actor], earliest: float, seconds: float = SECONDS) -> Span:
        """Waits for everyone to be in place, and turns the spotlight on them."""
        start = max(earliest, *(actor.free_at for actor in doers))
        for actor in doers:
            actor.wait_until(start)
        x = sum(actor.foot[0] for actor in doers) / len(doers)
        self._shot.spotlight.hold(start, (x, doers[0].foot[1] - 190))
        self._shot.spotlight.hold(start + seconds, None)
        return Span(start, start + seconds)

    def _take_spots(self, doers: list[Actor]) -> None:
        in_order = sorted(doers, key=lambda actor: actor.foot[0])
        for actor, spot in zip(in_order, marks.spots(len(doers)), strict=True):
            actor.walk(spot, marks.MIDDLE)

    def _antic(self, beat: Business, doers: list[Actor], earliest: float) -> Span:
        if len(doers) <= _ROOM_IN_THE_SPOTLIGHT:
            self._take_spots(doers)
        shown = self._light(doers, earliest)
        for actor in doers:
            # All one way, or a chorus would bow and sneeze into each other's faces.
            actor.facing = doers[0].facing
            actor.perform(SECONDS, ANTICS[beat.motion])
        return shown

    def _open(self, actor: Actor, door: Door, earliest: float, visitor: bool) -> Span:
        x = marks.DOORWAYS[door].centre[0]
        actor.walk((x + marks.inwards(x) * _ARMS_LENGTH, marks.SKIRTING + 40), x)
        shown = self._light([actor], earliest)
        actor.perform(SECONDS, open_door)
        opens = shown.start + DOOR_OPENS * SECONDS
        self._shot.swing(door, opens, 1)
        self._sounds.append((opens, "door"))
        if not visitor:
            self._shot.swing(door, shown.end, 0)
        return shown

    def _use(self, actor: Actor, id: str, earliest: float) -> Span:
        track, use = self._shot.ornaments[id], USES.get(id, Use())
        ornament = track.at(earliest)
        x = ornament.area.centre[0]
        actor.walk((x + _ARMS_LENGTH, marks.SKIRTING + 50), x)
        shown = self._light([actor], earliest)
        actor.perform(SECONDS, lambda t: use.act(t, ornament.hangs))
        track.play(shown.start, SECONDS, lambda t: ornament._replace(jiggle=use.jiggle(t)))
        self._sounds.append((shown.start + 0.4, use.sound))
        return shown

    def _handle(self, beat: Business, doers: list[Actor], before: Place, after: Place, earliest: float) -> Span:
        actor, thing = doers[0], beat.thing
        if before.at != "hand":
            self._fetch(actor, self._shot.resting(before))
        self._take_spots(doers)
        seconds = _BRIEF_SECONDS if beat.motion in ("pick-up", "put-down") else SECONDS
        shown = self._light(doers, earliest, seconds)
        if after.at == "floor" and beat.motion == "drop":
            actor.face(self._shot.resting(after, actor.mark[0]).centre[0])
        if after.at == "pocket" or beat.motion in ("drop", "hand-over"):
            actor.carrying = ""
        actor.perform(seconds, HANDLINGS[beat.motion], handling=True)
        if beat.motion == "hand-over":
            doers[1].carrying = thing
            doers[1].perform(seconds, receive, handling=True)
            self._pass(thing, doers[1], shown.start + seconds / 2)
        elif beat.motion == "drop":
            self._fall(self._shot.resting(after), shown.start + LETS_GO * seconds)
        elif after.at == "pocket":
            self._shot.track_of(thing).hold(shown.end - 0.01, None)
        elif after.at != "hand":
            self._lay(actor, self._shot.resting(after))
        return Span(shown.start, actor.free_at) if beat.motion == "put-down" else shown

    def _stoop(self, actor: Actor, over: Thing) -> float:
        """Returns when the hand gets there."""
        x, y = over.centre
        side = 1 if actor.foot[0] > x else -1
        actor.walk((x + side * 125, marks.BEHIND_TABLE if over.centre in marks.TABLE_PLACES else y + 30), x)
        return actor.perform(_STOOP_SECONDS, lambda _: Act(STOOPING), handling=True) + _STOOP_SECONDS - _PASS_SECONDS

    def _fetch(self, actor: Actor, thing: Thing) -> None:
        reached = self._stoop(actor, thing)
        self._pass(thing.id, actor, reached)
        self._sounds.append((reached, "lift"))

    def _pass(self, thing: str, to: Actor, start: float) -> None:
        track = self._shot.track_of(thing)
        was = track.at(start)

        def passing(t: float) -> Thing | None:
            held = to.holding(thing, start + t * _PASS_SECONDS)
            return was._replace(centre=between(was.centre, held.centre, ease(t))) if was and held else held

        track.play(start, _PASS_SECONDS, passing)
        self._shot.put_in_hand(thing, to, start + _PASS_SECONDS)

    def _lay(self, actor: Actor, laid: Thing) -> None:
        reached, track = self._stoop(actor, laid), self._shot.track_of(laid.id)
        held = track.at(reached) or laid
        track.play(reached, _PASS_SECONDS, lambda t: laid._replace(centre=between(held.centre, laid.centre, ease(t))))
        actor.carrying = ""
        self._sounds.append((reached + _PASS_SECONDS, "step"))

    def _fall(self, fallen: Thing, start: float) -> None:
        track = self._shot.track_of(fallen.id)
        held = track.at(start) or fallen

        def falling(t: float) -> Thing:
            down = span(t, 0, 0.6)
            x, y = between(held.centre, fallen.centre, down)
            height = 130 * arc(down) + 55 * arc(span(t, 0.6, 1))
            return fallen._replace(centre=(x, y - height), turn=360 * t % 360)

        track.play(start, _FALL_SECONDS, falling)
        self._sounds.append((start + 0.6 * _FALL_SECONDS, "drop"))
