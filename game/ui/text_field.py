"""A line of text that can be typed and edited."""

from collections.abc import Callable
from functools import partial

from game.ui import editing
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import tooltip
from game.ui.fonts import can_draw
from game.ui.targets import Attention
from game.ui.text import printable
from game.ui.theme import BERRY, BUTTER, INK, LEAD, PARCHMENT, SOFT_INK, TEAL, WHITE, blend
from game.words import tr, trn


class TextField:
    def __init__(self, text: str = "", longest: int = 20) -> None:
        self.text, self.longest = text, longest
        self.complaint = ""
        """Why some of what was last typed is not there."""
        self._after_caret = 0
        """A count of letters, so that the caret stays at the end when `text` is replaced."""
        self._all_selected = False

    @property
    def caret(self) -> int:
        return max(0, len(self.text) - self._after_caret)

    @property
    def _halves(self) -> tuple[str, str]:
        return self.text[: self.caret], self.text[self.caret :]

    def begin(self, *, select_all: bool = True) -> None:
        """Starts typing. With `select_all`, the first key replaces what is there."""
        self._all_selected, self._after_caret, self.complaint = select_all, 0, ""

    def type(self, typed: str) -> None:
        """Takes letters, or one of `editing.KEYS`."""
        if not typed:
            return
        selected, self._all_selected, self.complaint = self._all_selected, typed == editing.SELECT_ALL, ""
        moves = {
            editing.LEFT: 0 if selected else self.caret - 1,
            editing.RIGHT: self.caret + 1,
            editing.HOME: 0,
            editing.END: len(self.text),
            editing.SELECT_ALL: len(self.text),
        }
        if typed in moves:
            self._put_caret(moves[typed])
            return
        before, after = ("", "") if selected else self._halves
        if typed == editing.BACKSPACE:
            before = before[:-1]
        elif typed == editing.DELETE:
            after = after[1:]
        else:
            before = self._accepted(before + typed, self.longest - len(after))
        self.text, self._after_caret = before + after, len(after)

    def _accepted(self, text: str, room: int) -> str:
        letters = printable(text).lstrip()
        if len(letters) > room:
            self.complaint = trn(
                "There is room for only 1 letter.", "There is room for only {count} letters.", self.longest
            )
        drawable = "".join(filter(can_draw, letters[:room]))
        if drawable != letters[:room]:
            self.complaint = tr("This computer has no font for that letter. Try another spelling.")
        while "  " in drawable:
            drawable = drawable.replace("  ", " ")
        return drawable

    def _put_caret(self, index: int) -> None:
        self._all_selected = self._all_selected and index >= len(self.text)
        self._after_caret = len(self.text) - max(0, min(index, len(self.text)))

    def _click_at(self, offsets: list[float], left: float, attention: Attention) -> None:
        x = attention.pointer[0] - left
        self._all_selected = False
        self._put_caret(min(range(len(offsets)), key=lambda index: abs(offsets[index] - x)))

    def draw(
        self, canvas: Canvas, id: str, area: Area, prompt: str, typing: bool, on_click: Callable[[], object]
    ) -> None:
        pencil, inside = area.inset(16, 6).cut_right(36, 6)
        composing = canvas.attention.composing if typing and canvas.live else ""
        before, after = ("", "") if composing and self._all_selected else self._halves
        shown, caret = before + composing + after, len(before + composing)
        style = LEAD.at_size(32)
        style = style.at_size(canvas.size_for_one_line(shown, style, inside))
        offsets = canvas.offsets(shown, inside, style) if typing else [0.0]
        if typing:
            on_click = partial(self._click_at, offsets, inside.x, canvas.attention)
        feel = canvas.target(id, area, on_click, typing=typing)
        complaining = typing and self.complaint
        outline = BERRY if complaining else TEAL if typing else INK if feel.hovered else blend(PARCHMENT, INK, 0.55)
        canvas.panel(area, WHITE, 14, outline, line=5 if typing else 3)
        if typing and self._all_selected and self.text and not composing:
            canvas.fill(inside.cut_left(min(offsets[-1], inside.w) + 8)[0].moved(-4, 0).inset(0, 6), BUTTER, 6)
        if composing:
            start, end = (min(offsets[index], inside.w) for index in (len(before), caret))
            canvas.fill(Area(inside.x + start, inside.y + inside.h - 8, end - start, 4), TEAL)
        if shown:
            canvas.text(shown, inside, style, LEFT)
        else:
            canvas.text(prompt, inside.cut_left(8)[1], LEAD._replace(face="sans", size=32, colour=SOFT_INK), LEFT)
        if typing:
            canvas.fill(Area(inside.x + min(offsets[caret], inside.w), inside.y + 8, 3, inside.h - 16), INK)
        canvas.picture("icons/warning.svg" if complaining else "icons/pencil.svg", pencil)
        if complaining and canvas.live:
            canvas.last.append(partial(tooltip, canvas, self.complaint, area))
