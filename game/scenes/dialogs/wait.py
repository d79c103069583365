"""A moment's wait for something that another thread is doing."""

from collections.abc import Callable
from concurrent.futures import wait
from functools import partial
from typing import TypeVar

from game.background import in_background
from game.ui.canvas import Canvas
from game.ui.scene import Scene, Script, Until
from game.ui.stage import Stage
from game.ui.theme import PAPER

Result = TypeVar("Result")

_PATIENCE_SECONDS = 0.004
_UNNOTICED_SECONDS = 0.15
"""For a shorter wait, the hourglass would only flicker."""


class WaitScene(Scene):
    opaque = False

    def __init__(self, is_done: Callable[[], bool], then: Callable[[], object]) -> None:
        self._is_done, self._then = is_done, then
        self._waited = 0.0

    def script(self) -> Script:
        yield Until(self._is_done)
        self.close()
        self._then()

    def tick(self, seconds: float) -> bool:
        before, self._waited = self._waited, self._waited + seconds
        return before < _UNNOTICED_SECONDS <= self._waited

    def draw(self, canvas: Canvas) -> None:
        if self._waited >= _UNNOTICED_SECONDS:
            disc = canvas.bounds.middle(160)
            canvas.panel(disc, PAPER, disc.w, shadow=8)
            canvas.picture("icons/hourglass.svg", disc.inset(28))


def wait_for(stage: Stage, work: Callable[[], Result], then: Callable[[Callable[[], Result]], object]) -> None:
    """Does `work` on another thread. `then` is given a function that returns its result, or raises its error."""
    working = in_background(work)
    if wait([working], _PATIENCE_SECONDS).done:
        then(working.result)
    else:
        stage.push(WaitScene(working.done, partial(then, working.result)))
