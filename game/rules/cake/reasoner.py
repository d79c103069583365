"""What follows from the clues that a seat has seen."""

from collections.abc import Collection
from itertools import product

from game.rules.cake.actions import Answer
from game.rules.cake.schema import CRUMBS, CakeRules
from game.rules.cake.view import Sheet


def fill_sheet(
    rules: CakeRules, seen: dict[str, str], wrong_answers: Collection[Answer], centre: Collection[str] = ()
) -> Sheet:
    """`centre` is the time and drink, for a seat that has checked an accusation against them."""
    found = set(seen.values())
    suspects = [piece for piece, clue in seen.items() if clue == CRUMBS]
    suspects = suspects or [each.id for each in rules.characters if each.id not in seen]
    times, drinks = (
        [each.id for each in things if (each.id in centre if centre else each.id not in found)]
        for things in (rules.times, rules.drinks)
    )
    possible = (Answer(*parts) for parts in product(suspects, times, drinks))
    answers = tuple(answer for answer in possible if answer not in wrong_answers)
    return Sheet(
        seen,
        tuple(dict.fromkeys(answer.culprit for answer in answers)),
        tuple(dict.fromkeys(answer.time for answer in answers)),
        tuple(dict.fromkeys(answer.drink for answer in answers)),
        answers,
        tuple(centre),
    )


def worth_lifting(rules: CakeRules, sheet: Sheet) -> list[str]:
    """The pieces that could still tell the sheet's owner something."""
    people = rules.characters if len(sheet.times) > 1 or len(sheet.suspects) > 1 else ()
    furniture = rules.furniture if len(sheet.drinks) > 1 else ()
    return [each.id for each in (*people, *furniture) if each.id not in sheet.seen]
