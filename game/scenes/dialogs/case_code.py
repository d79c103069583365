"""Showing a mystery's case code, and typing one in."""

from collections.abc import Sequence

from game.core.case_code import case_code, read_case_code
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.text_field import TextField
from game.ui.theme import BERRY, BODY, BUTTER, LABEL, LEAD, NOTE, PAPER
from game.widgets.backdrop import dialog, veil
from game.words import tr


def code_ticket(canvas: Canvas, area: Area, code: str) -> None:
    canvas.panel(area, BUTTER, 14, line=3)
    label, value = area.inset(12, 6).cut_top(area.h * 0.34)
    canvas.text(tr("Case code"), label, NOTE)
    canvas.text(code, value, LEAD.at_size(area.h * 0.36))


class CodeWarning(Scene):
    """Stands between a running game and its code."""

    opaque = False
    settle = 0.3

    def __init__(self, code: str) -> None:
        self.code, self.shown = code, False

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        footer, body = dialog(canvas, veil(canvas).middle(1100, 640), tr("Case code"), BERRY).cut_bottom(90, 20)
        ticket, body = body.cut_bottom(150, 14)
        icon, words = body.cut_left(150, 24)
        canvas.picture("icons/warning.svg", icon)
        warning = tr("The code deals this same mystery again, so anyone who has it can find out the answer.")
        canvas.text(warning, words, LEAD)
        if self.shown:
            code_ticket(canvas, ticket.middle(720, ticket.h), self.code)
        else:
            button(canvas, "show", ticket.middle(480, 90), tr("Show it anyway"), self._show, colour=BERRY, icon="eye")
        button(canvas, "done", footer.middle(320, 90), tr("Back"), self.close, icon="back", default=True)

    def _show(self) -> None:
        self.shown = True


class CodeEntry(Scene):
    opaque = False

    def __init__(self, cases: Sequence[str]) -> None:
        """`cases` are the ids that a code may begin with."""
        self.cases = cases
        self.chosen: tuple[str, int] | None = None
        self.field = TextField(longest=40)

    def on_escape(self) -> None:
        self.close()

    def on_type(self, text: str) -> bool:
        if text != "\n":
            self.field.type(text)
        return text != "\n"

    def draw(self, canvas: Canvas) -> None:
        footer, body = dialog(canvas, veil(canvas).middle(1100, 600), tr("Play a mystery again")).cut_bottom(90, 20)
        about, field, verdict = body.rows(3, 14)
        canvas.text(tr("Type the case code from the end of a game, or from a friend."), about, BODY)
        example = tr("For example, {code}", code=case_code(self.cases[0], 123456789))
        self.field.draw(canvas, "code", field.middle(720, 88), example, True, self.field.begin)
        read = read_case_code(self.field.text, self.cases)
        why_not = "" if read else tr("That is not a whole code for this game. Check each letter.")
        if self.field.text:
            canvas.text(why_not or tr("That code works."), verdict, LABEL.in_colour(BERRY) if why_not else LABEL)
        new, use = footer.columns(2, 20, 460)
        button(canvas, "new", new, tr("A new mystery"), lambda: self._choose(None), colour=PAPER, icon="shuffle")
        accept = (lambda: self._choose(read)) if read else None
        button(canvas, "use", use, tr("Use this code"), accept, icon="tick", tip=why_not, default=True)

    def _choose(self, chosen: tuple[str, int] | None) -> None:
        self.chosen = chosen
        self.close()

    def draw_opener(self, canvas: Canvas, area: Area, stage: Stage) -> None:
        """Set-up's button for this screen."""
        label = case_code(*self.chosen) if self.chosen else tr("Case code")
        tip = tr("Deal the same mystery again")
        button(
            canvas,
            "case-code",
            area,
            label,
            lambda: stage.push(self),
            colour=BUTTER if self.chosen else PAPER,
            icon="again",
            tip=tip,
        )
