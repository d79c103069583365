"""Works out when each beat of a staged scene plays, and what everyone does meanwhile."""

from collections import defaultdict
from functools import partial
from itertools import zip_longest

from game.rules.disguise.tape.beats import Beat, Business, Cut, Enter, Exit, Line, Scene
from game.rules.disguise.tape.stagecraft import Door, Stagecraft
from game.scenes.disguise.tape import marks
from game.scenes.disguise.tape.actor import Actor
from game.scenes.disguise.tape.business import Blocking, Sounds, Span
from game.scenes.disguise.tape.gestures import listening, talking, watching
from game.scenes.disguise.tape.reel import TITLE_SECONDS, Reel, TimedBeat
from game.scenes.disguise.tape.shot import DOOR_SECONDS, Shot
from game.scenes.disguise.tape.speech import speech_for
from game.scenes.disguise.tape.stance import Act
from game.ui.area import Point

_LOOK_ROUND = 1.5
"""Seconds of stillness after a cut, to take in the room."""
_LINGER = 0.3
_HEAD_START = 3.0
"""Someone with business to do sets off this long before the line ahead of it is over."""
_STEP_SECONDS = 0.28
_STARTLING = ("sneeze", "faint", "drop")


def direct(craft: Stagecraft, scene: Scene) -> Reel:
    return _Director(craft).film(scene)


class _Director:
    def __init__(self, craft: Stagecraft) -> None:
        self._craft = craft
        self._now = TITLE_SECONDS
        self._cues: list[TimedBeat] = []
        self._shots: list[Shot] = []
        self._sounds: Sounds = [(0, "tape")]
        self._places: dict[str, dict[str, Point]] = defaultdict(dict)
        self._floor_clear_at = 0.0

    def film(self, scene: Scene) -> Reel:
        for beat, following in zip_longest(scene.beats, scene.beats[1:]):
            cue = self._cue(beat, following)
            self._cues.append(cue)
            self._now = cue.shown.end
        return Reel(scene, self._cues, self._shots, sorted(self._sounds), self._now + 2 * _LINGER)

    @property
    def _shot(self) -> Shot:
        return self._shots[-1]

    def _cue(self, beat: Beat, following: Beat | None) -> TimedBeat:
        match beat:
            case Cut():
                return self._cut(beat)
            case Line():
                return self._line(beat)
            case Enter():
                return self._enter(beat)
            case Exit():
                return self._exit(beat)
            case Business():
                return self._business(beat, isinstance(following, Enter) and following.door == beat.door)

    def _cut(self, cut: Cut) -> TimedBeat:
        start = self._now + _LINGER * bool(self._shots)
        self._shots.append(Shot(cut, self._craft, start, self._places[cut.room]))
        self._floor_clear_at = start + _LOOK_ROUND
        return TimedBeat(cut, start, Span(start, start + _LOOK_ROUND))

    def _line(self, line: Line) -> TimedBeat:
        speech, speaker = speech_for(line), self._shot.actors[line.who]
        start, end = self._now, self._now + speech.seconds
        towards = self._shot.actors[line.to].mark[0] if line.to else marks.MIDDLE

        def talk(t: float) -> Act:
            return talking(line.gesture, line.mood, t * speech.seconds)

        speaker.react(start, end, towards, talk)
        speaker.wait_until(end)
        for place, actor in enumerate(self._shot.present):
            if actor is not speaker:
                listen = partial(listening, line.mood, actor.who == line.to)
                actor.react(start + 0.15 + 0.08 * place, end, speaker.mark[0], listen)
        return TimedBeat(line, start, Span(start, end), speech.clip)

    def _business(self, beat: Business, visitor: bool) -> TimedBeat:
        blocking = Blocking(self._shot, self._sounds)
        doers = blocking.doers(beat)
        for actor in doers:
            actor.wait_until(max(self._now - _HEAD_START, self._floor_clear_at))
        shown = blocking.stage(beat, self._now, visitor=visitor)
        # The next to do business may set off once these have only the walk to their marks ahead of them.
        self._floor_clear_at = max(shown.end, *(actor.free_at - 1 for actor in doers))
        x = (self._shot.spotlight.at(shown.start) or marks.SPOT)[0]
        for actor in self._shot.present:
            if actor not in doers:
                actor.react(shown.start, shown.end, x, partial(watching, beat.motion in _STARTLING))
        return TimedBeat(beat, self._now, shown)

    def _enter(self, beat: Enter) -> TimedBeat:
        shot, start = self._shot, self._now
        mark = marks.free_mark([actor.mark for actor in shot.present], beat.door)
        actor = shot.actors.setdefault(beat.who, Actor(beat.who, mark))
        actor.mark, actor.foot, actor.behind = mark, _threshold(beat.door), beat.door
        actor.face(marks.MIDDLE)
        actor.wait_until(start)
        if beat.carrying:
            shot.put_in_hand(beat.carrying, actor, start)
        actor.stand()
        self._open(beat.door, actor.free_at)
        actor.wait_until(actor.free_at + DOOR_SECONDS + 0.7)
        actor.behind = None
        shot.swing(beat.door, actor.free_at + 0.5, 0)
        self._walk_heard(actor, mark, marks.MIDDLE)
        self._all_watch(actor, beat.door, start)
        self._floor_clear_at = actor.free_at
        return TimedBeat(beat, start, Span(start + DOOR_SECONDS, actor.free_at))

    def _exit(self, beat: Exit) -> TimedBeat:
        shot, actor = self._shot, self._shot.actors[beat.who]
        actor.wait_until(self._now)
        sets_off = actor.free_at
        self._open(beat.door, sets_off + 0.2)
        self._walk_heard(actor, _threshold(beat.door), marks.MIDDLE)
        actor.behind = beat.door
        actor.stand()
        gone = actor.free_at + 0.5 + DOOR_SECONDS
        shot.swing(beat.door, gone - DOOR_SECONDS, 0)
        actor.track.hold(gone, None)
        actor.wait_until(gone)
        self._all_watch(actor, beat.door, sets_off)
        self._floor_clear_at = gone
        return TimedBeat(beat, self._now, Span(sets_off, gone))

    def _open(self, door: Door, time: float) -> None:
        if self._shot.doors[door].at(time) < 1:
            self._sounds.append((time, "door"))
        self._shot.swing(door, time, 1)

    def _walk_heard(self, actor: Actor, to: Point, then_face: float) -> None:
        start = actor.free_at
        actor.walk(to, then_face)
        steps = int((actor.free_at - start) / _STEP_SECONDS)
        self._sounds += [(start + (step + 1) * _STEP_SECONDS, "step") for step in range(steps)]

    def _all_watch(self, walker: Actor, door: Door, start: float) -> None:
        for actor in self._shot.present:
            if actor is not walker:
                actor.react(start + 0.2, walker.free_at, _threshold(door)[0], lambda _: Act())


def _threshold(door: Door) -> Point:
    return marks.DOORWAYS[door].at(0.5, 1)
