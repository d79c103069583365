"""A case's row, in pictures."""

from game.rules.disguise.cases import Case
from game.scenes.disguise.parts.pictures import PART_PICTURES
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.theme import LEAD, PARCHMENT, TITLE, TWO_LARGE_LINES
from game.words import tr


def case_figures(case: Case) -> tuple[tuple[str, int, str], ...]:
    """Each one's picture, number and label."""
    return (
        (PART_PICTURES["victim"], case.murders, tr("Murders")),
        (PART_PICTURES["murderer"], case.murderers, tr("Murderers")),
        ("disguise/weapons/poison.svg", case.murderers_killed, tr("Murderers also killed")),
        (PART_PICTURES["room"], case.rooms, tr("Different rooms")),
        (PART_PICTURES["weapon"], case.weapons, tr("Different weapons")),
        ("icons/together.svg", case.survivors, tr("Innocent survivors")),
    )


def case_row(canvas: Canvas, area: Area, case: Case, across: int) -> None:
    figures = case_figures(case)
    for (picture, count, label), cell in zip(figures, area.grid(len(figures), across, 10), strict=True):
        canvas.fill(cell, PARCHMENT, 18)
        words, top = cell.inset(8).cut_bottom(max(canvas.grown(60, TWO_LARGE_LINES), cell.h * 0.3))
        icon, number = top.middle(min(top.w, top.h * 2), top.h).columns(2)
        canvas.picture(picture, icon)
        canvas.text(str(count), number.inset(0, number.h * 0.08), TITLE.at_size(number.h * 0.8))
        canvas.text(label, words, LEAD.at_size(min(32, cell.h * 0.2)))
