"""A die, at rest or tumbling."""

import math
from collections.abc import Sequence

from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import OnClick
from game.ui.motion import ease_out
from game.ui.pose import Pose
from game.ui.theme import INK

Face = int | str
"""A number of pips, or "yellow" or "white"."""

_PAIRS = ((-1, -1), (1, -1), (1, 0), (0, 1))
_SYMBOLS = {"yellow": "house/spaces/yellow.svg", "white": "house/spaces/white.svg"}


def die(canvas: Canvas, area: Area, face: Face, turn: float = -8, lift: float = 0) -> None:
    canvas.repeat(_die, area, face, turn, lift)


def _die(canvas: Canvas, area: Area, face: Face, turn: float, lift: float) -> None:
    area = area.fitted(1)
    canvas.stretch("table/shadow.svg", Area.around(area.at(0.5, 0.97), area.w * 1.1, area.w * 0.3))
    with canvas.group(area.moved(0, -lift), Pose(turn=round(turn))) as cube:
        canvas.picture("table/die-yellow.svg" if face == "yellow" else "table/die-white.svg", cube)
        top = cube.middle(cube.w * 0.62).moved(0, -cube.h * 0.045)
        if isinstance(face, str):
            canvas.picture(_SYMBOLS[face], top.inset(-cube.w * 0.05))
            return
        pips = [(0, 0)] * (face % 2) + [(x * side, y * side) for x, y in _PAIRS[: face // 2] for side in (1, -1)]
        for x, y in pips:
            canvas.fill(Area.around(top.at(0.5 + x * 0.37, 0.5 + y * 0.37), cube.w * 0.17), INK, cube.w)


def tumbling_die(canvas: Canvas, area: Area, faces: Sequence[Face], lands_on: Face, t: float, spin: int = 1) -> None:
    rolled = ease_out(t)
    face = lands_on if t > 0.7 else faces[(int(rolled * 7) * spin) % len(faces)]
    bounce = abs(math.sin(t * 3 * math.pi)) * (1 - t) * area.h * 0.3
    _die(canvas, area, face, -8 + spin * 540 * (rolled - 1), bounce)


def dice_tray(
    canvas: Canvas,
    area: Area,
    sides: Sequence[int],
    count: int,
    rolled: Sequence[int],
    roll: OnClick,
    tumbled: float | None,
) -> None:
    """Until they are `rolled`, the dice are blank. `tumbled` is None unless they are in the air."""
    side = min(156, area.h * 0.8)
    dice = area.middle(min(area.w, (side + 34) * count - 34), side)
    hovered = bool(roll) and canvas.target("die", dice, roll, sound="").hovered
    for index, (face, column) in enumerate(zip(rolled or [0] * count, area.columns(count, 10, side + 24), strict=True)):
        cube = column.middle(side)
        if tumbled is not None:
            tumbling_die(canvas, cube, sides, face, tumbled, -1 if index else 1)
            continue
        if roll:
            canvas.picture("table/glow.svg", cube.inset(-cube.w * 0.3))
        die(canvas, cube, face, 6 if hovered else -8, 6 * hovered)
        if not rolled:
            canvas.picture("icons/question.svg", cube.middle(side * 0.56).moved(0, -side * 0.045 - 6 * hovered))
