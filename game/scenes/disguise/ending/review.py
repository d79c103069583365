"""The parlour after a game, with the masks off, the murders on the wall and every hand face up."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.core.events import Event
from game.rules.disguise import events as ev
from game.rules.disguise.actions import DisguiseAction
from game.rules.disguise.cards import LooseEnd, SeenCard
from game.rules.disguise.schema import DisguiseOptions, DisguiseRules
from game.rules.disguise.view import DisguiseView
from game.scenes.detection.review import ReviewScene
from game.scenes.disguise.factsheet.grid import murder_lines
from game.scenes.disguise.parts.fact_card import Pin, fact_card
from game.scenes.disguise.parts.pictures import CASSETTE, question_subject, subject
from game.scenes.disguise.parts.seats import draw_seat, seats_across
from game.scenes.disguise.parts.sides import DisguiseTable, chapter_colour
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import pager
from game.ui.theme import HEADING, PAPER, TEAL, WOOD
from game.widgets.card import Subject
from game.widgets.portrait import portrait
from game.words import tr

_IN_A_ROW = 5
_GUESSES_TOLD = 3


class DisguiseReviewScene(ReviewScene[DisguiseRules, DisguiseOptions, DisguiseAction, DisguiseView]):
    def __init__(self, table: DisguiseTable) -> None:
        super().__init__(table)
        ending = table.view().ending
        assert ending
        self.ending = ending

    def go_to(self, number: int) -> None:
        super().go_to(number)
        # The state has already moved on to whoever plays next.
        self.view = replace(self.view, turn=self.view.turn if self.turn.seat is None else self.turn.seat, showing=None)
        self._show_cards_of(self.view.turn)

    def draw_table(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area, WOOD, 12, shadow=10)
        canvas.cover("parlour/room.svg", area.inset(6))
        count = len(self.table.seats)
        # Two rows of seats take their room from the cards, which are then read one at a time.
        crowded = count > _IN_A_ROW
        cards, rest = area.inset(20).cut_bottom(266 if crowded else 350, 12)
        wall, floor = rest.cut_top(min(350, 80 + (56 if crowded else 70) * len(self.ending.solution)), 8)
        wall = wall.middle(min(wall.w, 1040), wall.h)
        canvas.panel(wall, PAPER, 22, shadow=6)
        murder_lines(canvas, wall.inset(14), self.rules.cast, self.ending.solution)
        places = floor.grid(count, seats_across(count), 8) if crowded else floor.columns(count, 8, 400)
        for seat, place in enumerate(places):
            self._draw_side(canvas, place, seat)
        self._draw_cards(canvas, cards, 1 if crowded else 2)

    def pictures(self, event: Event) -> Sequence[Subject]:
        match event:
            case ev.Asked(interrogation=asked):
                return [question_subject(asked.question)]
            case ev.Drew() | ev.HandedOver() | ev.Forfeited():
                return [Subject("card", "", "icons/cards.svg")]
            case ev.ShowingBegan():
                return [Subject("tape", "", CASSETTE)]
            case ev.Guessed(guess=guess):
                return [subject(self.rules.cast, guess.suspect, "caught" if guess.right else "calm")]
            case ev.WasRight() | ev.WasWrong():
                return [
                    Subject("verdict", "", "icons/tick.svg" if isinstance(event, ev.WasRight) else "icons/cross.svg")
                ]
        return ()

    def is_worth_telling(self, event: Event) -> bool:
        """The cards and the murders are on the table already. A long unmasking is told by how it ended."""
        if isinstance(event, ev.Guessed):
            return event in [each for each in self.turn.events if isinstance(each, ev.Guessed)][-_GUESSES_TOLD:]
        return not isinstance(event, ev.Requested | ev.CardSeen | ev.Checked | ev.Accused | ev.RoundBegan | ev.Ended)

    def _draw_side(self, canvas: Canvas, area: Area, seat: int) -> None:
        cast, identities = self.rules.cast, self.ending.identities
        draw_seat(canvas, area, self.table, self.view, seat, None, identities)
        were = (
            tr("{name} was {suspect}.", name=person.name, suspect=cast.mention(identities[person.index]))
            for person in self.view.people
            if person.seat == seat and person.has_identity
        )
        tip = "\n".join([*were, tr("Click to see their cards.")])
        canvas.target(f"cards-of:{seat}", area, partial(self._show_cards_of, seat), tip, sound="page")

    def _draw_cards(self, canvas: Canvas, area: Area, at_once: int) -> None:
        canvas.panel(area, PAPER, 22, shadow=6)
        top, shelf = area.inset(14, 12).cut_top(58, 8)
        pages, top = top.cut_right(340, 12)
        face, title = top.cut_left(top.h, 12)
        portrait(canvas, self.likeness(self.reader), face)
        words = tr("Cards seen by {name}", name=self.table.seats[self.reader].name)
        canvas.text(words, title, HEADING.at_size(34).in_colour(TEAL), LEFT)
        leaves = -(-len(self.cards) // at_once)
        pager(canvas, "cards", pages, self.leaf, leaves, partial(setattr, self, "leaf"))
        new = [each.card.id for each in self.turn.events if isinstance(each, ev.CardSeen) and each.seat == self.reader]
        shown = self.cards[self.leaf * at_once :]
        for card, place in zip(shown, shelf.columns(at_once, 12), strict=False):
            stamp = tr("New!") if card.id in new else ""
            fact_card(canvas, place, card, chapter_colour(self.table), pin=self._pin, stamp=stamp)

    def _pin(self, end: LooseEnd) -> Pin:
        return Pin(subject(self.rules.cast, end.target) if end.target else None)

    def _show_cards_of(self, seat: int) -> None:
        """Newest first, and read with the hindsight of every scene that was shown."""
        then, at_the_end = self.review.view(self.number, seat).sheet, self.review.view(-1, seat).sheet
        assert then and at_the_end
        self.reader, self.leaf = seat, 0
        with_hindsight = {card.id: card for card in at_the_end.cards}
        self.cards: Sequence[SeenCard] = [with_hindsight[card.id] for card in reversed(then.cards)]
