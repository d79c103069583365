"""A picture book, with a sentence under each picture."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.scenes.front.narrator import narrate
from game.scenes.guide.art import Art
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.controls import button
from game.ui.scene import Scene
from game.ui.theme import BRASS, BUTTER, INK, LEAD, PAPER, PARCHMENT, TEAL, TITLE, WHITE, blend
from game.widgets.backdrop import headed_panel, veil
from game.words import tr

_BREATH = 0.5
"""Seconds of quiet before each sentence."""
_GROUNDS = "#cfe6e0", "#f6d9c9", "#e0d5ee"


class Panel(NamedTuple):
    art: Art
    words: str


class Page(NamedTuple):
    title: str
    panels: Sequence[Panel]


class GuideScene(Scene):
    opaque = False

    def __init__(self, audio: Audio, pages: Sequence[Page], *, spoken: bool) -> None:
        self.audio, self.pages, self.spoken = audio, pages, spoken
        self._unread: list[int] = []
        self._turn_to(0)

    def tick(self, seconds: float) -> bool:
        if self.audio.is_speaking or not (self._unread or self._reading is not None):
            return False
        self._quiet += seconds
        if self._quiet < _BREATH:
            return False
        self._read(self._unread.pop(0) if self._unread else None)
        return True

    def close(self) -> None:
        self.audio.hush()
        super().close()

    def on_escape(self) -> None:
        self.close()

    def on_interrupt(self) -> None:
        self._unread = []

    def _turn_to(self, page: int) -> None:
        self.page, self._quiet = page, 0.0
        self._reading: int | None = None
        self._unread = list(range(len(self.pages[page].panels))) if self.spoken else []
        self.audio.hush()

    def _read(self, panel: int | None) -> None:
        self._reading, self._quiet = panel, 0
        if panel is not None:
            narrate(self.audio, self.pages[self.page].panels[panel].words)

    def _read_again(self, panel: int) -> None:
        self._unread = []
        self._read(panel)

    def draw(self, canvas: Canvas) -> None:
        page = self.pages[self.page]
        head, body = headed_panel(canvas, veil(canvas).middle(1780, 1000))
        icon, head = head.cut_left(head.h, 16)
        name, title = head.cut_right(380, 20)
        canvas.picture("icons/question.svg", icon)
        canvas.text(page.title, title, TITLE.at_size(52).in_colour(PAPER), LEFT)
        canvas.text(tr("How to play"), name, LEAD.in_colour(PAPER), RIGHT)
        footer, body = body.inset(10, 4).cut_bottom(92, 16)
        for index, place in enumerate(body.columns(len(page.panels), 26, 680)):
            self._draw_panel(canvas, place, index, page.panels[index])
        self._draw_footer(canvas, footer)

    def _draw_panel(self, canvas: Canvas, area: Area, index: int, panel: Panel) -> None:
        again = partial(self._read_again, index)
        hovered = self.spoken and canvas.target(f"panel:{index}", area, again, sound="").hovered
        lit = index == self._reading
        canvas.panel(area, BUTTER if lit else WHITE, 26, line=7 if lit or hovered else 3)
        words, frame = area.inset(16).cut_bottom(190 + 170 * (canvas.text_scale - 1), 14)
        canvas.panel(frame, _GROUNDS[(index + self.page) % len(_GROUNDS)], 18, line=3)
        canvas.picture("table/glow.svg", frame.inset(8))
        panel.art(canvas, frame.inset(22).fitted(1.06))
        if self.spoken:
            canvas.picture("icons/sound.svg", Area(frame.right - 66, frame.y + 10, 56, 56))
        canvas.text(panel.words, words.inset(8, 0), LEAD)

    def _draw_footer(self, canvas: Canvas, area: Area) -> None:
        back, rest = area.cut_left(280, 20)
        onward, rest = rest.cut_right(320, 20)
        close, beads = rest.cut_right(240, 20)
        if self.page:
            turn_back = partial(self._turn_to, self.page - 1)
            button(canvas, "back", back, tr("Back"), turn_back, colour=PAPER, icon="back", sound="page")
        for number, bead in enumerate(beads.moved(130, 0).columns(len(self.pages), 8, 44)):
            here = number == self.page
            colour, outline = (BRASS, INK) if here else (PARCHMENT, blend(PARCHMENT, INK, 0.55))
            canvas.panel(bead.middle(38 if here else 22), colour, 20, outline, line=3)
        if self.page == len(self.pages) - 1:
            button(canvas, "done", onward, tr("Done"), self.close, icon="tick", default=True)
            return
        turn = partial(self._turn_to, self.page + 1)
        button(canvas, "done", close, tr("Close"), self.close, colour=PAPER, icon="close")
        button(canvas, "next", onward, tr("Next"), turn, colour=TEAL, icon="next", default=True, sound="page")
