"""The mansion after a game, with the pouch open and every clue face up."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.events import Event
from game.rules.pie import events as ev
from game.rules.pie.actions import PieAction
from game.rules.pie.schema import PieOptions, PieRules
from game.rules.pie.view import PieView
from game.scenes.detection.review import ReviewScene
from game.scenes.pie.looks import PieTable, token_likeness
from game.scenes.pie.mansion import PieMansion
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.theme import BRASS, BUTTER, HEADING, LABEL, NOTE, PAPER, PARCHMENT, TEAL, WHITE
from game.widgets.card import Subject, subject_picture
from game.widgets.pages import Pages
from game.widgets.portrait import Likeness, portrait
from game.words import tr

_HANDS = 320
_CLUE_ON_THE_BOARD = 50
_HEADING = HEADING.at_size(30).in_colour(TEAL)


class PieReviewScene(ReviewScene[PieRules, PieOptions, PieAction, PieView]):
    def __init__(self, table: PieTable) -> None:
        super().__init__(table)
        self.mansion = PieMansion(table)
        self._pages = Pages("hands", most=6, each=5)

    def likeness(self, seat: int) -> Likeness:
        return token_likeness(self.rules, self.options, self.view, seat)

    def go_to(self, number: int) -> None:
        super().go_to(number)
        views = (self.review.view(self.number, seat) for seat in range(len(self.table.seats)))
        self._hands = [view.secrets.hand for view in views if view.secrets]

    def draw_table(self, canvas: Canvas, area: Area) -> None:
        cards, house = area.cut_left(_HANDS, 18)
        hidden = self.review.face_up(self.number)
        self.mansion.face_up = {room for room, clues in hidden.items() if clues}
        # The view is from after the turn, so its glow and its barred room are already the next player's.
        decks = {room: replace(deck, refusal=None) if deck.size else deck for room, deck in self.view.decks.items()}
        view = replace(self.view, decks=decks, turn=self.view.turn if self.turn.seat is None else self.turn.seat)
        walks = (event for event in self.turn.events if isinstance(event, ev.Walked))
        self.mansion.footsteps = [stride for walk in walks for stride in self.mansion.way(walk.seat, walk.route)]
        self.mansion.draw(canvas, house, view, list(map(self.likeness, range(len(self._hands)))), lambda _: None)
        for room in self.view.decks:
            if clues := hidden.get(room):
                across, size = min(2, len(clues)), _CLUE_ON_THE_BOARD
                w, h = size * across + 10, size * -(-len(clues) // across) + 10
                tray = Area.around(self.mansion.deck_area(room).centre, w, h).moved(0, -28).kept_in(house)
                canvas.panel(tray, WHITE, 12, line=3, shadow=4)
                self._draw_clues(canvas, tray.inset(5), clues)
        self._draw_cards(canvas, cards, hidden["pouch"])

    def pictures(self, event: Event) -> Sequence[Subject]:
        things: Sequence[str] = ()
        match event:
            case ev.SawClue(clue=thing) | ev.Revealed(clue=thing) | ev.GaveUp(prop=thing):
                things = [thing]
            case ev.ReadClue(clue=clue):
                things = [clue]
            case ev.SawHaul(clues=clues) | ev.Spilled(clues=clues) | ev.Dropped(clues=clues):
                things = clues
            case ev.DrewAction(card=card):
                things = [card]
            case ev.AllRevealed(shown=shown):
                things = [each.clue for each in shown]
            case ev.CheckedPouch(slip=answer) | ev.AccusedWrongly(slip=answer) | ev.Ended(answer=answer):
                things = answer.parts
        return [Subject.of(self.rules.thing[id]) for id in things]

    def is_worth_telling(self, event: Event) -> bool:
        # A showdown's many reveals are told by their pictures, and by the hands.
        showdown = any(isinstance(each, ev.ShowdownBegan) for each in self.turn.events)
        chores = ev.CardSpent | ev.CardReturned | ev.ChoseInSecret | ev.Accused | ev.TookAim | ev.Pocketed | ev.Baked
        return not (isinstance(event, chores) or (showdown and isinstance(event, ev.Revealed)))

    def _draw_cards(self, canvas: Canvas, area: Area, pouch: Sequence[str]) -> None:
        canvas.panel(area, PAPER, 28, shadow=10)
        answer, rest = area.inset(14).cut_top(150, 6)
        shown, hands = rest.cut_bottom(210, 6)
        for place, title, clues in (
            (answer, tr("In the pouch"), pouch),
            (shown, tr("Shown to all"), [each.clue for each in self.view.revealed]),
        ):
            heading, shelf = place.cut_top(44)
            canvas.text(title, heading.inset(6, 0), _HEADING, LEFT)
            canvas.fill(shelf, PARCHMENT, 16)
            self._draw_clues(canvas, shelf.inset(6), clues)
        heading, hands = hands.cut_top(44)
        canvas.text(tr("In hand"), heading.inset(6, 0), _HEADING, LEFT)
        for seat, row in self._pages.rows(canvas, hands, len(self._hands), 6):
            canvas.fill(row, BUTTER if seat == self.turn.seat else PARCHMENT, 16)
            name, rest = row.inset(6, 4).cut_top(canvas.grown(26, 30), 2)
            face, shelf = rest.cut_left(56, 8)
            portrait(canvas, self.likeness(seat), face)
            canvas.text(self.table.seats[seat].name, name.inset(4, 0), LABEL.at_size(22), LEFT)
            canvas.fill(shelf, WHITE, 12)
            self._draw_clues(canvas, shelf, self._hands[seat])

    def _draw_clues(self, canvas: Canvas, area: Area, clues: Sequence[str]) -> None:
        if not clues:
            canvas.text(tr("No clues"), area, NOTE)
            return
        news = {subject.id for event in self.turn.events for subject in self.pictures(event)}
        across = max(range(1, len(clues) + 1), key=lambda n: min(area.w / n, area.h / -(-len(clues) // n)))
        size = min(96, area.w / across, area.h / -(-len(clues) // across))
        cells = area.middle(size * across, size * -(-len(clues) // across)).grid(len(clues), across)
        for clue, cell in zip(clues, cells, strict=True):
            subject = Subject.of(self.rules.thing[clue])
            if clue in news:
                canvas.panel(cell.inset(-2), BRASS, 12, line=2)
            subject_picture(canvas, subject, cell.inset(2))
            canvas.target(f"clue:{clue}", cell, None, subject.name)
