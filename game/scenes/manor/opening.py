"""The opening: the storm, Mr. Boddy found off stage, and the envelope sealed."""

from collections.abc import Iterator
from functools import partial

from game.scenes.manor.envelope import open_envelope, sealed_envelope
from game.scenes.manor.looks import CARD_BACK, CONSTABLE, Cast
from game.scenes.manor.sets import backdrop, line_up
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.motion import arc, span
from game.ui.scene import Drawing, Scene, Script, Tween, Until
from game.ui.theme import BRASS, PAPER, TITLE
from game.widgets.backdrop import playing_area
from game.widgets.portrait import Likeness
from game.widgets.stagecraft import caption, stand
from game.words import tr

_STORM, _FOUND, _SEALED = range(3)
_RAIN = 480


class OpeningScene(Scene):
    settle = 0.3
    phones_may_advance = True

    def __init__(self, audio: Audio, cast: Cast) -> None:
        self.audio, self.cast = audio, cast
        self.page = _STORM
        self._moving = Tween(1.4)

    def script(self) -> Script:
        for page, sound in enumerate(("thunder", "gasp", "shuffle")):
            self.page = page
            self.audio.play(sound)
            yield self._moving.again()
            yield Until(partial(self._is_past, page))

    def coming(self) -> Iterator[Drawing]:
        yield partial(self._draw_landing, moved=1)

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        (self._draw_storm, self._draw_landing, self._draw_envelope)[self.page](canvas, self._moving.t)
        if self.page == _STORM:
            words = tr("Midnight. The bridge is down, the lights are flickering, and nobody can leave the manor.")
        elif self.page == _FOUND:
            words = tr("Mr. Boddy has been found at the foot of the cellar stairs. He did not fall, and he was moved.")
        else:
            words = tr("Who did it, with what, and where? The answer is in this envelope. Find it first!")
        if self.page == _SEALED:
            caption(canvas, words, tr("Begin"), self.close, icon="footprints")
            return
        caption(canvas, words, tr("Next"), partial(setattr, self, "page", self.page + 1), id="next")
        corner = playing_area(canvas).cut_top(76)[0].cut_right(220)[0]
        button(canvas, "skip", corner, tr("Skip"), self.close, colour=PAPER, icon="speed")

    def _is_past(self, page: int) -> bool:
        return self.page > page

    def _draw_storm(self, canvas: Canvas, moved: float) -> None:
        stage = backdrop(canvas, "outside")
        canvas.picture("manor/bolt.svg", Area(*stage.at(0.135, 0.05), stage.w * 0.16, stage.h * 0.52))
        if moved < 1:
            fallen = moved * 3 * _RAIN
            sheet = canvas.bounds.inset(-_RAIN).moved(-fallen / 4 % _RAIN, fallen % _RAIN)
            canvas.tile("manor/rain.svg", sheet, _RAIN, _RAIN)
            canvas.fill(canvas.bounds, "#dfe8ff", opacity=round(0.3 * arc(span(moved, 0, 0.3)), 2))
        title = playing_area(canvas).cut_top(130)[0].middle(1200, 130)
        canvas.text(self.cast.rules.title, title, TITLE.at_size(96).in_colour(BRASS))

    def _draw_landing(self, canvas: Canvas, moved: float) -> None:
        stage, suspects = backdrop(canvas, "landing"), self.cast.rules.kinds[0]
        line_up(canvas, self.cast, suspects, stage, 0.8, lambda index: "shocked" if moved * 16 > index else "calm")

    def _draw_envelope(self, canvas: Canvas, moved: float) -> None:
        stage = backdrop(canvas, "drawing-room")
        stand(canvas, Likeness(CONSTABLE), stage, 0.28, 0.82, 0.42, "pleased" if moved >= 1 else "calm")
        envelope = canvas.bounds.middle(440, 462).moved(0, 110)
        if moved >= 1:
            canvas.picture("table/glow.svg", envelope.inset(-160).moved(0, 70))
            sealed_envelope(canvas, envelope)
            return
        places = canvas.bounds.middle(720, 300).moved(0, -330).columns(3, 24)
        out = [1 - span(moved, 0.2 * index, 0.2 * index + 0.55) for index in range(3)]
        open_envelope(canvas, envelope, places, out, lambda _, place: canvas.picture(CARD_BACK, place))
