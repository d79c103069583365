"""The briefing as a piece of tape: the host opens the case, and then pins up its row."""

from game.rules.disguise.cases import Case
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.tape.beats import Scene as StagedScene
from game.rules.disguise.view import Score
from game.scenes.disguise.parlour.briefing import aim_of
from game.scenes.disguise.parts.case_row import case_row
from game.scenes.disguise.parts.pictures import MASK
from game.scenes.disguise.tape.projector import Projector
from game.scenes.disguise.tape.screening import Screening, split_screen
from game.scenes.disguise.tape.subtitles import Subtitles
from game.scenes.front.host import Host
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import OnClick, button
from game.ui.scene import Script
from game.ui.theme import BODY, BRASS, HEADING, PAPER
from game.words import tr

_CONTROLS_WIDTH, _NOTICE_WIDTH = 390, 700


class OpeningScene(Screening):
    def __init__(
        self,
        host: Host,
        rules: DisguiseRules,
        case: Case,
        opening: StagedScene,
        practise: OnClick,
        *,
        watched: bool,
        score: Score | None = None,
    ) -> None:
        """`practise` opens the one-minute lesson, if that is on offer. Once `watched`, it opens at its end."""
        cast, script, calm = rules.cast, rules.script, host.settings.reduced_motion
        projector = Projector(cast, script, opening, case.chapter, calm, exhibit=case)
        super().__init__(host.audio, projector, Subtitles(cast, script, projector.reel))
        self.case, self._practise, self._theme = case, practise, rules.game
        self._aim = aim_of(case, score)
        if watched:
            self._run_out()

    def script(self) -> Script:
        self._audio.play_theme("")
        yield from ()

    def close(self) -> None:
        super().close()
        self._audio.play_theme(self._theme)

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        controls = self.draw_tape(canvas, _CONTROLS_WIDTH)
        side = split_screen(canvas)[1].inset(20, 16).cut_right(_NOTICE_WIDTH)[0].cut_top(60)[1]
        if self._practise:
            lesson, side = side.cut_bottom(92, 16)
            label = tr("New to disguises? A one-minute lesson")
            button(canvas, "practise", lesson, label, self._take_lesson, colour=BRASS, icon=MASK)
        if self.paused:
            self._draw_notice(canvas, side.middle(side.w, min(side.h, 860)))
        self._draw_controls(canvas, controls)

    def _draw_notice(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area, PAPER, 28, shadow=8)
        title, rest = area.inset(24, 16).cut_top(70, 6)
        row, aim = rest.cut_bottom(rest.h * 0.6, 10)
        canvas.text(self.case.title, title, HEADING.at_size(48))
        canvas.text(self._aim, aim, BODY.at_size(34), LEFT)
        case_row(canvas, row, self.case, 3)

    def _draw_controls(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area, PAPER, 24)
        transport, onward = area.inset(12, 10).middle(area.w - 24, min(area.h - 20, 180)).rows(2, 6)
        if self.time < self.reel.seconds:
            self.draw_pause(canvas, transport, default=False)
        else:
            button(canvas, "again", transport, tr("Watch again"), self._start_again, colour=PAPER, icon="back")
        button(canvas, "onward", onward, tr("Carry on"), self.close, icon="next", default=True)

    def _run_out(self) -> None:
        self.time, self.paused = self.reel.seconds, True

    def _start_again(self) -> None:
        self.time, self.paused, self._unheard = 0, False, (0, 0)

    def _take_lesson(self) -> None:
        assert self._practise
        self.close()
        self._practise()
