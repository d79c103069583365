"""The opening: the judge's verdict, the splat off stage, and the pouch."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from game.rules.pie.schema import PieRules
from game.scenes.pie.booth import signboard
from game.scenes.pie.looks import open_pouch
from game.scenes.pie.marquee import BODDY, BODDY_SPLATTED, GROUND, InTheMarquee
from game.scenes.pie.story import OPENING
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.motion import arc, between, ease, overshoot, span
from game.ui.pose import Pose
from game.ui.scene import Script, Tween, Until
from game.ui.theme import LEAD, PAPER, TITLE
from game.widgets.backdrop import playing_area
from game.widgets.card import card
from game.widgets.portrait import Likeness
from game.widgets.stagecraft import bubble, caption, stand
from game.words import tr

_JUDGING, _SPLATTED, _SEALED = range(3)


class PieOpeningScene(InTheMarquee):
    def __init__(self, audio: Audio, rules: PieRules, players: Sequence[Likeness]) -> None:
        super().__init__(audio, players)
        self.rules, self.page = rules, _JUDGING
        self._leaving, self._returning, self._sealing = Tween(0.9), Tween(0.9), Tween(1.2)

    def script(self) -> Script:
        self.say(tr(OPENING[_JUDGING]))
        yield Until(lambda: self.page >= _SPLATTED)
        self.say(tr(OPENING[_SPLATTED]))
        self.audio.play("throw")
        yield self._leaving
        self.audio.play("splat")
        yield self._returning
        self.audio.play("gasp")
        yield Until(lambda: self.page >= _SEALED)
        self.say(tr(OPENING[_SEALED]))
        self.audio.play("shuffle")
        yield self._sealing

    def draw(self, canvas: Canvas) -> None:
        stage = self.draw_tent(canvas)
        (self._draw_judging, self._draw_splat, self._draw_pouch)[self.page](canvas, stage)
        if self.page == _SEALED:
            caption(canvas, tr(OPENING[self.page]), tr("Begin"), self.close, icon="footprints")
            return
        caption(canvas, tr(OPENING[self.page]), tr("Next"), partial(setattr, self, "page", self.page + 1), id="next")
        corner = playing_area(canvas).cut_top(76)[0].cut_right(220)[0]
        button(canvas, "skip", corner, tr("Skip"), self.close, colour=PAPER, icon="speed")

    def _draw_judging(self, canvas: Canvas, stage: Area) -> None:
        signboard(canvas, self.rules.title, stage.at(0.5, 0.09))
        for baker, pie in zip(self.draw_players(canvas, stage, "pleased"), cycle(self.rules.pies)):
            canvas.picture(pie.picture, Area.around(baker.at(0.5, 0.8), baker.w * 0.56))
        judge = stand(canvas, BODDY, stage, 0.5, GROUND, 0.44, "calm")
        speech = Area.standing(judge.at(0.5, -0.07), 900, 130)
        bubble(canvas, tr("Soggy bottoms, the lot of them!"), speech, LEAD.at_size(42), judge.at(0.5, 0))

    def _draw_splat(self, canvas: Canvas, stage: Area) -> None:
        back = self._returning.t
        away = ease(self._leaving.t) - ease(span(back, 0.3, 1))
        self.draw_players(canvas, stage, "shocked" if back else "calm")
        # He walks up to the house, and shrinks with the distance.
        size = round(1 - 0.9 * away, 2)
        foot = stage.at(0.5, GROUND - 0.2 * away - 0.012 * arc(away * 4 % 1))
        judge = Area.around((foot[0], foot[1] - 238 * size), 317, 476)
        canvas.picture((BODDY_SPLATTED if back else BODDY).picture, judge, Pose(squash=(size, size)))
        if back:
            burst, grown = Area.around(stage.at(0.5, 0.2), 520, 370), max(0.1, round(overshoot(span(back, 0, 0.4)), 1))
            canvas.picture("pie/burst.svg", burst, Pose(squash=(grown, grown)))
            if back > 0.2:
                canvas.text(tr("SPLAT!"), burst.middle(300, 150), TITLE)

    def _draw_pouch(self, canvas: Canvas, stage: Area) -> None:
        sealed = self._sealing.t
        self.draw_players(canvas, stage, "pleased" if sealed >= 1 else "calm", clear=0.34)
        stand(canvas, BODDY_SPLATTED, stage, 0.42, GROUND, 0.44, "calm")
        pouch = Area.standing(stage.at(0.585, GROUND), 300, 300)
        canvas.picture("table/glow.svg", pouch.inset(-110))
        for index, place in enumerate(Area.around(stage.at(0.5, 0.2), 620, 266).columns(3, 24)):
            if (gone := ease(span(sealed, 0.2 * index, 0.2 * index + 0.55))) < 1:
                card(canvas, None, Area.around(between(place.centre, pouch.at(0.5, 0.55), gone), 150, 210))
        canvas.picture("pie/pouch.svg" if sealed >= 1 else open_pouch(empty=True), pouch)
