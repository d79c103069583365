"""A detective's notebook: rows of pictures with marks on them."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Literal, NamedTuple

from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import OnClick, choice
from game.ui.motion import overshoot
from game.ui.pose import Pose
from game.ui.theme import BERRY, HEADING, INK, LABEL, PAPER, PARCHMENT, SOFT_INK, TEAL, TWO_LARGE_LINES, blend
from game.widgets.card import Subject, subject_picture

_USUAL_ACROSS, _MOST_ACROSS = 6, 8
_USUAL_LINES = 4
_HEADING, _ONE_LINE, _TWO_LINES = 48, 32, 50
_MARGINS = 20
"""How much narrower a tile is inside than its column."""
_NAME = LABEL.at_size(22)
_SETTLED = "#dff5d3"

Mark = Literal["", "cross", "ring", "tick"]
"""Ruled out, settled on, or looked under."""


class Entry(NamedTuple):
    subject: Subject
    mark: Mark = ""
    why: str = ""
    fresh: bool = False
    """Whether the mark is being made just now."""
    pencilled: bool = False
    """Whether the mark is the player's own guess, and not a known fact."""


class Row(NamedTuple):
    heading: str
    entries: Sequence[Entry]


def notebook(
    canvas: Canvas,
    area: Area,
    rows: Sequence[Row],
    *,
    marking: float = 1,
    picked: Collection[str] = (),
    on_click: Callable[[int, str], object] | None = None,
    on_pencil: Callable[[int, Entry], object] | None = None,
) -> None:
    """`marking` is the progress of the fresh marks.

    `on_click` gets the row's index and the subject's id. Without it, `on_pencil` gets clicks on all but known facts.
    """
    page = notebook_page(canvas, area)
    across = _across(canvas, page, rows)
    lines = _lines(rows, across)
    line_height = (page.h - _HEADING * len(rows)) / sum(lines)
    for index, row in enumerate(rows):
        band, page = page.cut_top(_HEADING + line_height * lines[index])
        heading, shelf = band.cut_top(_HEADING)
        used = canvas.text(row.heading, heading, HEADING.at_size(32).in_colour(TEAL), LEFT)
        rule = Area(used.right + 14, heading.centre[1] + 3, heading.right - used.right - 14, 3)
        canvas.fill(rule, blend(PARCHMENT, TEAL, 0.25), 2)
        cells = (cell.inset(4) for line in shelf.rows(lines[index]) for cell in line.columns(across))
        name_height = _name_height(canvas, row, shelf.w / across - _MARGINS)
        for entry, cell in zip(row.entries, cells, strict=False):
            cell = cell.middle(cell.w, min(cell.h, cell.w * 1.45))
            id, chosen = entry.subject.id, entry.subject.id in picked
            click: OnClick = None
            if on_click:
                click = partial(on_click, index, id)
            elif on_pencil and (entry.pencilled or not entry.mark):
                click = partial(on_pencil, index, entry)
            sound = "select" if on_click else "pencil"
            inside = choice(canvas, f"entry:{id}", cell, chosen, click, entry.why, sound=sound).inset(-4)
            if entry.mark == "ring" and not (click or chosen):
                # It takes no clicks, but must not look greyed like what is ruled out.
                canvas.panel(cell, _SETTLED, 18, TEAL)
            _entry(canvas, entry, inside, name_height, marking if entry.fresh else 1)


def _across(canvas: Canvas, page: Area, rows: Sequence[Row]) -> int:
    """A fuller notebook than usual takes whichever number gives the largest pictures."""
    usual = min(_USUAL_ACROSS, max(len(row.entries) for row in rows))
    if sum(_lines(rows, usual)) <= _USUAL_LINES:
        return usual

    def picture_size(across: int) -> float:
        w, h = page.w / across, (page.h - _HEADING * len(rows)) / sum(_lines(rows, across))
        return min(w, h - max(_name_height(canvas, row, w) for row in rows))

    return max(range(usual, _MOST_ACROSS + 1), key=picture_size)


def _lines(rows: Sequence[Row], across: int) -> list[int]:
    return [-(-len(row.entries) // across) for row in rows]


def _name_height(canvas: Canvas, row: Row, width: float) -> float:
    """With large text, a row's pictures give way only if one of its names needs a second line."""
    if not canvas.large_text:
        return _TWO_LINES if width < 135 else _ONE_LINE
    line = Area(0, 0, width - 4, canvas.grown(_ONE_LINE, 40))
    wraps = any(canvas.is_cramped(entry.subject.name, line, _NAME) for entry in row.entries)
    return canvas.grown(_TWO_LINES, TWO_LARGE_LINES) if wraps else line.h


def notebook_page(canvas: Canvas, area: Area) -> Area:
    """Draws the empty book, and returns its page."""
    canvas.panel(area, BERRY, 26, shadow=10)
    page = area.inset(12).cut_left(10)[1]
    canvas.panel(page.moved(0, 4), PARCHMENT, 18, line=2)
    canvas.panel(page, PAPER, 18, line=3)
    for ring in page.inset(0, 30).rows(int(page.h / 70)):
        canvas.picture("table/spiral.svg", Area.around((page.x + 2, ring.centre[1]), 60, 40))
    return page.inset(22, 16).cut_left(24)[1]


def mark_picture(mark: str, pencilled: bool) -> str:
    """A known fact is in bold ink, and a guess in thin pencil."""
    return f"icons/pencil-{mark}.svg" if pencilled else f"icons/{mark}.svg"


def pencil_badge(canvas: Canvas, area: Area) -> None:
    """Says that what is in `area` is the player's own guess."""
    canvas.picture("icons/pencil.svg", Area.around((area.right - 16, area.y + 16), 34))


def _entry(canvas: Canvas, entry: Entry, area: Area, name_height: float, marking: float) -> None:
    name, picture = area.cut_bottom(name_height)
    if not canvas.fits(entry.subject.name, name.inset(2, 0), _NAME):
        name, picture = area.cut_bottom(max(name.h, _TWO_LINES))
    picture = picture.fitted(1)
    faded = entry.mark == "cross" and marking > 0
    subject_picture(canvas, entry.subject, picture, 0.5 if faded else 1)
    canvas.text(entry.subject.name, name.inset(2, 0), _NAME.in_colour(SOFT_INK if faded else INK))
    if entry.mark and marking > 0:
        corner = Area.around(picture.at(0.85, 0.72), picture.w * 0.55)
        where = {"cross": picture.inset(picture.w * 0.12), "ring": picture.inset(-picture.w * 0.11), "tick": corner}
        grown = round(overshoot(marking), 2)
        canvas.picture(mark_picture(entry.mark, entry.pencilled), where[entry.mark], Pose(squash=(grown, grown)))
    if entry.pencilled:
        pencil_badge(canvas, area)
