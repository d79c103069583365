"""The case's row, read out before play."""

from game.rules.disguise.cases import Case
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.view import Score
from game.scenes.disguise.parts.case_row import case_row
from game.scenes.disguise.parts.pictures import MASK, likeness
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import OnClick, button
from game.ui.scene import Scene
from game.ui.theme import BODY, BRASS, INK, LEAD, blend
from game.widgets.backdrop import dialog, veil
from game.widgets.portrait import figure
from game.words import tr


def aim_of(case: Case, score: Score | None = None) -> str:
    if score:
        return tr(
            "Name the murderer, victim, weapon and room of every murder. "
            "For three stars, use no more than {par} cards and replays.",
            par=score.par,
        )
    if case.introductory:
        return tr("Watch the tape closely. I shall solve one murder. The first to name the others wins.")
    return tr(
        "To win, name the murderer, victim, weapon and room of every murder. "
        "Then say which suspect each of your rivals secretly is."
    )


class BriefingScene(Scene):
    """For a case that has no opening."""

    opaque = False
    settle = 0.2
    phones_may_advance = True

    def __init__(self, rules: DisguiseRules, case: Case, practise: OnClick = None, score: Score | None = None) -> None:
        """`practise` opens the one-minute lesson, if that is on offer."""
        self.rules, self.case, self._practise = rules, case, practise
        self._aim = aim_of(case, score)

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        chapter, cast = self.rules.script.chapter[self.case.chapter], self.rules.cast
        body = dialog(canvas, veil(canvas).middle(1640, 920), self.case.title, blend(chapter.colour, INK, 0.3))
        host, body = body.cut_left(440, 20)
        canvas.picture("table/glow.svg", host.middle(host.w))
        figure(canvas, likeness(cast, cast.host.id), host)
        footer, body = body.cut_bottom(92, 10)
        heading, body = body.cut_top(64, 8)
        aim, row = body.cut_bottom(150, 10)
        canvas.text(tr("“Here is all that we know so far.”"), heading, LEAD.at_size(40), LEFT)
        case_row(canvas, row, self.case, 3)
        canvas.text(self._aim, aim, BODY.at_size(40), LEFT)
        onward, lesson = footer.cut_right(440, 20)
        if self._practise:
            label = tr("New to disguises? A one-minute lesson")
            button(canvas, "practise", lesson, label, self._take_lesson, colour=BRASS, icon=MASK)
        button(canvas, "onward", onward, tr("Carry on"), self.close, icon="next", default=True)

    def _take_lesson(self) -> None:
        assert self._practise
        self.close()
        self._practise()
