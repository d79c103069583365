"""What the rows of a secret sheet list."""

from collections.abc import Sequence

from game.rules.cake.schema import CakeRules
from game.scenes.detection.notebook import Category
from game.widgets.notebook import Row
from game.words import tr


def answer_categories(rules: CakeRules) -> list[Category]:
    return [
        Category(tr("Who took it?"), rules.characters),
        Category(tr("At what time?"), rules.times),
        Category(tr("With what drink?"), rules.drinks),
    ]


def sheet_categories(rules: CakeRules) -> list[Category]:
    return [*answer_categories(rules), Category(tr("Looked under"), rules.furniture, ("tick",))]


def last_ones_left(rows: Sequence[Row]) -> list[str]:
    """For each row, the one that is ringed or that alone is not crossed out. Empty where there is none."""

    def settled(row: Row) -> str:
        ringed = [each for each in row.entries if each.mark == "ring"]
        left = ringed or [each for each in row.entries if each.mark != "cross"]
        return left[0].subject.id if len(left) == 1 else ""

    return [settled(row) for row in rows]
