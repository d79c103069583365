"""The ticks and crosses, and the draft accusation."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.phones.page import Block, Box, Button, Buttons, Card, Cards, Grid, Panel, Picture, Row, Tap, Words
from game.rules.disguise.murders import LETTER_OF, PARTS, Part
from game.scenes.disguise.factsheet.facts import counted_headings
from game.scenes.disguise.factsheet.grid import Slot
from game.scenes.disguise.factsheet.marks import NEXT_MARK
from game.scenes.disguise.parts.case_row import case_figures
from game.scenes.disguise.parts.pictures import PART_NAMES, PART_PICTURES, subject
from game.scenes.disguise.phone.desk import Desk
from game.widgets.notebook import mark_picture
from game.words import listed, tr

_GRIDS: tuple[tuple[Part, ...], ...] = ("murderer", "victim"), ("weapon",), ("room",)


def sheet(desk: Desk) -> Iterator[Panel]:
    hint = Buttons([Button(tr("Hint"), desk.opening("hint", "hint"), Picture("bulb"), "brass")])
    key = Words(tr("Tap to tick, and again to cross out."), "note", [Picture(mark_picture("tick", True))])
    yield Panel(tr("Ticks and crosses"), [hint, key, *(_grid(desk, parts) for parts in _GRIDS)])
    if desk.marks.may_show_a_murder_twice():
        about = tr("Two of these lines may prove to be one murder")
    else:
        about = tr("One line for each murder, in any order")
    yield Panel(tr("Draft accusation"), [Words(about, "note"), *draft_lines(desk, open_slot(desk))], "danger")
    row = [Card(str(count), Picture(picture), note=label) for picture, count, label in case_figures(desk.view.case)]
    yield Panel(desk.view.case.title, [Cards(row)])


def mark_box(desk: Desk, key: str, mark: str, *, fixed: bool = False) -> Box:
    """A tap names the mark that it makes, so that two teammates who tick at once leave a tick."""
    known, then = desk.marks.known(key), NEXT_MARK[mark]
    tap = (
        desk.opening(f"why:{key}", "why", key) if known else Tap(f"{key}:{then}", partial(desk.notes.pencil, key, then))
    )
    says = {"": tr("Empty"), "tick": tr("Ticked"), "cross": tr("Ruled out")}[mark]
    picture = Picture(mark_picture(mark, pencilled=not (known or fixed))) if mark else None
    return Box(says, None if fixed else tap, picture, tone="settled" if mark == "tick" else "plain")


def open_slot(desk: Desk) -> Slot | None:
    return desk.slip[1] if desk.slip[0] == "slot" else None


def draft_lines(desk: Desk, chosen: Slot | None) -> Iterator[Block]:
    for line in range(desk.view.case.murders):
        tiles = [_slot(desk, (line, part), chosen) for part in PARTS]
        yield Cards(tiles, tr("Murder {number}", number=line + 1), small=True)


def slot_slip(desk: Desk, slot: Slot, leave: Button) -> Panel:
    (line, part), marks = slot, desk.marks

    def writing(thing: str) -> Tap:
        return desk.settling(f"draft:{line}:{part}:{thing}", partial(marks.draft, line, part, thing))

    tiles = [
        desk.tile(id, writing(id), id == marks.drafted(*slot), marks.icon_on(part, id))
        for id in desk.rules.things.for_part(part)
    ]
    buttons = [leave, *([Button(tr("Rub it out"), writing(""), tone="plain")] if marks.drafted(*slot) else [])]
    title = tr("Murder {number}: {part}", number=line + 1, part=tr(PART_NAMES[part]))
    return Panel(title, [Cards(tiles, small=True), Buttons(buttons)], "brass")


def _slot(desk: Desk, slot: Slot, chosen: Slot | None) -> Card:
    (line, part), thing, known = slot, desk.marks.drafted(*slot), desk.marks.known_in_draft(*slot)
    tap = desk.opening(f"slot:{line}:{part}", *(("why", known.key) if known else ("slot", slot)))
    if not thing:
        return Card(tr(PART_NAMES[part]), Picture("question"), tap, slot == chosen)
    fill = None if desk.marks.is_given_line(line) else tap
    return Card(desk.name(thing), desk.picture(thing), fill, slot == chosen, tr(PART_NAMES[part]))


def _grid(desk: Desk, parts: Sequence[Part]) -> Grid:
    marks, headings = desk.marks, counted_headings(desk.view.case)
    rows = [
        Row(
            subject(desk.cast, id).name,
            desk.picture(id),
            [mark_box(desk, f"{part}:{id}", marks.on(part, id), fixed=marks.is_given(part, id)) for part in parts],
            all(marks.on(part, id) == "cross" for part in parts),
        )
        for id in desk.rules.things.for_part(parts[0])
    ]
    columns = [Card(tr(PART_NAMES[part]), Picture(PART_PICTURES[part]), note=LETTER_OF[part]) for part in parts]
    return Grid(listed(headings[part] for part in parts), columns, rows)
