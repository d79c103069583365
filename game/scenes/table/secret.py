"""The base of every screen that is for one seat's eyes only."""

from collections.abc import Callable

from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.motion import ease
from game.ui.scene import Scene, Script, Tween
from game.widgets.backdrop import veil, wallpaper
from game.widgets.drapes import drapes


class SecretScene(Scene):
    """Opens behind the curtain when one is due, and otherwise as an overlay that may make sounds."""

    settle = 0.3
    opaque = False
    only_to_look = False
    """True if closing it is as good as any of its buttons, so that it can be held open and let go."""

    def __init__(self) -> None:
        self._parting = Tween(0.3)
        self.seconds_shown = 0.0
        self.sequel: SecretScene | None = None
        """Set before closing, to go straight on to another secret without a second curtain."""
        self.on_close: Callable[[], object] | None = None

    def close(self) -> None:
        if self.on_close and not self.closed:
            self.on_close()
        super().close()

    def tick(self, seconds: float) -> bool:
        self.seconds_shown += seconds
        return False

    def put_behind_curtain(self) -> None:
        self.secret = self.opaque = True

    def script(self) -> Script:
        if self.secret:
            yield self._parting.again()
        yield from self.unfold()

    def unfold(self) -> Script:
        """The scene's own script. It starts again if the secret is dropped and reopened."""
        yield from ()

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        area = wallpaper(canvas) if self.secret else veil(canvas, 0.93)
        self.draw_secret(canvas, area.inset(56, 0).cut_top(36)[1])
        if self.secret:
            drapes(canvas, 1 - ease(self._parting.t))

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        raise NotImplementedError
