"""Curves for animation. Each takes progress from 0 to 1."""

import math

from game.ui.area import Point


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def arc(t: float) -> float:
    """Up to 1 and back down, like a hop."""
    return 4 * t * (1 - t)


def flip(t: float) -> float:
    """The width of something being turned over. Its other side shows from halfway."""
    return max(0.02, abs(math.cos(math.pi * t)))


def span(t: float, start: float, end: float) -> float:
    """Progress through the part of `t` from `start` to `end`."""
    return max(0.0, min(1.0, (t - start) / (end - start)))


def between(start: Point, end: Point, t: float) -> Point:
    return start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t
