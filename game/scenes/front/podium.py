"""The stage on which the three people with the most wins stand."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.pose import Pose
from game.ui.theme import BRASS, HEADING, INK, LABEL, PAPER, WHITE, WOOD, blend
from game.widgets.nook import Furnishing, furnish
from game.widgets.portrait import Likeness, portrait

PLACES = 3
_METALS = BRASS, "#cfd3de", "#dd9a62"
_HEIGHTS = 290, 225, 170


class Champion(NamedTuple):
    name: str
    likeness: Likeness
    rank: int
    """From 0. People with as many wins share one."""


def podium(canvas: Canvas, area: Area, champions: Sequence[Champion]) -> None:
    canvas.panel(area, WOOD, 14)
    stage = area.inset(10)
    boards, curtain = stage.cut_bottom(110)
    canvas.tile("scenery/curtain-fold.svg", curtain, 160, curtain.h)
    canvas.tile("house/floors/lounge.svg", boards, 110, 110)
    canvas.fill(boards.cut_top(4)[0], INK)
    second, first, third = stage.inset(26, 0).cut_bottom(50)[1].columns(PLACES, -4)
    with canvas.clipped(curtain):
        canvas.picture("scenery/sunburst.svg", Area.around((first.centre[0], first.bottom - 400), 600))
    canvas.tile("scenery/curtain-valance.svg", stage.cut_top(100)[0], 160, 100)
    for place, column in reversed(list(enumerate((first, second, third)))):
        _draw_step(canvas, column, place, champions[place] if place < len(champions) else None)
    furnish(canvas, stage, Furnishing("dancing-mice", 0.33, 0.085, 0.995))
    furnish(canvas, stage, Furnishing("puppy", 0.66, 0.11, 0.995))


def _draw_step(canvas: Canvas, column: Area, place: int, champion: Champion | None) -> None:
    rank = champion.rank if champion else place
    step, metal = column.cut_bottom(_HEIGHTS[rank])[0], _METALS[rank]
    canvas.panel(step, metal, 10, shadow=8)
    canvas.panel(step.cut_top(26)[0], blend(metal, WHITE, 0.45), 10)
    plate, front = step.inset(12, 0).cut_top(36)[1].cut_top(62, 4)
    canvas.panel(plate, PAPER, 10, line=3)
    if rank:
        canvas.text(str(rank + 1), front.inset(0, 4), HEADING.at_size(64))
    else:
        canvas.picture("icons/trophy.svg", front.inset(26))
    face = Area.standing(step.at(0.5, 0.02), column.w - 24, column.w - 24)
    if champion is None:
        canvas.panel(face, blend(INK, PAPER, 0.15), face.w / 2)
        canvas.picture("icons/question.svg", face.inset(40))
        return
    portrait(canvas, champion.likeness, face, "pleased")
    canvas.text(champion.name, plate.inset(8, 4), LABEL.at_size(32))
    if not rank:
        canvas.picture("icons/crown.svg", Area.around(face.at(0.62, -0.12), 130), Pose(turn=14))
