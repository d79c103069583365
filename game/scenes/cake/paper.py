"""The printed sheet. Its pictures say everything that its words do."""

from collections.abc import Sequence

from game.rules.cake.schema import CakeOptions, CakeRules
from game.scenes.cake.riddle_art import ROW_PICTURES
from game.scenes.cake.sheet import sheet_categories
from game.scenes.paper.parts import Form, Heading, Legend, Part, Sheet, Step, Tiles
from game.widgets.card import Subject
from game.words import tr

_WHO, _WHEN, _DRINK = ROW_PICTURES


def sheet(rules: CakeRules, options: CakeOptions, table: Sequence[Subject]) -> Sheet:
    steps = [
        Step(rules.crumbs.picture, [(_WHO, "ring")], tr("Crumbs? Ring who stood on them.")),
        Step(_WHEN, [(_WHEN, "cross"), (_WHO, "cross")], tr("A time? Cross it out, and its guest.")),
        Step(_DRINK, [(_DRINK, "cross"), ("", "tick")], tr("A drink? Cross it out. Tick its place.")),
    ]
    rows = [
        Tiles(Heading(title, picture), [Subject.of(each) for each in things], boxes=things is rules.furniture)
        for (title, things, *_), picture in zip(
            sheet_categories(rules), (_WHO, _WHEN, _DRINK, "icons/magnifier.svg"), strict=True
        )
    ]
    if options.riddles:
        return Sheet("cake/cake.svg", tr("The last one left in a row is the answer."), _for_riddles(rows[:3]))
    return Sheet("cake/cake.svg", tr("The last one left in a row is the answer."), [Legend(steps), *rows])


def _for_riddles(rows: Sequence[Tiles]) -> list[Part]:
    """A plain riddle is used up by its crosses. One with a key must be kept until it can be used."""
    steps = [
        Step("icons/magnifier.svg", [(_WHO, "cross")], tr("A riddle? Cross out what does not fit.")),
        Step("cake/key.svg", [("icons/lock.svg", "tick")], tr("Sure of a key? Then its lock is true.")),
    ]
    halves = Heading(tr("If…"), "cake/key.svg"), Heading(tr("then…"), "icons/lock.svg")
    return [Legend(steps), *rows, Form(Heading(tr("Draw your keys and locks"), "icons/pencil.svg"), halves, 5, 1.6)]
