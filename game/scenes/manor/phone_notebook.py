"""The notebook and the record, and the slip that gives a hint or says why."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Literal

from game.core.detection import Hint, Remark
from game.phones.page import Block, Box, Button, Buttons, Card, Grid, Line, Lines, Panel, Picture, Row, Tap, Words
from game.rules.manor.view import ASIDE, ENVELOPE
from game.scenes.manor.looks import CARD_BACK, ENVELOPE_PICTURE, QUESTIONS
from game.scenes.manor.marks import Cell, Written
from game.scenes.manor.phone_desk import Desk
from game.scenes.manor.record import in_words
from game.widgets.notebook import mark_picture
from game.words import listed, phrase, tr

_NUDGE, _FACTS, _CONCLUSION = range(3)
_MARKS = {"tick": phrase("Has it"), "cross": phrase("No"), "ring": phrase("Ringed"), "maybe": phrase("Maybe")}


def book(desk: Desk) -> Panel:
    sitting, level = desk.sitting, desk.sheet.notes.level()
    odds = desk.sheet.notes.odds() if desk.draft.get("odds") else {}
    holders = [ENVELOPE, *desk.sheet.holders[:-1]]  # First, since a full table's last columns must be scrolled to.
    columns = [_column(desk, holder) for holder in holders]
    grids = [
        Grid(tr(question), columns, [_row(desk, card, holders, odds) for card in cards])
        for question, cards in zip(QUESTIONS, desk.rules.kinds, strict=True)
    ]
    tools = [Button(tr("Hint"), sitting.drafting("hint", step=_NUDGE, hint=None, why=None), Picture("bulb"), "brass")]
    if level == "deduce":
        toggle = sitting.drafting("odds", odds=not odds)
        tools.append(Button(tr("Hide odds") if odds else tr("Odds"), toggle, Picture("percent"), "brass"))
    key = [Words(tr("Tap an empty box to pencil it."), "note", [Picture(mark_picture("tick", True))])]
    if level != "manual":
        key.append(Words(tr("Tap a known mark to see why."), "note", [Picture(mark_picture("tick", False))]))
        key.append(Words(tr("A number means that one of the three cards in that entry was shown."), "note"))
    return Panel(tr("Notebook"), [Buttons(tools), *grids, *key])


def record(desk: Desk) -> Panel:
    lit = desk.draft.get("entry")
    lines = [
        Line(
            in_words(desk.cast, entry),
            desk.pictures(entry.cards),
            number,
            desk.sitting.drafting(f"entry:{number}", entry=None if number == lit else number),
            number == lit,
        )
        for number, entry in enumerate(desk.view.record, 1)
    ]
    if not lines:
        return Panel(
            tr("The record"), [Words(tr("Every suggestion will be written here."), pictures=[Picture("pencil")])]
        )
    return Panel(tr("The record"), [Words(tr("Tap an entry to light it in the notebook."), "note"), Lines(lines[::-1])])


def slip(desk: Desk) -> Panel | None:
    if (cell := desk.draft.get("why")) and (known := desk.sheet.notes.known(cell.key)):
        close = Button(tr("Close"), desk.sitting.drafting("why-done", why=None), Picture("close"), "plain")
        argument = known.argument
        return Panel(tr("Why?"), [_remarks(desk, (*argument.facts, argument.conclusion)), Buttons([close])], "brass")
    if (step := desk.draft.get("step")) is not None:
        return _hint(desk, desk.draft.get("hint") or desk.sheet.hint(), step)
    return None


def _hint(desk: Desk, hint: Hint, step: int) -> Panel:
    sitting = desk.sitting
    blocks: list[Block] = [Words(hint.nudge, "lead")] if step < _CONCLUSION else []
    if step == _CONCLUSION:
        blocks.append(Words(hint.conclusion.text, "lead", desk.pictures(hint.conclusion.things[:3])))
    if step >= _FACTS:
        blocks.append(_remarks(desk, hint.facts))
    done = sitting.drafting("hint-done", step=None)
    buttons = [Button(tr("Enough") if step < _CONCLUSION or hint.settles else tr("Thank you"), done, tone="plain")]
    if step < _CONCLUSION:
        more = sitting.drafting(f"hint-step:{step + 1}", step=step + 1, hint=hint)
        buttons.append(Button(tr("Show the facts") if step == _NUDGE else tr("Tell me"), more))
    elif settles := hint.settles:
        pencil = Tap("hint-pencil", lambda: (sitting.notes.pencil(*settles), done.run()))
        buttons.append(Button(tr("Pencil it in"), pencil))
    return Panel(tr("Hint"), [*blocks, Buttons(buttons)], "brass")


def _remarks(desk: Desk, remarks: Iterable[Remark]) -> Lines:
    return Lines([Line(each.text, desk.pictures(each.things[:3])) for each in remarks])


def _column(desk: Desk, holder: int) -> Card:
    if holder == ENVELOPE:
        return Card(tr("The envelope"), Picture(ENVELOPE_PICTURE))
    if holder == ASIDE:
        return Card(tr("Set aside: face up, or in a corner room"), Picture(CARD_BACK))
    player = desk.cast.players[holder]
    return Card(player.name, Picture.of(player.likeness), note=str(desk.view.hand_sizes[holder]))


def _row(desk: Desk, card: str, holders: Iterable[int], odds: Mapping[str, float]) -> Row:
    boxes = [_box(desk, Cell(card, holder), odds) for holder in holders]
    ruled_out = desk.sheet.written(Cell(card, ENVELOPE)).mark == "cross"
    return Row(desk.cast.subject(card).name, desk.picture(card), boxes, ruled_out)


def _box(desk: Desk, cell: Cell, odds: Mapping[str, float]) -> Box:
    written, id = desk.sheet.written(cell), f"cell:{cell.key}"
    is_known = bool(written.mark) and not written.pencilled
    tap = desk.sitting.drafting(id, why=cell, step=None) if is_known else Tap(id, partial(desk.sheet.pencil, cell))
    numbers, percent = listed(map(str, written.one_ofs)), ""
    if not written.mark and cell.key in odds:
        percent = tr("{percent}%", percent=min(99, max(1, round(100 * odds[cell.key]))))
    says = [
        tr(_MARKS[written.mark]) if written.mark else tr("Empty"),
        tr("Your own guess") if written.pencilled else "",
        tr("Perhaps shown in entry {numbers}", numbers=numbers) if numbers else "",
        percent,
    ]
    mark = Picture(mark_picture(written.mark, written.pencilled)) if written.mark not in ("", "maybe") else None
    shown = listed(map(str, written.one_ofs[-2 if written.mark or percent else -4 :]))
    text = "\n".join(filter(None, ("?" * (written.mark == "maybe"), percent, shown)))
    return Box(listed(filter(None, says)), tap, mark, text, _tone(desk, cell, written))


def _tone(desk: Desk, cell: Cell, written: Written) -> Literal["plain", "tinted", "settled", "lit"]:
    if cell == desk.draft.get("why") or cell in desk.sheet.cells_of.get(desk.draft.get("entry") or 0, ()):
        return "lit"
    return "settled" if written.mark in ("tick", "ring") else "tinted" if cell.holder == ENVELOPE else "plain"
