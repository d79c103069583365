"""Writes on another thread, in order, so that a slow disk does not hold up the window."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait

_PATIENCE_SECONDS = 0.004
"""Enough for a quick disk, so that a move is then safe before it is shown."""


class Scribe:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._move: Future[None] | None = None
        self._jottings: dict[Hashable, Future[None]] = {}

    def write(self, job: Callable[[], None]) -> None:
        """For a move. Waits for the last one first, so that the disk is never more than one move behind."""
        self._finish_move()
        self._move = self._thread.submit(job)
        wait([self._move], _PATIENCE_SECONDS)

    def jot(self, file: Hashable, job: Callable[[], None]) -> None:
        """For a pencil mark or a setting. Never waits, and replaces any jotting for `file` that has not begun."""
        if last := self._jottings.pop(file, None):
            last.cancel()
        self._jottings[file] = self._thread.submit(job)

    def finish(self) -> None:
        """Waits until all is written. Raises whatever the last jobs did."""
        self._finish_move()
        while self._jottings:
            self._jottings.popitem()[1].result()

    def _finish_move(self) -> None:
        move, self._move = self._move, None
        if move:
            move.result()
