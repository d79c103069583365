"""The room in which everyone is gathered, seen whole and close up."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist
from typing import NamedTuple

from game.rules.disguise.tape.cast import Cast
from game.scenes.disguise.ending.film import Now
from game.scenes.disguise.ending.roles import Role, closer, draw_role
from game.scenes.disguise.tape import marks, pictures
from game.scenes.disguise.tape.backdrop import draw_backdrop
from game.scenes.disguise.tape.lens import Lens
from game.scenes.disguise.tape.stance import mix, wave
from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.motion import between, ease, ease_out, span
from game.ui.pose import Pose
from game.ui.theme import BRASS, HEADING, INK, LABEL, NIGHT, PAPER

SEARCH_SECONDS = 1.3
_FRONT_ROW, _BACK_ROW = 838, 450
_CLOSE = 1.7
_CLOSE_FEET, _CLOSE_SKIRTING = 452, 380
_BEAM = "denouement/beam.svg"


class Venue(NamedTuple):
    cast: Cast
    setting: str
    room: str


@dataclass(frozen=True)
class Gathering:
    """The living stand either side of the host, and the dead float behind."""

    venue: Venue
    host: Role
    guests: Sequence[Role]
    dead_arrive_at: float | None = None
    hunted: str = ""
    """The lights go down, and one goes looking for this guest."""

    def draw(self, canvas: Canvas, screen: Area, now: Now) -> None:
        lens, places = Lens.onto(screen), self._places(now)
        draw_backdrop(canvas, screen, self.venue.setting, self.venue.room)
        for door in marks.DOORWAYS:
            leaf = pictures.trimming(canvas.images, self.venue.setting, "door")
            canvas.stretch(leaf, lens.area(marks.door_leaf(door)), Pose(mirror_x=door == "right"))
        if self.hunted:
            self._draw_hunt(canvas, lens, places, now)
            return
        for role, foot in places:
            draw_role(canvas, lens, role, foot, marks.inwards(foot[0]), now)
        for role, (x, y) in places:
            if player := role.shows_player(now):
                plate = Area.around(
                    lens.point((x, y + (-14 if role.dead else 14))), 204 * lens.zoom, 58 * canvas.text_scale
                )
                _plate(canvas, plate.kept_in(screen), player.name)

    def _draw_hunt(self, canvas: Canvas, lens: Lens, places: list[tuple[Role, Point]], now: Now) -> None:
        quarry = next(foot for role, foot in places if role.who == self.hunted)
        found = 1 if now.calm else ease(span(now.seconds, 0.3, SEARCH_SECONDS - 0.3))
        roving = marks.MIDDLE + marks.inwards(quarry[0]) * 900 * wave(now.seconds, 0.7)
        light = between((roving, _FRONT_ROW), quarry, found)
        lit = [(role, foot) for role, foot in places if role is self.host or dist(foot, light) < 130]
        for role, foot in places:
            if (role, foot) not in lit:
                draw_role(canvas, lens, role, foot, marks.inwards(foot[0]), now)
        canvas.fill(lens.screen, NIGHT, opacity=0.66)
        canvas.stretch(_BEAM, lens.area(Area.standing((light[0], light[1] + 50), 380, 900)))
        for role, foot in lit:
            towards = light[0] if role is self.host else marks.MIDDLE
            draw_role(canvas, lens, role, foot, 1 if towards > foot[0] else -1, now)

    def _places(self, now: Now) -> list[tuple[Role, Point]]:
        dead, living = [each for each in self.guests if each.dead], [each for each in self.guests if not each.dead]
        living.insert(len(living) // 2, self.host)
        back, front = marks.STAGE.inset(160, 0).columns(len(dead), 0, 640), marks.STAGE.columns(len(living), 0, 270)
        places = []
        for index, (role, column) in enumerate(zip(dead, back, strict=True)):
            arrived = 1.0
            if self.dead_arrive_at is not None and not now.calm:
                arrived = ease_out(span(now.seconds - self.dead_arrive_at - 0.12 * index, 0, 1.2))
            if arrived:
                places.append((role, (column.centre[0], mix(-400, _BACK_ROW, arrived))))
        return places + [(role, (column.centre[0], _FRONT_ROW)) for role, column in zip(living, front, strict=True)]


@dataclass(frozen=True)
class CloseUp:
    """The first faces the rest."""

    venue: Venue
    roles: Sequence[Role]
    lit: str = ""
    """With the lights down, the guest on whom one shines."""
    heading: str = ""

    def draw(self, canvas: Canvas, screen: Area, now: Now) -> None:
        lens, width = closer(screen, _CLOSE), marks.STAGE.w / _CLOSE
        draw_wall(canvas, lens, self.venue, _CLOSE_SKIRTING)
        if len(self.roles) < 3:
            window = pictures.trimming(canvas.images, self.venue.setting, "window")
            canvas.picture(window, lens.area(Area.standing((width / 2, 300), 197, 250)))
        columns = Area(0, 0, width, 0).columns(len(self.roles), 0, 500)
        places = [(role, column.centre[0]) for role, column in zip(self.roles, columns, strict=True)]
        canvas.fill(screen, NIGHT, opacity=0.6 if self.lit else 0.12)
        for index, (role, x) in enumerate(places):
            if role.who == self.lit:
                canvas.stretch(_BEAM, lens.area(Area.standing((x, _CLOSE_FEET + 36), 400, 660)))
            draw_role(canvas, lens, role, (x, _CLOSE_FEET - 14 * role.dead), -1 if index else 1, now)
        for role, x in places:
            self._draw_name(canvas, lens.around((x, 484), min(250, columns[0].w - 12), 56), role, now)
        if self.heading:
            _plate(canvas, Area.around((screen.centre[0], screen.y + 46), 400, 66), self.heading)

    def _draw_name(self, canvas: Canvas, area: Area, role: Role, now: Now) -> None:
        name = self.venue.cast.person[role.who].name
        if player := role.shows_player(now):
            _plate(canvas, area.inset(0, -10), player.name, name)
        elif role.who != self.venue.cast.host.id:
            _plate(canvas, area.inset(0, 12), name, colour=PAPER)


def draw_wall(canvas: Canvas, lens: Lens, venue: Venue, skirting: float) -> None:
    images, paper = canvas.images, 120 * lens.zoom
    wall, floor = lens.screen.cut_top(lens.point((0, skirting))[1] - lens.screen.y)
    dado = wall.cut_bottom(130 * lens.zoom)[0]
    canvas.tile(pictures.wallpaper(images, venue.setting, venue.room), wall, paper, paper)
    canvas.tile(pictures.trimming(images, venue.setting, "dado"), dado, paper, dado.h)
    canvas.tile(pictures.furnishing(images, venue.room, "floor"), floor, 2 * paper, paper)
    canvas.fill(floor.cut_top(14 * lens.zoom)[0], INK, opacity=0.15)


def _plate(canvas: Canvas, area: Area, name: str, alias: str = "", colour: str = BRASS) -> None:
    canvas.panel(area, colour, 16, shadow=5)
    words = area.inset(10, 4)
    if alias:
        under, words = words.cut_bottom(words.h * 0.38)
        canvas.text(alias, under, LABEL.at_size(30))
    canvas.text(name, words, HEADING.at_size(56 if alias else 38))
