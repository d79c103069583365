"""The privacy curtain. It looks and sounds the same whatever is behind it."""

from collections.abc import Callable, Sequence

from game.scenes.table.secret import SecretScene
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.inputs import DOUBLE_CLICK_SECONDS
from game.ui.motion import ease
from game.ui.scene import Scene, Script, Tween, Until
from game.ui.theme import BERRY, BRASS, BUTTER, INK, LABEL, LEAD, PAPER, PARCHMENT, TEAL, TITLE
from game.widgets.backdrop import playing_area
from game.widgets.drapes import drapes
from game.widgets.portrait import Likeness, portrait
from game.words import phrase, tr

ONLY = phrase("Only {name} may look. Everyone else, eyes shut!")
_A_PROPER_LOOK = 0.4
"""Seconds. A mere click on a curtain that must be held does not count."""


class Curtain(Scene):
    settle = 0.3
    opaque = False
    takes_focusing_click = False

    def __init__(
        self,
        secret: SecretScene,
        name: str,
        who: Likeness,
        others: Sequence[Likeness],
        *,
        why: str,
        on_menu: Callable[[], object],
        has_left: Callable[[], bool] = lambda: False,
        optional: bool = False,
        hold: Callable[[], bool] = lambda: False,
        called: str = "",
    ) -> None:
        """`has_left` says whether the seat has since been handed to the computer.

        An `optional` look can be called off, so that a wrong click never forces open someone else's secret.
        `hold` says whether the player would rather hold it open. A secret that needs choices opens by a click anyway.
        `called` is the name by which the seat is called aloud, if that is not `name`.
        """
        self._optional, self._hold, self.called = optional, hold, called or name
        self._secret, self.name, self.who, self.others, self.why = secret, name, who, others, why
        self._on_menu, self._has_left = on_menu, has_left
        self._closing = Tween(0.3)
        self._asked = False
        self._wary_for = 0 if optional else DOUBLE_CLICK_SECONDS
        """Seconds without a click that must pass before it opens, or clicks meant to hurry the game would open it."""
        self._rushed = False
        secret.put_behind_curtain()

    def script(self) -> Script:
        yield self._closing
        self.opaque = True
        while not self._secret.closed:
            self._asked = False
            yield Until(lambda: self._asked or self._has_left())
            if not self._asked:
                break
            yield self._secret
            while self._secret.closed and self._secret.sequel:
                self._secret = self._secret.sequel
                self._secret.put_behind_curtain()
                yield self._secret
        self.close()

    def tick(self, seconds: float) -> bool:
        if not (self.opaque and self._wary_for):
            return False
        self._wary_for = max(0, self._wary_for - seconds)
        return not self._wary_for

    def on_escape(self) -> None:
        if self._optional:
            self.close()
        else:
            self._on_menu()

    def draw(self, canvas: Canvas) -> None:
        drapes(canvas, ease(self._closing.t))
        if self.opaque:
            self._draw_sign(canvas)
        else:
            canvas.soon(self._draw_sign)

    def _draw_sign(self, canvas: Canvas) -> None:
        area = playing_area(canvas)
        sign = area.middle(900, 800).moved(0, 50)
        canvas.panel(sign, BRASS, 40, shadow=14)
        canvas.panel(sign.inset(12), PAPER, 30, line=3)
        face, rest = sign.inset(44, 34).cut_top(270, 4)
        portrait(canvas, self.who, face)
        canvas.picture("icons/eye.svg", Area.around(face.fitted(1).at(0.98, 0.62), 110))
        if self.called != self.name:
            self._draw_name_tag(canvas, face.cut_bottom(52)[0])
        title, rest = rest.cut_top(84, 8)
        why, rest = rest.cut_top(52, 14)
        opener, others = rest.cut_top(104, 22)
        canvas.text(tr("Only {name} may look", name=self.name), title, TITLE.at_size(64))
        if self._rushed:
            canvas.text(tr("Not so fast! Are their eyes shut?"), why, LEAD.in_colour(BERRY))
        else:
            canvas.text(self.why, why, LEAD._replace(face="sans"))
        self._draw_opener(canvas, opener)
        self._draw_others(canvas, others)
        if self._optional:
            back = area.cut_bottom(80)[0].cut_right(300)[0]
            button(canvas, "back", back, tr("Never mind"), self.close, colour=PAPER, icon="back")
        button(
            canvas,
            "menu",
            area.cut_bottom(80)[0].cut_left(88)[0],
            "",
            self._on_menu,
            colour=PAPER,
            icon="menu",
            tip=tr("Pause"),
        )

    def _draw_name_tag(self, canvas: Canvas, area: Area) -> None:
        """So that each player learns what they are called aloud."""
        tag = area.middle(canvas.measure(self.called, LABEL, area.w - 48, area.h)[0] + 48, area.h)
        canvas.panel(tag, BUTTER, 26, line=3)
        canvas.text(self.called, tag, LABEL)

    def _draw_opener(self, canvas: Canvas, area: Area) -> None:
        held = self._secret.only_to_look and self._hold()
        looked = held and self._secret.seconds_shown >= _A_PROPER_LOOK
        done, opener = area.cut_right(300, 16) if looked else (None, area.middle(560, area.h))
        label = tr("Hold to look") if held else tr("Open the curtain")
        colour = PAPER if looked else TEAL
        button(
            canvas,
            "open",
            opener,
            label,
            self._open,
            colour=colour,
            icon="eye",
            default=not looked,
            sound="refuse" if self._wary_for else "curtain",
            held=held,
        )
        if done:
            button(canvas, "done", done, tr("Done"), self._secret_seen, icon="tick", default=True)

    def _secret_seen(self) -> None:
        self._secret.close()
        self.close()

    def _draw_others(self, canvas: Canvas, area: Area) -> None:
        canvas.fill(area, PARCHMENT, 20)
        words, faces = area.inset(12, 8).cut_top(46, 4)
        canvas.text(tr("Everyone else, eyes shut!"), words, LEAD.at_size(30).in_colour(INK))
        for other, place in zip(self.others, faces.columns(len(self.others), 14, faces.h), strict=True):
            portrait(canvas, other, place)
            canvas.picture("icons/eye-shut.svg", Area.around(place.fitted(1).at(0.88, 0.82), place.w * 0.55))

    def _open(self) -> None:
        self._rushed = bool(self._wary_for)
        if self._rushed:
            self._wary_for = DOUBLE_CLICK_SECONDS
        else:
            self._asked = True
