"""The sidebar's picture of what is going on."""

from game.rules.disguise.view import DisguiseView
from game.scenes.disguise.parts.fact_card import card_back
from game.scenes.disguise.parts.pictures import MASK, question_subject
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.widgets.card import subject_picture

_EMBLEMS = {"watch": "disguise/television.svg", "ask": MASK, "decide": "icons/magnifier.svg", "unmask": MASK}


def draw_emblem(canvas: Canvas, area: Area, view: DisguiseView, colour: str) -> None:
    if view.asking:
        subject_picture(canvas, question_subject(view.asking.question), area)
    elif view.phase in _EMBLEMS:
        canvas.picture(_EMBLEMS[view.phase], area)
    else:
        for lean in -1, 0, 1:
            card_back(canvas, area.inset(area.w * 0.12).moved(lean * area.w * 0.26, 0), colour, 14 * lean)
