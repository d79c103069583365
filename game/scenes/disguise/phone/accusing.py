"""The accusation form, which is the factsheet's draft, and the red filter."""

from msgspec.structs import replace

from game.core.pending import SecretLook
from game.phones.page import Button, Buttons, Cards, Panel, Picture, Words
from game.rules.disguise.actions import Accuse
from game.rules.disguise.murders import PARTS, Murder
from game.scenes.disguise.factsheet.form import own_slots, warning_for
from game.scenes.disguise.factsheet.grid import Slot
from game.scenes.disguise.factsheet.red_filter import lined_up
from game.scenes.disguise.phone.desk import Desk
from game.scenes.disguise.phone.sheet import draft_lines, open_slot, slot_slip
from game.words import tr


def form(desk: Desk) -> Panel:
    return Panel(tr("I accuse…"), list(draft_lines(desk, open_slot(desk) or _first_blank(desk))), "danger")


def form_slip(desk: Desk) -> Panel:
    """The next blank, until there is none."""
    not_yet = Button(tr("Not yet"), desk.choosing("back", form=None), tone="plain")
    if not (murders := desk.marks.accusation(desk.view.case.murders)):
        return slot_slip(desk, _first_blank(desk) or own_slots(desk.view.case, desk.marks)[0], not_yet)
    warning = warning_for(desk.rules, desk.view.case, desk.marks)
    spelt = ":".join(murder.part(part) for murder in murders for part in PARTS)
    accuse = desk.sitting.moving(f"accuse:{spelt}", Accuse(murders))
    advice = Words(warning, "warning") if warning else Words(tr("If any part is wrong, you are out."), "note")
    confirm = Button(tr("Accuse anyway") if warning else tr("Accuse!"), accuse, tone="danger")
    return Panel("", [advice, Buttons([not_yet, confirm])], "danger")


def red_filter(desk: Desk, look: SecretLook) -> tuple[Panel, Panel]:
    """The lines, and a slip whose button slides the filter over the next. Any member may then tell the table."""
    written, solution = desk.sheet.accusation, desk.sheet.solution
    assert written and solution
    read, alone = desk.draft.get("lines_read", 0), bool(desk.view.score)
    lines = [
        murder_line(desk, line, true, ours) if line < read else murder_line(desk, line, ours)
        for line, (ours, true) in enumerate(zip(written, lined_up(written, solution), strict=True))
    ]
    if read < len(lines):
        slide = desk.sitting.drafting(f"slide:{read + 1}", lines_read=read + 1)
        title, button = "", Button(tr("Check murder {number}", number=read + 1), slide, Picture("eye"), "danger")
    else:
        wrong = tr("Not quite!") if alone else tr("Not quite. Keep the solution a secret!")
        title = tr("Every murder is right!") if written == solution else wrong
        button = Button(tr("Carry on") if alone else tr("Tell the table"), desk.sitting.seeing(look), Picture("next"))
    # The line under the filter comes first, so that it is in sight on the smallest phone.
    at = max(0, read - 1)
    return Panel(tr("The red filter"), lines[at:] + lines[:at], "danger"), Panel(title, [Buttons([button])], "brass")


def murder_line(desk: Desk, line: int, true: Murder, written: Murder | None = None) -> Cards:
    tiles = [desk.tile(true.part(part)) for part in PARTS]
    if written:
        tiles = [
            replace(tile, mark=Picture("tick"), note=tr("Right"))
            if true.part(part) == written.part(part)
            else replace(tile, mark=Picture("warning"), note=tr("Not {name}", name=desk.name(written.part(part))))
            for tile, part in zip(tiles, PARTS, strict=True)
        ]
    return Cards(tiles, tr("Murder {number}", number=line + 1), small=True)


def _first_blank(desk: Desk) -> Slot | None:
    return next((slot for slot in own_slots(desk.view.case, desk.marks) if not desk.marks.drafted(*slot)), None)
