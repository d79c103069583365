"""The round's sealed guesses, opened in front of everyone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button
from game.ui.motion import overshoot, span
from game.ui.pose import Pose
from game.ui.scene import Scene, Script, Tween, Until
from game.ui.theme import BERRY, BUTTER, LEAD, NIGHT, PAPER, WHITE
from game.widgets.backdrop import dialog, veil
from game.widgets.card import Subject, subject_picture
from game.widgets.portrait import Likeness, portrait
from game.words import tr


class Envelope(NamedTuple):
    name: str
    who: Likeness
    guess: Sequence[Subject]
    right: bool


class EnvelopesScene(Scene):
    """Every guess is shown before any is judged. A cross touches no picture, since nobody is told which was wrong."""

    opaque = False
    phones_may_advance = True
    settle = 0.3

    def __init__(self, envelopes: Sequence[Envelope], verdict: str, on_judged: Callable[[], object]) -> None:
        self.envelopes, self.verdict, self._on_judged = envelopes, verdict, on_judged
        self.asked = False
        self._opening, self._stamping = Tween(0.5 * len(envelopes)), Tween(0.3 * len(envelopes))

    def script(self) -> Script:
        yield self._opening
        yield Until(lambda: self.asked)
        self._on_judged()
        yield self._stamping

    def on_escape(self) -> None:
        self._go_on()

    def draw(self, canvas: Canvas) -> None:
        count = len(self.envelopes)
        across = 1 if count < 4 else 2
        height = 380 + min(230, 620 / -(-count // across)) * -(-count // across)
        body = dialog(
            canvas, veil(canvas).middle(1180 if across == 1 else 1760, height), tr("The secret guesses"), BERRY
        )
        footer, body = body.cut_bottom(110, 14)
        canvas.panel(body, NIGHT, 24)
        for index, place in enumerate(body.inset(16).grid(count, across, 14)):
            opened, stamped = (span(each.t * count, index, index + 1) for each in (self._opening, self._stamping))
            self._draw_envelope(canvas, place, self.envelopes[index], opened, stamped)
        onward, words = footer.cut_right(400, 20) if self.asked else (footer.middle(440, footer.h), None)
        if words:
            canvas.text(self.verdict, words, LEAD, LEFT)
        label = tr("Carry on") if self.asked else tr("Is it true?")
        button(canvas, "onward", onward.inset(0, 7), label, self._go_on, icon="next", default=True)

    def _draw_envelope(self, canvas: Canvas, area: Area, envelope: Envelope, opened: float, stamped: float) -> None:
        canvas.panel(area, BUTTER if stamped and envelope.right else PAPER, 22, line=3)
        who, rest = area.inset(16, 10).cut_left(area.w * 0.22, 10)
        seal, pictures = rest.cut_right(area.w * 0.15, 10)
        name, face = who.cut_bottom(48)
        portrait(canvas, envelope.who, face)
        canvas.text(envelope.name, name, LEAD.at_size(28))
        if opened < 0.5:
            canvas.picture("icons/envelope.svg", pictures)
        else:
            for subject, place in zip(envelope.guess, pictures.columns(3, 12), strict=True):
                subject_picture(canvas, subject, place)
        seal = seal.fitted(1)
        canvas.panel(seal, WHITE, seal.w / 2, line=4)
        grown = max(0.05, round(overshoot(stamped), 2)) if stamped else 1
        mark = "question" if not stamped else "tick" if envelope.right else "cross"
        canvas.picture(f"icons/{mark}.svg", seal.inset(seal.w * 0.16), Pose(squash=(grown, grown)))

    def _go_on(self) -> None:
        if self.asked:
            self.close()
        self.asked = True
