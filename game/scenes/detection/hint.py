"""A hint, given a step at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.detection import Hint, Remark
from game.scenes.table.secret import SecretScene
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, pager
from game.ui.theme import BODY, BRASS, BUTTER, LABEL, LEAD, NOTE, PAPER, PARCHMENT, SOFT_INK, TEAL, TITLE, WHITE
from game.widgets.backdrop import headed_panel
from game.widgets.card import Subject, subject_picture
from game.words import tr

_NUDGE, _FACTS, _CONCLUSION = range(3)
_TALLEST_FACT = 220


class HintPanel:
    def __init__(
        self,
        ask: Callable[[], Hint],
        pencil: Callable[[str, str], object],
        subject: Callable[[str], Subject],
        fact_height: float = 86,
    ) -> None:
        self._ask, self._pencil, self._subject, self._fact_height = ask, pencil, subject, fact_height
        self.hint: Hint | None = None
        """None while the panel is shut."""
        self.step, self._leaf = _NUDGE, 0

    @property
    def lit(self) -> set[str]:
        """What the notebook should point out at this step."""
        if self.hint is None or self.hint.settles is None or self.step == _NUDGE:
            return set()
        remarks = self.hint.facts if self.step == _FACTS else (self.hint.conclusion,)
        return {thing for remark in remarks for thing in remark.things}

    def open(self) -> None:
        self.give(self._ask())

    def give(self, hint: Hint) -> None:
        self.hint, self.step, self._leaf = hint, _NUDGE, 0

    def shut(self) -> None:
        self.hint = None

    def draw_opener(self, canvas: Canvas, area: Area) -> None:
        # Under another id, its tip does not spring up at the click that opens the hint.
        id, ask, tip = ("hint-open", None, tr("The hint is open")) if self.hint else ("hint", self.open, "")
        button(canvas, id, area, tr("Hint"), ask, colour=BRASS, icon="bulb", tip=tip)

    def draw(self, canvas: Canvas, area: Area) -> None:
        assert self.hint
        footer, body = self._draw_sheet(canvas, area).cut_bottom(80, 12)
        nudge, body = body.cut_top(104, 8)
        conclusion, facts = body.cut_bottom(144, 8)
        canvas.text(self.hint.nudge, self._section(canvas, nudge, _NUDGE), LEAD.at_size(32), LEFT)
        facts, conclusion = self._section(canvas, facts, _FACTS), self._section(canvas, conclusion, _CONCLUSION)
        if self.step >= _FACTS:
            self._draw_facts(canvas, facts, self.hint.facts)
        else:
            _draw_covered(canvas, facts, tr("The facts to look at"))
        if self.step == _CONCLUSION:
            words = self._draw_pictures(canvas, conclusion, self.hint.conclusion.things, 120)
            canvas.text(self.hint.conclusion.text, words, LEAD.at_size(32), LEFT)
        else:
            _draw_covered(canvas, conclusion, tr("What follows") if self.hint.settles else tr("What to do next"))
        self._draw_buttons(canvas, footer, self.hint)

    def _draw_sheet(self, canvas: Canvas, area: Area) -> Area:
        """Returns the room under its heading."""
        # Whatever lies beneath must not take clicks.
        canvas.target("hint-panel", area, None)
        head, body = headed_panel(canvas, area, height=84)
        icon, title = head.cut_left(head.h, 10)
        canvas.picture("icons/bulb.svg", icon)
        canvas.text(tr("Hint"), title, TITLE.at_size(50).in_colour(PAPER), LEFT)
        return body

    def _section(self, canvas: Canvas, area: Area, step: int) -> Area:
        uncover = partial(setattr, self, "step", step)
        hovered = step > self.step and canvas.target(f"hint-uncover:{step}", area, uncover).hovered
        canvas.panel(
            area,
            BUTTER if step == self.step else WHITE if hovered else PARCHMENT,
            18,
            SOFT_INK if step > self.step else PARCHMENT,
            line=3,
        )
        badge, inside = area.inset(10).cut_left(46, 10)
        canvas.panel(badge.middle(46), TEAL if step <= self.step else PAPER, 23, line=3)
        canvas.text(str(step + 1), badge.middle(46), LABEL.in_colour(WHITE) if step <= self.step else LABEL)
        return inside

    def _draw_facts(self, canvas: Canvas, area: Area, facts: Sequence[Remark]) -> None:
        height = self._fact_height * canvas.text_scale
        if len(facts) > area.h // height:
            pages, area = area.cut_bottom(64, 6)
            at_once = max(1, int(area.h // height))
            leaves = -(-len(facts) // at_once)
            leaf = min(self._leaf, leaves - 1)
            pager(canvas, "hint-facts", pages, leaf, leaves, partial(setattr, self, "_leaf"))
            facts = facts[leaf * at_once :][:at_once]
        rows = area.middle(area.w, min(area.h, _TALLEST_FACT * len(facts))).rows(len(facts), 6)
        for fact, row in zip(facts, rows, strict=True):
            canvas.fill(row, WHITE, 14)
            words = self._draw_pictures(canvas, row.inset(10, 4), fact.things, min(row.h - 8, 110))
            canvas.text(fact.text, words, BODY.at_size(34) if len(facts) < 3 else BODY, LEFT)

    def _draw_pictures(self, canvas: Canvas, area: Area, things: Sequence[str], size: float) -> Area:
        """Returns the space left for words."""
        across = len(things) if len(things) < 3 else 2
        pictures, words = area.cut_left(min(size * across, area.w * 0.36), 12 * bool(things))
        for thing, place in zip(things, pictures.grid(len(things), across, 4) if things else (), strict=True):
            subject_picture(canvas, self._subject(thing), place)
        return words

    def _draw_buttons(self, canvas: Canvas, area: Area, hint: Hint) -> None:
        back, onward = area.cut_left(area.w * 0.36, 12)
        if self.step < _CONCLUSION:
            label = tr("Show the facts") if self.step == _NUDGE else tr("Tell me")
            button(canvas, f"hint-step:{self.step + 1}", onward, label, self._go_on, icon="next", default=True)
        elif hint.settles:
            note = partial(self._note, *hint.settles)
            button(canvas, "hint-pencil", onward, tr("Pencil it in"), note, icon="pencil", default=True)
        else:
            button(canvas, "hint-done", area, tr("Thank you"), self.shut, icon="tick", default=True)
            return
        button(canvas, "hint-done", back, tr("Enough"), self.shut, colour=PAPER, icon="back")

    def _go_on(self) -> None:
        self.step += 1

    def _note(self, key: str, mark: str) -> None:
        self._pencil(key, mark)
        self.shut()


def _draw_covered(canvas: Canvas, area: Area, title: str) -> None:
    icon, words = area.middle(min(area.w, 380), 70).cut_left(60, 12)
    canvas.picture("icons/eye-shut.svg", icon)
    canvas.text(title, words, NOTE.at_size(30), LEFT)


class HintedSecret(SecretScene):
    """A secret that offers hints. Escape shuts an open hint before it leaves the secret."""

    hints: HintPanel

    def on_escape(self) -> None:
        if self.hints.hint:
            self.hints.shut()
        else:
            super().on_escape()
