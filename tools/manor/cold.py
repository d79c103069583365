"""Checks the cold cases against the exact counter and the hints, or times their making."""

import time
from argparse import ArgumentParser
from collections.abc import Iterator
from datetime import date, timedelta

from msgspec.structs import replace

from game.games import kit_for
from game.rules.manor.cold import shelf
from game.rules.manor.cold.deck import KINDS
from game.rules.manor.cold.hints import Hints
from game.rules.manor.cold.making import ColdCase, make_case
from game.rules.manor.cold.naming import players_of
from game.rules.manor.cold.pencil import Pencil
from game.rules.manor.reasoning.counting import tally
from game.rules.manor.reasoning.evidence import Evidence
from game.rules.manor.schema import ManorRules
from game.storage.editions import load_rules

_MOST_HINTS = 60


def evidence_of(case: ColdCase) -> Evidence:
    return Evidence(KINDS, case.hand_sizes, case.seat, case.hand, case.record)


def after_the_hints(case: ColdCase, rules: ManorRules, pencil: Pencil) -> Pencil:
    hints = Hints(case, rules, players_of(case))
    for _ in range(_MOST_HINTS):
        if not (move := hints.next_from(pencil).move):
            break
        pencil = pencil.after(move)
    return pencil


def faults(case: ColdCase, rules: ManorRules) -> Iterator[str]:
    """The counter shares no code with what made the case."""
    evidence = evidence_of(case)
    if tally(evidence).solution != case.solution:
        yield "the record does not settle the solution"
    for index in range(len(case.record)):
        if tally(replace(evidence, record=case.record[:index] + case.record[index + 1 :])).solution:
            yield f"entry {index + 1} is spare"
    if after_the_hints(case, rules, Pencil(case.clues.given)).without_supposing.answer != case.solution:
        yield "the hints do not solve it"


def _prove(year: int) -> int:
    rules, first = load_rules(kit_for("manor")), date(year, 1, 1)
    days = [first + timedelta(later) for later in range((date(year, 12, 31) - first).days + 1)]
    labels = [*map(shelf.from_casebook, shelf.CASEBOOK), *map(shelf.of_the_day, days)]
    found = [f"{label.name}: {fault}" for label in labels for fault in faults(make_case(*label), rules)]
    print(*found, f"{len(labels)} cases, {len(found)} faults", sep="\n")
    return bool(found)


def _time(count: int) -> int:
    shelves = {f"Endless, grade {grade}": [shelf.endless(grade, n + 1) for n in range(count)] for grade in shelf.GRADES}
    shelves["Days"] = [shelf.of_the_day(date(2027, 1, 1) + timedelta(later)) for later in range(count)]
    shelves["Casebook"] = list(map(shelf.from_casebook, shelf.CASEBOOK))
    print("| Cases | Median, ms of CPU | 99th percentile | Slowest |")
    for name, labels in shelves.items():
        times = sorted(map(_milliseconds, labels))
        print(f"| {name} | {times[len(times) // 2]} | {times[len(times) * 99 // 100]} | {times[-1]} |", flush=True)
    return 0


def _milliseconds(label: shelf.Label) -> int:
    began = time.process_time()
    make_case(*label)
    return round(1000 * (time.process_time() - began))


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("proof", "speed"))
    parser.add_argument("--year", type=int, default=2027, help="whose days to prove, besides the casebook")
    parser.add_argument("--cases", type=int, default=400, help="how many of each kind to time")
    arguments = parser.parse_args()
    return _prove(arguments.year) if arguments.measure == "proof" else _time(arguments.cases)


if __name__ == "__main__":
    raise SystemExit(main())
