"""Small pictures of boards."""

from game.core.board import Board
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.theme import INK, NIGHT
from game.widgets.house import House


class Thumbnails:
    """Paints one house at a time, so that a page of them does not hold up the pointer."""

    def __init__(self) -> None:
        self._houses: dict[Board, House] = {}
        self._busy_on: Canvas | None = None

    def house(self, board: Board) -> House:
        return self._houses.setdefault(board, House(board))

    def draw(self, canvas: Canvas, area: Area, house: House) -> None:
        _, _, width, height = house.scenery.bounds
        place = area.inset(4).fitted(width / height)
        canvas.panel(place.inset(-4), NIGHT, 6)
        size = canvas.pixel_size(place)
        if house.is_sharp_at(size) or self._busy_on is not canvas:
            canvas.surface(house.picture(canvas.images, size), place.centre)
        if not house.is_sharp_at(size):
            self._busy_on, canvas.wants_another_frame = canvas, True


def box_lid(canvas: Canvas, area: Area, game: str) -> None:
    canvas.fill(area, INK, 6)
    canvas.cover(f"scenery/box-{game}.svg", area.inset(4), keep=0.25)
