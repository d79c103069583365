"""What follows from the clues that a seat has seen."""

from collections.abc import Collection, Iterable
from itertools import product

from game.rules.cake.actions import Answer
from game.rules.cake.riddles import Riddle, Riddles
from game.rules.cake.schema import CRUMBS, CakeEdition, CakeRules
from game.rules.cake.state import CakeState
from game.rules.cake.view import Sheet


def sheet_of(edition: CakeEdition, state: CakeState, seat: int) -> Sheet:
    pieces, centre = list(state.looked[seat]), []
    if seat in state.checked:
        pieces.append(state.checked[seat])
        centre = [state.deal.time, state.deal.drink]
    seen = {piece: state.deal.under[piece] for piece in pieces}
    if edition.options.riddles:
        return solve_riddles(edition.rules, seen, state.wrong_answers)
    return fill_sheet(edition.rules, seen, state.wrong_answers, centre)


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
    return _sheet(seen, (answer for answer in possible if answer not in wrong_answers), tuple(centre))


def solve_riddles(rules: CakeRules, seen: dict[str, str], wrong_answers: Collection[Answer]) -> Sheet:
    fitting = answers_that_fit(rules, Riddles(rules).among(seen.values()))
    return _sheet(seen, (answer for answer in fitting if answer not in wrong_answers), riddles=True)


def answers_that_fit(rules: CakeRules, riddles: Iterable[Riddle]) -> list[Answer]:
    answers = list(rules.answers)
    for riddle in riddles:
        answers = list(filter(riddle.allows, answers))
    return answers


def worth_lifting(rules: CakeRules, sheet: Sheet, lost: Collection[str] = ()) -> list[str]:
    """The pieces that could still tell the sheet's owner something. `lost` are those whose clues the puppy has."""
    people = rules.characters if len(sheet.times) > 1 or len(sheet.suspects) > 1 else ()
    furniture = rules.furniture if len(sheet.drinks) > 1 or (sheet.riddles and len(sheet.times) > 1) else ()
    return [each.id for each in (*people, *furniture) if each.id not in sheet.seen and each.id not in lost]


def _sheet(
    seen: dict[str, str], possible: Iterable[Answer], centre: tuple[str, ...] = (), riddles: bool = False
) -> Sheet:
    answers = tuple(possible)
    return Sheet(
        seen,
        tuple(dict.fromkeys(answer.culprit for answer in answers)),
        tuple(dict.fromkeys(answer.time for answer in answers)),
        tuple(dict.fromkeys(answer.drink for answer in answers)),
        answers,
        centre,
        riddles,
    )
