"""The case's row, read out before play."""

from game.rules.disguise.cases import Case
from game.rules.disguise.schema import DisguiseRules
from game.scenes.disguise.parts.pictures import MASK, PART_PICTURES, likeness
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import OnClick, button
from game.ui.scene import Scene
from game.ui.theme import BODY, BRASS, INK, LEAD, PARCHMENT, TITLE, blend
from game.widgets.backdrop import dialog, veil
from game.widgets.portrait import figure
from game.words import tr


def case_figures(case: Case) -> tuple[tuple[str, int, str], ...]:
    """Each one's picture, number and label."""
    return (
        (PART_PICTURES["victim"], case.murders, tr("Murders")),
        (PART_PICTURES["murderer"], case.murderers, tr("Murderers")),
        ("disguise/weapons/poison.svg", case.murderers_killed, tr("Murderers also killed")),
        (PART_PICTURES["room"], case.rooms, tr("Different rooms")),
        (PART_PICTURES["weapon"], case.weapons, tr("Different weapons")),
        ("icons/together.svg", case.survivors, tr("Innocent survivors")),
    )


def case_row(canvas: Canvas, area: Area, case: Case, across: int) -> None:
    figures = case_figures(case)
    for (picture, count, label), cell in zip(figures, area.grid(len(figures), across, 10), strict=True):
        canvas.fill(cell, PARCHMENT, 18)
        words, top = cell.inset(8).cut_bottom(max(60, cell.h * 0.3))
        icon, number = top.middle(min(top.w, top.h * 2), top.h).columns(2)
        canvas.picture(picture, icon)
        canvas.text(str(count), number.inset(0, number.h * 0.08), TITLE.at_size(number.h * 0.8))
        canvas.text(label, words, LEAD.at_size(min(32, cell.h * 0.2)))


def aim_of(case: Case) -> str:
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

    def __init__(self, rules: DisguiseRules, case: Case, practise: OnClick = None) -> None:
        """`practise` opens the one-minute lesson, if that is on offer."""
        self.rules, self.case, self._practise = rules, case, practise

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
        canvas.text(aim_of(self.case), aim, BODY.at_size(40), LEFT)
        onward, lesson = footer.cut_right(440, 20)
        if self._practise:
            label = tr("New to disguises? A one-minute lesson")
            button(canvas, "practise", lesson, label, self._take_lesson, colour=BRASS, icon=MASK)
        button(canvas, "onward", onward, tr("Carry on"), self.close, icon="next", default=True)

    def _take_lesson(self) -> None:
        assert self._practise
        self.close()
        self._practise()
