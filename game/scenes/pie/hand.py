"""The secret screens: a new clue, the hand and notebook, and choosing clues to show."""

from collections.abc import Callable, Sequence
from math import ceil, sqrt

from game.match.notes import Notes
from game.rules.pie.schema import PieRules
from game.scenes.detection.notebook import BesideNotebook
from game.scenes.pie.looks import categories
from game.scenes.pie.showing import Cause, Picking
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button
from game.ui.inputs import DOUBLE_CLICK_SECONDS
from game.ui.scene import Script, Tween
from game.ui.theme import BERRY, BRASS, HEADING, LABEL, LEAD, PAPER
from game.widgets.card import Subject, turning_card
from game.widgets.hand import hand_of_cards
from game.words import tr, trn


class _BesideNotebook(BesideNotebook):
    def __init__(self, rules: PieRules, notes: Notes, title: str) -> None:
        super().__init__(categories(rules), notes)
        self.title = title
        self.subjects |= {id: Subject.of(thing) for id, thing in rules.thing.items()}

    def lay_out(self, canvas: Canvas, area: Area) -> tuple[Area, Area]:
        """Draws the title. Returns the space for cards, and for a button."""
        title, rest = area.cut_top(116, 10)
        canvas.text(self.title, title, HEADING.in_colour(BRASS))
        footer, cards = rest.cut_bottom(104, 20)
        return cards, footer


class ClueScene(_BesideNotebook):
    def __init__(self, rules: PieRules, notes: Notes, clue: Subject, *more: Subject, holder: str = "") -> None:
        """`holder` names the rival that it was shaken from, if it is not the player's own."""
        title = tr("{name}'s clue", name=holder) if holder else trn("Your clue", "Your {count} clues", 1 + len(more))
        super().__init__(rules, notes, title)
        self.clue, self.clues, self.holder = clue, (clue, *more), holder
        self.only_to_look = notes.level() != "manual"
        self._turning, self._marking = Tween(0.35), Tween(0.35)

    @property
    def marking(self) -> float:
        return self._marking.t

    def is_fresh(self, thing: str) -> bool:
        return any(thing == clue.id for clue in self.clues)

    def unfold(self) -> Script:
        yield self._turning
        yield self._marking

    def draw_beside(self, canvas: Canvas, area: Area) -> None:
        cards, footer = self.lay_out(canvas, area)
        caption, place = cards.middle(cards.w, min(cards.h, 760)).cut_bottom(120, 10)
        count = len(self.clues)
        for clue, cell in zip(self.clues, place.grid(count, ceil(sqrt(count)), 14), strict=True):
            turning_card(canvas, clue, cell, self._turning.t)
        if self._turning.t >= 1:
            own = trn("You hold it, so it is not in the pouch.", "You hold them, so they are not in the pouch.", count)
            words = tr("{name} holds it, so it is not in the pouch.", name=self.holder) if self.holder else own
            canvas.text(words, caption, LEAD.in_colour(PAPER))
        label = tr("Give it back") if self.holder else trn("Keep it hidden", "Keep them hidden", count)
        button(canvas, "done", footer, label, self.close, icon="cards", default=True)


class HandScene(_BesideNotebook):
    def __init__(self, rules: PieRules, notes: Notes, hand: Sequence[Subject], more_to_find: bool) -> None:
        super().__init__(rules, notes, tr("Your hidden clues"))
        self.hand, self.more_to_find = hand, more_to_find

    def draw_beside(self, canvas: Canvas, area: Area) -> None:
        cards, footer = self.lay_out(canvas, area)
        hand_of_cards(canvas, cards, self.hand)
        if not self.hand:
            empty, words = cards.middle(cards.w, 480).cut_top(320, 20)
            canvas.picture("icons/cards.svg", empty)
            if self.more_to_find:
                advice = tr("None. Draw cards in the rooms to find some.")
            else:
                advice = tr("None, and every clue has been found.")
            canvas.text(advice, words, LEAD.in_colour(PAPER))
        button(canvas, "done", footer, tr("Close"), self.close, icon="notebook", default=True)


class ChooseCluesScene(_BesideNotebook):
    """Picks the clues to show, or those to keep if they are fewer. One takes a single click; several are confirmed."""

    def __init__(
        self,
        rules: PieRules,
        notes: Notes,
        hand: Sequence[Subject],
        to_show: int,
        cause: Cause,
        show: Callable[[list[str]], object],
    ) -> None:
        self.cause, self._show = cause, show
        self.hand, self.picking = hand, Picking.of(len(hand), to_show)
        self.keeping, self.count = self.picking
        super().__init__(rules, notes, self.picking.title)
        self.picked: list[str] = []
        self._last_pick = "", 0.0

    def draw_beside(self, canvas: Canvas, area: Area) -> None:
        cards, footer = self.lay_out(canvas, area)
        banner, cards = cards.cut_top(104, 16)
        canvas.panel(banner, PAPER, 22)
        picture, words = banner.inset(16, 10).cut_left(84, 14)
        canvas.picture(self.cause.picture, picture)
        canvas.text(self.cause.words, words, LABEL, LEFT)
        icon = "lock" if self.keeping else "eye"
        hand_of_cards(canvas, cards, self.hand, picked=self.picked, badge=f"icons/{icon}.svg", on_click=self._pick)
        if self.count == 1:
            rest = tr("Everyone will see the others.") if self.keeping else tr("The others stay hidden.")
            canvas.text(rest, footer, LEAD.in_colour(PAPER))
            return
        confirm: Callable[[], None] | None = self._confirm if len(self.picked) == self.count else None
        tip = "" if confirm else tr("You have picked {picked} of {count}", picked=len(self.picked), count=self.count)
        label = tr("Keep these") if self.keeping else tr("Show these")
        button(canvas, "confirm", footer, label, confirm, colour=BERRY, icon=icon, tip=tip, default=True)

    def _pick(self, clue: str) -> None:
        (last, then), self._last_pick = self._last_pick, (clue, self.seconds_shown)
        if clue == last and self.seconds_shown - then < DOUBLE_CLICK_SECONDS:
            return  # Or a double click would pick the card and put it straight back.
        if clue in self.picked:
            self.picked.remove(clue)
        else:
            self.picked = [*self.picked, clue][-self.count :]
        if self.count == 1:
            self._confirm()

    def _confirm(self) -> None:
        self._show(self.picking.shown([clue.id for clue in self.hand], self.picked))
        self.close()
