"""What the rows of a secret sheet list, and what it says of a guess."""

from collections.abc import Sequence

from game.match.notes import Notes
from game.rules.cake.actions import Answer
from game.rules.cake.riddles import Riddles, Standing
from game.rules.cake.schema import CakeEdition, CakeRules
from game.rules.cake.view import CakeView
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


def riddle_categories(rules: CakeRules) -> list[Category]:
    """Riddles overlap, and a second click on what is crossed out must not turn it into the answer."""
    return [each._replace(marks=("cross",)) for each in answer_categories(rules)]


def first_misfit(riddles: Riddles, clue: str) -> str | None:
    """Something that a plain riddle rules out."""
    riddle = riddles.read(clue)
    if not riddle or riddle.condition:
        return None
    return next(each.id for each in riddles.rows[riddle.claim.row] if each.id not in riddle.claim.fits)


def standing_of(riddles: Riddles, notes: Notes, clue: str) -> Standing | None:
    """By the player's own marks alone. None for a player who has asked for no help."""
    riddle = riddles.read(clue)
    if not riddle or notes.level() == "manual":
        return None
    return riddles.standing(riddle, {thing for thing, mark in notes.pencilled().items() if mark == "cross"})


def last_ones_left(rows: Sequence[Row]) -> list[str]:
    """For each row, the one that is ringed or that alone is not crossed out. Empty where there is none."""

    def settled(row: Row) -> str:
        ringed = [each for each in row.entries if each.mark == "ring"]
        left = ringed or [each for each in row.entries if each.mark != "cross"]
        return left[0].subject.id if len(left) == 1 else ""

    return [settled(row) for row in rows]


def stakes(edition: CakeEdition, view: CakeView) -> str:
    options = edition.options
    if view.turns_to_bell == 1:
        return tr("This is your last chance.")
    # The guess uses up this turn as well.
    if view.turns_to_bell and view.turns_to_bell <= 1 + edition.rules.bell_for(options).wrong_accusation:
        return tr("If you are wrong, the bell rings and the game is over.")
    if options.together:
        return tr("If you are wrong, dinner comes sooner.")
    return tr("If you are wrong, you miss a turn.") if options.second_chance else tr("If you are wrong, you are out.")


def objection(edition: CakeEdition, notes: Notes, picks: Sequence[str]) -> str:
    if notes.level() != "manual" and Answer(*picks) in notes.view.wrong_answers:
        return tr("Careful! That very guess was wrong before.")
    if edition.options.riddles or notes.view.must_guess:
        return ""  # Any warning would solve the riddles for them, or put them off a guess that they must make.
    unsure = notes.level() == "deduce" and len(notes.view.sheet.answers) > 1
    return f"{tr('This is only a guess!')} {stakes(edition, notes.view)}" if unsure else ""
