"""The pouch in its alcove: the race to reach it, and the accuser's look inside."""

from collections.abc import Callable, Sequence
from functools import partial

from game.scenes.dialogs.notice import Notice
from game.scenes.pie.looks import open_pouch
from game.scenes.table.secret import SecretScene
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.motion import arc, between, ease_out, span
from game.ui.scene import Script, Tween
from game.ui.theme import BERRY, BRASS, INK, LABEL, LEAD, PAPER, TITLE
from game.widgets.backdrop import wallpaper
from game.widgets.card import Subject, card, turning_card
from game.widgets.portrait import Likeness, figure
from game.words import tr


def _alcove(canvas: Canvas, area: Area, pouch: str) -> Area:
    """Draws the pouch on its cushion, and returns where it sits."""
    alcove = canvas.picture("pie/alcove.svg", area)
    return canvas.picture(pouch, Area.standing(alcove.at(0.5, 0.69), alcove.w * 0.46, alcove.w * 0.46))


class RaceNotice(Notice):
    """Those still in the game line up on the red carpet (P17)."""

    opaque = True

    def __init__(self, text: str, runners: Sequence[Likeness]) -> None:
        super().__init__(tr("To the pouch!"), text)
        self.runners = runners
        self._running = Tween(0.8)

    def script(self) -> Script:
        yield self._running

    def draw(self, canvas: Canvas) -> None:
        footer, stage = wallpaper(canvas).middle(1800, 1010).cut_bottom(96, 34)
        alcove, rest = stage.cut_right(690, 10)
        title, rest = rest.cut_top(150)
        words, track = rest.cut_top(210, 10)
        floor = canvas.bounds.cut_top(stage.bottom - 130)[1]
        canvas.tile("house/floors/study.svg", floor, 130, 130)
        canvas.fill(floor.cut_top(6)[0], INK)
        carpet = Area(floor.x - 20, floor.y + 20, alcove.centre[0] - floor.x, 96)
        canvas.panel(carpet, BRASS, 0)
        canvas.fill(carpet.inset(0, 14), BERRY)
        _alcove(canvas, alcove, "pie/pouch.svg")
        canvas.text(self.title, title, TITLE.at_size(96).in_colour(BRASS))
        canvas.panel(words.inset(30, 0), PAPER, 28, shadow=10)
        canvas.text(self.text, words.inset(60, 14), LEAD)
        for index, (who, lane) in enumerate(zip(self.runners, track.columns(len(self.runners), 0, 280), strict=True)):
            run = span(self._running.t, 0.06 * index, 0.7 + 0.06 * index)
            foot = lane.centre[0] - 500 * (1 - ease_out(run)), carpet.bottom - 22 - 40 * arc(run * 3 % 1)
            figure(canvas, who, Area.standing(foot, lane.w * 1.1, lane.w * 1.65), "pleased")
        button(canvas, "onward", footer.middle(440, 96), self.onward, self.close, icon="next", default=True)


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
        alcove, shelf = rest.middle(1720, 700).cut_left(550, 40)
        lifts = [span(self._opening.t, index * 0.2, index * 0.2 + 0.6) for index in range(len(self.pouch))]
        bag, shelf = _alcove(canvas, alcove, open_pouch(empty=lifts[-1] > 0)), shelf.middle(shelf.w, 620)
        for index, column in enumerate(shelf.columns(len(self.pouch), 40)):
            self._draw_card(canvas, bag, column, index, partial(span, lifts[index]))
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
