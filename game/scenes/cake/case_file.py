"""The three parts of the answer, as far as one notebook has them."""

from game.match.notes import Notes
from game.rules.cake.schema import CakeRules
from game.scenes.cake.sheet import answer_categories, last_ones_left
from game.scenes.detection.notebook import notebook_rows
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.pose import Pose
from game.ui.theme import BRASS, BUTTER, INK, PAPER
from game.widgets.card import subject_picture
from game.widgets.notebook import pencil_badge

_EMPTY = "#c9b6e4"


def draw_case_file(canvas: Canvas, area: Area, rules: CakeRules, notes: Notes) -> None:
    """A part not yet found is a shadow with a question mark, so a child can see that one answer is not all three."""
    rows = notebook_rows(answer_categories(rules), notes)
    shadows = "icons/person.svg", rules.times[0].picture, rules.drinks[0].picture
    gap = area.h * 0.36
    slots = [slot.fitted(1) for slot in area.columns(len(rows), gap, area.h)]
    for row, shadow, slot in zip(rows, shadows, slots, strict=True):
        inside, radius = slot.inset(slot.w * 0.1), slot.w * 0.16
        ringed = sorted((each for each in row.entries if each.mark == "ring"), key=lambda each: each.pencilled)
        if notes.view.sheet.riddles:
            ringed = [each for each in row.entries if each.subject.id in last_ones_left([row])]
        if ringed:
            canvas.panel(slot, BUTTER, radius, BRASS, line=6)
            subject_picture(canvas, ringed[0].subject, inside)
            if ringed[0].pencilled:
                pencil_badge(canvas, slot)
        else:
            canvas.panel(slot, _EMPTY, radius, PAPER, line=3)
            canvas.picture(shadow, inside, Pose(tint=INK, opacity=0.55))
            canvas.picture("icons/question.svg", slot.middle(slot.w * 0.48).moved(0, slot.h * 0.08))
    for slot in slots[:-1]:
        canvas.picture("icons/plus.svg", Area.around(slot.moved(gap / 2, 0).at(1, 0.5), gap * 0.7))
