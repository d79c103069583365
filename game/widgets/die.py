"""A die, at rest or tumbling."""

import math
from collections.abc import Sequence

from game.ui.area import Area
from game.ui.canvas import Canvas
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
