"""`puzzle`: one of The Manor Murder's cold cases."""

from argparse import ArgumentTypeError, Namespace
from datetime import date
from typing import TYPE_CHECKING

from game.commands.arguments import Subparsers, add_json_flag
from game.commands.output import say, say_json
from game.core.faults import BadInput
from game.games import kit_for
from game.storage.editions import load_rules
from game.storage.wording import quoted

if TYPE_CHECKING:
    from game.rules.manor.cold.shelf import Label


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("puzzle", help="print a cold case: a hand and a record that one envelope fits")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("number", nargs="?", type=_whole, metavar="N", help="its number in Pry's casebook, 1 to 60")
    which.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="that day's case (default: today's)")
    parser.add_argument("--grade", type=_whole, metavar="G", help="1 to 5: N is then an endless case, from 1 up")
    parser.add_argument("--solution", action="store_true", help="print the steps and the answer too")
    add_json_flag(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    # Late, so that the other commands do not wait for them.
    from game.commands import puzzle_sheet
    from game.rules.manor.cold.naming import with_the_deck
    from game.rules.manor.cold.shelf import case_of

    case = case_of(_label(arguments.number, arguments.date, arguments.grade))
    if arguments.json:
        say_json({"table": puzzle_sheet.table(case), "solution": list(case.solution), "grade": case.grade})
        return 0
    rules = with_the_deck(load_rules(kit_for("manor")))
    say(*puzzle_sheet.problem(case, rules), *(puzzle_sheet.solution(case, rules) if arguments.solution else ()))
    return 0


def _label(number: int | None, day: date | None, grade: int | None) -> "Label":
    from game.rules.manor.cold.shelf import CASEBOOK, GRADES, endless, from_casebook, of_the_day

    if grade is not None:
        if grade not in GRADES:
            raise BadInput.one("--grade", f"there is no grade {grade}. Choose one from 1 to {GRADES[-1]}.")
        if number is None or number < 1:
            raise BadInput.one("--grade", f"it needs a case's number, from 1 up. Try: puzzle 1 --grade {grade}")
        return endless(grade, number)
    if number is None:
        return of_the_day(day or date.today())
    if number not in CASEBOOK:
        cure = f"Choose a number from 1 to {CASEBOOK[-1]}, or add --grade for an endless case."
        raise BadInput.one("puzzle", f"Pry's casebook has no case {number}. {cure}")
    return from_casebook(number)


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number. For a day's case, use --date") from None


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not a date. Write one as YYYY-MM-DD, such as 2027-03-14") from None
