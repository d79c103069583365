"""The floor plan that every set shares, in stage units.

Ornaments line the back wall above the heads of the front row, and the middle is kept clear for business, so
nothing that a card may name is hidden for long.
"""

from collections.abc import Collection, Sequence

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

TABLE = Area.standing((MIDDLE, 884), 540, 118)
THING_SIZE = 134
TABLE_PLACES: tuple[Point, ...] = tuple((MIDDLE + across, 738) for across in (-64, 64, -192, 192))
FLOOR_PLACES: tuple[Point, ...] = tuple((x, 826) for x in (665, 1255, 462, 1458, 238, 1682))
BEHIND_TABLE = 790
SPOT: Point = (MIDDLE, 685)

MARKS: tuple[Point, ...] = tuple((x, 835) for x in (125, 350, 575, 1345, 1570, 1795))
_MARKS_FOR = {1: (2,), 2: (2, 3), 3: (1, 2, 3), 4: (1, 2, 3, 4), 5: (0, 1, 2, 3, 4)}
_ORNAMENTS_ACROSS = {1: (1445,), 2: (355, 1445), 3: (355, 1325, 1565)}


def opening_marks(people: Sequence[str]) -> dict[str, Point]:
    return {who: MARKS[mark] for who, mark in zip(people, _MARKS_FOR.get(len(people), ()), strict=True)}


def free_mark(taken: Collection[Point], door: Door) -> Point:
    """For someone coming in: near the middle, and on their own side if there is a choice."""
    wish = MIDDLE + (-60 if door == "left" else 60)
    return min((mark for mark in MARKS if mark not in taken), key=lambda mark: abs(mark[0] - wish))


def spots(count: int) -> list[Point]:
    """Side by side in the spotlight. Three stand in a triangle, which leaves them room to bow or faint."""
    if count == 3:
        return [(MIDDLE - 230, 585), (MIDDLE, 745), (MIDDLE + 230, 585)]
    return [(SPOT[0] + (place - (count - 1) / 2) * 225, SPOT[1]) for place in range(count)]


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
