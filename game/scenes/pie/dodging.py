"""How a rival bobs and ducks during a contest, and whether a pie catches them."""

import math
from random import Random
from typing import NamedTuple

from game.ui.area import Point
from game.ui.motion import ease, span

CONTEST_SECONDS = 7
FLIGHT_SECONDS = 0.35
_SWAY, _BOB = 430, 22
_FLINCH, _DIVE, _DOWN = 0.3, 0.12, 0.4
"""Seconds: the warning on their face, going under the table, and staying there."""
_HEAD_SHARE = 0.3
"""The radius of a head and shoulders, as a share of the figure's height."""


class Handicap(NamedTuple):
    height: float
    pace: float
    """Of the sway, in radians a second."""
    seconds_up: float
    """Between ducks, on average."""


HANDICAPS = {
    5: Handicap(620, 1.15, 3.2),
    4: Handicap(560, 1.15, 1.9),
    3: Handicap(500, 1.15, 1.4),
    2: Handicap(440, 1.25, 1.1),
}
"""By chances in six. Someone who clicks on the face, with no eye for timing, hits about that often."""


class Dodger:
    """Places are measured from the middle of the table's far edge."""

    def __init__(self, odds: int, seed: int) -> None:
        self.handicap, whim = HANDICAPS[odds], Random(seed)
        self._phase, self._ducks = whim.uniform(0, math.tau), [0.0]
        while self._ducks[-1] < CONTEST_SECONDS + FLIGHT_SECONDS:
            self._ducks.append(self._ducks[-1] + _DOWN + self.handicap.seconds_up * whim.uniform(0.6, 1.4))
        del self._ducks[0]

    @property
    def radius(self) -> float:
        return self.handicap.height * _HEAD_SHARE

    def ducked(self, seconds: float) -> float:
        """From 0, standing, to 1, out of sight."""
        return max(
            ease(span(seconds, start, start + _DIVE) - span(seconds, start + _DOWN, start + _DOWN + _DIVE))
            for start in self._ducks
        )

    def flinches(self, seconds: float) -> bool:
        return any(start - _FLINCH < seconds < start + _DOWN for start in self._ducks)

    def face(self, seconds: float, ducked: float | None = None) -> Point:
        ducked = self.ducked(seconds) if ducked is None else ducked
        across = _SWAY * math.sin(self._phase + self.handicap.pace * seconds)
        return across, (3 * ducked - 1.75) * self.radius + _BOB * math.sin(7 * seconds)

    def landing(self, aim: Point, thrown_at: float) -> tuple[int, int] | None:
        """Where on their portrait the pie sticks, in percents, or None if it misses."""
        x, y = self.face(thrown_at + FLIGHT_SECONDS)
        if aim[1] > 0 or math.dist(aim, (x, y)) > self.radius:
            return None
        return round(50 + 36 * (aim[0] - x) / self.radius), round(50 + 36 * (aim[1] - y) / self.radius)
