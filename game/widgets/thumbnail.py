"""Small pictures of boards."""

from game.core.board import Board
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.theme import INK, NIGHT
from game.widgets.house import house_painting


class Thumbnail:
    def __init__(self, board: Board) -> None:
        self._house, (_, _, self._width, self._height) = house_painting(board), board.scenery.bounds

    def draw(self, canvas: Canvas, area: Area) -> None:
        place = area.inset(4).fitted(self._width / self._height)
        canvas.panel(place.inset(-4), NIGHT, 6)
        canvas.painting(self._house, place)


def box_lid(canvas: Canvas, area: Area, game: str, keep: float = 0.25) -> None:
    canvas.fill(area, INK, 6)
    canvas.cover(f"scenery/box-{game}.svg", area.inset(4), keep)
