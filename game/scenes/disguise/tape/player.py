"""The screen that plays one scene of the tape."""

from collections.abc import Callable

from game.rules.disguise.tape.beats import Scene as StagedScene
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.script import Script
from game.scenes.disguise.tape.projector import Projector
from game.scenes.disguise.tape.screening import Screening
from game.scenes.disguise.tape.screening import split_screen as split_screen
from game.scenes.disguise.tape.subtitles import Subtitles
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.controls import button, switch
from game.ui.theme import BERRY, BODY, HEADING, NIGHT, PAPER
from game.words import tr

REWIND_SECONDS = 10
_CONTROLS_WIDTH = 390


class TapePlayer(Screening):
    gives_way = True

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
    ) -> None:
        """`chapter` is the id of the chapter whose colour the scene wears."""
        projector = Projector(cast, script, staged_scene, chapter, reduced_motion, spotlit=spotlit)
        super().__init__(audio, projector, Subtitles(cast, script, projector.reel), described)
        self._may_rewind, self._on_described, self._on_menu = may_rewind, on_described, on_menu
        self._asking = False

    @property
    def playing(self) -> bool:
        return super().playing and not self._asking

    def on_escape(self) -> None:
        if self._asking:
            self._keep_watching()
        else:
            self._open_menu()

    def draw(self, canvas: Canvas) -> None:
        controls = self.draw_tape(canvas, _CONTROLS_WIDTH)
        live, canvas.live = canvas.live, canvas.live and not self._asking
        self._draw_controls(canvas, controls)
        canvas.live = live
        if self._asking:
            self._draw_question(canvas)

    def _draw_controls(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area, PAPER, 24)
        transport, extras = area.inset(12, 10).middle(area.w - 24, min(area.h - 20, 180)).rows(2, 6)
        back, middle, forward = transport.columns(3, 8)
        rewind = self._rewind if self._may_rewind else None
        why = tr("Back ten seconds") if rewind else tr("To see a scene again, spend a turn on a replay")
        button(canvas, "rewind", back, "", rewind, icon="tape/controls/rewind.svg", tip=why)
        self.draw_pause(canvas, middle, default=True)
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

    def _ask(self) -> None:
        self._asking = True
        self._cue_up()

    def _keep_watching(self) -> None:
        self._asking = False
        self._cue_up()

    def _rewind(self) -> None:
        self.time = max(0, self.time - REWIND_SECONDS)
        self._cue_up()

    def _toggle_described(self) -> None:
        self.described = not self.described
        self._on_described(self.described)

    def _open_menu(self) -> None:
        self.on_interrupt()
        self._on_menu()
