"""Fits the stage into whatever part of the window it is given."""

from typing import NamedTuple

from game.scenes.disguise.tape.marks import STAGE
from game.ui.area import Area, Point


class Lens(NamedTuple):
    screen: Area
    zoom: float
    origin: Point

    @classmethod
    def onto(cls, screen: Area) -> "Lens":
        """The whole stage always shows. Any room to spare gets more wall and floor."""
        stage = screen.fitted(STAGE.w / STAGE.h)
        return cls(screen, stage.w / STAGE.w, (stage.x, screen.y + (screen.h - stage.h) * 0.6))

    def point(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.zoom, self.origin[1] + point[1] * self.zoom

    def area(self, area: Area) -> Area:
        return Area(*self.point((area.x, area.y)), area.w * self.zoom, area.h * self.zoom)

    def around(self, centre: Point, w: float, h: float | None = None) -> Area:
        return self.area(Area.around(centre, w, h))
