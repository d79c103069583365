"""The secret screens that show a hand: the opening deal, and choosing a card to give."""

from functools import partial

from game.rules.disguise.actions import Give
from game.rules.disguise.cards import LooseEnd
from game.scenes.disguise.fact_card import Pin, fact_card
from game.scenes.disguise.factsheet.disguises import DisguisesPage
from game.scenes.disguise.factsheet.page import Page
from game.scenes.disguise.pictures import subject
from game.scenes.disguise.sides import DisguiseTable, chapter_colour
from game.scenes.secret import SecretScene
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, pager
from game.ui.theme import BODY, BRASS, BUTTER, PAPER
from game.widgets.backdrop import dialog
from game.words import tr

_AT_ONCE = 6


class DealScene(SecretScene):
    only_to_look = True

    def __init__(self, table: DisguiseTable, seat: int) -> None:
        super().__init__()
        self.page = DisguisesPage(table, seat)

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        page = self.page
        footer, area = area.cut_bottom(88, 14)
        hand, sheet = area.cut_bottom(260, 18)
        canvas.panel(sheet, PAPER, 26, shadow=10)
        page.draw(canvas, sheet.inset(24, 18))
        for card, place in zip(page.sheet.cards, hand.columns(len(page.sheet.cards), 16, 700), strict=True):
            fact_card(canvas, place, card, chapter_colour(page.table), size=32)
        done, advice = footer.cut_right(360, 20)
        words = tr("These are your first facts: watch for the highlighted things. Your factsheet keeps all of this.")
        canvas.text(words, advice, BODY.at_size(30).in_colour(PAPER), LEFT)
        button(canvas, "done", done, tr("Got it"), self.close, icon="tick", default=True)


class GivingScene(SecretScene):
    def __init__(self, table: DisguiseTable, seat: int) -> None:
        super().__init__()
        self.page = Page(table, seat)
        self.owed = [card for card in self.page.sheet.cards if Give(card.id) in table.legal(seat)]
        self.picked = self.owed[0].id
        self.given: int | None = None

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        page, request = self.page, self.page.view.requesting
        assert request
        # The button is in one place however many cards there are, since the table can see where the pointer ends up.
        title = tr("Which card will you give {name}?", name=page.table.seats[request.asker].name)
        footer, body = dialog(canvas, area, title).cut_bottom(88, 18)
        cards = self.owed[page.leaf * _AT_ONCE :][:_AT_ONCE]
        across = 1 if len(self.owed) <= 3 else 2
        down = -(-min(len(self.owed), _AT_ONCE) // across)
        spread = body.middle(1300 if across == 1 else body.w, min(body.h, 280 * down))
        for card, place in zip(cards, spread.grid(across * down, across, 22), strict=False):
            feel = canvas.target(f"card:{card.id}", place, partial(setattr, self, "picked", card.id), sound="select")
            if feel.hovered or card.id == self.picked:
                canvas.panel(place.inset(-9), BRASS if card.id == self.picked else BUTTER, 26, line=3)
            fact_card(canvas, place, card, chapter_colour(page.table), pin=self._pin, size=34)
            if card.id == self.picked:
                canvas.picture("icons/tick.svg", Area.around(place.at(0.5, 0.06), 84))
        back, rest = footer.cut_left(220, 20)
        give, rest = rest.cut_right(400, 20)
        pages, advice = rest.cut_right(380 if len(self.owed) > _AT_ONCE else 0, 10)
        button(canvas, "back", back, tr("Not yet"), self.close, colour=PAPER, icon="back")
        canvas.text(tr("Your factsheet will remember the card."), advice, BODY.at_size(32), LEFT)
        pager(canvas, "cards", pages, page.leaf, -(-len(self.owed) // _AT_ONCE), page.turn_to)
        button(canvas, "give", give, tr("Hand it over"), self._give, icon="cards", default=True)

    def _pin(self, end: LooseEnd) -> Pin:
        pinned = self.page.marks.pinned(end)
        return Pin(subject(self.page.cast, pinned) if pinned else None)

    def _give(self) -> None:
        self.given = self.picked
        self.close()
