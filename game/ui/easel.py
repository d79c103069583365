"""The threads on which pictures are painted, so that the window goes on answering meanwhile."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")


class Easel:
    def __init__(self) -> None:
        # Apart, so that what a frame is waiting for never queues behind what may be wanted later.
        self._now, self._later = ThreadPoolExecutor(2), ThreadPoolExecutor(1)

    def order(self, paint: Callable[[], Result], *, urgent: bool) -> Future[Result]:
        return (self._now if urgent else self._later).submit(paint)

    def close(self) -> None:
        for lane in self._now, self._later:
            lane.shutdown(wait=False, cancel_futures=True)
