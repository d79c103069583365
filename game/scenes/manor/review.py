"""The house after a game, with every hand face up, and the deduction that each player missed."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.core.detection import Oversight
from game.core.events import Event
from game.rules.manor import events as ev
from game.rules.manor.actions import ManorAction
from game.rules.manor.schema import ManorOptions, ManorRules
from game.rules.manor.view import ManorView
from game.scenes.detection.review import ReviewScene
from game.scenes.detection.story import Story
from game.scenes.manor.looks import MIDNIGHT, Cast, ManorTable
from game.scenes.manor.mansion import ManorMansion
from game.scenes.manor.record import draw_entry
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button
from game.ui.theme import BRASS, BUTTER, HEADING, LABEL, LEAD, NOTE, PAPER, PARCHMENT, TEAL, TWO_LARGE_LINES
from game.widgets.backdrop import dialog
from game.widgets.card import Subject, subject_picture
from game.widgets.portrait import Likeness, portrait
from game.words import tr

_HANDS = 380
_MOST_ENTRIES = 3


class ManorReviewScene(ReviewScene[ManorRules, ManorOptions, ManorAction, ManorView]):
    def __init__(self, table: ManorTable) -> None:
        self.cast = Cast(table)
        super().__init__(table)
        self.mansion = ManorMansion(self.cast, table.edition.board)
        self.mansion.face_up = {room: card for room, (card,) in self.review.face_up(0).items()}
        self._hands = [each.cards for each in self.review.turns[0].events if isinstance(each, ev.SawHand)]

    def likeness(self, seat: int) -> Likeness:
        return self.cast.players[seat].likeness

    def go_to(self, number: int) -> None:
        super().go_to(number)
        self.lesson: tuple[int, Oversight, Story] | None = None
        """The oversight on show, with whose it is."""

    def on_escape(self) -> None:
        if self.lesson:
            self.go_to(self.number)
        else:
            super().on_escape()

    def pictures(self, event: Event) -> Sequence[Subject]:
        if isinstance(event, ev.Suggested | ev.Accused):
            return self.cast.subjects(event.cards)
        return [self.cast.subject(event.card)] if isinstance(event, ev.SawCornerCard) else []

    def is_worth_telling(self, event: Event) -> bool:
        is_answered_at_once = isinstance(event, ev.Asked) and not event.passed
        return not (is_answered_at_once or isinstance(event, ev.Rolled | ev.SawEnvelope))

    def draw_table(self, canvas: Canvas, area: Area) -> None:
        cards, house = area.cut_left(_HANDS, 18)
        # The view is from after the turn, so its glow would be the next player's.
        view = replace(self.view, turn=self.view.turn if self.turn.seat is None else self.turn.seat)
        walks = (event.route for event in self.turn.events if isinstance(event, ev.Walked))
        token = self.mansion.token_of(view, view.turn)
        self.mansion.arrange(view)
        self.mansion.footsteps = [stride for route in walks for stride in self.mansion.way(token, route)]
        if self.lesson:
            self._draw_lesson(canvas, house, *self.lesson)
        else:
            self.mansion.draw(canvas, house, view, lambda _: None)
        self._draw_hands(canvas, cards)

    def _draw_hands(self, canvas: Canvas, area: Area) -> None:
        ending = self.table.view().ending
        assert ending
        canvas.panel(area, PAPER, 28, shadow=10)
        answer, hands = area.inset(14).cut_top(140, 8)
        heading, shelf = answer.cut_top(44)
        canvas.text(tr("In the envelope"), heading.inset(6, 0), HEADING.at_size(30).in_colour(TEAL), LEFT)
        self._draw_cards(canvas, shelf, ending.answer)
        for seat, row in enumerate(hands.rows(len(self._hands), 6, 260)):
            canvas.fill(row, BUTTER if seat == self.turn.seat else PARCHMENT, 16)
            top, shelf = row.inset(6, 4).cut_top(canvas.grown(60, TWO_LARGE_LINES), 4)
            face, rest = top.cut_left(56, 6)
            verdict, name = rest.cut_right(150, 4)
            portrait(canvas, self.likeness(seat), face)
            # A name that is too long is left to the portrait.
            if canvas.fits(self.cast.players[seat].name, name, LABEL.at_size(22)):
                canvas.text(self.cast.players[seat].name, name, LABEL.at_size(22), LEFT)
            self._draw_cards(canvas, shelf, self._hands[seat])
            if oversight := self.review.oversights.get(seat):
                show, tip = partial(self._teach, seat, oversight), tr("The deduction that they missed")
                button(canvas, f"missed:{seat}", verdict, tr("Missed"), show, colour=BRASS, icon="bulb", tip=tip)
            else:
                canvas.text(tr("Missed nothing"), verdict, NOTE.at_size(22))

    def _draw_cards(self, canvas: Canvas, area: Area, cards: Sequence[str]) -> None:
        shown = {event.card for event in self.turn.events if isinstance(event, ev.SawCard)}
        across = max(range(1, len(cards) + 1), key=lambda n: min(area.w / n, area.h / -(-len(cards) // n)))
        for subject, cell in zip(self.cast.subjects(cards), area.grid(len(cards), across, 2), strict=True):
            cell = cell.fitted(1)
            if subject.id in shown:
                canvas.panel(cell.inset(-2), BRASS, 12, line=2)
            subject_picture(canvas, subject, cell.inset(2))
            canvas.target(f"card:{subject.id}", cell, None, subject.name)

    def _teach(self, seat: int, oversight: Oversight) -> None:
        self.go_to(oversight.turn)
        self.lesson = seat, oversight, Story([fact.text for fact in oversight.argument.facts], [])

    def _draw_lesson(self, canvas: Canvas, area: Area, seat: int, oversight: Oversight, steps: Story) -> None:
        title = tr("What {name} missed", name=self.cast.players[seat].name)
        footer, body = dialog(canvas, area, title, MIDNIGHT).cut_bottom(80, 12)
        top, body = body.cut_top(150, 10)
        picture, words = top.cut_left(140, 16)
        subject_picture(canvas, self.cast.subject(oversight.argument.conclusion.things[0]), picture)
        canvas.text(oversight.story, words, LEAD.at_size(32), LEFT)
        heading, body = body.cut_top(46, 6)
        when = tr("After turn {turn}, they could have reasoned:", turn=oversight.turn)
        canvas.text(when, heading, HEADING.at_size(32).in_colour(TEAL), LEFT)
        record = self.review.view(oversight.turn, seat).record
        if numbers := sorted({number for fact in oversight.argument.facts for number in fact.entries})[
            -2 * _MOST_ENTRIES :
        ]:
            lines, body = body.cut_bottom(60 * -(-len(numbers) // 2), 10)
            for number, row in zip(numbers, lines.grid(len(numbers), 2, 6), strict=True):
                draw_entry(canvas, row, self.cast, number, record[number - 1])
        steps.draw(canvas, body)
        back = partial(self.go_to, self.number)
        button(
            canvas,
            "lesson-done",
            footer.middle(400, footer.h),
            tr("Back to the house"),
            back,
            colour=PAPER,
            icon="home",
        )
