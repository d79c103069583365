"""A scene as it will play. Every frame is a pure function of the time."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

from game.rules.disguise.tape.beats import Beat, Line, Scene
from game.scenes.disguise.tape.business import Span
from game.scenes.disguise.tape.frame import Figure, Frame
from game.scenes.disguise.tape.shot import Shot
from game.scenes.disguise.tape.stance import Mouth, wave
from game.storage.voices import Clip

FRAMES_A_SECOND = 30
TITLE_SECONDS = 2.2
_BLINK_SECONDS = 0.13
_OPENNESS: tuple[Mouth, ...] = ("calm", "ajar", "wide")


class TimedBeat(NamedTuple):
    """A beat, and when it plays."""

    beat: Beat
    start: float
    shown: Span
    """The part in which whatever a card may say of it is plain to see."""
    clip: Clip | None = None


@dataclass(frozen=True)
class Reel:
    scene: Scene
    cues: Sequence[TimedBeat]
    """One for each beat."""
    shots: Sequence[Shot]
    sounds: Sequence[tuple[float, str]]
    seconds: float

    def cues_until(self, time: float) -> Sequence[TimedBeat]:
        return self.cues[: bisect_right(self.cues, time, key=lambda cue: cue.start)]

    def cue_at(self, time: float) -> TimedBeat | None:
        """None during the title card."""
        return next(reversed(self.cues_until(time)), None)

    def shot_at(self, time: float) -> Shot:
        return self.shots[max(0, bisect_right(self.shots, time, key=lambda shot: shot.start) - 1)]

    def frame(self, time: float, *, fidgets: bool = True) -> Frame:
        frame, cue = self.shot_at(time).frame(time), self.cue_at(time)
        figures = (_alive(figure, time, fidgets) for figure in frame.figures)
        return frame._replace(figures=tuple(_speaking(figure, cue, time) for figure in figures))


def _alive(figure: Figure, time: float, fidgets: bool) -> Figure:
    """Blinks and shifts its weight, each puppet to a rhythm of its own."""
    quirk = crc32(figure.who.encode()) % 100 / 100
    stance = figure.act.stance
    if (time + 9 * quirk) % (2.9 + 1.5 * quirk) < _BLINK_SECONDS and stance.eyes not in ("pleased", "dizzy"):
        stance = stance._replace(eyes="shut")
    if fidgets:
        sway = round(0.7 * wave(time + 7 * quirk, 0.14 + 0.06 * quirk))
        stance = stance._replace(nod=stance.nod + 4 * sway)
    return figure._replace(act=figure.act._replace(stance=stance))


def _speaking(figure: Figure, cue: TimedBeat | None, time: float) -> Figure:
    if not (cue and cue.clip and isinstance(cue.beat, Line) and cue.beat.who == figure.who and time < cue.shown.end):
        return figure
    stance, mood, into = figure.act.stance, cue.beat.mood, time - cue.start
    mouth = _OPENNESS[cue.clip.mouth_at(into)]
    # These two moods are drawn open-mouthed, so they must wait until the talking is done.
    if mouth == "calm" and (into > cue.clip.seconds or mood not in ("pleased", "shocked")):
        mouth = mood
    stance = stance._replace(mouth=mouth, eyes="shut" if stance.eyes == "shut" else mood)
    return figure._replace(act=figure.act._replace(stance=stance))
