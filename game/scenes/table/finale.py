"""The end of a game: the answer, the winners, and the way to the next one."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from game.scenes.dialogs.case_code import code_ticket
from game.scenes.front.host import Host
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.motion import overshoot, span
from game.ui.pose import Pose
from game.ui.scene import Drawing, Scene, Script, Tween
from game.ui.theme import BRASS, LEAD, PAPER, TITLE
from game.widgets.backdrop import wallpaper
from game.widgets.card import Subject, turning_card
from game.widgets.confetti import confetti
from game.widgets.portrait import Likeness, figure, portrait
from game.words import tr


class FinaleScene(Scene):
    settle = 0.4

    def __init__(
        self,
        host: Host,
        title: str,
        story: str,
        winners: Sequence[Likeness],
        culprit: Likeness,
        evidence: Sequence[Subject],
        prize: str = "icons/trophy.svg",
        *,
        review: Callable[[], Scene],
    ) -> None:
        self._review = cache(review)
        self.host, self.title, self.story = host, title, story
        self.winners, self.culprit, self.evidence, self.prize = winners, culprit, evidence, prize
        self._unveiling, self._shower = Tween(0.9), Tween(3)

    def script(self) -> Script:
        self.host.audio.play("win" if self.winners else "wrong")
        yield self._unveiling
        if self.winners:
            yield self._shower
        # No sooner, or a thumb that was hurrying the last screen on would begin another game.
        self.phones_may_advance = True

    def coming(self) -> Iterator[Drawing]:
        yield lambda canvas: self._review().draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        area = wallpaper(canvas)
        title, rest = area.cut_top(130)
        footer, rest = rest.cut_bottom(100, 20)
        story, rest = rest.cut_bottom(110, 6)
        podium, answer = rest.middle(1760, min(rest.h, 660)).cut_left(canvas.grown(640, 730), 20)
        self._draw_winners(canvas, podium)
        self._draw_answer(canvas, answer)
        canvas.text(self.title, title, TITLE.at_size(96).in_colour(BRASS))
        canvas.text(self.story, story.inset(120, 0), LEAD.at_size(40).in_colour(PAPER))
        ticket, footer = footer.cut_right(330, 24)
        again, review, home = footer.columns(3, 24, 480)
        button(canvas, "again", again, tr("Play again"), self.host.play_again, icon="again", default=True)
        self.draw_review_button(canvas, review)
        self.draw_home_button(canvas, home)
        code_ticket(canvas, ticket, self.host.case_code())
        confetti(canvas, self._shower.t)

    def draw_review_button(self, canvas: Canvas, area: Area) -> None:
        button(canvas, "review", area, tr("How it happened"), self._show_review, colour=BRASS, icon="history")

    def draw_home_button(self, canvas: Canvas, area: Area) -> None:
        if self.host.began_alone:
            button(canvas, "alone", area, tr("Play alone"), self.host.show_alone, colour=PAPER, icon="magnifier")
        else:
            button(canvas, "title", area, tr("Title screen"), self.host.show_title, colour=PAPER, icon="home")

    def _show_review(self) -> None:
        self.host.stage.push(self._review())

    def _draw_winners(self, canvas: Canvas, area: Area) -> None:
        grown = max(0.05, round(overshoot(span(self._unveiling.t, 0, 0.5)), 2))
        pose = Pose(squash=(grown, grown))
        canvas.picture("scenery/sunburst.svg", area.middle(area.h * 1.15))
        if not self.winners:
            canvas.picture(self.prize, area.middle(400), pose)
            return
        count = len(self.winners)
        faces = area.middle(400) if count == 1 else area.middle(540, 260 if count == 2 else 370).moved(0, -50)
        across = min(count, 2 if count < 5 else 3 if count < 10 else 5)
        for winner, place in zip(self.winners, faces.grid(count, across, 12), strict=True):
            portrait(canvas, winner, place, "pleased", pose)
        canvas.picture(self.prize, Area.around(faces.at(0.9, 0.9) if count == 1 else area.at(0.5, 0.84), 200), pose)

    def _draw_answer(self, canvas: Canvas, area: Area) -> None:
        dock, cards = area.cut_left(440, 20)
        canvas.picture("table/glow.svg", dock.middle(600), Pose(opacity=0.4))
        canvas.stretch("table/shadow.svg", Area.around(dock.fitted(2 / 3).at(0.5, 0.97), 380, 70))
        figure(canvas, self.culprit, dock, "caught" if self._unveiling.t > 0.4 else "shocked")
        for index, (subject, place) in enumerate(
            zip(self.evidence, cards.columns(len(self.evidence), 24, 310), strict=True)
        ):
            turning_card(canvas, subject, place, span(self._unveiling.t, 0.3 + 0.2 * index, 0.8 + 0.2 * index))
