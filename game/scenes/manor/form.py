"""Making a suggestion in front of everyone, from pictures."""

from collections.abc import Sequence
from functools import partial

from game.rules.manor.actions import Answer
from game.scenes.manor.looks import MIDNIGHT, QUESTIONS, Cast
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, choice
from game.ui.scene import Scene
from game.ui.theme import HEADING, LABEL, PAPER, TEAL
from game.widgets.backdrop import dialog, veil
from game.widgets.card import subject_picture
from game.words import tr


class SuggestScene(Scene):
    opaque = False
    settle = 0.2
    gives_way = True

    def __init__(self, cast: Cast, name: str, room: str, face_up: Sequence[str]) -> None:
        """With no `room`, that is picked too."""
        self.cast, self.name, self.room, self.face_up = cast, name, room, face_up
        self.picks = ["", "", room]
        self.suggestion: Answer | None = None
        self.wants_notebook = False

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        kinds = self.cast.rules.kinds[: 2 if self.room else 3]
        if self.room:
            title = tr("{name}, who did it in {room}?", name=self.name, room=self.cast.rules.mention(self.room))
        else:
            title = tr("{name}, what do you suggest?", name=self.name)
        sheet = veil(canvas).middle(1500 if self.room else 1760, 900 if self.room else 1010)
        footer, body = dialog(canvas, sheet, title, MIDNIGHT).cut_bottom(96, 16)
        for index, row in enumerate(body.rows(len(kinds), 8)):
            self._draw_row(canvas, row, index, kinds[index])
        back, rest = footer.cut_left(280, 16)
        confirm, rest = rest.cut_right(380, 16)
        button(canvas, "cancel", back, tr("Not now"), self.close, colour=PAPER, icon="back")
        label = tr("Choose with my notebook")
        button(canvas, "in-private", rest.middle(600, rest.h), label, self._go_private, colour=PAPER, icon="notebook")
        ask, tip = (self._confirm, "") if all(self.picks) else (None, tr("Pick one picture in each row first"))
        button(canvas, "confirm", confirm, tr("Suggest"), ask, icon="speech", tip=tip, default=True)

    def _draw_row(self, canvas: Canvas, area: Area, index: int, cards: Sequence[str]) -> None:
        heading, shelf = area.cut_top(48, 4)
        canvas.text(tr(QUESTIONS[index]), heading, HEADING.at_size(36).in_colour(TEAL), LEFT)
        for subject, cell in zip(self.cast.subjects(cards), shelf.columns(len(cards), 12), strict=True):
            pick = partial(self.picks.__setitem__, index, subject.id)
            name, picture = choice(canvas, f"pick:{subject.id}", cell, subject.id in self.picks, pick).cut_bottom(52)
            shown = subject._replace(mood="shocked") if subject.id in self.picks else subject
            subject_picture(canvas, shown, picture, 0.45 if subject.id in self.face_up else 1)
            if subject.id in self.face_up:
                tag = picture.cut_bottom(44)[0].middle(min(picture.w, 170), 44)
                canvas.panel(tag, PAPER, 14, line=2)
                canvas.text(tr("Face up"), tag.inset(6, 0), LABEL.at_size(24))
            canvas.text(subject.name, name, LABEL.at_size(26))

    def _confirm(self) -> None:
        self.suggestion = Answer(*self.picks)
        self.close()

    def _go_private(self) -> None:
        self.wants_notebook = True
        self.close()
