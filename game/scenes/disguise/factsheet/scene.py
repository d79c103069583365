"""The factsheet, with a tab for each page."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.match.notes import Notes
from game.rules.disguise.actions import DisguiseAction, EndTurn
from game.rules.disguise.view import DisguiseView
from game.scenes.detection.hint import HintedSecret
from game.scenes.disguise.factsheet.disguises import DisguisesPage
from game.scenes.disguise.factsheet.facts import WORKINGS_WIDTH, FactsPage
from game.scenes.disguise.factsheet.form import FormScene
from game.scenes.disguise.factsheet.hints import FactsheetHints
from game.scenes.disguise.factsheet.notes import NotesPage
from game.scenes.disguise.factsheet.page import Page
from game.scenes.disguise.factsheet.rivals import RivalsPage
from game.scenes.disguise.factsheet.tape_notes import TapeNotesPage
from game.scenes.disguise.parts.pictures import CASSETTE, MASK
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button, choice, icon_file
from game.ui.scene import Script
from game.ui.theme import BERRY, LABEL, PAPER
from game.widgets.notebook import notebook_page
from game.words import tr


class Tab(NamedTuple):
    name: str
    icon: str
    page: Page


def _first_tab(view: DisguiseView) -> str:
    if view.asking and view.asking.asked.seat == view.seat:
        return "disguises"
    return "rivals" if view.phase in ("ask", "unmask") and view.turn == view.seat else "facts"


class FactsheetScene(HintedSecret):
    def __init__(
        self, facts: FactsPage, notes: Notes, on_read: Callable[[], object], act: Callable[[DisguiseAction], object]
    ) -> None:
        """`on_read` is called whenever the facts come into sight."""
        super().__init__()
        self.facts, self._on_read, self._act = facts, on_read, act
        table, view = facts.table, facts.view
        self.tabs = {"facts": Tab(tr("Facts"), "cards", self.facts)}
        if self.facts.sheet.identities:
            self.tabs["disguises"] = Tab(tr("Who am I?"), MASK, DisguisesPage(table, notes))
            self.tabs["rivals"] = Tab(tr("Who are they?"), "magnifier", RivalsPage(table, notes))
        if table.edition.options.tape_notes and view.scenes_shown:
            self.tabs["tape"] = Tab(tr("Tape notes"), CASSETTE, TapeNotesPage(table, notes))
        self.tabs["notes"] = Tab(tr("My notes"), "pencil", NotesPage(table, notes))
        self.tab, self.hints = _first_tab(view), FactsheetHints(facts, notes, act)
        self.may_accuse = view.phase == "decide" and view.turn == view.seat
        self.may_end_turn = self.may_accuse and not (view.suspense or view.score)
        self._new_form = partial(FormScene, table, notes, act)

    def unfold(self) -> Script:
        if self.tab == "facts":
            self._turn_to("facts")
        yield from ()

    def on_type(self, text: str) -> bool:
        return self.tabs[self.tab].page.on_type(text)

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        top, book = area.cut_top(76, 8)
        buttons, tabs = top.cut_right(620 if self.may_accuse else 260, 16)
        opener, tabs = tabs.cut_right(160, 16)
        self.hints.draw_opener(canvas, opener)
        for (id, tab), cell in zip(self.tabs.items(), tabs.columns(max(4, len(self.tabs)), 8), strict=False):
            inside = choice(canvas, f"tab:{id}", cell, id == self.tab, partial(self._turn_to, id), sound="page")
            icon, name = inside.inset(0, canvas.grown(0, -6)).cut_left(canvas.grown(52, 40), 4)
            canvas.picture(icon_file(tab.icon), icon)
            canvas.text(tab.name, name, LABEL)
        if self.may_end_turn:
            close, buttons = buttons.cut_left(90, 10)
            accuse, end = buttons.columns(2, 10)
            button(canvas, "done", close, "", self.close, colour=PAPER, icon="back", tip=tr("Back to the table"))
            button(canvas, "accuse", accuse, tr("Accuse"), self._accuse, colour=BERRY, icon="accuse")
            button(canvas, "end-turn", end, tr("End turn"), self._end_turn, icon="next", default=True)
        else:
            if self.may_accuse:
                accuse, buttons = buttons.cut_left(350, 10)
                button(canvas, "accuse", accuse, tr("Accuse"), self._accuse, colour=BERRY, icon="accuse")
            button(canvas, "done", buttons, tr("Close"), self.close, icon="notebook", default=True)
        page = notebook_page(canvas, book)
        self.tabs[self.tab].page.draw(canvas, page)
        if self.hints.hint:
            # Over the cards or the answers, so that the marks stay in sight.
            panel = page.cut_right(720)[0] if self.tab == "rivals" else page.cut_right(WORKINGS_WIDTH + 24)[1]
            self.hints.draw(canvas, panel.inset(-6))

    def _turn_to(self, tab: str) -> None:
        self.tab = tab
        if tab == "facts":
            self._on_read()

    def _accuse(self) -> None:
        self.sequel = self._new_form()
        self.close()

    def _end_turn(self) -> None:
        self._act(EndTurn())
        self.close()
