"""Checking an accusation: the solution is lost in red scribble until the red filter lies over it (D13)."""

from functools import partial
from random import Random

from game.rules.disguise.murders import PARTS, Murder, Solution
from game.rules.disguise.tape.cast import Cast
from game.scenes.disguise.factsheet.grid import murder_lines
from game.scenes.disguise.parts.pictures import short_name, subject
from game.scenes.table.secret import SecretScene
from game.ui.area import Area, Point
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button
from game.ui.motion import ease
from game.ui.scene import Script, Tween, Until
from game.ui.theme import BERRY, BRASS, HEADING, INK, LEAD, PAPER, TEAL, WHITE
from game.widgets.backdrop import dialog
from game.words import tr

_FILTER, _FAINT_PRINT = "#f2626a", "#b9e2ee"
_SCRIBBLES = "#e8434f", "#f58a4b", "#f0709a", "#f2b84b", "#d63a45"
_PARKED = -1.0
_NEAR_ENOUGH = 0.3
"""How far off a line, in lines, the filter may lie and still show it."""


def lined_up(accusation: Solution, solution: Solution) -> list[Murder]:
    """The solution, with each murder beside the written line that is most like it."""
    pairs = [(line, murder) for line in range(len(accusation)) for murder in solution]
    pairs.sort(key=lambda pair: sum(accusation[pair[0]].part(part) != pair[1].part(part) for part in PARTS))
    beside: dict[int, Murder] = {}
    for line, murder in pairs:
        if line not in beside and murder not in beside.values():
            beside[line] = murder
    return [beside[line] for line in sorted(beside)]


class RedFilterScene(SecretScene):
    def __init__(self, cast: Cast, accusation: Solution, solution: Solution, *, alone: bool = False) -> None:
        super().__init__()
        self._alone = alone
        self.cast, self.accusation, self.solution = cast, accusation, lined_up(accusation, solution)
        self.position = _PARKED
        """The line that the filter lies over."""
        self.read: set[int] = set()
        self._sliding = False
        self._print, self._pitch = Area(0, 0, 0, 0), 1.0

    def unfold(self) -> Script:
        lines = len(self.solution)
        while True:
            yield Until(lambda: self._sliding)
            yield Tween(0.6 * lines, on_progress=lambda t: self._move_to(_PARKED + lines * ease(t)))
            self._sliding = False

    def on_drag(self, start: Point, by: Point) -> bool:
        if not self._print.contains(start):
            return False
        self._move_to(self.position + by[1] / self._pitch)
        return True

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        footer, area = area.cut_bottom(96, 16)
        lines = len(self.solution)
        self._pitch = min(140, (area.h - 150) / (lines + 1))
        written, printed = area.middle(area.w, 150 + self._pitch * (lines + 1)).columns(2, 20)
        form = dialog(canvas, written, tr("You wrote"), TEAL).cut_bottom(self._pitch * lines + 42)[0]
        murder_lines(canvas, form, self.cast, self.accusation)
        self._print = dialog(canvas, printed, tr("The solution"), BERRY).cut_bottom(self._pitch * (lines + 1) - 4)[0]
        for line, murder in enumerate(self.solution):
            canvas.target(f"line:{line}", self._row(line), partial(self._move_to, line))
            self._draw_scribble(canvas, self._row(line), murder, line)
        self._draw_filter(canvas)
        for line in sorted(self.read):
            mark = "tick" if self.solution[line] == self.accusation[line] else "cross"
            canvas.picture(f"icons/{mark}.svg", Area.around((written.right + 4, self._row(line).centre[1]), 76))
        self._draw_footer(canvas, footer)

    def _row(self, line: float) -> Area:
        return self._print.cut_top(self._pitch - 8)[0].moved(0, (line + 1) * self._pitch + 4)

    def _draw_words(self, canvas: Canvas, row: Area, murder: Murder, colour: str) -> None:
        for part, cell in zip(PARTS, row.inset(16, 4).columns(len(PARTS), 8), strict=True):
            canvas.text(short_name(subject(self.cast, murder.part(part))), cell, LEAD.in_colour(colour))

    def _draw_scribble(self, canvas: Canvas, row: Area, murder: Murder, line: int) -> None:
        scatter = Random(line)
        decoys = [short_name(subject(self.cast, id)) for id in (*self.cast.suspect, *self.cast.weapon)]
        with canvas.group(row) as paper:
            canvas.fill(paper, WHITE, 10)
            self._draw_words(canvas, paper, murder, _FAINT_PRINT)
            for index in range(96):
                spot = Area.around(paper.at((index % 12 + scatter.random()) / 12, scatter.uniform(0.1, 0.9)), 320, 70)
                canvas.text(scatter.choice(decoys), spot, LEAD.in_colour(scatter.choice(_SCRIBBLES)))

    def _draw_filter(self, canvas: Canvas) -> None:
        frame = self._row(self.position).inset(-12, -4)
        canvas.panel(frame, BRASS, 20, shadow=8)
        window = frame.inset(12)
        canvas.panel(window, _FILTER, 12, line=3)
        with canvas.clipped(window.inset(3)):
            if self.position < 0:
                canvas.text(tr("Drag this filter down"), self._row(_PARKED).inset(20), HEADING.at_size(40))
            for line, murder in enumerate(self.solution):
                if abs(line - self.position) < 1:
                    self._draw_words(canvas, self._row(line), murder, INK)
        canvas.picture("table/pointer.svg", Area.around(frame.at(0.97, 0.95), 56))

    def _draw_footer(self, canvas: Canvas, area: Area) -> None:
        done, area = area.cut_right(400, 16)
        slide, verdict = area.cut_right(400, 16)
        all_read = len(self.read) == len(self.solution)
        if all_read:
            right = tuple(self.solution) == self.accusation
            wrong = tr("Not quite!") if self._alone else tr("Not quite. Keep the solution a secret!")
            words = tr("Every murder is right!") if right else wrong
            canvas.text(words, verdict, HEADING.at_size(52).in_colour(BRASS), LEFT)
        start, colour = partial(setattr, self, "_sliding", True), PAPER if all_read else TEAL
        button(canvas, "slide", slide, tr("Slide it for me"), start, colour=colour, icon="eye", default=not all_read)
        colour = TEAL if all_read else PAPER
        label = tr("Carry on") if self._alone else tr("Tell the table")
        button(canvas, "done", done, label, self.close, colour=colour, icon="next", default=all_read)

    def _move_to(self, position: float) -> None:
        before, self.position = self.position, max(_PARKED, min(len(self.solution) - 1, position))
        low, high = sorted((before, self.position))
        self.read |= {line for line in range(len(self.solution)) if low - _NEAR_ENOUGH <= line <= high + _NEAR_ENOUGH}
