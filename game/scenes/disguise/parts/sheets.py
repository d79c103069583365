"""The frame that the game's public menus share."""

from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.scene import Scene
from game.ui.theme import PAPER, TEAL
from game.widgets.backdrop import dialog, veil
from game.words import tr


class Sheet(Scene):
    """A sheet of paper laid over the screen, which Back or Escape takes away."""

    opaque = False

    def on_escape(self) -> None:
        self.close()

    def frame(self, canvas: Canvas, title: str, w: float, h: float, colour: str = TEAL) -> tuple[Area, Area]:
        """Returns what is left of the footer, and the body."""
        footer, body = dialog(canvas, veil(canvas).middle(w, h), title, colour).cut_bottom(88, 14)
        back, footer = footer.cut_left(220, 20)
        button(canvas, "back", back, tr("Back"), self.close, colour=PAPER, icon="back")
        return footer, body
