"""Cards that the whole table watches: one sliding off a deck, or several being turned over."""

from collections.abc import Sequence

from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.motion import between, ease_out, span
from game.ui.pose import Pose
from game.ui.scene import Scene, Script, Tween, linger
from game.ui.theme import BERRY, BRASS, LEAD, PAPER, TITLE
from game.widgets.backdrop import veil
from game.widgets.card import Subject, card, turning_card
from game.widgets.portrait import Likeness, portrait

_CARD = 380, 532


class CardDrawScene(Scene):
    """It needs no click. What it shows stays beside the board afterwards."""

    opaque = False

    def __init__(self, audio: Audio, deck: Area, face: Subject | None, title: str, about: str) -> None:
        """A clue has no `face`, and stays face down."""
        self.audio, self.deck, self.face, self.title, self.about = audio, deck, face, title, about
        self._sliding, self._turning = Tween(0.35), Tween(0.3)

    def script(self) -> Script:
        self.audio.play("card-slide")
        yield self._sliding
        self.audio.play("card-flip" if self.face else "clue")
        yield self._turning
        yield linger(0.8)
        self.close()

    def draw(self, canvas: Canvas) -> None:
        place = veil(canvas, 0.88).middle(*_CARD)
        slid = ease_out(self._sliding.t)
        if slid < 1:
            size = round(self.deck.w / place.w + (1 - self.deck.w / place.w) * slid, 2)
            moving = Area.around(between(self.deck.centre, place.centre, slid), *_CARD)
            card(canvas, None, moving, Pose(squash=(size, size)))
            canvas.soon(lambda later: self._draw_landed(later, place))
        else:
            self._draw_landed(canvas, place)

    def _draw_landed(self, canvas: Canvas, place: Area) -> None:
        canvas.picture("scenery/sunburst.svg", place.middle(900))
        if self.face:
            turning_card(canvas, self.face, place, self._turning.t, BERRY)
        else:
            card(canvas, None, place)
            canvas.picture("icons/magnifier.svg", Area.around(place.at(0.9, 0.88), 190))
        if self._turning.t >= 0.5:
            canvas.text(self.title, Area.standing(place.at(0.5, -0.04), 1500, 130), TITLE.in_colour(BRASS))
            canvas.text(self.about, Area.around(place.at(0.5, 1.16), 1400, 110), LEAD.at_size(42).in_colour(PAPER))


class RevealScene(Scene):
    """Clues turning over together, each above whoever shows it."""

    opaque = False

    def __init__(self, audio: Audio, title: str, shown: Sequence[tuple[Likeness, Subject]], hold: float) -> None:
        self.audio, self.title, self.shown, self.hold = audio, title, shown, hold
        self._turning = Tween(0.6)

    def script(self) -> Script:
        self.audio.play("card-flip")
        yield self._turning
        yield linger(max(0.8, self.hold))
        self.close()

    def draw(self, canvas: Canvas) -> None:
        title, shelf = veil(canvas).middle(1800, 860).cut_top(130, 20)
        canvas.text(self.title, title, TITLE.in_colour(BRASS))
        for (who, clue), column in zip(self.shown, shelf.columns(len(self.shown), 20, _CARD[0]), strict=True):
            face, place = column.cut_bottom(160, 16)
            turning_card(canvas, clue, place, span(self._turning.t, 0.3, 1))
            portrait(canvas, who, face)
