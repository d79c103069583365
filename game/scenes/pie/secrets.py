"""The secret screens: a new clue, the hand and notebook, choosing clues to show, and opening the pouch."""

from collections.abc import Callable, Sequence
from functools import partial

from game.match.table import Notes
from game.rules.pie.schema import PieRules
from game.scenes.detection.notebook import BesideNotebook
from game.scenes.pie.looks import shelves
from game.scenes.secret import SecretScene
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.inputs import DOUBLE_CLICK_SECONDS
from game.ui.motion import between, ease_out, span
from game.ui.scene import Script, Tween
from game.ui.theme import BERRY, BRASS, HEADING, LABEL, LEAD, PAPER, TITLE
from game.widgets.card import Subject, card, turning_card
from game.widgets.hand import hand_of_cards
from game.words import tr


class _BesideNotebook(BesideNotebook):
    def __init__(self, rules: PieRules, notes: Notes, title: str) -> None:
        super().__init__(shelves(rules), notes)
        self.title = title
        self.subjects[rules.accusation_room.id] = Subject.of(rules.accusation_room)

    def lay_out(self, canvas: Canvas, area: Area) -> tuple[Area, Area]:
        """Draws the title. Returns the space for cards, and for a button."""
        title, rest = area.cut_top(116, 10)
        canvas.text(self.title, title, HEADING.in_colour(BRASS))
        footer, cards = rest.cut_bottom(104, 20)
        return cards, footer


class ClueScene(_BesideNotebook):
    def __init__(self, rules: PieRules, notes: Notes, clue: Subject) -> None:
        super().__init__(rules, notes, tr("Your clue"))
        self.clue = clue
        self.only_to_look = notes.level() != "manual"
        self._turning, self._marking = Tween(0.35), Tween(0.35)

    @property
    def marking(self) -> float:
        return self._marking.t

    def is_fresh(self, thing: str) -> bool:
        return thing == self.clue.id

    def unfold(self) -> Script:
        yield self._turning
        yield self._marking

    def draw_beside(self, canvas: Canvas, area: Area) -> None:
        cards, footer = self.lay_out(canvas, area)
        caption, place = cards.middle(cards.w, min(cards.h, 760)).cut_bottom(120, 10)
        turning_card(canvas, self.clue, place, self._turning.t)
        if self._turning.t >= 1:
            canvas.text(tr("You hold it, so it is not in the pouch."), caption, LEAD.in_colour(PAPER))
        button(canvas, "done", footer, tr("Keep it hidden"), self.close, icon="cards", default=True)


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
    """One clue is chosen by a single click. Several are picked, then confirmed."""

    def __init__(self, rules: PieRules, notes: Notes, hand: Sequence[Subject], count: int) -> None:
        one, several = tr("Pick a clue to show everyone"), tr("Pick {count} clues to show everyone", count=count)
        super().__init__(rules, notes, one if count == 1 else several)
        self.hand, self.count = hand, count
        self.picked: list[str] = []
        self.confirmed = False
        self._last_pick = "", 0.0

    def draw_beside(self, canvas: Canvas, area: Area) -> None:
        cards, footer = self.lay_out(canvas, area)
        hand_of_cards(canvas, cards, self.hand, picked=self.picked, on_click=self._pick)
        if self.count == 1:
            canvas.text(tr("The others stay hidden."), footer, LEAD.in_colour(PAPER))
            return
        confirm: Callable[[], None] | None = self._confirm if len(self.picked) == self.count else None
        tip = "" if confirm else tr("You have picked {picked} of {count}", picked=len(self.picked), count=self.count)
        button(canvas, "confirm", footer, tr("Show these"), confirm, colour=BERRY, icon="eye", tip=tip, default=True)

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
        self.confirmed = True
        self.close()


class PouchScene(SecretScene):
    """The accuser compares their slip with the pouch (P18)."""

    only_to_look = True

    def __init__(self, slip: Sequence[Subject], pouch: Sequence[Subject]) -> None:
        super().__init__()
        self.slip, self.pouch = slip, pouch
        self._opening = Tween(0.9)

    def unfold(self) -> Script:
        yield self._opening

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        footer, rest = area.cut_bottom(104, 20)
        verdict, rest = rest.cut_top(140)
        bag, shelf = rest.middle(1640, 660).cut_left(420, 30)
        canvas.picture("pie/pouch-open.svg", bag)
        for index, column in enumerate(shelf.columns(len(self.pouch), 40)):
            self._draw_card(
                canvas, bag, column, index, partial(span, span(self._opening.t, index * 0.2, index * 0.2 + 0.6))
            )
        if self._opening.t >= 1:
            words = tr("All three match!") if self.slip == self.pouch else tr("Not quite. Keep it a secret!")
            canvas.text(words, verdict, TITLE.in_colour(BRASS))
        button(
            canvas, "done", footer.middle(440, footer.h), tr("Tell the table"), self.close, icon="next", default=True
        )

    def _draw_card(
        self, canvas: Canvas, bag: Area, area: Area, index: int, part: Callable[[float, float], float]
    ) -> None:
        written, place = area.cut_bottom(100, 20)
        if part(0, 0.5) < 1:
            if part(0, 0.5):
                card(
                    canvas,
                    None,
                    Area.around(between(bag.centre, place.centre, ease_out(part(0, 0.5))), place.w, place.h),
                )
            return
        turning_card(canvas, self.pouch[index], place, part(0.5, 1))
        canvas.panel(written, PAPER, 12)
        canvas.text(tr("You wrote:\n{card}", card=self.slip[index].name), written.inset(10, 6), LABEL)
        if part(0.5, 1) >= 1:
            right = self.slip[index] == self.pouch[index]
            canvas.picture("icons/tick.svg" if right else "icons/cross.svg", Area.around(written.at(0.94, 0.1), 110))
