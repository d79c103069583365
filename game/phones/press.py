"""Builds pages in turn, since twenty threads at once would leave the table's frames no time."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from game.background import in_background
from game.phones.messages import Encoded

_LONGEST_TURN = 0.02
"""A page that takes longer goes on beside the next, so that no seat queues behind another's reasoning."""


class Press:
    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(1, "pages")

    def order(self, build: Callable[[], Encoded]) -> Future[Encoded]:
        page = Future[Encoded]()

        def run() -> None:
            try:
                page.set_result(build())
            except Exception as error:
                page.set_exception(error)

        self._queue.submit(lambda: wait([in_background(run)], _LONGEST_TURN))
        return page
