"""A wrong accusation, told in pictures."""

from collections.abc import Sequence

from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button
from game.ui.motion import overshoot
from game.ui.pose import Pose
from game.ui.scene import Scene, Script, Tween
from game.ui.theme import BERRY, BUTTER, LEAD, NIGHT, PAPER, WHITE
from game.widgets.backdrop import dialog, veil
from game.widgets.card import Subject, card
from game.widgets.portrait import Likeness, portrait
from game.words import tr


class WrongGuessScene(Scene):
    """The cross touches none of the cards, since nobody is told which part was wrong (C14)."""

    opaque = False
    phones_may_advance = True
    settle = 0.2

    def __init__(self, name: str, who: Likeness, guess: Sequence[Subject], cost: str, cost_picture: str) -> None:
        self.name, self.who, self.guess, self.cost, self.cost_picture = name, who, guess, cost, cost_picture
        self._stamping = Tween(0.45)

    def script(self) -> Script:
        yield self._stamping

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        body = dialog(canvas, veil(canvas).middle(1480, 940), tr("Good try, {name}!", name=self.name), BERRY)
        footer, body = body.cut_bottom(96, 18)
        cost, stage = body.cut_bottom(150, 18)
        self._draw_guess(canvas, stage)
        canvas.panel(cost, BUTTER, 24, line=3)
        picture, words = cost.inset(40, 12).cut_left(126, 30)
        canvas.picture(self.cost_picture, picture)
        canvas.text(self.cost, words, LEAD.at_size(40), LEFT)
        button(canvas, "onward", footer.middle(440, footer.h), tr("Carry on"), self.close, icon="next", default=True)

    def _draw_guess(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area, NIGHT, 24)
        guesser, thought = area.inset(36, 30).cut_left(340, 90)
        canvas.picture("scenery/sunburst.svg", guesser.middle(area.h * 0.85).moved(0, 30), Pose(opacity=0.6))
        portrait(canvas, self.who, guesser.middle(290).moved(0, 30))
        for back, down, size in (104, 0.34, 26), (54, 0.24, 48):
            canvas.panel(Area.around((thought.x - back, thought.at(0, down)[1]), size), PAPER, size / 2, line=3)
        canvas.panel(thought, PAPER, 70)
        places = thought.inset(36, 26).columns(len(self.guess), 60)
        for subject, place in zip(self.guess, places, strict=True):
            card(canvas, subject, place, colour=BERRY)
        for place in places[:-1]:
            canvas.picture("icons/plus.svg", Area.around(place.moved(30, 0).at(1, 0.5), 48))
        seal = Area.around(guesser.at(0.86, 0.8), 170)
        grown = max(0.05, round(overshoot(self._stamping.t), 2))
        canvas.panel(seal, WHITE, seal.w / 2, BERRY, line=8)
        canvas.picture("icons/cross.svg", seal.inset(26), Pose(squash=(grown, grown)))
