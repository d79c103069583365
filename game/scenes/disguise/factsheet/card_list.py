"""The cards that a side has seen: a leaf of them at a time, and the buttons that sift them."""

from collections.abc import Callable
from functools import partial

from game.rules.disguise.cards import LooseEnd, SeenCard
from game.rules.disguise.murders import LETTER_OF, PARTS, Part
from game.rules.disguise.view import DisguiseView
from game.scenes.disguise.parts.fact_card import Pin, fact_slip
from game.scenes.disguise.parts.pictures import scene_name
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import choice, pager
from game.ui.theme import BODY, LABEL, PARCHMENT
from game.words import phrase, tr

_AT_ONCE = 8
"""In a column, at the usual size of text. Larger text needs taller cards, and so both pages to show eight."""
_FEWEST_ROWS = 6
"""While a side has seen few cards, they take the spare room."""
_GAP = 3
_ONLY: dict[Part, str] = {
    "murderer": phrase("Only the cards about a murderer"),
    "victim": phrase("Only the cards about a victim"),
    "weapon": phrase("Only the cards about a weapon"),
    "room": phrase("Only the cards about a room"),
}


class CardList:
    def __init__(
        self, view: DisguiseView, colour: str, pin: Callable[[LooseEnd], Pin], stamp: Callable[[SeenCard], str]
    ) -> None:
        assert view.sheet
        self._cards, self._colour, self._pin, self._stamp = view.sheet.cards[::-1], colour, pin, stamp
        self._scenes = view.scene_numbers if view.scenes_in_all > 1 else range(0)
        self.letter, self.leaf = "", 0
        self.scene: int | None = None
        self.spread = False
        """Over both pages, in place of the marks."""

    def draw(self, canvas: Canvas, area: Area) -> None:
        controls, area = area.cut_bottom(48, 5)
        down = min(round(canvas.grown(_AT_ONCE, _AT_ONCE / 2)), max(_FEWEST_ROWS, len(self._cards)))
        places = [row for column in area.columns(1 + self.spread, 20) for row in column.rows(down, _GAP)]
        cards = [card for card in self._cards if self.letter in ("", *card.tags) and self.scene in (None, *card.scenes)]
        leaves = max(1, -(-len(cards) // len(places)))
        leaf = min(self.leaf, leaves - 1)
        shown = cards[leaf * len(places) :][: len(places)]
        for card, place in zip(shown, places, strict=False):
            fact_slip(canvas, place, card, self._colour, self._pin, self._stamp(card))
        to_pin = any(self._pin(end).on_click for card in cards for end in card.loose_ends)
        if len(shown) < len(places) and (to_pin or not cards):
            self._draw_advice(canvas, places[len(shown)], bool(cards))
        pages = self._draw_sieves(canvas, controls)
        pager(canvas, "cards", pages.cut_right(min(pages.w, 300))[0], leaf, leaves, partial(setattr, self, "leaf"), 48)

    def _draw_advice(self, canvas: Canvas, area: Area, any_cards: bool) -> None:
        canvas.fill(area, PARCHMENT, 18)
        advice = tr("Remember who or what a highlighted phrase means? Click its pin, then tick what it proves.")
        canvas.text(advice if any_cards else tr("You have seen no such card."), area.inset(24, 6), BODY)

    def _draw_sieves(self, canvas: Canvas, area: Area) -> Area:
        """They are also the key to the letters and numbers on the cards. Returns what is left of the row."""

        def sieve(id: str, label: str, chosen: bool, pick: Callable[[], object], tip: str, width: float = 44) -> Area:
            nonlocal area
            cell, area = area.cut_left(width, 2)
            inside = choice(canvas, id, cell, chosen, pick, tip).inset(-4)
            if label:
                canvas.text(label, inside, LABEL)
            return inside

        tip = tr("Bring back the ticks and crosses") if self.spread else tr("Spread the cards over both pages")
        canvas.picture("icons/cards.svg", sieve("spread", "", self.spread, self._toggle_spread, tip, 50))
        area = area.cut_left(6)[1]
        sifting = bool(self.letter) or self.scene is not None
        sieve("letter:", tr("All"), not sifting, partial(self._keep_to, "", None), tr("Every card"), 52)
        for part in PARTS:
            letter, chosen = LETTER_OF[part], LETTER_OF[part] == self.letter
            pick = partial(self._keep_to, "" if chosen else letter, self.scene)
            sieve(f"letter:{letter}", letter, chosen, pick, tr(_ONLY[part]))
        area = area.cut_left(6)[1]
        for scene in self._scenes:
            pick = partial(self._keep_to, self.letter, None if scene == self.scene else scene)
            tip = tr("{scene}: only its cards", scene=scene_name(scene))
            sieve(f"of-scene:{scene}", f"[{scene}]", scene == self.scene, pick, tip)
        return area.cut_left(6)[1]

    def _keep_to(self, letter: str, scene: int | None) -> None:
        self.letter, self.scene, self.leaf = letter, scene, 0

    def _toggle_spread(self) -> None:
        self.spread, self.leaf = not self.spread, 0
