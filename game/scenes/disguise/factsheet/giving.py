"""Choosing, in secret, which card to hand over (D12)."""

from collections.abc import Callable, Sequence
from functools import partial

from game.match.notes import Notes
from game.rules.disguise.actions import Give
from game.rules.disguise.cards import LooseEnd, SeenCard
from game.rules.disguise.murders import LETTER_OF, Part
from game.rules.disguise.view import CardRequest
from game.scenes.disguise.factsheet.page import Page
from game.scenes.disguise.parts.fact_card import Pin, fact_card
from game.scenes.disguise.parts.pictures import PART_PICTURES, subject
from game.scenes.disguise.parts.seats import name_plate, side_on_sofa
from game.scenes.disguise.parts.sides import DisguiseTable, chapter_colour
from game.scenes.table.secret import SecretScene
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, pager
from game.ui.theme import BODY, BRASS, INK, LEAD, PAPER, TITLE, WHITE, WOOD, blend
from game.widgets.backdrop import dialog
from game.words import phrase, tr

_AT_ONCE = 4
_BAIZE = "#1f6b4d"
_PLEAS: dict[Part, str] = {
    "murderer": phrase("A card about a murderer, please!"),
    "victim": phrase("A card about a victim, please!"),
    "weapon": phrase("A card about a weapon, please!"),
    "room": phrase("A card about a room, please!"),
}


class GivingScene(SecretScene):
    def __init__(
        self, table: DisguiseTable, notes: Notes, gifts: Sequence[Give], act: Callable[[Give], object]
    ) -> None:
        super().__init__()
        self.page = Page(table, notes)
        self.owed = [card for card in self.page.sheet.cards if Give(card.id) in gifts]
        self.picked = self.owed[0].id
        self._act = act

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        page, request = self.page, self.page.view.requesting
        assert request
        # The button is in one place however many cards there are, since the table can see where the pointer ends up.
        title = tr("Which card will you give {name}?", name=page.table.seats[request.asker].name)
        footer, body = dialog(canvas, area, title).cut_bottom(88, 18)
        asker, baize = body.cut_left(340, 22)
        self._draw_asker(canvas, asker, request)
        self._draw_cards(canvas, baize)
        back, rest = footer.cut_left(240, 20)
        give, rest = rest.cut_right(400, 20)
        pages, advice = rest.cut_right(340 if len(self.owed) > _AT_ONCE else 0, 10)
        button(canvas, "back", back, tr("Not yet"), self.close, colour=PAPER, icon="back")
        if len(self.owed) > 1:
            words = tr("Pick the one that tells them least. Your factsheet will remember it.")
        else:
            words = tr("This is the only one that fits. Your factsheet will remember it.")
        canvas.text(words, advice, BODY.at_size(34), LEFT)
        pager(canvas, "cards", pages, page.leaf, -(-len(self.owed) // _AT_ONCE), self._turn_to)
        button(canvas, "give", give, tr("Hand it over"), self._give, icon="cards", default=True)

    def _draw_asker(self, canvas: Canvas, area: Area, request: CardRequest) -> None:
        part = next(part for part, letter in LETTER_OF.items() if letter == request.letter)
        plate, area = area.cut_bottom(92, -8)
        sofa, bubble = area.cut_bottom(230, 56)
        canvas.picture("table/glow.svg", sofa.middle(sofa.w))
        side_on_sofa(canvas, sofa, self.page.table, self.page.view, request.asker)
        name_plate(canvas, plate, self.page.table, request.asker, WHITE)
        for size, drop in (34, 12), (22, 46):
            canvas.panel(
                Area.around((bubble.centre[0] - drop / 2, bubble.bottom + drop), size), WHITE, size / 2, line=3
            )
        canvas.panel(bubble, WHITE, 36, shadow=6)
        signs, words = bubble.inset(22).cut_top(130, 8)
        letter, picture = signs.columns(2, 12)
        canvas.panel(letter.middle(112), BRASS, 22)
        canvas.text(request.letter, letter.middle(100), TITLE.at_size(80))
        canvas.picture(PART_PICTURES[part], picture)
        canvas.text(tr(_PLEAS[part]), words, LEAD.at_size(40))

    def _draw_cards(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area, WOOD, 44, shadow=6)
        canvas.panel(area.inset(14), _BAIZE, 32, line=3)
        canvas.panel(area.inset(24), _BAIZE, 24, blend(_BAIZE, WHITE, 0.3), line=2)
        cards, area = self.owed[self.page.leaf * _AT_ONCE :][:_AT_ONCE], area.inset(44)
        if len(cards) > 2:
            places = area.grid(len(cards), 2, 28)
        else:
            places = area.middle(1100, min(area.h, 330 * len(cards))).rows(len(cards), 32)
        for card, place in zip(cards, places, strict=True):
            self._draw_card(canvas, place, card, size=34 if len(cards) > 2 else 44)

    def _draw_card(self, canvas: Canvas, area: Area, card: SeenCard, size: float) -> None:
        picked = card.id == self.picked
        feel = canvas.target(f"card:{card.id}", area, partial(setattr, self, "picked", card.id), sound="select")
        area = area.moved(0, -6 * (picked or feel.hovered))
        if picked:
            canvas.panel(area.inset(-12), BRASS, 28, line=3, shadow=10)
        elif feel.hovered:
            canvas.fill(area.moved(4, 12), INK, 18, 0.4)
        stamp = tr("This one") if picked else ""
        fact_card(canvas, area, card, chapter_colour(self.page.table), pin=self._pin, stamp=stamp, size=size)
        if picked:
            canvas.picture("icons/tick.svg", Area.around((area.x - 14, area.y - 10), 72))

    def _pin(self, end: LooseEnd) -> Pin:
        pinned = self.page.marks.pinned(end)
        return Pin(subject(self.page.cast, pinned) if pinned else None)

    def _turn_to(self, leaf: int) -> None:
        """The card to be handed over is always one that is in sight."""
        self.page.turn_to(leaf)
        self.picked = self.owed[leaf * _AT_ONCE].id

    def _give(self) -> None:
        self._act(Give(self.picked))
        self.close()
