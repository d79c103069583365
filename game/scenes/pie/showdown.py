"""All the clues of the showdown (P15), turned over on one table."""

from collections.abc import Sequence
from typing import NamedTuple

from game.scenes.dialogs.notice import Notice
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.motion import span
from game.ui.scene import Script, Tween
from game.ui.theme import BRASS, INK, LEAD, PAPER, TEAL, TITLE, WOOD, blend
from game.widgets.backdrop import wallpaper
from game.widgets.card import CARD_ASPECT, Subject, card, turning_card
from game.widgets.portrait import Likeness, portrait
from game.words import tr

_BAIZE = blend(TEAL, INK, 0.25)
_GAP = 16
_WIDEST = 280


class Laid(NamedTuple):
    owner: Likeness
    clue: Subject | None
    """None for one that is kept face down."""


class ShowdownScene(Notice):
    opaque = True

    def __init__(self, audio: Audio, text: str, cards: Sequence[Laid]) -> None:
        super().__init__(tr("Cards on the table!"), text)
        self.audio, self.laid = audio, cards
        self._turning = Tween(1.2)

    def script(self) -> Script:
        self.audio.play("shuffle")
        yield self._turning

    def draw(self, canvas: Canvas) -> None:
        title, rest = wallpaper(canvas).cut_top(104, 6)
        footer, table = rest.cut_bottom(110, 22)
        canvas.text(self.title, title, TITLE.in_colour(BRASS))
        canvas.panel(table, WOOD, 70, shadow=12)
        canvas.panel(table.inset(16), _BAIZE, 56)
        canvas.panel(table.inset(30), _BAIZE, 44, BRASS, line=3)
        for index, (laid, place) in enumerate(zip(self.laid, self._places(table.inset(70, 60)), strict=True)):
            start = 0.7 * index / len(self.laid)
            if laid.clue:
                turning_card(canvas, laid.clue, place, span(self._turning.t, start, start + 0.25))
            else:
                card(canvas, None, place)
                canvas.picture("icons/lock.svg", place.middle(place.w * 0.6))
            portrait(canvas, laid.owner, Area.around(place.at(0.13, 0.07), place.w * 0.36))
        onward, words = footer.inset(30, 0).cut_right(400, 30)
        canvas.text(self.text, words, LEAD.in_colour(PAPER))
        button(canvas, "onward", onward.middle(400, 96), self.onward, self.close, icon="next", default=True)

    def _places(self, area: Area) -> list[Area]:
        count = len(self.laid)

        def width(down: int) -> float:
            across = -(-count // down)
            return min(_WIDEST, (area.w + _GAP) / across - _GAP, ((area.h + _GAP) / down - _GAP) * CARD_ASPECT)

        down = max(range(1, count + 1), key=width)
        w, across = width(down), -(-count // down)
        spread = area.middle((w + _GAP) * across - _GAP, (w / CARD_ASPECT + _GAP) * down - _GAP)
        return spread.grid(count, across, _GAP)
