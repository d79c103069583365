"""The party room, in which the story begins and ends."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.theme import BRASS, BUTTER, INK, PAPER, WOOD, blend
from game.widgets.portrait import Likeness, Mood, figure, portrait

ROOM = 1080, 640
"""Its size, in the units of every place in it."""
_TILE = 128


class PartyRoom(NamedTuple):
    canvas: Canvas
    area: Area

    def standing(self, x: float, y: float, w: float, h: float) -> Area:
        unit = self.area.w / ROOM[0]
        return Area.standing((self.area.x + x * unit, self.area.y + y * unit), w * unit, h * unit)

    def shadow(self, x: float, y: float, w: float) -> None:
        self.canvas.stretch("table/shadow.svg", self.standing(x, y + w * 0.08, w, w * 0.24))

    def furnish(self, name: str, x: float, y: float, w: float) -> None:
        picture = f"house/furnishings/{name}.svg"
        self.canvas.picture(picture, self.standing(x, y, w, w / self.canvas.images.aspect(picture)))

    def guest(self, who: Likeness, x: float, y: float, height: float, mood: Mood) -> None:
        self.shadow(x, y, height * 0.55)
        figure(self.canvas, who, self.standing(x, y, height * 2 / 3, height), mood)

    def table(self, x: float, y: float, w: float) -> None:
        self.shadow(x, y, w * 0.97)
        self.canvas.stretch("cake/party-table.svg", self.standing(x, y, w, w * 0.42))

    def detectives(self, players: Sequence[Likeness], x: float, y: float, w: float) -> list[Area]:
        """The players in a row that is at most `w` wide, dressed for the job. Returns where their heads are."""
        size, heads = min(128, 1.2 * w / len(players)), []
        for index, player in enumerate(players):
            across = x + (index - (len(players) - 1) / 2) * size / 1.2
            self.canvas.picture("cake/coat.svg", self.standing(across, y, size * 0.9, size * 0.9))
            heads.append(self.standing(across, y - size * 0.74, size * 0.78, size * 0.78))
            portrait(self.canvas, player, heads[-1], "pleased")
        return heads


@contextmanager
def party_room(canvas: Canvas, area: Area) -> Iterator[PartyRoom]:
    """Draws it empty, in its frame. What is drawn within stays inside."""
    room = PartyRoom(canvas, area.inset(14).fitted(ROOM[0] / ROOM[1]))
    unit = room.area.w / ROOM[0]
    canvas.panel(room.area.inset(-14), WOOD, 22, shadow=10)
    canvas.panel(room.area.inset(-6), INK, 10, blend(WOOD, BRASS, 0.45))
    with canvas.clipped(room.area):
        _draw_walls(canvas, room.area, unit)
        room.furnish("round-rug-teal", 560, 632, 620)
        for swag in room.area.cut_top(80 * unit)[0].columns(4):
            canvas.stretch("cake/bunting.svg", swag)
        yield room


def _draw_walls(canvas: Canvas, room: Area, unit: float) -> None:
    tile = _TILE * unit
    upper, rest = room.cut_top(2 * tile)
    lower, floor = rest.cut_top(tile * 0.8)
    canvas.fill(upper, "#e59ab4")
    for stripe in upper.columns(24)[::2]:
        canvas.fill(stripe, "#eeb2c6")
    canvas.fill(lower, PAPER)
    for moulding in lower.inset(10 * unit, 22 * unit).columns(8, 18 * unit):
        canvas.panel(moulding, PAPER, 6, blend(PAPER, WOOD, 0.3), line=3)
    canvas.tile("house/floors/lounge.svg", floor, tile, tile)
    for rail in lower.cut_top(14 * unit)[0], lower.cut_bottom(14 * unit)[0]:
        canvas.panel(rail.inset(-4, 0), BUTTER, 0, line=3)
