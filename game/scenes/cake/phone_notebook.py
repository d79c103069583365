"""The notebook on a phone: a panel for each row, with the riddles that are about it."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.phones.page import Block, Layer, Panel, Tap, Tile, Tiles
from game.rules.cake.actions import EndTurn
from game.rules.cake.schema import Drink, Guest
from game.scenes.cake.phone_art import badge, layer
from game.scenes.cake.phone_desk import Desk
from game.scenes.cake.puppy import PUPPY
from game.scenes.cake.riddle_art import ROW_PICTURES
from game.scenes.cake.sheet import first_misfit, standing_of
from game.widgets.notebook import Entry, mark_picture
from game.words import listed, phrase, tr

_MARKS = {"cross": phrase("Not this one"), "ring": phrase("This one!"), "tick": phrase("Looked here")}


def notebook(desk: Desk) -> Iterator[Panel]:
    riddles = desk.art.riddles
    for row in sorted(range(len(desk.rows)), key=lambda row: not _is_in_question(desk, row)):
        blocks: list[Block] = [Tiles([_pencil(desk, row, entry) for entry in desk.rows[row].entries])]
        if about := [each for each in riddles.among(desk.found.values()) if each.claim.row == row]:
            about.sort(key=lambda each: bool(each.condition))
            tiles = [desk.art.riddle(each.id, standing_of(riddles, desk.notes, each.id)) for each in about]
            blocks.append(Tiles(tiles, tr("Riddles")))
        yield Panel(desk.rows[row].heading, blocks)


def _is_in_question(desk: Desk, row: int) -> bool:
    """Whether the hint that is open, or else the riddle just found, is about it."""
    if (hint := desk.sitting.draft.get("hint")) and hint.settles:
        return any(entry.subject.id == hint.settles[0] for entry in desk.rows[row].entries)
    fresh = desk.art.riddles.read(desk.found.get(desk.lifted or "", ""))
    return fresh is not None and fresh.claim.row == row


def case_file(desk: Desk) -> Tiles:
    """A part not yet found is a shadow, so a child can see that one answer is not all three."""
    tiles = [
        replace(desk.art.tile(part), tone="brass") if part else Tile(row.heading, [layer(shadow)], tone="bare")
        for part, row, shadow in zip(desk.settled, desk.answer_rows, ROW_PICTURES, strict=True)
    ]
    return Tiles(tiles, size="small")


def misfit_to_point_at(desk: Desk) -> str | None:
    """Until the first mark, an arrow shows a child who cannot read what a riddle is for."""
    if not desk.lifted or desk.notes.pencilled() or desk.sitting.draft.get("hint") or desk.should_accuse:
        return None
    return first_misfit(desk.art.riddles, desk.found[desk.lifted]) if EndTurn() in desk.sitting.legal else None


def marked(desk: Desk, entry: Entry) -> Tile:
    id, thing = entry.subject.id, desk.rules.thing[entry.subject.id]
    mark = entry.mark or ("ring" if id in desk.settled else "")
    layers: list[Layer] = [replace(desk.art.thing(id), look="faded" if mark == "cross" else "plain")]
    if mark:
        picture = mark_picture(mark, entry.pencilled)
        layers.append(badge(picture) if mark == "tick" else layer(picture, size=1.15 if mark == "ring" else 0.85))
    elif id in desk.view.lost:
        layers.append(badge(PUPPY))
    # The picture may be a family photograph, or too small to show a necklace.
    traits = thing.traits if desk.options.riddles and isinstance(thing, Guest | Drink) else ()
    step = min(0.36, 1 / max(1, len(traits)))
    layers += [badge(desk.rules.traits[each].picture, 0.98, 0.16 + step * at, 0.38) for at, each in enumerate(traits)]
    says = [tr(_MARKS[mark]) if mark else "", entry.why if entry.pencilled else ""]
    says += [desk.rules.traits[each].has for each in traits]
    return Tile(
        entry.subject.name, layers, says=listed(filter(None, says)), tone="brass" if mark == "ring" else "plain"
    )


def _pencil(desk: Desk, row: int, entry: Entry) -> Tile:
    """A tap makes the next pencil mark, or says why a known mark is there."""
    id = entry.subject.id
    if known := desk.notes.known(id):
        why = replace(known.argument, settles=(id, known.mark))
        return replace(marked(desk, entry), tap=desk.sitting.drafting(f"why:{id}", hint=why, told=True))
    marks = ("", *desk.categories[row].marks, "")
    mark = marks[marks.index(entry.mark) + 1]
    tap = Tap(f"mark:{id}:{mark}", partial(desk.notes.pencil, id, mark))
    return replace(marked(desk, entry), tap=tap, pointed=id == misfit_to_point_at(desk))
