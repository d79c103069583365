"""Rectangles in design units, and ways to divide them."""

from typing import NamedTuple

Point = tuple[float, float]


class Area(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Area":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @classmethod
    def standing(cls, foot: Point, w: float, h: float) -> "Area":
        return cls(foot[0] - w / 2, foot[1] - h, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        return self.x + self.w * across, self.y + self.h * down

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlap(self, other: "Area") -> "Area":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Area(x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y))

    def moved(self, dx: float, dy: float) -> "Area":
        return Area(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Area":
        dy = dx if dy is None else dy
        return Area(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def middle(self, w: float, h: float | None = None) -> "Area":
        return Area.around(self.centre, w, h)

    def fitted(self, aspect: float) -> "Area":
        """The largest area of that width-to-height ratio in the middle of this one."""
        w = min(self.w, self.h * aspect)
        return self.middle(w, w / aspect)

    def kept_in(self, limit: "Area") -> "Area":
        x = max(limit.x, min(self.x, limit.right - self.w))
        return Area(x, max(limit.y, min(self.y, limit.bottom - self.h)), self.w, self.h)

    # Each cut returns the strip cut off, then what is left.

    def cut_top(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        return Area(self.x, self.y, self.w, h), Area(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        return Area(self.x, self.bottom - h, self.w, h), Area(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        return Area(self.x, self.y, w, self.h), Area(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        return Area(self.right - w, self.y, w, self.h), Area(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, count: int, gap: float = 0, most: float = 1e9) -> list["Area"]:
        """Equal columns no wider than `most`, centred."""
        w = min(most, (self.w - gap * (count - 1)) / max(count, 1))
        x = self.x + (self.w - count * w - gap * (count - 1)) / 2
        return [Area(x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0, most: float = 1e9) -> list["Area"]:
        """Equal rows no taller than `most`, from the top."""
        h = min(most, (self.h - gap * (count - 1)) / max(count, 1))
        return [Area(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]

    def grid(self, count: int, across: int, gap: float = 0) -> list["Area"]:
        """`count` equal cells in rows of `across`. A short last row is centred."""
        w = (self.w - gap * (across - 1)) / across
        rows = self.rows(-(-count // across), gap)
        return [cell for n, row in enumerate(rows) for cell in row.columns(min(across, count - n * across), gap, w)]
