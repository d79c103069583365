"""The board in its frame: where map points fall on screen, and the marks that guide a move."""

import io
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import pygame
from pygame import Surface

from game.core.board import Board, Room
from game.core.scenery import Box, middle
from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.motion import between
from game.ui.targets import Feel
from game.ui.theme import BRASS, BUTTER, GLOW, HEADING, INK, PAPER, WHITE, WOOD, blend
from game.widgets.house import house_painting
from game.widgets.journey import Journey, Stride

FRAME = 16
ZOOMS = (1.0, 1.5, 2.1)


class BoardWidget:
    def __init__(self, board: Board, room_names: Mapping[str, str]) -> None:
        self.board, self.room_names = board, room_names
        self._house = house_painting(board)
        self._room_boxes = {room.id: room.bounds for room in board.rooms}
        self._labels = {room.id: board.marker("label", room.id) for room in board.rooms}
        self.zoom = ZOOMS[0]
        self.window = Area(0, 0, 1, 1)
        """The opening in the frame."""
        self.look_at(middle(board.scenery.bounds))

    @property
    def aspect(self) -> float:
        return self.board.scenery.bounds[2] / self.board.scenery.bounds[3]

    def frame_within(self, area: Area) -> Area:
        return area.inset(FRAME).fitted(self.aspect).inset(-FRAME)

    @contextmanager
    def shown(self, canvas: Canvas, area: Area) -> Iterator[None]:
        """Draws the house. What is drawn within stays inside the frame."""
        frame = self.frame_within(area)
        self.window = frame.inset(FRAME)
        self.look_at(self._looking_at)
        canvas.panel(frame, WOOD, 24, shadow=10)
        canvas.panel(frame.inset(8), INK, 14, blend(WOOD, BRASS, 0.45), line=4)
        whole = self.area(self.board.scenery.bounds)
        with canvas.clipped(self.window):
            canvas.painting(self._house, whole)
        # Unzoomed, a piece on the top row may stand up over the frame.
        with canvas.clipped(self.window if self.zoom > 1 else canvas.bounds):
            yield

    def point(self, on_map: Point) -> Point:
        return self._origin[0] + on_map[0] * self.scale, self._origin[1] + on_map[1] * self.scale

    def on_map(self, point: Point) -> Point:
        return (point[0] - self._origin[0]) / self.scale, (point[1] - self._origin[1]) / self.scale

    def area(self, box: Box) -> Area:
        return Area(*self.point(box[:2]), box[2] * self.scale, box[3] * self.scale)

    def space_area(self, space: str) -> Area:
        return self.area(self.board.space[space].box)

    def look_at(self, on_map: Point) -> None:
        left, top, w, h = self.board.scenery.bounds
        seen = Area.around(on_map, w / self.zoom, h / self.zoom)
        x, y = self._looking_at = seen.kept_in(Area(left, top, w, h)).centre
        self.scale = self.window.w / w * self.zoom
        """Design units to a map pixel."""
        self._origin = self.window.centre[0] - x * self.scale, self.window.centre[1] - y * self.scale

    def pan(self, by: Point) -> None:
        self.look_at((self._looking_at[0] - by[0] / self.scale, self._looking_at[1] - by[1] / self.scale))

    def zoom_by(self, steps: int, keep: Point) -> None:
        """`keep` is the point on screen that stays where it is."""
        anchor = self.on_map(keep)
        self.zoom = ZOOMS[max(0, min(len(ZOOMS) - 1, ZOOMS.index(self.zoom) + steps))]
        self.look_at(self._looking_at)
        moved = self.point(anchor)
        self.pan((keep[0] - moved[0], keep[1] - moved[1]))

    def name_plate(self, canvas: Canvas, room: str, lit: bool = False) -> None:
        marker = self._labels.get(room)
        if marker is None or room not in self.room_names:
            return
        spot, limit = self.point(middle(marker.box)), self.area(self.board.scenery.bounds)
        canvas.repeat(_plate, self.room_names[room], spot, limit, self.scale, lit)

    def room_target(self, canvas: Canvas, room: Room, on_click: Callable[[], object] | None, tip: str = "") -> Feel:
        def inside(point: Point) -> bool:
            return room.contains(self.on_map(point))

        return canvas.target(
            f"room:{room.id}", self.area(self._room_boxes[room.id]), on_click, tip, sound="select", shape=inside
        )

    def light_room(self, canvas: Canvas, room: Room, *, bright: bool) -> None:
        """Makes a room glow, within a bright border."""
        area = self.area(self._room_boxes[room.id])
        size = canvas.pixel_size(area.inset(-12 * self.scale))

        def glow() -> Surface:
            left, top, w, h = room.bounds
            points = " ".join(f"{x - left},{y - top}" for x, y in room.outline)
            edge = f'<polygon points="{points}" stroke-linejoin="round" fill="#fff6c8" fill-opacity='
            svg = (
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{w + 24}" height="{h + 24}">'
                f'<g transform="translate(12 12)">{edge}"{0.35 if bright else 0.16}" stroke="{INK}" stroke-width="22"/>'
                f'{edge}"0" stroke="{BUTTER if bright else GLOW}" stroke-width="14"/></g></svg>'
            )
            return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size).convert_alpha()

        canvas.surface(canvas.images.made((room, bright, size), glow), area.centre)

    def trail(self, canvas: Canvas, way: Sequence[Stride], dot: float) -> None:
        """A dotted line along a route."""
        for stride in way:
            start, end = self.point(stride.start), self.point(stride.end)
            dots = max(1, round(math.dist(start, end) / (dot * (3 if stride.underground else 1.6))))
            for step in range(1, dots + 1):
                spot = Area.around(between(start, end, step / dots), dot)
                canvas.panel(spot, BRASS if stride.underground else WHITE, dot, line=2.5)

    def draw_journey_underground(self, canvas: Canvas, journey: Journey) -> None:
        """A lantern's glow creeping under the floor."""
        spot = Area.around(self.point(journey.position), 150 * self.scale)
        canvas.picture("table/glow.svg", spot)
        canvas.picture("icons/footprints.svg", spot.middle(spot.w * 0.45))


def _plate(canvas: Canvas, name: str, spot: Point, limit: Area, scale: float, lit: bool) -> None:
    style = HEADING.at_size(max(20, min(30, 25 * scale)) * canvas.grown(1, 1.35) / canvas.text_scale)
    w, h = canvas.measure(name, style, 360)
    plate = Area.around(spot, w + 26, h + 10).kept_in(limit)
    canvas.panel(plate, BUTTER if lit else PAPER, 20, line=4 if lit else 2.5, shadow=3)
    canvas.text(name, plate.middle(w, h), style)
