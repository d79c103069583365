"""Turns a beat of business into moves. It is done on the spot, unless it needs an ornament, a door or a taker."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.rules.disguise.tape.beats import Business, Place
from game.rules.disguise.tape.stagecraft import Door
from game.scenes.disguise.tape import marks
from game.scenes.disguise.tape.actor import Actor
from game.scenes.disguise.tape.antics import ANTICS, DOOR_OPENS, open_door
from game.scenes.disguise.tape.frame import Thing
from game.scenes.disguise.tape.gestures import REACHING, STOOPING
from game.scenes.disguise.tape.handlings import HANDLINGS, LETS_GO, receive
from game.scenes.disguise.tape.shot import Shot
from game.scenes.disguise.tape.stance import Act, during
from game.scenes.disguise.tape.uses import USES, Use, beckoning, tempted_by
from game.ui.motion import arc, between, ease, span

SECONDS = 2.6
_BRIEF_SECONDS = 2.0
_STOOP_SECONDS = 0.4
_PASS_SECONDS = 0.25
_FALL_SECONDS = 0.9
_TEMPTED_SECONDS = 1.1
_SWELL = 0.2
_ARMS_LENGTH = 195
_FACE_TO_FACE, _STEP_BACK = 240, 70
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


def _larger_than_life(handling: Callable[[float], Act], t: float) -> Act:
    """The thing swells while it is handled, so that it can be told from across a room."""
    act = handling(t)
    return act._replace(grip=act.grip._replace(size=act.grip.size * (1 + _SWELL * during(t, 0, 1, 0.08))))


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
        """Waits for everyone to be in place, and says where a spotlight would fall."""
        start = max(earliest, *(actor.free_at for actor in doers))
        for actor in doers:
            actor.wait_until(start)
        self._shot.spotlights.hold(start, tuple((actor.foot[0], actor.foot[1] - 190) for actor in doers))
        self._shot.spotlights.hold(start + seconds, ())
        return Span(start, start + seconds)

    def _meet(self, giver: Actor, taker: Actor) -> None:
        """The taker backs off a little, which leaves the giver room beside the next in the row."""
        side = 1 if giver.mark[0] > taker.mark[0] else -1
        x = taker.mark[0] - side * _STEP_BACK
        giver.walk((x + side * _FACE_TO_FACE, marks.FRONT_ROW + 2), x)
        taker.wait_until(giver.free_at - _STOOP_SECONDS)
        taker.walk((x, marks.FRONT_ROW), giver.foot[0])

    def _antic(self, beat: Business, doers: list[Actor], earliest: float) -> Span:
        shown = self._light(doers, earliest)
        for actor in doers:
            # All one way, or a chorus would bow and sneeze into each other's faces.
            actor.facing = marks.inwards(doers[0].mark[0])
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
        actor.face(x)
        noticed = actor.perform(_TEMPTED_SECONDS, partial(tempted_by, id))
        track.play(noticed, _TEMPTED_SECONDS, lambda t: ornament._replace(jiggle=beckoning(ornament.jiggle, t)))
        actor.walk((x + _ARMS_LENGTH, marks.SKIRTING + 50), x)
        shown = self._light([actor], earliest)
        actor.perform(SECONDS, lambda t: use.act(t, ornament.hangs))
        track.play(shown.start, SECONDS, lambda t: ornament._replace(jiggle=use.jiggle(t)))
        self._sounds.append((shown.start + 0.4, use.sound))
        return shown

    def _handle(self, beat: Business, doers: list[Actor], before: Place, after: Place, earliest: float) -> Span:
        actor, thing = doers[0], beat.thing
        if before.at != "hand":
            self._fetch(actor, self._shot.resting(before), earliest)
        if beat.motion == "hand-over":
            self._meet(*doers)
        elif actor.foot != actor.mark:
            actor.go_back()
        elif not self._shot.lies_at(actor.mark[0] + marks.inwards(actor.mark[0]) * marks.REACH, actor.free_at):
            actor.facing = marks.inwards(actor.mark[0])
        seconds = _BRIEF_SECONDS if beat.motion in ("pick-up", "put-down") else SECONDS
        shown = self._light(doers, earliest, seconds)
        if beat.motion == "drop":
            actor.face(self._shot.resting(after, (actor.mark[0] + actor.facing, 0)).centre[0])
        if after.at == "pocket" or beat.motion in ("drop", "hand-over"):
            actor.carrying = ""
        actor.perform(seconds, partial(_larger_than_life, HANDLINGS[beat.motion]), handling=True)
        if beat.motion == "hand-over":
            doers[1].carrying = thing
            doers[1].perform(seconds, receive, handling=True)
            self._pass(thing, doers[1], shown.start + seconds / 2)
        elif beat.motion == "drop":
            self._fall(self._shot.resting(after), shown.start + LETS_GO * seconds)
        elif after.at == "pocket":
            self._shot.track_of(thing).hold(shown.end - 0.01, None)
        elif after.at != "hand":
            self._lay(actor, self._shot.resting(after, actor.mark))
        return Span(shown.start, actor.free_at) if beat.motion == "put-down" else shown

    def _within_reach(self, actor: Actor, thing: Thing) -> bool:
        return abs(thing.centre[0] - actor.foot[0]) <= marks.REACH + 1

    def _stoop(self, actor: Actor, over: Thing) -> float:
        """Returns when the hand gets there."""
        x, y = over.centre
        if not self._within_reach(actor, over):
            actor.walk((x + (marks.REACH if actor.foot[0] > x else -marks.REACH), marks.BEHIND_THE_ROW))
        actor.face(x)
        stance = STOOPING if y > marks.TABLE_FOOT else REACHING
        return actor.perform(_STOOP_SECONDS, lambda _: Act(stance), handling=True) + _STOOP_SECONDS - _PASS_SECONDS

    def _fetch(self, actor: Actor, thing: Thing, wanted_at: float) -> None:
        if self._within_reach(actor, thing):
            actor.wait_until(wanted_at - _STOOP_SECONDS)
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
