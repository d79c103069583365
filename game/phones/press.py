"""Builds pages in turn, since twenty threads at once would leave the table's frames no time."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Event

from game.background import in_background
from game.phones.messages import Encoded

_LONGEST_TURN = 0.02
"""A page that takes longer goes on beside the next, so that no seat queues behind another's reasoning."""
_HEAD_START = 0.012
"""Enough for a frame of an animation. A longer frame is a new screen, for which the phones should not wait."""


class Press:
    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(1, "pages")
        self._between_frames, self._held_until = Event(), 0.0

    def give_way(self) -> None:
        """The table begins a frame, so no page is begun for a moment."""
        if self._between_frames.is_set():
            self._held_until = time.monotonic() + _HEAD_START
            self._between_frames.clear()

    def carry_on(self) -> None:
        self._between_frames.set()

    def order(self, build: Callable[[], Encoded]) -> Future[Encoded]:
        page = Future[Encoded]()

        def run() -> None:
            try:
                page.set_result(build())
            except Exception as error:
                page.set_exception(error)

        def take_turn() -> None:
            self._between_frames.wait(self._held_until - time.monotonic())
            wait([in_background(run)], _LONGEST_TURN)

        self._queue.submit(take_turn)
        return page
