"""A side's notes, and the tape's. Each member has a pen on a line of their own, so two can type at once."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import count

from game.phones.page import Block, Button, Buttons, Field, Line, Lines, Panel, Picture, Tap, Typing
from game.scenes.disguise.factsheet.grid import briefly
from game.scenes.disguise.factsheet.notes import LONGEST_NOTE, named_in
from game.scenes.disguise.factsheet.tape_notes import notes_on
from game.scenes.disguise.parts.pictures import subject
from game.scenes.disguise.phone.desk import Desk
from game.words import tr

_MOST_LINES = 200


def on_one_line(text: str, longest: int) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", text)[:longest]


def notes(desk: Desk) -> Iterator[Panel]:
    pens, marks = _pens(desk), desk.marks
    own = pens[desk.sitting.member]
    field = Field(
        tr("What did you see?"), marks.note(own), Typing(f"note:{own}", partial(_write, desk, own)), LONGEST_NOTE
    )
    onward = Tap(f"new-line:{own}", partial(_new_line, desk)) if _free_line(desk, pens) < _MOST_LINES else None
    blocks: list[Block] = [field, Buttons([Button(tr("Next line"), onward, Picture("next"))])]
    lines = [_line(desk, line, pens) for line in range(marks.lines_of_notes()) if line != own and marks.note(line)]
    yield Panel(tr("Our notes") if len(pens) > 1 else tr("My notes"), [*blocks, Lines(lines[::-1])])
    if desk.options.tape_notes and desk.view.scenes_shown:
        yield _tape_notes(desk)


def _line(desk: Desk, line: int, pens: list[int]) -> Line:
    text, things = desk.marks.note(line), desk.rules.things
    named = named_in(
        text, (briefly(subject(desk.cast, id)) for id in (*things.suspects, *things.weapons, *things.rooms))
    )
    pictures = list(map(Picture.of, named[:3]))
    if line in pens:
        return Line(tr("{name}: {note}", name=desk.team[pens.index(line)].name, note=text), pictures, lit=True)
    return Line(text, pictures, tap=Tap(f"edit:{line}", partial(_move_pen, desk, line)))


def _tape_notes(desk: Desk) -> Panel:
    shown = desk.view.shown
    scene = desk.draft.get("tape", shown[-1])
    scenes = [
        Button(f"[{each}]", desk.sitting.drafting(f"tape:{each}", tape=each), tone="plain", chosen=each == scene)
        for each in shown
    ]
    lines = [
        Line(each.text, [Picture.of(each.about)], lit=each.is_cut) for each in notes_on(desk.rules, desk.view, scene)
    ]
    return Panel(tr("Tape notes"), [*([Buttons(scenes, small=True)] if len(scenes) > 1 else []), Lines(lines)])


def _pens(desk: Desk) -> list[int]:
    """The line that each member writes on, as of now."""
    written = desk.notes.pencilled().get("pens", "").split()
    pens = list(dict.fromkeys(int(each) for each in written if each.isdecimal() and len(each) < 4))
    while len(pens) < len(desk.team):
        pens.append(_free_line(desk, pens))
    return pens[: len(desk.team)]


def _free_line(desk: Desk, pens: list[int]) -> int:
    return next(line for line in count() if line not in pens and not desk.marks.note(line))


def _move_pen(desk: Desk, line: int) -> None:
    pens = _pens(desk)
    if line not in pens:
        pens[desk.sitting.member] = line
    if (kept := " ".join(map(str, pens))) != desk.notes.pencilled().get("pens"):
        desk.notes.pencil("pens", kept)


def _write(desk: Desk, line: int, text: str) -> None:
    _move_pen(desk, line)  # Before the line stops being a free one.
    desk.marks.write_note(line, on_one_line(text, LONGEST_NOTE))


def _new_line(desk: Desk) -> None:
    pens = _pens(desk)
    if desk.marks.note(pens[desk.sitting.member]):
        _move_pen(desk, _free_line(desk, pens))
