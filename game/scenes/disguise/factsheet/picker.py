"""Picking one suspect, weapon or room."""

from collections.abc import Callable, Mapping
from functools import partial

from game.rules.disguise.tape.cast import Cast
from game.scenes.disguise.parts.pictures import captioned, subject
from game.scenes.disguise.parts.sheets import Sheet
from game.ui.canvas import Canvas
from game.ui.controls import button, choice
from game.ui.theme import LEAD, PAPER
from game.words import tr


class Picker(Sheet):
    def __init__(
        self, cast: Cast, title: str, about: str, things: Mapping[str, str], chosen: str, pick: Callable[[str], object]
    ) -> None:
        """`things` gives the mark on each. `pick` gets an empty id to rub the choice out."""
        self.cast, self.title, self.about, self.things, self.chosen = cast, title, about, things, chosen
        self._pick = pick

    def draw(self, canvas: Canvas) -> None:
        footer, body = self.frame(canvas, self.title, 1300, 350 + 240 * -(-len(self.things) // 5))
        about, body = body.cut_top(96, 8)
        canvas.text(self.about, about, LEAD)
        for (id, mark), cell in zip(self.things.items(), body.grid(len(self.things), 5, 12), strict=True):
            inside = choice(canvas, f"pick:{id}", cell, id == self.chosen, partial(self._choose, id))
            captioned(canvas, subject(self.cast, id), inside, mark)
        if self.chosen:
            rub_out = partial(self._choose, "")
            button(canvas, "clear", footer.cut_right(320)[0], tr("Rub it out"), rub_out, colour=PAPER, icon="cross")

    def _choose(self, id: str) -> None:
        self._pick(id)
        self.close()
