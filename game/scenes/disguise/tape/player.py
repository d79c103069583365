"""The screen that plays one scene of the tape."""

from collections.abc import Callable, Iterator
from functools import partial

from game.rules.disguise.tape.beats import Scene as StagedScene
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.script import Script
from game.scenes.disguise.tape.projector import Projector
from game.scenes.disguise.tape.reel import FRAMES_A_SECOND
from game.scenes.disguise.tape.subtitles import Subtitles
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.controls import button, switch
from game.ui.scene import Drawing, Scene
from game.ui.theme import BERRY, BODY, HEADING, NIGHT, PAPER, TEAL
from game.words import tr

REWIND_SECONDS = 10
_TOO_LATE = 0.3
"""A sound that was due longer ago than this is left out."""
_DECK_HEIGHT, _DESCRIPTION_HEIGHT = 190, 50
_CONTROLS_WIDTH = 390


def split_screen(canvas: Canvas, described: bool = False) -> tuple[Area, Area]:
    """The deck of captions and controls, and the picture. A tall window, large text or descriptions deepen the deck."""
    spare = min(110, (canvas.bounds.h - 1080) / 3)
    return canvas.bounds.cut_bottom(
        _DECK_HEIGHT + _DESCRIPTION_HEIGHT * described + max(spare, 150 * (canvas.text_scale - 1))
    )


def _split_deck(deck: Area) -> tuple[Area, Area, Area]:
    """The progress bar, the controls and the captions."""
    progress, rest = deck.cut_top(8)
    return progress, *rest.inset(12, 8).cut_right(_CONTROLS_WIDTH, 12)


class TapePlayer(Scene):
    settle = 0.3
    lip_synced = True

    def __init__(
        self,
        audio: Audio,
        cast: Cast,
        script: Script,
        staged_scene: StagedScene,
        *,
        chapter: str,
        may_rewind: bool,
        described: bool,
        on_described: Callable[[bool], object],
        on_menu: Callable[[], object],
        reduced_motion: bool = False,
        spotlit: bool = True,
        exhibit: str = "",
    ) -> None:
        """`chapter` is the id of the chapter whose colour the scene wears."""
        self._audio, self._may_rewind, self._on_described, self._on_menu = audio, may_rewind, on_described, on_menu
        self._projector = Projector(
            cast, script, staged_scene, chapter, reduced_motion, spotlit=spotlit, exhibit=exhibit
        )
        self.reel = self._projector.reel
        self._subtitles = Subtitles(cast, script, self.reel)
        self.time = 0.0
        self.paused = False
        self.described = described
        self._asking = False
        self._unheard = 0.0, 0.0
        """The stretch of tape that the last tick covered. It is heard only once its picture has been shown."""

    @property
    def playing(self) -> bool:
        return not (self.paused or self._asking or self.closed)

    @property
    def keeps_screen_awake(self) -> bool:
        return self.playing

    def tick(self, seconds: float) -> bool:
        if not (self.playing and seconds):
            return False
        self._sound(*self._unheard)
        before, self.time = self.time, min(self.time + seconds, self.reel.seconds)
        self._unheard = max(before, self.time - _TOO_LATE), self.time
        if self.time >= self.reel.seconds:
            self._run_out()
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

    def on_escape(self) -> None:
        if self._asking:
            self._keep_watching()
        else:
            self._open_menu()

    def draw(self, canvas: Canvas) -> None:
        deck, screen = split_screen(canvas, self.described)
        self._projector.draw(canvas, screen, self.time, playing=self.playing)
        canvas.fill(deck, NIGHT)
        progress, controls, words = _split_deck(deck)
        canvas.fill(progress._replace(w=progress.w * self.time / self.reel.seconds), BERRY)
        self._subtitles.draw(canvas, words, self.time, self.described)
        live, canvas.live = canvas.live, canvas.live and not self._asking
        self._draw_controls(canvas, controls)
        canvas.live = live
        if self._asking:
            self._draw_question(canvas)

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

    def _draw_controls(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area, PAPER, 24)
        transport, extras = area.inset(12, 10).middle(area.w - 24, min(area.h - 20, 180)).rows(2, 6)
        back, middle, forward = transport.columns(3, 8)
        rewind = self._rewind if self._may_rewind else None
        why = tr("Back ten seconds") if rewind else tr("To see a scene again, spend a turn on a replay")
        button(canvas, "rewind", back, "", rewind, icon="tape/controls/rewind.svg", tip=why)
        icon, tip = ("play", tr("Play")) if self.paused else ("pause", tr("Pause"))
        colour = BERRY if self.paused else TEAL
        picture = f"tape/controls/{icon}.svg"
        button(canvas, "pause", middle, "", self._toggle_pause, colour=colour, icon=picture, tip=tip, default=True)
        button(canvas, "skip", forward, "", self._ask, icon="tape/controls/skip.svg", tip=tr("Skip this scene"))
        menu, describe = extras.cut_right(124, 4)
        switch(canvas, "described", describe, tr("Describe"), "", self.described, self._toggle_described)
        button(canvas, "menu", menu, tr("Menu"), self._open_menu, colour=PAPER)

    def _draw_question(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, NIGHT, opacity=0.7)
        panel = canvas.bounds.middle(960, 420)
        canvas.panel(panel, PAPER, 32, shadow=12)
        heading, rest = panel.inset(40).cut_top(90)
        answers, warning = rest.cut_bottom(96, 16)
        canvas.text(tr("Skip the rest of this scene?"), heading, HEADING)
        canvas.text(tr("The cards may ask about things that you have not seen yet."), warning, BODY.at_size(32))
        no, yes = answers.columns(2, 24)
        button(canvas, "skip-no", no, tr("Keep watching"), self._keep_watching, default=True)
        button(canvas, "skip-yes", yes, tr("Skip it"), self.close, colour=BERRY)

    def _toggle_pause(self) -> None:
        self.paused = not self.paused
        self._cue_up()

    def _ask(self) -> None:
        self._asking = True
        self._cue_up()

    def _keep_watching(self) -> None:
        self._asking = False
        self._cue_up()

    def _rewind(self) -> None:
        self.time = max(0, self.time - REWIND_SECONDS)
        self._cue_up()

    def _cue_up(self) -> None:
        """A clip cannot start in its middle, so a line that was broken off is spoken again from its start."""
        self._audio.hush()
        self._unheard = 0, 0
        speech = self.reel.speech_at(self.time)
        if self.playing and speech and self.time < speech.start + speech.clip.seconds:
            self.time = speech.start

    def _toggle_described(self) -> None:
        self.described = not self.described
        self._on_described(self.described)

    def _open_menu(self) -> None:
        self.on_interrupt()
        self._on_menu()
