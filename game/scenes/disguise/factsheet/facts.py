"""The main page: every fact seen, beside the marks and the draft accusation that they lead to."""

from collections.abc import Container
from functools import partial

from game.match.notes import Notes
from game.rules.disguise.cards import LooseEnd, SeenCard
from game.rules.disguise.murders import LETTER_OF, PARTS, Part
from game.scenes.disguise.factsheet.grid import Slot, draft_lines, mark_grid
from game.scenes.disguise.factsheet.page import Page
from game.scenes.disguise.factsheet.picker import Picker
from game.scenes.disguise.parts.fact_card import Pin, card_height, fact_card
from game.scenes.disguise.parts.pictures import PART_NAMES, scene_name, subject
from game.scenes.disguise.parts.sides import DisguiseTable, chapter_colour
from game.ui.area import Area
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.controls import choice, pager
from game.ui.stage import Stage
from game.ui.theme import BERRY, BODY, HEADING, LABEL, NOTE, PARCHMENT
from game.words import phrase, tr

_GAP = 10
_ASIDE = NOTE.at_size(26)
"""The size of the captions, since each size of type takes time to open."""
_ONLY: dict[Part, str] = {
    "murderer": phrase("Only the cards about a murderer"),
    "victim": phrase("Only the cards about a victim"),
    "weapon": phrase("Only the cards about a weapon"),
    "room": phrase("Only the cards about a room"),
}


def _into_leaves(canvas: Canvas, cards: list[SeenCard], area: Area) -> list[list[tuple[SeenCard, float]]]:
    """Each card with its height, on the first leaf that has room for it."""
    leaves: list[list[tuple[SeenCard, float]]] = [[]]
    for card in cards:
        height = min(area.h, card_height(canvas, card, area.w))
        leaf = next((leaf for leaf in leaves if sum(each + _GAP for _, each in leaf) + height <= area.h), None)
        if leaf is None:
            leaves.append(leaf := [])
        leaf.append((card, height))
    return leaves


class FactsPage(Page):
    def __init__(self, table: DisguiseTable, notes: Notes, stage: Stage, new: Container[int]) -> None:
        super().__init__(table, notes)
        self.stage, self.letter, self.new = stage, "", new

    def draw(self, canvas: Canvas, area: Area) -> None:
        workings, cards = area.cut_right(980, 20)
        self._draw_cards(canvas, cards)
        case = self.view.case
        headings: dict[Part, str] = {
            "murderer": tr("Murderers: {count}", count=case.murderers),
            "victim": tr("Victims: {count}", count=case.murders),
            "weapon": tr("Weapons: {count}", count=case.weapons),
            "room": tr("Rooms: {count}", count=case.rooms),
        }
        grid, draft = workings.cut_top(max(480, workings.h * 0.56), 8)
        mark_grid(canvas, grid, self.rules, self.marks, headings)
        canvas.text(tr("Click to tick, and again to cross out"), grid.cut_top(34)[0].cut_right(520)[0], _ASIDE, RIGHT)
        heading, lines = draft.cut_top(42, 4)
        title, about = heading.cut_left(330)
        canvas.text(tr("Draft accusation"), title, HEADING.at_size(32).in_colour(BERRY), LEFT)
        if self.marks.may_show_a_murder_twice():
            canvas.text(tr("Two of these lines may prove to be one murder"), about, _ASIDE, RIGHT)
        else:
            canvas.text(tr("One line for each murder, in any order"), about, _ASIDE, RIGHT)
        draft_lines(canvas, lines, self.cast, self.marks, case.murders, self._fill)

    def _draw_cards(self, canvas: Canvas, area: Area) -> None:
        controls, area = area.cut_bottom(58, 10)
        letters, pages = controls.cut_left(330, 12)
        self._draw_letters(canvas, letters)
        cards = [card for card in reversed(self.sheet.cards) if self.letter in ("", *card.tags)]
        leaves = _into_leaves(canvas, cards, area)
        leaf = min(self.leaf, len(leaves) - 1)
        pager(canvas, "cards", pages, leaf, len(leaves), self.turn_to)
        for card, height in leaves[leaf]:
            row, area = area.cut_top(height, _GAP)
            fact_card(canvas, row, card, chapter_colour(self.table), pin=self._pin, stamp=self._stamp(card))
        to_pin = any(self._pin(end).on_click for card in cards for end in card.loose_ends)
        if area.h > 110 and leaf == len(leaves) - 1 and (to_pin or not cards):
            note = area.cut_top(min(area.h, 170))[0]
            canvas.fill(note, PARCHMENT, 18)
            advice = tr("Remember who or what a highlighted phrase means? Click its pin, then tick what it proves.")
            canvas.text(advice if cards else tr("You have seen no such card."), note.inset(24, 8), BODY)

    def _draw_letters(self, canvas: Canvas, area: Area) -> None:
        """Also the key to the letters on the cards."""
        tips = {"": tr("Every card")} | {LETTER_OF[part]: tr(_ONLY[part]) for part in PARTS}
        for (letter, tip), cell in zip(tips.items(), area.columns(len(tips), 6), strict=True):
            inside = choice(
                canvas, f"letter:{letter}", cell, letter == self.letter, partial(self._keep_to, letter), tip
            )
            canvas.text(letter or tr("All"), inside.inset(0, -5), LABEL)

    def _stamp(self, card: SeenCard) -> str:
        return tr("New!") if card.id in self.new else "" if card.id in self.sheet.hand else tr("Given away")

    def _keep_to(self, letter: str) -> None:
        self.letter, self.leaf = letter, 0

    def _pin(self, end: LooseEnd) -> Pin:
        if end.scene not in self.view.shown:
            return Pin(None, None, tr("{scene} has not been shown yet", scene=scene_name(end.scene)))
        if known := self.marks.known("pin", end.description):
            return Pin(subject(self.cast, known.mark), None, known.why)
        pinned = self.marks.pinned(end)
        return Pin(subject(self.cast, pinned) if pinned else None, partial(self._ask_about, end))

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
