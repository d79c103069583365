"""The envelope is opened, and the stars are counted."""

from collections.abc import Callable
from functools import partial

from game.scenes.manor.alone.looks import OFFICE, PRY, draw_stars
from game.scenes.manor.alone.progress import Page
from game.scenes.manor.alone.story import EPILOGUE
from game.scenes.manor.alone.story.remarks import confession, praise
from game.scenes.manor.alone.work import Work
from game.scenes.manor.envelope import open_envelope
from game.scenes.manor.looks import CARD_BACK, MIDNIGHT
from game.scenes.manor.sets import backdrop
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.editing import copy_to_clipboard
from game.ui.motion import span
from game.ui.scene import Scene, Script, Tween
from game.ui.theme import BRASS, LEAD, PAPER, TITLE
from game.widgets.backdrop import veil
from game.widgets.card import turning_card
from game.widgets.confetti import confetti
from game.widgets.stagecraft import bubble, caption, stand
from game.words import tr


class Sharing:
    """The button that copies a result."""

    def __init__(self) -> None:
        self._outcomes: dict[str, bool] = {}

    def draw(self, canvas: Canvas, area: Area, result: str) -> None:
        labels = {None: tr("Copy result"), True: tr("Copied!"), False: tr("Cannot copy")}
        label, copy = labels[self._outcomes.get(result)], partial(self._copy, result)
        tip = "" if result in self._outcomes else tr("To paste to a friend. It gives nothing away.")
        button(canvas, "copy", area, label, copy, colour=BRASS, icon="papers", tip=tip)

    def _copy(self, result: str) -> None:
        self._outcomes = {result: copy_to_clipboard(result)}


class SolvedScene(Scene):
    settle = 0.3

    def __init__(
        self, audio: Audio, work: Work, page: Page, news: str, result: str, another: Callable[[], object] | None
    ) -> None:
        """`page` has this case on it already. `result` is what there is to share, if anything."""
        self.audio, self.work, self.news, self.result, self._another = audio, work, news, result, another
        self._opening, self._counting, self._cheering = Tween(1.2), Tween(0.6), Tween(1.6)
        self._sharing = Sharing()
        culprit = work.cast.rules.suspect[work.case.solution.suspect]
        self.praise = praise(work.attempt.score.stars, sum(page.caught.values()) - 1)
        self.confession = confession(culprit, page.caught[culprit.id] - 1)

    def script(self) -> Script:
        self.audio.play("tear")
        yield self._opening
        self.audio.play("win")
        yield self._counting
        yield self._cheering

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        cast, answer, stars = self.work.cast, self.work.case.solution, self.work.attempt.score.stars
        canvas.cover(OFFICE, canvas.bounds)
        area, is_out = veil(canvas, 0.55), self._opening.t >= 1
        stage = area.middle(1864, 1024)
        pry = stand(canvas, PRY, stage, 0.13, 0.86, 0.44, "pleased" if is_out else "calm")
        if is_out:
            who = stand(canvas, cast.likeness(answer.suspect), stage, 0.87, 0.86, 0.44, "caught")
            left, right = stage.cut_top(380)[0].cut_left(480)[0], stage.cut_top(380)[0].cut_right(480)[0]
            bubble(canvas, self.praise, left, LEAD.at_size(32), pry.at(0.5, 0))
            bubble(canvas, self.confession, right, LEAD.at_size(32), who.at(0.5, 0))
        footer, middle = stage.middle(840, stage.h).cut_bottom(96, 12)
        title, middle = middle.cut_top(96)
        score, middle = middle.cut_top(110, 12)
        news, middle = middle.cut_bottom(60, 8)
        shelf, envelope = middle.cut_top(350, 0)
        cards = cast.subjects(answer)
        shares = [span(self._opening.t, 0.2 * index, 0.2 * index + 0.6) for index in (2, 1, 0)]

        def draw_card(index: int, place: Area) -> None:
            turning_card(canvas, cards[index], place, span(shares[index], 0.7, 1), MIDNIGHT, CARD_BACK)

        open_envelope(canvas, envelope, shelf.columns(3, 18), [span(each, 0, 0.7) for each in shares], draw_card)
        canvas.text(tr("Case closed"), title, TITLE.in_colour(BRASS))
        draw_stars(canvas, score, stars * self._counting.t)
        canvas.panel(news, PAPER, 20)
        canvas.text(self.news, news.inset(16, 4), LEAD.at_size(32))
        self._draw_buttons(canvas, footer)
        confetti(canvas, self._cheering.t)

    def _draw_buttons(self, canvas: Canvas, area: Area) -> None:
        places = area.columns(1 + bool(self.result or self._another), 20, 410)
        if self._another:
            button(canvas, "done", places[0], tr("That will do"), self.close, colour=PAPER, icon="back")
            button(canvas, "another", places[1], tr("Next case"), self._go_on, icon="next", default=True)
            return
        if self.result:
            self._sharing.draw(canvas, places[0], self.result)
        button(canvas, "done", places[-1], tr("Carry on"), self.close, icon="next", default=True)

    def _go_on(self) -> None:
        assert self._another
        self._another()
        self.close()


class EpilogueScene(Scene):
    settle = 0.3

    def __init__(self) -> None:
        self._page = 0

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        stage, (mood, words) = backdrop(canvas, "cold/office"), EPILOGUE[self._page]
        canvas.picture("manor/cold/shears.svg", Area.standing(stage.at(0.613, 0.525), stage.h * 0.16, stage.h * 0.16))
        stand(canvas, PRY, stage, 0.27, 0.86, 0.5, mood)
        is_last = self._page == len(EPILOGUE) - 1
        caption(canvas, tr(words), tr("The end") if is_last else tr("Go on"), self.close if is_last else self._turn)

    def _turn(self) -> None:
        self._page += 1
