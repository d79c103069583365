"""What the rows of a secret sheet list."""

from game.rules.cake.schema import CakeRules
from game.scenes.detection.notebook import Shelf
from game.words import tr


def answer_shelves(rules: CakeRules) -> list[Shelf]:
    return [
        Shelf(tr("Who took it?"), rules.characters),
        Shelf(tr("At what time?"), rules.times),
        Shelf(tr("With what drink?"), rules.drinks),
    ]


def sheet_shelves(rules: CakeRules) -> list[Shelf]:
    return [*answer_shelves(rules), Shelf(tr("Looked under"), rules.furniture, ("tick",))]
