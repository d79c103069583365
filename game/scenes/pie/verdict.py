"""An accusation that everyone hears: the three cards, a drum roll, and only then whether it is right (C8)."""

from collections.abc import Sequence

from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.motion import overshoot
from game.ui.pose import Pose
from game.ui.scene import Scene, Script, Tween, linger
from game.ui.theme import BERRY, BRASS, LEAD, PAPER, TITLE
from game.widgets.backdrop import wallpaper
from game.widgets.card import Subject, turning_card
from game.widgets.portrait import Likeness, Mood, portrait
from game.words import tr


class VerdictScene(Scene):
    """A right accusation and a wrong one look and sound alike until the drum stops."""

    settle = 0.2
    phones_may_advance = True

    def __init__(self, audio: Audio, name: str, accuser: Likeness, slip: Sequence[Subject], *, right: bool) -> None:
        self.audio, self.name, self.accuser, self.slip, self.right = audio, name, accuser, slip, right
        self._turning, self._bursting = [Tween(0.55) for _ in slip], Tween(0.3)
        self._is_told = False

    def script(self) -> Script:
        for turning in self._turning:
            self.audio.play("card-flip")
            yield turning
        self.audio.play("drumroll")
        yield Tween(1.1)
        self._is_told = True
        self.audio.play("clue" if self.right else "wrong")
        yield self._bursting
        if self.right:
            yield linger(1.2)
            self.close()

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        title, rest = wallpaper(canvas).middle(1800, 1000).cut_top(130, 10)
        shelf, rest = rest.cut_top(480, 30)
        canvas.text(tr("{name} accuses…", name=self.name), title, TITLE.in_colour(BRASS))
        for subject, turning, place in zip(self.slip, self._turning, shelf.columns(3, 30, 345), strict=True):
            turning_card(canvas, subject, place, turning.t, BERRY)
        face, rest = rest.cut_left(500, 20)
        burst, middle = rest.cut_right(500, 20)
        mood: Mood = "shocked" if not self._is_told else "pleased" if self.right else "caught"
        portrait(canvas, self.accuser, face.middle(330), mood)
        if self._is_told:
            self._draw_verdict(canvas, middle, burst)
        elif self._turning[-1].t >= 1:
            canvas.text(tr("And that is…"), middle, TITLE.in_colour(PAPER))

    def _draw_verdict(self, canvas: Canvas, area: Area, burst: Area) -> None:
        grown = max(0.1, round(overshoot(self._bursting.t), 1))
        canvas.picture("pie/burst.svg", burst, Pose(squash=(grown, grown)))
        if self._bursting.t >= 0.5:
            canvas.text(tr("Right!") if self.right else tr("Wrong!"), burst.middle(280, 150), TITLE)
        if self.right:
            canvas.text(tr("{name} has cracked the case!", name=self.name), area, TITLE.in_colour(PAPER))
            return
        footer, words = area.cut_bottom(96, 20)
        cost = tr("At least one of these is not in the pouch. {name} misses a turn, and…", name=self.name)
        canvas.text(cost, words, LEAD.at_size(42).in_colour(PAPER))
        button(canvas, "onward", footer.middle(440, 96), tr("Uh-oh"), self.close, icon="next", default=True)
