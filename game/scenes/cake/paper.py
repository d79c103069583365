"""The printed sheet. Its pictures say everything that its words do."""

from collections.abc import Sequence

from game.rules.cake.schema import CakeOptions, CakeRules
from game.scenes.cake.sheet import sheet_categories
from game.scenes.paper.parts import Heading, Legend, Sheet, Step, Tiles
from game.widgets.card import Subject
from game.words import tr

_WHO, _WHEN, _DRINK = "cake/any-guest.svg", "cake/any-time.svg", "cake/any-drink.svg"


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
    return Sheet("cake/cake.svg", tr("The last one left in a row is the answer."), [Legend(steps), *rows])
