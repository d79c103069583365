"""Draws a frame in front of its backdrop, from back to front."""

from collections.abc import Callable
from functools import partial

from game.rules.disguise.tape.stagecraft import Door
from game.scenes.disguise.tape import marks, pictures
from game.scenes.disguise.tape.frame import Frame, Ornament, Thing
from game.scenes.disguise.tape.lens import Lens
from game.scenes.disguise.tape.puppet import draw_effects, draw_puppet, draw_shadow
from game.scenes.disguise.tape.skeleton import snap, turned
from game.scenes.disguise.tape.stance import mix, wave
from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.motion import ease_out, span
from game.ui.pose import Pose

_SPOTLIGHT = 560
_BETWEEN_ARRIVALS = 0.6
_OPEN_LEAF = 0.15
"""The share of its width that an open door still shows."""


def draw_frame(canvas: Canvas, lens: Lens, setting: str, frame: Frame) -> None:
    for door, openness in frame.doors.items():
        with canvas.clipped(lens.area(marks.door_leaf(door))):
            _draw_in_depth(canvas, lens, frame, door)
        _draw_door(canvas, lens, setting, door, openness)
    for centre in frame.spotlights:
        draw_spotlight(canvas, lens, centre)
    for ornament in frame.ornaments:
        draw_ornament(canvas, lens, ornament)
    for figure in frame.figures:
        if not figure.behind:
            draw_shadow(canvas, lens, figure)
    _draw_in_depth(canvas, lens, frame, None)
    for figure in frame.figures:
        draw_effects(canvas, lens, figure)


def draw_spotlight(canvas: Canvas, lens: Lens, centre: Point) -> None:
    canvas.stretch("tape/spotlight.svg", lens.around(centre, _SPOTLIGHT))


def draw_exhibit(canvas: Canvas, lens: Lens, picture: str) -> None:
    table = Area.standing((marks.EXHIBIT.centre[0], marks.EXHIBIT.bottom + 85), 540, 118)
    canvas.stretch("tape/table.svg", lens.area(table))
    canvas.stretch(picture, lens.area(marks.EXHIBIT))


def draw_departed(canvas: Canvas, lens: Lens, count: int, seconds: float, calm: bool) -> None:
    """A faceless figure for each victim. `seconds` is since the first began to float down."""
    air = marks.DEPARTED
    for index, column in enumerate(air.inset(50, 0).columns(count, 0, 240)):
        if (since := seconds - _BETWEEN_ARRIVALS * index) > 0:
            x, y = column.centre[0], air.at(0, 0.7 if index % 2 else 0.3)[1]
            if not calm:
                y = mix(-400, y, ease_out(span(since, 0, 1.4))) + round(6 * wave(since, 0.35))
            canvas.stretch("tape/somebody.svg", lens.around((x, y), 204, 300))


def draw_thing(canvas: Canvas, lens: Lens, thing: Thing) -> None:
    if size := round(snap(thing.size, 0.1), 1):
        pose = Pose(mirror_x=thing.mirrored, squash=(size, size), turn=snap(thing.turn, 10) % 360)
        canvas.stretch(pictures.thing(canvas.images, thing.id), lens.around(thing.centre, marks.THING_SIZE), pose)


def draw_ornament(canvas: Canvas, lens: Lens, ornament: Ornament) -> None:
    area, jiggle = ornament.area, ornament.jiggle
    turn = snap(jiggle.turn, 2)
    # It swings from its nail, or rocks on its foot.
    pivot = area.at(0.5, 0.1 if ornament.hangs else 0.95)
    centre = turned((0, (area.centre[1] - pivot[1]) * jiggle.squash[1]), turn, pivot)
    if not ornament.hangs:
        canvas.stretch("tape/shadow.svg", lens.around(pivot, 170, 38))
    pose = Pose(mirror_x=jiggle.mirrored, squash=jiggle.squash, turn=turn)
    canvas.stretch(pictures.thing(canvas.images, ornament.id), lens.around(centre, area.w), pose)


def _draw_in_depth(canvas: Canvas, lens: Lens, frame: Frame, behind: Door | None) -> None:
    layers: list[tuple[float, Callable[[], None]]] = [
        *((each.foot[1], partial(draw_puppet, canvas, lens, each)) for each in frame.figures if each.behind == behind),
        *((each.depth, partial(draw_thing, canvas, lens, each)) for each in frame.things if each.behind == behind),
    ]
    for x in () if behind else frame.tables:
        layers.append((marks.TABLE_FOOT, partial(canvas.stretch, "tape/stand.svg", lens.area(marks.table_under(x)))))
    for _, draw in sorted(layers, key=lambda layer: layer[0]):
        draw()


def _draw_door(canvas: Canvas, lens: Lens, setting: str, door: Door, openness: float) -> None:
    leaf = marks.door_leaf(door)
    width = 1 - (1 - _OPEN_LEAF) * snap(openness, 0.125)
    hinged = leaf.moved(-marks.inwards(leaf.x) * leaf.w * (1 - width) / 2, 0)
    pose = Pose(mirror_x=door == "right", squash=(width, 1))
    canvas.stretch(pictures.trimming(canvas.images, setting, "door"), lens.area(hinged), pose)
