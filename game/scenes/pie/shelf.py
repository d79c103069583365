"""The clues that have been shown to all: a shelf beside the board, which opens out into whole cards."""

from collections.abc import Sequence

from game.scenes.pie.showdown import Laid, ShowdownScene
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import OnClick
from game.ui.theme import BUTTER, HEADING, LABEL, NOTE, PARCHMENT, TEAL
from game.widgets.card import Subject, subject_picture
from game.words import tr

_NAMED_ROW = 28
"""The least height at which a clue's name fits beside its picture."""
_SLIPS_LISTED = 2


def draw_shelf(canvas: Canvas, area: Area, clues: Sequence[tuple[Subject, str]], open_out: OnClick) -> None:
    """Each clue comes with the name of whoever showed it."""
    heading, shelf = area.cut_top(46, 4)
    if canvas.target("shelf", heading, open_out, tr("See them large") if open_out else "").hovered:
        canvas.fill(heading, BUTTER, 12)
    glass, title = heading.inset(6, 0).cut_right(44)
    canvas.text(tr("Shown to all"), title, HEADING.at_size(30).in_colour(TEAL), LEFT)
    if not clues:
        canvas.fill(shelf, PARCHMENT, 14)
        canvas.text(tr("Nothing yet"), shelf, NOTE)
        return
    canvas.picture("icons/zoom-in.svg", glass)
    across = 1 if canvas.large_text else 2
    down = max(4, -(-len(clues) // across))
    named = shelf.h / down >= _NAMED_ROW
    cells = shelf.grid(across * down, across, 2) if named else shelf.grid(len(clues), max(6, -(-len(clues) // 4)), 4)
    for (subject, shower), cell in zip(clues, cells, strict=False):
        picture, name = cell.cut_left(min(cell.h, 48), 4) if named else (cell, None)
        if name:
            canvas.fill(cell, PARCHMENT, 10)
            canvas.text(subject.name, name, LABEL.at_size(20), LEFT)
        subject_picture(canvas, subject, picture)
        tip = tr("{card}, shown by {name}", card=subject.name, name=shower)
        canvas.target(f"shown:{subject.id}", cell, None, tip)


class ShownScene(ShowdownScene):
    def __init__(self, audio: Audio, cards: Sequence[Laid], wrong_answers: Sequence[str]) -> None:
        latest = [tr("It was not {answer}.", answer=answer) for answer in wrong_answers[-_SLIPS_LISTED:]]
        super().__init__(audio, " ".join([tr("None of these is in the pouch."), *latest]), cards)
        self.title, self.onward = tr("Shown to all"), tr("Close")
