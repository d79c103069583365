"""What went wrong, and how to cure it."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from game.core.faults import Fault
from game.ui.area import Area
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.controls import button, pager
from game.ui.scene import Scene
from game.ui.theme import BERRY, BODY, HEADING, LABEL, NOTE, PARCHMENT, WHITE
from game.widgets.backdrop import dialog, veil
from game.words import tr

_PER_PAGE = 6
_TALLEST_ROW, _ALL_ROWS, _FILE = 170, 680, 76


class FaultList(Scene):
    """Each page holds the faults of one file, and names it once."""

    opaque = False

    def __init__(self, title: str, faults: Sequence[Fault | str], footnote: str = "") -> None:
        self.title, self.footnote = title, footnote
        self.faults = [str(fault) for fault in faults]
        """In the words of `check`."""
        whole = [Fault("", "", fault) if isinstance(fault, str) else fault for fault in faults]
        files = [list(same) for _, same in groupby(whole, lambda fault: fault.file)]
        self.pages = [same[at : at + _PER_PAGE] for same in files for at in range(0, len(same), _PER_PAGE)]
        self.page = 0

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        faults, rows = self.pages[self.page], max(map(len, self.pages))
        heading = _FILE if any(page[0].file for page in self.pages) else 0
        area = veil(canvas).middle(1700 if heading else 1500, 260 + heading + min(_ALL_ROWS, _TALLEST_ROW * rows))
        footer, body = dialog(canvas, area, self.title, BERRY).cut_bottom(84, 18)
        file, body = body.cut_top(heading)
        if faults[0].file:
            _draw_file(canvas, file.cut_bottom(12)[1], Path(faults[0].file))
        for fault, row in zip(faults, body.rows(rows, 8), strict=False):
            _draw_fault(canvas, row, fault)
        pages, rest = footer.cut_left(380 if len(self.pages) > 1 else 0, 20)
        onward, footnote = rest.cut_right(320, 20)
        pager(canvas, "faults", pages, self.page, len(self.pages), partial(setattr, self, "page"))
        if self.footnote:
            canvas.text(self.footnote, footnote, NOTE.at_size(28))
        button(canvas, "onward", onward, tr("OK"), self.close, icon="tick", default=True)


def _draw_file(canvas: Canvas, area: Area, file: Path) -> None:
    icon, words = area.cut_left(area.h, 14)
    canvas.picture("icons/folder.svg", icon)
    name = canvas.text(file.name, words.cut_left(words.w / 2)[0], HEADING.at_size(38), LEFT)
    if file.parent != Path():
        canvas.text(str(file.parent), words.cut_left(name.w, 30)[1], NOTE, RIGHT)


def _draw_fault(canvas: Canvas, area: Area, fault: Fault) -> None:
    canvas.panel(area, WHITE, 16, PARCHMENT, line=3)
    icon, words = area.inset(16, 6).cut_left(56, 18)
    canvas.picture("icons/warning.svg", icon)
    if fault.place:
        place, words = words.cut_left(330, 20)
        canvas.text(_capitalised(fault.place), place, LABEL.in_colour(BERRY), LEFT)
    canvas.text(_capitalised(fault.message), words, BODY, LEFT)


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def disk_advice(error: OSError) -> str:
    return tr("The system says: {detail}. Free some space, or allow writing there.", detail=error)
