"""What the rows of a secret sheet list."""

from game.rules.cake.schema import CakeRules
from game.scenes.detection.notebook import Category
from game.words import tr


def answer_categories(rules: CakeRules) -> list[Category]:
    return [
        Category(tr("Who took it?"), rules.characters),
        Category(tr("At what time?"), rules.times),
        Category(tr("With what drink?"), rules.drinks),
    ]


def sheet_categories(rules: CakeRules) -> list[Category]:
    return [*answer_categories(rules), Category(tr("Looked under"), rules.furniture, ("tick",))]
