"""The words under the picture: the line being spoken and, if wanted, the silent business described."""

from game.rules.disguise.tape.beats import Line
from game.rules.disguise.tape.captions import caption
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.script import Script
from game.scenes.disguise.tape import pictures
from game.scenes.disguise.tape.reel import Reel
from game.ui.area import Area
from game.ui.canvas import LEFT, TOP_LEFT, Canvas
from game.ui.theme import BODY, BUTTER, INK, LABEL, NIGHT, PAPER, SOFT_INK, blend
from game.widgets.portrait import Mood, portrait
from game.words import tr

_FACES: dict[str, Mood] = {"pleased": "pleased", "shocked": "shocked"}
_AFTERGLOW = 2.0
"""Seconds that a line stays up once it is spoken, if no other follows."""
_WARNING = 1.0
"""Seconds by which a description comes ahead of its business, so that there is time to look up."""


class Subtitles:
    def __init__(self, cast: Cast, script: Script, reel: Reel) -> None:
        self._cast, self._reel = cast, reel
        self._words = [caption(cast, script, cue.beat) for cue in reel.cues]

    def draw(self, canvas: Canvas, area: Area, time: float, described: bool) -> None:
        line, description = self._line(time), self._description(time) if described else ""
        canvas.panel(area, PAPER, 24)
        inside = area.inset(14, 10)
        face, words = inside.cut_left(min(inside.h, 160), 18)
        if description:
            strip, words = words.cut_bottom(words.h * 0.4 if line else words.h, 2)
            canvas.fill(strip, NIGHT, 12)
            canvas.text(description, strip.inset(14, 0), BODY.at_size(36 if line else 44).in_colour(BUTTER), LEFT)
        if line:
            self._draw_line(canvas, face, words, line)
            return
        canvas.picture("disguise/cassette.svg", face)
        if not description:
            canvas.text(self._reel.scene.title, words, LABEL.in_colour(SOFT_INK), LEFT)

    def _line(self, time: float) -> Line | None:
        speech = self._reel.speech_at(time)
        lingers = speech and speech.start >= self._reel.shot_at(time).start and time <= speech.end + _AFTERGLOW
        return speech.line if speech and lingers else None

    def _description(self, time: float) -> str:
        """The last silent beat. It stays up through the lines that follow, so the tape need not wait for it."""
        played = zip(self._reel.cues_until(time), self._words, strict=False)
        silent = [
            words for cue, words in played if not isinstance(cue.beat, Line) and time > cue.shown.start - _WARNING
        ]
        return silent[-1] if silent else ""

    def _draw_line(self, canvas: Canvas, face: Area, words: Area, line: Line) -> None:
        person, suspect = self._cast.person[line.who], self._cast.suspect.get(line.who)
        portrait(canvas, pictures.likeness(canvas.images, person), face, _FACES.get(line.mood, "calm"))
        name = tr("{name}, with an accent", name=person.name) if suspect and "accent" in suspect.traits else person.name
        heading, speech = words.cut_top(min(words.h * 0.32, 40 * canvas.text_scale))
        canvas.text(name, heading, LABEL.at_size(30).in_colour(blend(person.colour, INK, 0.65)), LEFT)
        canvas.text(line.text, speech, BODY.at_size(44), TOP_LEFT)
