"""A piece's way along a route: hops over the floor, and a dive through any secret passage."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core.board import Board, Route
from game.core.scenery import middle
from game.ui.area import Point
from game.ui.audio import Audio
from game.ui.motion import arc, between, ease
from game.ui.scene import Tween

_HOP_SECONDS = 0.2
_LONGEST_SECONDS = 0.9


class Stride(NamedTuple):
    """In map pixels."""

    start: Point
    end: Point
    underground: bool = False


def strides(board: Board, route: Route, ends: tuple[Point, Point] | None = None) -> list[Stride]:
    """`ends` gives the spots where the piece starts and stops, if not in the middle of their spaces."""
    spots = [board.space[space].centre for space in route]
    if ends:
        spots[0], spots[-1] = ends
    hatches = {hatch.space: middle(hatch.box) for pair in board.passages for hatch in pair}
    way = []
    for (here, there), (start, end) in zip(pairwise(route), pairwise(spots), strict=True):
        if there in board.neighbours[here]:
            way.append(Stride(start, end))
        else:
            down, up = hatches[here], hatches[there]
            way += Stride(start, down), Stride(down, up, underground=True), Stride(up, end)
    return way


class Journey:
    def __init__(self, way: Sequence[Stride], audio: Audio) -> None:
        # A passage is given the time of several hops.
        self._way = [stride for stride in way for _ in range(3 if stride.underground else 1)]
        self._audio = audio
        self._reached = 0
        self.tween = Tween(min(_LONGEST_SECONDS, _HOP_SECONDS * len(self._way)), on_progress=self._sound)

    @property
    def position(self) -> Point:
        stride, through = self._now()
        return between(stride.start, stride.end, ease(through) if stride.underground else through)

    @property
    def height(self) -> float:
        """From 0 to 1."""
        stride, through = self._now()
        return 0 if stride.underground else arc(through)

    @property
    def underground(self) -> bool:
        return self._now()[0].underground

    def _now(self) -> tuple[Stride, float]:
        progress = self.tween.t * len(self._way)
        stride = self._way[min(int(progress), len(self._way) - 1)]
        return stride, (progress - self._way.index(stride)) / self._way.count(stride)

    def _sound(self, t: float) -> None:
        reached = int(t * len(self._way))
        if reached > self._reached and not self._way[self._reached].underground:
            self._audio.play("passage" if self.underground else "step")
        self._reached = reached
