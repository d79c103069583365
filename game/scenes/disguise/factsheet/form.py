"""The accusation form. It is the factsheet's draft, so nothing is filled in twice."""

from collections.abc import Callable
from functools import partial

from game.match.notes import Notes
from game.rules.disguise.actions import Accuse
from game.rules.disguise.cases import Case, fits_row
from game.rules.disguise.murders import PARTS
from game.rules.disguise.schema import DisguiseRules
from game.scenes.disguise.factsheet.grid import Slot, draft_lines, part_heading, part_headings
from game.scenes.disguise.factsheet.marks import Marks
from game.scenes.disguise.parts.pictures import PART_NAMES, captioned, likeness, subject
from game.scenes.disguise.parts.sides import DisguiseTable
from game.scenes.table.secret import SecretScene
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button, choice
from game.ui.theme import BERRY, BODY, BUTTER, LABEL, PAPER
from game.widgets.backdrop import dialog
from game.widgets.notebook import notebook_page
from game.widgets.portrait import figure
from game.words import tr


def own_slots(case: Case, marks: Marks) -> list[Slot]:
    return [(line, part) for line in range(case.murders) if not marks.is_given_line(line) for part in PARTS]


def warning_for(rules: DisguiseRules, case: Case, marks: Marks) -> str:
    for line, part in own_slots(case, marks):
        if (id := marks.drafted(line, part)) and marks.on(part, id) == "cross":
            return tr("Careful! Your factsheet crosses out: {name}", name=subject(rules.cast, id).name)
    if not (murders := marks.accusation(case.murders)):
        return ""
    for part in PARTS:
        for id in rules.things.for_part(part):
            if marks.on(part, id) == "tick" and all(murder.part(part) != id for murder in murders):
                return tr("Careful! This is ticked, but left out: {name}", name=subject(rules.cast, id).name)
    if not fits_row(murders, case):
        return tr("Careful! That does not fit the numbers that the Inspector read out.")
    return ""


class FormScene(SecretScene):
    def __init__(self, table: DisguiseTable, notes: Notes, act: Callable[[Accuse], object]) -> None:
        super().__init__()
        self.rules, self.case, self.marks = table.edition.rules, table.view().case, Marks.of(table, notes)
        self._slots = own_slots(self.case, self.marks)
        self.slot = self._next_blank(self._slots[0])
        self._act = act

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        slip, book = area.cut_right(420, 22)
        page = notebook_page(canvas, book)
        height = min(page.h, 136 * self.case.murders + 470)
        palette, lines = page.middle(page.w, height).cut_bottom(400, 14)
        headings, lines = lines.cut_top(40, 4)
        part_headings(canvas, headings)
        choose = partial(setattr, self, "slot")
        draft_lines(canvas, lines, self.rules.cast, self.marks, self.case.murders, choose, self.slot)
        self._draw_palette(canvas, palette)

        back, body = dialog(canvas, slip, tr("I accuse…"), BERRY).cut_bottom(76, 12)
        confirm, body = body.cut_bottom(96, 14)
        advice, host = body.cut_bottom(280, 10)
        ready, warning = self.marks.accusation(self.case.murders), warning_for(self.rules, self.case, self.marks)
        figure(canvas, likeness(self.rules.cast, self.rules.cast.host.id), host, "shocked" if warning else "calm")
        if warning:
            canvas.panel(advice, BUTTER, 18, BERRY)
            icon, words = advice.inset(14, 10).cut_top(64, 4)
            canvas.picture("icons/warning.svg", icon)
            canvas.text(warning, words, LABEL)
        else:
            stakes = tr("If any part is wrong, you are out.")
            canvas.text(stakes if ready else tr("Fill in every murder, in any order."), advice, BODY.at_size(34))
        label = tr("Accuse anyway") if warning else tr("Accuse!")
        go, why_not = (self._confirm, "") if ready else (None, tr("Fill in every picture first"))
        button(canvas, "confirm", confirm, label, go, colour=BERRY, icon="accuse", tip=why_not)
        button(canvas, "cancel", back, tr("Not yet"), self.close, colour=PAPER, icon="back")

    def _draw_palette(self, canvas: Canvas, area: Area) -> None:
        line, part = self.slot
        heading, area = area.cut_top(48, 8)
        part_heading(canvas, heading, part, tr("Murder {number}: {part}", number=line + 1, part=tr(PART_NAMES[part])))
        things = self.rules.things.for_part(part)
        area = area if len(things) > 5 else area.cut_top(260)[0]
        settled = self.marks.known_in_draft(line, part)
        tip = tr("Your factsheet has settled this one") if settled else ""
        for id, cell in zip(things, area.grid(len(things), 5, 8), strict=True):
            inside = choice(
                canvas,
                f"pick:{id}",
                cell,
                id == self.marks.drafted(line, part),
                None if settled else partial(self._pick, id),
                tip,
            )
            captioned(canvas, subject(self.rules.cast, id), inside.inset(0, -4), self.marks.icon_on(part, id))

    def _pick(self, id: str) -> None:
        self.marks.draft(*self.slot, id)
        self.slot = self._next_blank(self.slot)

    def _next_blank(self, start: Slot) -> Slot:
        at = self._slots.index(start)
        return next((slot for slot in self._slots[at:] + self._slots[:at] if not self.marks.drafted(*slot)), start)

    def _confirm(self) -> None:
        murders = self.marks.accusation(self.case.murders)
        assert murders
        self._act(Accuse(murders))
        self.close()
