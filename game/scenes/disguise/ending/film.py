"""The denouement as it will play. Every frame is a pure function of the time."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from game.rules.disguise.tape.beats import Line
from game.scenes.disguise.tape.speech import speech_for
from game.storage.voices import Clip
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.motion import ease, span

_BETWEEN_PIECES = 0.08
_GESTURE_SECONDS = 0.2
_A_BEAT = Clip("", 0.4, "")


class Now(NamedTuple):
    """All that a shot is told of the instant that it shows."""

    seconds: float
    """Since the shot began."""
    calm: bool = False
    """Whether motion is reduced."""
    speaker: str = ""
    mouth: int = 0
    animation: float = 0
    """How freely the speaker is gesturing, from 0 to 1."""


class Shot(Protocol):
    def draw(self, canvas: Canvas, screen: Area, now: Now) -> None: ...


class Take(NamedTuple):
    start: float
    shot: Shot


class Spoken(NamedTuple):
    start: float
    who: str
    caption: str
    clip: Clip

    @property
    def end(self) -> float:
        return self.start + self.clip.seconds


class Piece(NamedTuple):
    """Part of a sentence that is put together from several recordings."""

    caption: str
    said: str = ""
    """Where that differs, since a typed name was never recorded."""
    silent: bool = False


@dataclass
class Film:
    """It is written from start to end, and `seconds` is how far that has got."""

    takes: list[Take] = field(default_factory=list)
    lines: list[Spoken] = field(default_factory=list)
    sounds: list[tuple[float, str]] = field(default_factory=list)
    chapters: list[float] = field(default_factory=list)
    """Where the gathering, each murder and the unmasking begin."""
    seconds: float = 0

    def begin_chapter(self) -> None:
        self.chapters.append(self.seconds)

    def cut_to(self, shot: Shot) -> None:
        self.takes.append(Take(self.seconds, shot))

    def wait(self, seconds: float) -> None:
        self.seconds += seconds

    def wait_until(self, time: float) -> None:
        self.seconds = max(self.seconds, time)

    def play(self, effect: str, after: float = 0) -> None:
        self.sounds.append((self.seconds + after, effect))

    def say(self, who: str, text: str) -> None:
        speech = speech_for(Line(who, text))
        self.lines.append(Spoken(self.seconds, who, text, speech.clip))
        self.wait(speech.seconds)

    def say_in_pieces(self, who: str, pieces: Sequence[Piece]) -> list[float]:
        """Returns when each ends. The caption grows with them, so that it does not give away the last."""
        ends, start, caption = [], self.seconds, ""
        for piece in pieces:
            so_far = f"{caption[:-1]}," if caption.endswith(".") else caption
            caption = f"{so_far} {piece.caption}".lstrip()
            clip = _A_BEAT if piece.silent else speech_for(Line(who, piece.said or piece.caption)).clip
            self.lines.append(Spoken(self.seconds, who, caption, clip))
            self.wait(clip.seconds + _BETWEEN_PIECES)
            ends.append(self.seconds)
        self.wait_until(start + speech_for(Line(who, caption)).seconds)
        return ends

    def take_at(self, time: float) -> Take:
        return self.takes[bisect_right(self.takes, time, key=lambda take: take.start) - 1]

    def line_at(self, time: float) -> Spoken:
        """The latest to have begun, or else the first."""
        return self.lines[max(0, bisect_right(self.lines, time, key=lambda line: line.start) - 1)]

    def draw(self, canvas: Canvas, screen: Area, time: float, calm: bool) -> None:
        take, line = self.take_at(time), self.line_at(time)
        now = Now(time - take.start, calm)
        if line.start <= time < line.end:
            animation = ease(span(min(time - line.start, line.end - time), 0, _GESTURE_SECONDS))
            now = now._replace(speaker=line.who, mouth=line.clip.mouth_at(time - line.start), animation=animation)
        with canvas.clipped(screen):
            take.shot.draw(canvas, screen, now)
