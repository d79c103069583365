"""The floor plan that every set shares, in stage units.

Ornaments line the back wall above the heads of the front row, and people stand an arm's length and a small table
apart, so nothing that a card may name is hidden for long.
"""

from collections.abc import Sequence

from game.rules.disguise.tape.stagecraft import Door
from game.ui.area import Area, Point

STAGE = Area(0, 0, 1920, 890)
MIDDLE = STAGE.w / 2
SKIRTING = 450
"""Where the back wall meets the floor."""

FURNITURE = Area.standing((MIDDLE + 10, 545), 480, 500)
WINDOW = Area(480, 60, 247, 313)
RUG = Area.around((MIDDLE, 722), 1000, 311)
LAMPS = (Area(285, 0, 140, 180), Area(1375, 0, 140, 180))
DOORWAYS: dict[Door, Area] = {
    "left": Area.standing((125, SKIRTING), 230, 420),
    "right": Area.standing((1795, SKIRTING), 230, 420),
}

THING_SIZE = 134
FRONT_ROW = 835
BEHIND_THE_ROW = 830
TABLE_FOOT = 825
REACH = 130
"""From a person to the small table beside them."""
EXHIBIT = Area.standing((MIDDLE - 30, 765), 440, 440)
BESIDE_EXHIBIT: Point = (470, FRONT_ROW)
DEPARTED = Area(1180, 150, 720, 500)
"""The air in which an opening's victims hang."""

_APART = 380
_ON_A_TABLE, _ON_THE_FLOOR = 700, 828
_ORNAMENTS_ACROSS = {1: (1445,), 2: (355, 1445), 3: (355, 1325, 1565)}


def row(count: int) -> tuple[Point, ...]:
    """Marks for so many people, from left to right."""
    apart = _APART + 40 * max(0, 4 - count)
    return tuple((MIDDLE + (place - (count - 1) / 2) * apart, FRONT_ROW) for place in range(count))


def places_beside(marks: Sequence[Point], *, on_the_floor: bool) -> list[Point]:
    """Where things may lie: on each side of each mark, the outer first, to leave clear air towards the company."""
    y = _ON_THE_FLOOR if on_the_floor else _ON_A_TABLE
    return [(x + side * inwards(x) * REACH, y) for x, _ in marks for side in (-1, 1)]


def table_under(x: float) -> Area:
    return Area.standing((x, TABLE_FOOT), 130, 88)


def ornament_areas(hanging: Sequence[bool]) -> list[Area]:
    return [
        Area.around((x, 262), 230) if hangs else Area.standing((x, 482), 290, 290)
        for x, hangs in zip(_ORNAMENTS_ACROSS.get(len(hanging), ()), hanging, strict=True)
    ]


def door_leaf(door: Door) -> Area:
    return Area.standing(DOORWAYS[door].at(0.5, 1), 190, 388)


def inwards(x: float) -> int:
    """The facing that looks to the middle of the stage."""
    return 1 if x < MIDDLE else -1
