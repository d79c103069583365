"""A scene as it will play. Every frame is a pure function of the time."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

from game.rules.disguise.tape.beats import Beat, Business, Line, Scene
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


class Spoken(NamedTuple):
    """A line of the script or a remark, and when it is heard."""

    line: Line
    start: float
    end: float
    clip: Clip


@dataclass(frozen=True)
class Reel:
    scene: Scene
    cues: Sequence[TimedBeat]
    """One for each beat. Business overlaps the lines round it."""
    speeches: Sequence[Spoken]
    shots: Sequence[Shot]
    sounds: Sequence[tuple[float, str]]
    seconds: float

    def cues_until(self, time: float) -> Sequence[TimedBeat]:
        return self.cues[: bisect_right(self.cues, time, key=lambda cue: cue.start)]

    def cue_at(self, time: float) -> TimedBeat | None:
        """None during the title card."""
        return next(reversed(self.cues_until(time)), None)

    def speech_at(self, time: float) -> Spoken | None:
        """The last to have begun."""
        begun = bisect_right(self.speeches, time, key=lambda speech: speech.start)
        return self.speeches[begun - 1] if begun else None

    def business_at(self, time: float) -> Business | None:
        on_show = (cue.beat for cue in self.cues if cue.shown.start <= time < cue.shown.end)
        return next((beat for beat in on_show if isinstance(beat, Business)), None)

    def shot_at(self, time: float) -> Shot:
        return self.shots[max(0, bisect_right(self.shots, time, key=lambda shot: shot.start) - 1)]

    def frame(self, time: float, *, fidgets: bool = True) -> Frame:
        frame, speech = self.shot_at(time).frame(time), self.speech_at(time)
        figures = (_alive(figure, time, fidgets) for figure in frame.figures)
        return frame._replace(figures=tuple(_speaking(figure, speech, time) for figure in figures))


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


def _speaking(figure: Figure, speech: Spoken | None, time: float) -> Figure:
    if not (speech and speech.line.who == figure.who and time < speech.end):
        return figure
    stance, mood, into = figure.act.stance, speech.line.mood, time - speech.start
    mouth = _OPENNESS[speech.clip.mouth_at(into)]
    # These two moods are drawn open-mouthed, so they must wait until the talking is done.
    if mouth == "calm" and (into > speech.clip.seconds or mood not in ("pleased", "shocked")):
        mouth = mood
    stance = stance._replace(mouth=mouth, eyes="shut" if stance.eyes == "shut" else mood)
    return figure._replace(act=figure.act._replace(stance=stance))
