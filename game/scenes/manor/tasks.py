"""What a player opens the notebook for: to read it, to see a card, to show one, or to choose a suggestion."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.match.notes import Notes
from game.rules.manor.actions import Answer
from game.rules.manor.view import Suggestion
from game.scenes.manor.looks import CARD_BACK, MIDNIGHT, QUESTIONS, Cast
from game.scenes.manor.notebook import NotebookScene
from game.scenes.table.secret import SecretScene
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, choice
from game.ui.scene import Script, Tween
from game.ui.theme import BERRY, BODY, HEADING, LABEL, LEAD, NOTE, PAPER, PARCHMENT, TEAL, TWO_LARGE_LINES
from game.widgets.card import subject_picture, turning_card
from game.words import tr


class Moves(NamedTuple):
    """Those that the reader may make from the notebook."""

    accusation: Callable[[], SecretScene] | None = None
    end_turn: Callable[[], object] | None = None
    suggestion: Callable[[], SecretScene] | None = None


class ReadingScene(NotebookScene):
    def __init__(self, cast: Cast, notes: Notes, title: str, cards: Sequence[str], moves: Moves) -> None:
        super().__init__(cast, notes)
        self.title, self.cards, self.moves = title, cards, moves
        self.only_to_look = not any(moves)

    def draw_task(self, canvas: Canvas, area: Area) -> None:
        shelf = _headed(canvas, area, self.title)
        count = len(self.cards)
        as_list = canvas.large_text and count > 2
        across = 2 if as_list else count if count < 5 else -(-count // 2)
        for subject, cell in zip(self.cast.subjects(self.cards), shelf.grid(count, across, 6), strict=True):
            canvas.fill(cell, PARCHMENT, 14)
            if as_list:
                picture, name = cell.inset(4).cut_left(min(cell.h - 8, 70), 4)
            else:
                name, picture = cell.inset(4).middle(cell.w - 8, min(cell.h - 8, cell.w + 60)).cut_bottom(54)
            subject_picture(canvas, subject, picture)
            canvas.text(subject.name, name, LABEL.at_size(22))

    def draw_buttons(self, canvas: Canvas, area: Area) -> None:
        if self.moves.suggestion:
            back, onward = area.cut_left(240, 12)
            button(canvas, "done", back, tr("Close"), self.close, colour=PAPER, icon="notebook")
            suggest = partial(self._go_on_to, self.moves.suggestion)
            button(canvas, "suggest", onward, tr("Suggest"), suggest, icon="speech", default=True)
            return
        if self.moves.accusation:
            accuse, area = area.cut_left(240, 12)
            button(
                canvas,
                "accuse",
                accuse,
                tr("Accuse"),
                partial(self._go_on_to, self.moves.accusation),
                colour=BERRY,
                icon="accuse",
            )
        if self.moves.end_turn:
            button(
                canvas,
                "end-turn",
                area,
                tr("End turn"),
                partial(self._end_turn, self.moves.end_turn),
                icon="next",
                default=True,
            )
        else:
            button(canvas, "done", area, tr("Close"), self.close, icon="notebook", default=True)

    def _go_on_to(self, form: Callable[[], SecretScene]) -> None:
        self.sequel = form()
        self.close()

    def _end_turn(self, end_turn: Callable[[], object]) -> None:
        end_turn()
        self.close()


class NewCardScene(ReadingScene):
    """One card, turning over."""

    def __init__(self, cast: Cast, notes: Notes, title: str, card: str, moves: Moves) -> None:
        super().__init__(cast, notes, title, [card], moves)
        self._turning = Tween(0.4)

    @property
    def picked(self) -> list[str]:
        return list(self.cards)

    def unfold(self) -> Script:
        yield self._turning

    def draw_task(self, canvas: Canvas, area: Area) -> None:
        place, words = area.cut_left(220, 16)
        turning_card(canvas, self.cast.subject(self.cards[0]), place, self._turning.t, MIDNIGHT, CARD_BACK)
        title, meaning = words.rows(2)
        canvas.text(self.title, title, HEADING.at_size(36).in_colour(TEAL), (0, 1))
        canvas.text(tr("So it is not in the envelope."), meaning.inset(0, 10), BODY, (0, 0))


class ShowingScene(NotebookScene):
    def __init__(self, cast: Cast, notes: Notes, cards: Sequence[str], show: Callable[[str], object]) -> None:
        super().__init__(cast, notes)
        self.cards, self._show = cards, show
        self.lit_entries = {len(self.view.record)}

    @property
    def picked(self) -> list[str]:
        return list(self.cards)

    def draw_task(self, canvas: Canvas, area: Area) -> None:
        asker, record = self.view.turn, self.view.record
        name = self.cast.players[asker].name
        shelf = _headed(canvas, area, tr("Show {name} a card", name=name))
        seen = {entry.card for entry in record if isinstance(entry, Suggestion) and entry.by == asker}
        for subject, cell in zip(self.cast.subjects(self.cards), shelf.columns(len(self.cards), 10, 240), strict=True):
            inside = choice(canvas, f"card:{subject.id}", cell, False, partial(self._choose, subject.id))
            note, inside = inside.cut_bottom(30)
            label, picture = inside.cut_bottom(canvas.grown(52, TWO_LARGE_LINES))
            subject_picture(canvas, subject, picture)
            canvas.text(subject.name, label, LABEL.at_size(24))
            canvas.text(tr("Seen before") if subject.id in seen else tr("New to them"), note, NOTE.at_size(20))

    def draw_buttons(self, canvas: Canvas, area: Area) -> None:
        canvas.text(tr("Click the card that you will show."), area, LEAD.at_size(30).in_colour(PAPER))

    def _choose(self, card: str) -> None:
        self._show(card)
        self.close()


class SuggestingScene(NotebookScene):
    def __init__(self, cast: Cast, notes: Notes, room: str, suggest: Callable[[Answer], object]) -> None:
        """With no `room`, that is picked too."""
        super().__init__(cast, notes)
        self.room, self._suggest = room, suggest
        self.picks = ["", "", room]

    @property
    def picked(self) -> list[str]:
        return self.picks

    @property
    def pickable(self) -> list[str]:
        return [card for kind in self.cast.rules.kinds[: 2 if self.room else 3] for card in kind]

    def on_card(self, card: str) -> None:
        if card not in self.pickable:
            super().on_card(card)
            return
        self.picks[next(index for index, cards in enumerate(self.cast.rules.kinds) if card in cards)] = card
        self.put_out_lights()

    def draw_task(self, canvas: Canvas, area: Area) -> None:
        advice, shelf = _headed(canvas, area, tr("I suggest…")).cut_bottom(40, 4)
        for question, pick, cell in zip(QUESTIONS, self.picks, shelf.columns(3, 8), strict=True):
            canvas.fill(cell, PARCHMENT, 14)
            name, picture = cell.inset(canvas.grown(6, 2), 6).cut_bottom(canvas.grown(56, TWO_LARGE_LINES))
            if pick:
                subject_picture(canvas, self.cast.subject(pick), picture)
            else:
                canvas.picture("icons/question.svg", picture.inset(22))
            canvas.text(self.cast.subject(pick).name if pick else tr(question), name, LABEL.at_size(24))
        canvas.text(tr("Click the cards' names in your notebook."), advice, NOTE)

    def draw_buttons(self, canvas: Canvas, area: Area) -> None:
        back, confirm = area.cut_left(240, 12)
        button(canvas, "cancel", back, tr("Not now"), self.close, colour=PAPER, icon="back")
        ask, tip = (self._confirm, "") if all(self.picks) else (None, tr("Pick one card of each kind first"))
        button(canvas, "confirm", confirm, tr("Suggest"), ask, icon="speech", tip=tip, default=True)

    def _confirm(self) -> None:
        self._suggest(Answer(*self.picks))
        self.close()


def _headed(canvas: Canvas, area: Area, title: str) -> Area:
    head, rest = area.cut_top(50, 6)
    canvas.text(title, head, HEADING.at_size(36).in_colour(TEAL), LEFT)
    return rest
