"""A secret sheet as the rows of a picture notebook."""

from game.core.schema import Thing
from game.rules.cake.schema import CRUMBS, CakeRules
from game.rules.cake.view import Sheet
from game.widgets.card import Subject
from game.widgets.notebook import Entry, Row
from game.words import tr


def answer_rows(rules: CakeRules, sheet: Sheet, before: Sheet | None = None) -> list[Row]:
    """Who, when and what drink. Marks that `before` lacks are fresh."""
    headings = tr("Who took it?"), tr("At what time?"), tr("With what drink?")
    rows = []
    for heading, things in zip(headings, (rules.characters, rules.times, rules.drinks), strict=True):
        entries = [_entry(rules, sheet, thing) for thing in things]
        if before:
            old = (_entry(rules, before, thing).mark for thing in things)
            entries = [entry._replace(fresh=entry.mark != was) for entry, was in zip(entries, old, strict=True)]
        rows.append(Row(heading, entries))
    return rows


def sheet_rows(rules: CakeRules, sheet: Sheet, before: Sheet | None = None) -> list[Row]:
    furniture = []
    for piece in rules.furniture:
        entry = Entry(Subject.of(piece))
        if clue := sheet.seen.get(piece.id):
            why = tr("Under it you saw {clue}", clue=rules.thing[clue].name)
            entry = entry._replace(mark="tick", why=why, fresh=bool(before and piece.id not in before.seen))
        furniture.append(entry)
    return [*answer_rows(rules, sheet, before), Row(tr("Looked under"), furniture)]


def _entry(rules: CakeRules, sheet: Sheet, thing: Thing) -> Entry:
    clue = sheet.seen.get(thing.id)
    if sheet.settles(thing.id):
        why = tr("You found the crumbs here") if clue == CRUMBS else tr("It is the only one left")
        return Entry(Subject.of(thing, "caught"), "ring", why)
    if sheet.allows(thing.id):
        return Entry(Subject.of(thing))
    if piece := next((piece for piece, under in sheet.seen.items() if under == thing.id), None):
        why = tr("You saw it under {piece}", piece=rules.mention(piece))
    elif clue:
        why = tr("No crumbs here: you saw {clue}", clue=rules.thing[clue].name)
    else:
        why = tr("Your other clues rule it out")
    return Entry(Subject.of(thing), "cross", why)
