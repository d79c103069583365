"""What every screen that runs the tape shares: the clock, the sound, the picture and its captions."""

from collections.abc import Iterator
from functools import partial

from game.scenes.disguise.tape.projector import Projector
from game.scenes.disguise.tape.reel import FRAMES_A_SECOND
from game.scenes.disguise.tape.subtitles import Subtitles
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.scene import Drawing, Scene
from game.ui.theme import BERRY, NIGHT, TEAL
from game.words import tr

_TOO_LATE = 0.3
"""A sound that was due longer ago than this is left out."""
_DECK_HEIGHT, _DESCRIPTION_HEIGHT = 190, 50


def split_screen(canvas: Canvas, described: bool = False) -> tuple[Area, Area]:
    """The deck of captions and controls, and the picture. A tall window, large text or descriptions deepen the deck."""
    spare = min(110, (canvas.bounds.h - 1080) / 3)
    return canvas.bounds.cut_bottom(
        _DECK_HEIGHT + _DESCRIPTION_HEIGHT * described + max(spare, 150 * (canvas.text_scale - 1))
    )


class Screening(Scene):
    settle = 0.3
    lip_synced = True

    def __init__(self, audio: Audio, projector: Projector, subtitles: Subtitles, described: bool = False) -> None:
        self._audio, self._projector, self._subtitles = audio, projector, subtitles
        self.reel = projector.reel
        self.time = 0.0
        self.paused = False
        self.described = described
        self._unheard = 0.0, 0.0
        """The stretch of tape that the last tick covered. It is heard only once its picture has been shown."""

    @property
    def playing(self) -> bool:
        return not (self.paused or self.closed)

    @property
    def keeps_screen_awake(self) -> bool:
        return self.playing

    @property
    def phones_may_advance(self) -> bool:  # type: ignore[override]
        """Not while it runs, or a stray thumb would stop it for everyone."""
        return self.paused

    def tick(self, seconds: float) -> bool:
        if not (self.playing and seconds):
            return False
        self._sound(*self._unheard)
        before, self.time = self.time, min(self.time + seconds, self.reel.seconds)
        self._unheard = max(before, self.time - _TOO_LATE), self.time
        if self.time >= self.reel.seconds:
            self._run_out()
            return True
        return int(before * FRAMES_A_SECOND) != int(self.time * FRAMES_A_SECOND)

    def coming(self) -> Iterator[Drawing]:
        """The opening of each shot."""
        return (partial(self._draw_after, shot.start) for shot in self.reel.shots)

    def close(self) -> None:
        self._audio.hush()
        super().close()

    def on_interrupt(self) -> None:
        if self.playing:
            self._toggle_pause()

    def draw_tape(self, canvas: Canvas, controls_width: float) -> Area:
        """Returns the room that is left for the controls."""
        deck, screen = split_screen(canvas, self.described)
        self._projector.draw(canvas, screen, self.time, playing=self.playing)
        canvas.fill(deck, NIGHT)
        progress, rest = deck.cut_top(8)
        controls, words = rest.inset(12, 8).cut_right(controls_width, 12)
        canvas.fill(progress._replace(w=progress.w * self.time / self.reel.seconds), BERRY)
        self._subtitles.draw(canvas, words, self.time, self.described)
        return controls

    def draw_pause(self, canvas: Canvas, area: Area, *, default: bool) -> None:
        icon, tip = ("play", tr("Play")) if self.paused else ("pause", tr("Pause"))
        colour = BERRY if self.paused else TEAL
        picture = f"tape/controls/{icon}.svg"
        button(canvas, "pause", area, "", self._toggle_pause, colour=colour, icon=picture, tip=tip, default=default)

    def draw_next(self, canvas: Canvas) -> None:
        if self.playing:
            self._draw_after(self.time, canvas)

    def _run_out(self) -> None:
        self.close()

    def _draw_after(self, time: float, canvas: Canvas) -> None:
        self._projector.prepare(canvas, split_screen(canvas, self.described)[1], time)

    def _sound(self, since: float, until: float) -> None:
        for due, effect in self.reel.sounds:
            if since <= due < until:
                self._audio.play(effect)
        speech = self.reel.speech_at(until)
        if speech and speech.clip.file and since <= speech.start < until:
            self._audio.speak(speech.clip.file)

    def _toggle_pause(self) -> None:
        self.paused = not self.paused
        self._cue_up()

    def _cue_up(self) -> None:
        """A clip cannot start in its middle, so a line that was broken off is spoken again from its start."""
        self._audio.hush()
        self._unheard = 0, 0
        speech = self.reel.speech_at(self.time)
        if self.playing and speech and self.time < speech.start + speech.clip.seconds:
            self.time = speech.start
