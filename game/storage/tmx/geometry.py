"""Boxes, turns, and finding what lies under a point."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product
from math import cos, radians, sin
from typing import Generic, TypeVar

from game.core.scenery import Box, Point

T = TypeVar("T")
_PLACES = 3
"""Decimals kept, so that the same map gives the same numbers however its offsets are split among groups."""


def rounded(point: Point) -> Point:
    return round(point[0], _PLACES), round(point[1], _PLACES)


def box_around(centre: Point, size: Point) -> Box:
    return *rounded((centre[0] - size[0] / 2, centre[1] - size[1] / 2)), *rounded(size)


def corners(box: Box) -> tuple[Point, ...]:
    left, top, width, height = box
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)


def bounding_box(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return *rounded((min(xs), min(ys))), *rounded((max(xs) - min(xs), max(ys) - min(ys)))


def holds(box: Box, point: Point) -> bool:
    return box[0] <= point[0] <= box[0] + box[2] and box[1] <= point[1] <= box[1] + box[3]


def turned(point: Point, degrees: float, origin: Point) -> Point:
    """Where a point given relative to `origin` lies after a clockwise turn about it."""
    cosine, sine = cos(radians(degrees)), sin(radians(degrees))
    return origin[0] + point[0] * cosine - point[1] * sine, origin[1] + point[0] * sine + point[1] * cosine


class BoxIndex(Generic[T]):
    """Files each box in a grid about as coarse as itself, so that a search takes no longer on a large map."""

    def __init__(self, items: Iterable[tuple[Box, T]]) -> None:
        self._cells: dict[tuple[int, float, float], list[tuple[Box, T]]] = defaultdict(list)
        for box, item in items:
            left, top, width, height = box
            step = 1 << int(max(width, height)).bit_length()
            for column, row in product({left // step, (left + width) // step}, {top // step, (top + height) // step}):
                self._cells[step, column, row].append((box, item))
        self._steps = sorted({step for step, _, _ in self._cells})

    def near(self, point: Point) -> list[tuple[Box, T]]:
        """Every box that holds the point, and a few that do not."""
        x, y = point
        return [entry for step in self._steps for entry in self._cells.get((step, x // step, y // step), ())]
