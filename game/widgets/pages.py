"""A list that takes pages once it is too long for its place."""

from functools import partial

from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import pager

_PAGER = 380, 64


class Pages:
    def __init__(self, id: str, most: int, each: int) -> None:
        """Up to `most` items need no pages. More are shown `each` at a time."""
        self._id, self._most, self._each = id, most, each
        self._page = 0

    def turn_to_item(self, index: int) -> None:
        self._page = index // self._each

    def lay_out(self, canvas: Canvas, area: Area, count: int) -> tuple[Area, range, int]:
        """Draws any pager. Returns the room that is left, the items to show, and how many places to divide it into."""
        if count <= self._most:
            return area, range(count), count
        pages = -(-count // self._each)
        page = min(self._page, pages - 1)
        footer, area = area.cut_bottom(_PAGER[1], 6)
        place = footer.middle(min(footer.w, _PAGER[0]), footer.h)
        pager(canvas, self._id, place, page, pages, partial(setattr, self, "_page"))
        return area, range(count)[page * self._each :][: self._each], self._each

    def rows(self, canvas: Canvas, area: Area, count: int, gap: float, tallest: float = 1e9) -> list[tuple[int, Area]]:
        """Each item that is on show, with its row."""
        area, shown, places = self.lay_out(canvas, area, count)
        return list(zip(shown, area.rows(places, gap, tallest), strict=False))
