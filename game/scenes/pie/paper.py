"""The printed sheet."""

from collections.abc import Sequence

from game.rules.pie.schema import PieOptions, PieRules
from game.scenes.paper.parts import Beside, Form, Heading, Notes, Sheet, Tiles
from game.scenes.pie.looks import categories
from game.widgets.card import Subject
from game.words import tr

_PICTURES = "icons/person.svg", "pie/splat-strawberry.svg", "icons/door.svg"


def sheet(rules: PieRules, options: PieOptions, table: Sequence[Subject]) -> Sheet:
    rows = [
        Tiles(Heading(title, picture), [Subject.of(each) for each in things], most_across=6, boxes=True)
        for (title, things, *_), picture in zip(categories(rules), _PICTURES, strict=True)
    ]
    answer = Form(Heading(tr("In the pouch"), "pie/pouch.svg"), [row.heading for row in rows], room=3)
    notes = Notes(Heading(tr("Notes"), "icons/pencil.svg"), 3, room=2)
    motto = tr("Tick each clue that you see. What is left is in the pouch.")
    if options.second_chances:
        notes = Notes(Heading(tr("Wrong accusations"), "icons/cross.svg"), 3, room=2)
    if options.loose_pies:
        motto = tr("Tick each clue that you find, see spilled or shake loose. What is left is in the pouch.")
    return Sheet("pie/boddy-splatted.svg", motto, [*rows, Beside([answer, notes], room=0.85)])
