"""The opening deal, in secret: a side's disguises and its first cards."""

from collections.abc import Callable

from game.match.notes import Notes
from game.scenes.disguise.factsheet.disguises import DisguisesPage
from game.scenes.disguise.parts.fact_card import fact_card
from game.scenes.disguise.parts.sides import DisguiseTable, chapter_colour
from game.scenes.table.secret import SecretScene
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button
from game.ui.theme import BODY, PAPER
from game.words import tr


class DealScene(SecretScene):
    only_to_look = True

    def __init__(self, table: DisguiseTable, notes: Notes, on_read: Callable[[], object]) -> None:
        super().__init__()
        self.page, self._on_read = DisguisesPage(table, notes), on_read

    def close(self) -> None:
        self._on_read()
        super().close()

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        page = self.page
        footer, area = area.cut_bottom(88, 14)
        hand, sheet = area.cut_bottom(260, 18)
        canvas.panel(sheet, PAPER, 26, shadow=10)
        page.draw(canvas, sheet.inset(24, 18))
        for card, place in zip(page.sheet.cards, hand.columns(len(page.sheet.cards), 16, 700), strict=True):
            fact_card(canvas, place, card, chapter_colour(page.table), size=32)
        done, advice = footer.cut_right(360, 20)
        words = tr("Watch for each highlighted thing in the scene whose number it has. Your factsheet keeps all this.")
        canvas.text(words, advice, BODY.at_size(30).in_colour(PAPER), LEFT)
        button(canvas, "done", done, tr("Got it"), self.close, icon="tick", default=True)
