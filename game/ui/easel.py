"""Draws pictures on another thread, for when a frame has no time left for them."""

from collections.abc import Callable, Hashable
from queue import SimpleQueue
from threading import Event, Thread, local

from pygame import Surface

from game.ui.cache import SurfaceCache

_Job = tuple[Hashable, Callable[[], Surface], SurfaceCache]
_lane = local()


def give_way() -> None:
    """Call between the steps of a slow picture. On the easel it waits out any frame, as only one thread can run."""
    if between_frames := getattr(_lane, "between_frames", None):
        between_frames.wait()


class Easel:
    def __init__(self) -> None:
        self._stand_ins: dict[Hashable, Surface] = {}
        self.between_frames = Event()
        """Cleared while a frame that needs nothing from here is being drawn."""
        self.between_frames.set()
        # Two lanes, so that what the next frame needs never queues behind a backdrop.
        self._jobs, self._urgent_jobs = SimpleQueue[_Job](), SimpleQueue[_Job]()
        self._finished: SimpleQueue[tuple[_Job, Surface | Exception]] = SimpleQueue()
        for jobs in self._jobs, self._urgent_jobs:
            Thread(target=self._work, args=[jobs], daemon=True).start()

    @property
    def busy(self) -> bool:
        return bool(self._stand_ins)

    @property
    def drawing(self) -> bool:
        return len(self._stand_ins) > self._finished.qsize()

    def stand_in_for(self, key: Hashable) -> Surface | None:
        """None unless that picture is on order."""
        return self._stand_ins.get(key)

    def order(
        self,
        key: Hashable,
        draw: Callable[[], Surface],
        cache: SurfaceCache,
        stand_in: Surface,
        *,
        urgent: bool = False,
    ) -> Surface:
        self._stand_ins[key] = stand_in
        (self._urgent_jobs if urgent else self._jobs).put((key, draw, cache))
        return stand_in

    def deliver(self) -> bool:
        """Puts the finished pictures in their caches. Returns whether there were any."""
        any_finished = not self._finished.empty()
        while not self._finished.empty():
            (key, _, cache), result = self._finished.get()
            del self._stand_ins[key]
            if isinstance(result, Exception):
                raise result
            cache.put(key, result)
        return any_finished

    def _work(self, jobs: SimpleQueue[_Job]) -> None:
        _lane.between_frames = self.between_frames
        while True:
            job = jobs.get()
            give_way()
            try:
                self._finished.put((job, job[1]()))
            except Exception as error:
                self._finished.put((job, error))
