"""The notebook on a phone: a picture for each card, which takes a pencil mark or says why it has its own."""

from functools import partial

from msgspec.structs import replace

from game.phones.page import Buttons, Card, Cards, Panel, Picture, Tap, Words
from game.scenes.pie.phone_desk import Desk
from game.scenes.table.phone_hints import asking_why, hint_button
from game.widgets.notebook import mark_picture
from game.words import tr

_NEXT_MARK = {"": "cross", "cross": "ring", "ring": ""}


def book(desk: Desk) -> Panel:
    rows = [
        Cards([_entry(desk, card) for card in kind], question, small=True, in_threes=True)
        for question, kind in zip(desk.questions, desk.kinds, strict=True)
    ]
    key = [Words(tr("Tap a picture to pencil it."), "note", [Picture(mark_picture("cross", True))])]
    if desk.sitting.notes.level() != "manual":
        key.append(Words(tr("Tap a known mark to see why."), "note", [Picture(mark_picture("cross", False))]))
    return Panel(tr("Notebook"), [*rows, Buttons([hint_button(desk)]), *key])


def _entry(desk: Desk, card: str) -> Card:
    notes, id = desk.sitting.notes, f"cell:{card}"
    if notes.known(card):
        return replace(desk.marked(card), tap=asking_why(desk, id, card))
    return replace(desk.marked(card), tap=Tap(id, partial(notes.pencil, card, _NEXT_MARK[desk.verdict(card)[0]])))
