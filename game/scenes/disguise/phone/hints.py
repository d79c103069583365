"""The slips that give a hint, or say why. One that reads the tape is paid for once, and kept for the whole team."""

import dataclasses
from collections.abc import Iterable
from functools import partial

import msgspec

from game.core.detection import Hint, Remark
from game.phones.page import Block, Button, Buttons, Line, Lines, Panel, Picture, Tap, Words
from game.rules.disguise.actions import TakeHint
from game.scenes.disguise.factsheet.hints import cost_of_tape_hint, hint_from_cards, without_the_tape
from game.scenes.disguise.parts.pictures import CASSETTE
from game.scenes.disguise.phone.desk import Desk
from game.words import tr

_NUDGE, _FACTS, _CONCLUSION = range(3)
_KEPT = "tape-hint"


def why_slip(desk: Desk, key: str) -> Panel | None:
    if not (known := desk.marks.known(key)):
        return None
    remarks = _remarks(desk, (*known.argument.facts, known.argument.conclusion))
    return Panel(tr("Why?"), [remarks, Buttons([desk.close_button()])], "brass")


def hint_slip(desk: Desk, hint: Hint | None = None, step: int = _NUDGE) -> Panel:
    # At the other levels of help the pins are given already, so a hint has nothing to tell of the tape.
    if not hint and desk.options.tape_hints is not None and desk.notes.level() == "manual":
        return _which_kind(desk, desk.options.tape_hints - desk.view.hints_taken[desk.sitting.seat])
    hint = hint or desk.marks.hint()
    lead = Remark(hint.nudge) if step < _CONCLUSION else hint.conclusion
    blocks: list[Block] = [Words(lead.text, "lead", desk.pictures(lead.things[:3]))]
    blocks += [_remarks(desk, hint.facts)] if step >= _FACTS else []
    buttons = [desk.close_button(tr("Enough") if step < _CONCLUSION or hint.settles else tr("Thank you"))]
    if step < _CONCLUSION:
        more = desk.opening(f"hint-step:{step + 1}", "hint", hint, step + 1)
        buttons.append(Button(tr("Show the facts") if step == _NUDGE else tr("Tell me"), more))
    elif hint.settles:
        pencil = desk.settling("hint-pencil", partial(desk.marks.take_down, *hint.settles))
        buttons.append(Button(tr("Pencil it in"), pencil))
    return Panel(tr("Hint"), [*blocks, Buttons(buttons)], "brass")


def _which_kind(desk: Desk, left: int) -> Panel:
    unwatched = desk.marks_in(dataclasses.replace(desk.notes, view=without_the_tape(desk.view)))
    free = desk.opening("hint-cards", "hint", hint_from_cards(desk.view, desk.marks, unwatched))
    spend = None
    if TakeHint() in desk.legal:
        spend = Tap("hint-tape", partial(_spend, desk, desk.marks.hint()), desk.sitting.moves_made)
    buttons = [
        Button(tr("From our cards alone"), free, Picture("cards"), "plain"),
        Button(tr("Read the tape for us"), spend, Picture(CASSETTE), "plain"),
    ]
    last = [desk.close_button()]
    if kept := _kept(desk):
        last.append(Button(tr("Our last one"), desk.opening("hint-again", "hint", kept), Picture(CASSETTE), "plain"))
    cost = Words(cost_of_tape_hint(left, solo=desk.options.solo, may_spend=bool(spend)), "note")
    return Panel(tr("Which kind of hint?"), [Buttons(buttons, small=True), cost, Buttons(last)], "brass")


def _spend(desk: Desk, hint: Hint) -> None:
    desk.sitting.act(TakeHint())
    desk.notes.pencil(_KEPT, msgspec.json.encode(hint).decode())
    desk.sitting.redraft({**desk.draft, "slip": ("hint", hint)})


def _kept(desk: Desk) -> Hint | None:
    """A save may have been edited."""
    try:
        hint = msgspec.json.decode(desk.notes.pencilled().get(_KEPT, ""), type=Hint)
        desk.pictures(thing for each in (*hint.facts, hint.conclusion) for thing in each.things)
    except (msgspec.DecodeError, KeyError):
        return None
    return hint


def _remarks(desk: Desk, remarks: Iterable[Remark]) -> Lines:
    return Lines([Line(each.text, desk.pictures(each.things[:3])) for each in remarks])
