"""A chapter of the casebook is closed: its ten files are stamped, and Pry sums up."""

from collections.abc import Mapping

from game.scenes.manor.alone.looks import FOLDER, OFFICE, PRY, draw_stars
from game.scenes.manor.alone.progress import MOST_STARS
from game.scenes.manor.alone.story import CHAPTERS, SUMMINGS_UP
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.scene import Scene, Script, Tween
from game.ui.theme import BRASS, HEADING, PAPER, TITLE
from game.widgets.backdrop import veil
from game.widgets.confetti import confetti
from game.widgets.stagecraft import caption, stand
from game.words import tr


class ChapterEndScene(Scene):
    settle = 0.3

    def __init__(self, audio: Audio, chapter: int, stars: Mapping[int, int]) -> None:
        """`chapter` counts from 0, and `stars` goes by the cases' numbers."""
        self.audio, self.chapter, self.stars = audio, chapter, stars
        self._counting, self._cheering = Tween(1.2), Tween(1.6)

    def script(self) -> Script:
        yield self._counting
        self.audio.play("win")
        yield self._cheering

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.cover(OFFICE, canvas.bounds)
        stage = veil(canvas, 0.7).middle(1864, 1024)
        stand(canvas, PRY, stage, 0.14, 0.82, 0.52, "pleased")
        title, rest = stage.cut_top(110)
        score, rest = rest.cut_top(70, 24)
        canvas.text(tr("Chapter {number} closed", number=self.chapter + 1), title, TITLE.in_colour(BRASS))
        won, most = sum(self.stars.values()), MOST_STARS * len(self.stars)
        words = tr("{chapter}: {won} of {most} stars", chapter=tr(CHAPTERS[self.chapter]), won=won, most=most)
        canvas.text(words, score, HEADING.in_colour(PAPER))
        places = rest.cut_top(620)[0].cut_right(1300)[0].inset(40, 0).grid(len(self.stars), 5, 24)
        for index, ((number, stars), place) in enumerate(zip(self.stars.items(), places, strict=True)):
            canvas.stretch(FOLDER, place)
            below, above = place.inset(18).cut_top(place.h * 0.2)[1].cut_bottom(70)
            canvas.text(str(number), above, TITLE)
            draw_stars(canvas, below, stars * min(1, max(0, self._counting.t * len(places) - index)))
        caption(canvas, tr(SUMMINGS_UP[self.chapter]), tr("Carry on"), self.close)
        confetti(canvas, self._cheering.t)
