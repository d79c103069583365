"""The notebook with the record beside it. Clicking either lights the other."""

from concurrent.futures import Future
from functools import cached_property, partial

from game.background import in_background
from game.core.detection import Finding, Hint
from game.match.notes import Notes
from game.rules.manor.view import ENVELOPE
from game.scenes.detection.hint import HintedSecret, HintPanel
from game.scenes.detection.story import Story
from game.scenes.manor.grid import Pointing, draw_book
from game.scenes.manor.looks import Cast
from game.scenes.manor.marks import Cell, Sheet
from game.scenes.manor.record import draw_entry
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button
from game.ui.theme import BRASS, BUTTER, HEADING, LABEL, NOTE, PAPER, TEAL
from game.widgets.notebook import mark_picture
from game.widgets.pages import Pages
from game.words import tr

_BESIDE, _SHORT, _TALL, _ENTRY = 540, 330, 540, 54


class _Hints(HintPanel):
    """Works a hint out on another thread."""

    asked: Future[Hint] | None = None

    def open(self) -> None:
        self.asked = in_background(self._ask)

    def collect(self, canvas: Canvas) -> None:
        if self.asked and (hint := canvas.result(self.asked)):
            self.asked = None
            self.give(hint)


class NotebookScene(HintedSecret):
    """A subclass says what is shown above the record, and has the buttons beneath it."""

    hints: _Hints

    def __init__(self, cast: Cast, notes: Notes) -> None:
        super().__init__()
        self.cast, self.sheet = cast, Sheet(cast.rules, notes)
        self.view = self.sheet.view
        self.hints = _Hints(self.sheet.hint, notes.pencil, cast.subject)
        self.shows_odds = False
        self.lit_cells: set[Cell] = set()
        self.lit_entries: set[int] = set()
        self._narrowed = False
        """Whether the record lists only its lit entries."""
        self._why: Future[tuple[Story, set[int]]] | None = None
        self._in_sight = len(self.view.record)
        """The entry that the record should have on show."""
        self._pages: dict[tuple[int, ...], Pages] = {}

    def draw_task(self, canvas: Canvas, area: Area) -> None:
        raise NotImplementedError

    def draw_buttons(self, canvas: Canvas, area: Area) -> None:
        raise NotImplementedError

    @property
    def picked(self) -> list[str]:
        """The cards whose names are lit."""
        return []

    @property
    def pickable(self) -> list[str]:
        return []

    def on_card(self, card: str) -> None:
        self._point_at(Cell(card, ENVELOPE))

    def put_out_lights(self) -> None:
        self._light(set(), set())

    @cached_property
    def _worked_out(self) -> Future[bool]:
        # Not before it is drawn, which is behind the curtain: how long it takes depends on secrets.
        return in_background(self.sheet.work_out)

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        self.hints.collect(canvas)
        why = self._why and canvas.result(self._why)
        if not canvas.result(self._worked_out):
            return
        beside, book = area.cut_right(_BESIDE, 18)
        odds = self.sheet.notes.odds() if self.shows_odds else {}
        pointing = Pointing(
            self.lit_cells, {*self.picked, *self.hints.lit}, self._on_cell, self.on_card, odds, self.pickable
        )
        self._draw_tools(canvas, draw_book(canvas, book, self.cast, self.sheet, pointing))
        if self.hints.hint:
            self.hints.draw(canvas, beside)
            return
        buttons, rest = beside.cut_bottom(92, 14)
        # A long argument needs the room more than the record does.
        top, record = rest.cut_top(_TALL if why and len(why[0].sentences) > 2 else _SHORT, 14)
        canvas.panel(top, PAPER, 24, shadow=8)
        if why:
            self._draw_why(canvas, top.inset(14), why[0])
        else:
            self.draw_task(canvas, top.inset(16, 12))
        self._draw_record(canvas, record, why[1] if why and why[1] else self.lit_entries)
        self.draw_buttons(canvas, buttons)

    def _on_cell(self, cell: Cell) -> None:
        if self.sheet.notes.known(cell.key):
            self._point_at(cell)
        else:
            self.sheet.pencil(cell)
            self._light({cell}, self.sheet.entries_about(cell), narrowed=True)

    def _point_at(self, cell: Cell) -> None:
        if self.lit_cells == {cell}:
            self.put_out_lights()
            return
        self._light({cell}, self.sheet.entries_about(cell), narrowed=True)
        if known := self.sheet.notes.known(cell.key):
            self._why = in_background(partial(_explain, known))

    def _on_entry(self, number: int) -> None:
        cells = self.sheet.cells_of[number]
        self._light(*((set(), set()) if self.lit_cells == cells else (cells, {number})))
        self._in_sight = number

    def _light(self, cells: set[Cell], entries: set[int], *, narrowed: bool = False) -> None:
        self.lit_cells, self.lit_entries, self._narrowed, self._why = cells, entries, narrowed, None
        self._pages.clear()

    def _draw_why(self, canvas: Canvas, area: Area, steps: Story) -> None:
        head, body = area.cut_top(56, 6)
        closer, title = head.cut_right(64, 8)
        canvas.text(tr("Why?"), title, HEADING.at_size(36).in_colour(TEAL), LEFT)
        button(canvas, "why-done", closer, "", self.put_out_lights, colour=PAPER, icon="close", tip=tr("Close"))
        steps.draw(canvas, body)

    def _draw_record(self, canvas: Canvas, area: Area, lit: set[int]) -> None:
        canvas.panel(area, PAPER, 24, shadow=8)
        head, body = area.inset(12, 10).cut_top(46, 4)
        canvas.text(tr("The record"), head.inset(6, 0), HEADING.at_size(32).in_colour(TEAL), LEFT)
        numbers = list(range(1, len(self.view.record) + 1))
        if not numbers:
            canvas.text(tr("Every suggestion will be written here."), body, NOTE.at_size(28))
        fit = int(body.h // _ENTRY)
        # Lit entries would be scattered over the pages of a long record.
        if self._narrowed and lit and len(numbers) > fit:
            numbers, show_all = sorted(lit), partial(setattr, self, "_narrowed", False)
            button(canvas, "whole-record", head.cut_right(190)[0], tr("Show all"), show_all, colour=PAPER)
        if (key := (fit, *numbers)) not in self._pages:
            self._pages[key] = Pages("record", most=fit, each=fit - 1)
            self._pages[key].turn_to_item(numbers.index(self._in_sight) if self._in_sight in numbers else 0)
        body, shown, places = self._pages[key].lay_out(canvas, body, len(numbers))
        # The last page is filled up from the one before, since the latest entries are read the most.
        for number, row in zip(numbers[: shown.stop][-places:], body.rows(places, 4, 60), strict=True):
            click = partial(self._on_entry, number)
            draw_entry(canvas, row, self.cast, number, self.view.record[number - 1], lit=number in lit, on_click=click)

    def _draw_tools(self, canvas: Canvas, area: Area) -> None:
        buttons, key = area.cut_bottom(68, 6)
        level = self.sheet.notes.level()
        lines = [(mark_picture("tick", True), tr("Click an empty box to pencil it."))]
        if level != "manual":
            lines += [
                (mark_picture("tick", False), tr("Click a known mark to see why.")),
                ("", tr("One of three was shown, in entry 3.")),
            ]
        for (picture, words), row in zip(lines, key.rows(len(lines), 0, 40), strict=True):
            sample, label = row.cut_left(40, 8)
            if picture:
                canvas.picture(picture, sample.inset(2))
            else:
                canvas.text("3", sample, LABEL.at_size(24).in_colour(TEAL))
            canvas.text(words, label, NOTE, LEFT)
        odds, hint = buttons.columns(2, 10)
        self.hints.draw_opener(canvas, hint)
        toggle = partial(setattr, self, "shows_odds", not self.shows_odds) if level == "deduce" else None
        tip = "" if toggle else tr("The odds come with the help level Deduce. Choose it in the pause menu.")
        words = tr("Hide odds") if self.shows_odds else tr("Odds")
        button(
            canvas, "odds", odds, words, toggle, colour=BUTTER if self.shows_odds else BRASS, icon="percent", tip=tip
        )


def _explain(finding: Finding) -> tuple[Story, set[int]]:
    facts = finding.argument.facts
    return Story([fact.text for fact in facts], []), {number for fact in facts for number in fact.entries}
