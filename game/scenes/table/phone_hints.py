"""The slip on a phone that gives a hint, or says why a mark was made."""

from collections.abc import Callable, Iterable

from game.core.detection import Hint, Remark
from game.phones.page import Block, Button, Buttons, Line, Lines, Panel, Picture, Tap, Words
from game.scenes.table.phone_desk import HouseDesk
from game.words import tr

_NUDGE, _FACTS, _CONCLUSION = range(3)


def hint_button(desk: HouseDesk) -> Button:
    return Button(tr("Hint"), desk.sitting.drafting("hint", step=_NUDGE, hint=None, why=None), Picture("bulb"), "brass")


def asking_why(desk: HouseDesk, id: str, key: str) -> Tap:
    return desk.sitting.drafting(id, why=key, step=None)


def slip(desk: HouseDesk, next_hint: Callable[[], Hint]) -> Panel | None:
    if (key := desk.draft.get("why")) and (known := desk.sitting.notes.known(key)):
        close = Button(tr("Close"), desk.sitting.drafting("why-done", why=None), Picture("close"), "plain")
        argument = known.argument
        return Panel(tr("Why?"), [_remarks(desk, (*argument.facts, argument.conclusion)), Buttons([close])], "brass")
    if (step := desk.draft.get("step")) is not None:
        return _hint(desk, desk.draft.get("hint") or next_hint(), step)
    return None


def _hint(desk: HouseDesk, hint: Hint, step: int) -> Panel:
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


def _remarks(desk: HouseDesk, remarks: Iterable[Remark]) -> Lines:
    return Lines([Line(each.text, desk.pictures(each.things[:3])) for each in remarks])
