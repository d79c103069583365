"""The main page: every fact seen, beside the marks and the draft accusation that they lead to."""

from collections.abc import Container
from functools import partial

from game.match.notes import Notes
from game.rules.disguise.cards import LooseEnd, SeenCard
from game.rules.disguise.cases import Case
from game.rules.disguise.murders import Part
from game.rules.disguise.view import Factsheet
from game.scenes.disguise.factsheet.card_list import CardList
from game.scenes.disguise.factsheet.grid import Slot, briefly, draft_lines, mark_grid
from game.scenes.disguise.factsheet.page import Page
from game.scenes.disguise.factsheet.picker import Picker
from game.scenes.disguise.parts.fact_card import Pin
from game.scenes.disguise.parts.pictures import PART_NAMES, scene_name, subject
from game.scenes.disguise.parts.sides import DisguiseTable, chapter_colour
from game.ui.area import Area
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.stage import Stage
from game.ui.theme import BERRY, HEADING, NOTE
from game.words import tr

WORKINGS_WIDTH = 900
_ASIDE = NOTE.at_size(26)
"""The size of the captions, since each size of type takes time to open."""


def stamp_on(sheet: Factsheet, new: Container[int], card: SeenCard) -> str:
    if card.id in new:
        return tr("Back again") if sheet.received.count(card.id) > 1 else tr("New!")
    return "" if card.id in sheet.hand else tr("Given away")


def counted_headings(case: Case) -> dict[Part, str]:
    return {
        "murderer": tr("Murderers: {count}", count=case.murderers),
        "victim": tr("Victims: {count}", count=case.murders),
        "weapon": tr("Weapons: {count}", count=case.weapons),
        "room": tr("Rooms: {count}", count=case.rooms),
    }


class FactsPage(Page):
    def __init__(self, table: DisguiseTable, notes: Notes, stage: Stage, new: Container[int]) -> None:
        super().__init__(table, notes)
        self.stage, self.new = stage, new
        self.cards = CardList(self.view, chapter_colour(table), self._pin, partial(stamp_on, self.sheet, new))

    def draw(self, canvas: Canvas, area: Area) -> None:
        if self.cards.spread:
            self.cards.draw(canvas, area)
            return
        workings, cards = area.cut_right(WORKINGS_WIDTH, 20)
        self.cards.draw(canvas, cards)
        case = self.view.case
        grid, draft = workings.cut_top(max(480, workings.h * 0.56), 8)
        mark_grid(canvas, grid, self.rules, self.marks, counted_headings(case))
        canvas.text(tr("Click to tick, and again to cross out"), grid.cut_top(34)[0].cut_right(520)[0], _ASIDE, RIGHT)
        heading, lines = draft.cut_top(42, 4)
        title, about = heading.cut_left(330)
        canvas.text(tr("Draft accusation"), title, HEADING.at_size(32).in_colour(BERRY), LEFT)
        if self.marks.may_show_a_murder_twice():
            canvas.text(tr("Two of these lines may prove to be one murder"), about, _ASIDE, RIGHT)
        else:
            canvas.text(tr("One line for each murder, in any order"), about, _ASIDE, RIGHT)
        draft_lines(canvas, lines, self.cast, self.marks, case.murders, self._fill)

    def _pin(self, end: LooseEnd) -> Pin:
        if end.scene not in self.view.shown:
            return Pin(None, None, tr("{scene} has not been shown yet", scene=scene_name(end.scene)))
        if known := self.marks.known("pin", end.description):
            return Pin(briefly(subject(self.cast, known.mark)), None, known.why)
        pinned = self.marks.pinned(end)
        return Pin(briefly(subject(self.cast, pinned)) if pinned else None, partial(self._ask_about, end))

    def _ask_about(self, end: LooseEnd) -> None:
        things = dict.fromkeys(self.rules.things.of_kind(end.kind), "")
        about = tr("{scene}: “{phrase}”", scene=scene_name(end.scene), phrase=end.phrase)
        pin = partial(self.marks.pin, end)
        self.stage.push(Picker(self.cast, tr("What did you see?"), about, things, self.marks.pinned(end), pin))

    def _fill(self, slot: Slot) -> None:
        line, part = slot
        things = {id: self.marks.icon_on(part, id) for id in self.rules.things.for_part(part)}
        about, draft = tr("Murder {number} of your draft", number=line + 1), partial(self.marks.draft, *slot)
        self.stage.push(Picker(self.cast, tr(PART_NAMES[part]), about, things, self.marks.drafted(*slot), draft))
