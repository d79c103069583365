"""The notebook and the record."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Literal

from game.phones.page import Box, Button, Buttons, Card, Grid, Line, Lines, Panel, Picture, Row, Tap, Words
from game.rules.manor.view import ASIDE, ENVELOPE
from game.scenes.manor.looks import CARD_BACK, ENVELOPE_PICTURE, QUESTIONS
from game.scenes.manor.marks import Cell, Written
from game.scenes.manor.phone_desk import Desk
from game.scenes.manor.record import in_words
from game.scenes.table.phone_hints import asking_why, hint_button
from game.widgets.notebook import mark_picture
from game.words import listed, phrase, tr

_MARKS = {"tick": phrase("Has it"), "cross": phrase("No"), "ring": phrase("Ringed"), "maybe": phrase("Maybe")}
_TOLD = 2
"""The step at which a hint gives its conclusion."""


def book(desk: Desk) -> Panel:
    sitting, level = desk.sitting, desk.sheet.notes.level()
    odds = desk.sheet.notes.odds() if desk.draft.get("odds") else {}
    holders = [ENVELOPE, *desk.sheet.holders[:-1]]  # First, since a full table's last columns must be scrolled to.
    columns = [_column(desk, holder) for holder in holders]
    grids = [
        Grid(tr(question), columns, [_row(desk, card, holders, odds) for card in cards])
        for question, cards in zip(QUESTIONS, desk.rules.kinds, strict=True)
    ]
    tools = [hint_button(desk)]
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
    tap = asking_why(desk, id, cell.key) if is_known else Tap(id, partial(desk.sheet.pencil, cell))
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
    hint = desk.draft.get("hint") if desk.draft.get("step") == _TOLD else None
    if hint and hint.settles and hint.settles[0] == cell.key:
        return "lit"
    if cell.key == desk.draft.get("why") or cell in desk.sheet.cells_of.get(desk.draft.get("entry") or 0, ()):
        return "lit"
    return "settled" if written.mark in ("tick", "ring") else "tinted" if cell.holder == ENVELOPE else "plain"
