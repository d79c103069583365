"""Works out when each beat of a staged scene plays, and what everyone does meanwhile."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from game.rules.disguise.tape.beats import Beat, Business, Cut, Enter, Exit, Line, Scene
from game.rules.disguise.tape.stagecraft import Door, Motion, Stagecraft
from game.scenes.disguise.tape import marks
from game.scenes.disguise.tape.actor import Actor
from game.scenes.disguise.tape.business import SECONDS, Blocking, Sounds, Span
from game.scenes.disguise.tape.gestures import listening, talking, watching
from game.scenes.disguise.tape.plan import plan_shot
from game.scenes.disguise.tape.reel import TITLE_SECONDS, Reel, Spoken, TimedBeat
from game.scenes.disguise.tape.shot import DOOR_SECONDS, Shot
from game.scenes.disguise.tape.speech import speech_for
from game.scenes.disguise.tape.stance import Act
from game.ui.area import Point
from game.ui.motion import span

_LOOK_ROUND = 1.5
"""Seconds of stillness after a cut, to take in the room."""
_LINGER = 0.3
_LAUGH, _LAST_LAUGH = 0.7, 1.2
"""Seconds for a closing line to land: before a cut, and before the tape stops."""
_SHORTEST_LINE = 1.0
"""Even one word must stay up long enough to be noticed."""
_HEAD_START = 3.0
"""Someone with business to do sets off this long before the line ahead of it is over."""
_STEP_SECONDS = 0.28
_LAST_STEPS = 0.8
"""The talk goes on this long before someone is quite in or out of the room."""
_FIRST_WORDS = 1.0
"""Seconds that a line has to itself before a deed may begin under it."""
_PLAIN_BY: dict[Motion, float] = {"drop": 0.62, "pocket": 0.62, "hand-over": 0.55, "sneeze": 0.62, "yawn": 0.5}
"""How far into a deed there is something to say about it, if that is later than usual."""
_USUALLY_PLAIN_BY = 0.42
_SPEECHLESS: tuple[Motion, ...] = ("sneeze", "faint", "yawn")
_RECOVERED_BY = 0.9


def direct(craft: Stagecraft, scene: Scene, row: tuple[Point, ...] = ()) -> Reel:
    """`row` fixes the marks, which otherwise suit the crowd in each shot."""
    return _Director(craft, row).film(scene)


class _Director:
    def __init__(self, craft: Stagecraft, row: tuple[Point, ...]) -> None:
        self._craft, self._row = craft, row
        self._now = TITLE_SECONDS
        """When the next line may begin."""
        self._deed_over_at = 0.0
        self._speeches: list[Spoken] = []
        self._cues: list[TimedBeat] = []
        self._shots: list[Shot] = []
        self._sounds: Sounds = [(0, "tape")]
        self._floor_clear_at = 0.0
        self._remark_over_at = 0.0
        """No deed begins under a remark on another, which would seem to be about it."""

    def film(self, scene: Scene) -> Reel:
        for index, beat in enumerate(scene.beats):
            self._cues.append(self._cue(beat, scene.beats[index + 1 :]))
        seconds = max(self._now, self._deed_over_at) + _LAST_LAUGH
        return Reel(scene, self._cues, self._speeches, self._shots, sorted(self._sounds), seconds)

    @property
    def _shot(self) -> Shot:
        return self._shots[-1]

    def _cue(self, beat: Beat, rest: Sequence[Beat]) -> TimedBeat:
        if isinstance(beat, Business):
            return self._business(beat, rest[0] if rest else None)
        if isinstance(beat, Line):
            speech = self._say(beat, self._now)
            return TimedBeat(beat, speech.start, Span(speech.start, speech.end), speech.clip)
        self._now = max(self._now, self._deed_over_at)
        match beat:
            case Cut():
                cue = self._cut(beat, rest)
            case Enter():
                cue = self._enter(beat)
            case Exit():
                cue = self._exit(beat)
        self._deed_over_at = cue.shown.end
        self._now = cue.shown.end - (0 if isinstance(beat, Cut) else _LAST_STEPS)
        return cue

    def _cut(self, cut: Cut, rest: Sequence[Beat]) -> TimedBeat:
        start = self._now + _LAUGH * bool(self._shots)
        plan = plan_shot(cut, list(takewhile(lambda beat: not isinstance(beat, Cut), rest)), self._row)
        self._shots.append(Shot(cut, self._craft, start, plan))
        self._floor_clear_at = start + _LOOK_ROUND
        return TimedBeat(cut, start, Span(start, start + _LOOK_ROUND))

    def _say(self, line: Line, start: float) -> Spoken:
        speech, speaker = speech_for(line), self._shot.actors[line.who]
        end = self._now = start + max(speech.seconds, _SHORTEST_LINE)
        towards = self._shot.actors[line.to].x_at(start) if line.to else marks.MIDDLE

        def talk(t: float) -> Act:
            return talking(line.gesture, line.mood, t * (end - start))

        speaker.react(start, end, towards, talk)
        speaker.wait_until(end)
        for place, actor in enumerate(self._shot.present):
            if actor is not speaker:
                listen = partial(listening, line.mood, actor.who == line.to)
                actor.react(max(start + 0.15, self._deed_over_at) + 0.08 * place, end, speaker.mark[0], listen)
        self._speeches.append(Spoken(line, start, end, speech.clip))
        return self._speeches[-1]

    def _business(self, beat: Business, following: Beat | None) -> TimedBeat:
        """It begins under the end of the line before it, and goes on under its remark or the next line."""
        blocking = Blocking(self._shot, self._sounds)
        doers = blocking.doers(beat)
        share = _PLAIN_BY.get(beat.motion, _USUALLY_PLAIN_BY)
        earliest = max(self._now - share * SECONDS, self._floor_clear_at, self._remark_over_at)
        if self._speeches:
            earliest = max(earliest, self._speeches[-1].start + _FIRST_WORDS)
        for actor in doers:
            actor.wait_until(max(earliest - _HEAD_START, self._floor_clear_at))
        shown = blocking.stage(beat, earliest, visitor=isinstance(following, Enter) and following.door == beat.door)
        cue = TimedBeat(beat, min(self._now, shown.start), shown)
        self._floor_clear_at = self._deed_over_at = shown.end
        x = self._shot.spotlights.at(shown.start)[0][0]
        for actor in self._shot.present:
            if actor not in doers:
                missed = span(actor.free_at, *shown)
                actor.react(shown.start, shown.end + _LINGER, x, partial(watching, beat.motion, missed))
        speaker = beat.remark or following
        if beat.motion in _SPEECHLESS and isinstance(speaker, Line) and speaker.who in (beat.who, *beat.joined_by):
            share = _RECOVERED_BY
        self._now = max(self._now, shown.start + share * (shown.end - shown.start))
        if beat.remark:
            self._remark_over_at = self._say(beat.remark, self._now).end
        if beat.motion == "hand-over":
            # The giver goes back in front of the row, and would hide the next to speak.
            self._now = max(self._now, doers[0].free_at - _LAST_STEPS)
        return cue

    def _enter(self, beat: Enter) -> TimedBeat:
        shot, start = self._shot, self._now
        mark = shot.plan.entrances.pop(0)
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
