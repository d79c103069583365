"""A screen, and the script that gives it a life in time."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass

from game.ui.area import Point
from game.ui.canvas import Canvas

Drawing = Callable[[Canvas], object]


@dataclass
class Tween:
    """Progress from 0 to 1 over some seconds, at the player's chosen speed. A click finishes it."""

    seconds: float
    t: float = 0
    on_progress: Callable[[float], object] | None = None
    least: float = 0
    """Seconds for which its end stays up at any speed, since there is something to read."""

    def again(self) -> "Tween":
        self.t = 0
        return self


def linger(seconds: float) -> Tween:
    """Time to read what is on show. A slow speed lengthens it, but no speed shortens it."""
    return Tween(seconds, least=seconds)


@dataclass(frozen=True)
class Until:
    """Waits, drawing nothing new, until input makes the condition true."""

    condition: Callable[[], object]


class Scene:
    opaque = True
    """Whether it hides the scenes beneath, which are then not drawn."""
    secret = False
    """A secret scene makes no sound of its own, and is taken down when the window loses focus."""
    settle = 0.0
    """Seconds for which it ignores clicks and keys on coming to the top, so that none falls through to it."""
    lip_synced = False
    """Whether speech must stop whenever its pictures do."""
    takes_focusing_click = True
    """Whether the click that brings the window to the front also counts as a click on this scene."""
    phones_may_advance = False
    """Whether any phone may press its default button. For a public screen that only waits to be read."""
    gives_way = False
    """Whether a phone may move while it is up, which closes it. Closing it must make no move."""
    closed = False
    dropped = False
    """True if it was taken down to hide a secret, and did not close itself."""

    @property
    def keeps_screen_awake(self) -> bool:
        """True while it is being watched with no hand on the mouse."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_over(self, canvas: Canvas) -> None:
        """Called after `draw` on the top scene alone, when `canvas.targets` is complete."""

    def coming(self) -> Iterable[Drawing]:
        """What is likely to be shown soon after it opens. Only a public scene is asked."""
        return ()

    def draw_next(self, canvas: Canvas) -> None:
        """For a public scene that keeps its own time, and so knows its next frame. Nobody sees `canvas`."""

    def script(self) -> "Script":
        """Runs while this scene is on top. Yielding a scene shows it, and waits until it is gone."""
        yield from ()

    def close(self) -> None:
        self.closed = True

    def tick(self, seconds: float) -> bool:
        """For a scene that keeps its own time. Returns whether it must be drawn again."""
        return False

    def on_interrupt(self) -> None:
        """The window has lost focus, or another scene is about to take its place on top."""

    def on_escape(self) -> None:
        pass

    def on_type(self, text: str) -> bool:
        """Typed text, one of `editing.KEYS`, or "\\n" for Enter. Returns whether it was taken."""
        return False

    def on_rest(self, target: str) -> None:
        """The pointer, or the focus, has come to rest on a target."""

    def overhear(self, label: str) -> None:
        """It has come to rest on these words, in this scene or one over it. Nothing secret is overheard."""

    def on_wheel(self, notches: float, at: Point) -> None:
        pass

    def on_drag(self, start: Point, by: Point) -> bool:
        """Returns whether the drag was taken, in which case it is no click."""
        return False


Script = Generator[Tween | Until | Scene, None, None]
