"""The making of cold cases, their grades and hints, and the `puzzle` command."""

import hashlib
import json
import os
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.commands.puzzle_sheet import table
from game.games import kit_for
from game.rules.manor.actions import Answer
from game.rules.manor.cold import shelf
from game.rules.manor.cold.clues import GRADE_OF, Marks
from game.rules.manor.cold.deck import CARDS, KINDS, boxes, each_of, places
from game.rules.manor.cold.hints import Hints
from game.rules.manor.cold.minutes import Deal, Fate, minutes
from game.rules.manor.cold.naming import players_of, with_the_deck
from game.rules.manor.cold.pencil import Pencil, move
from game.rules.manor.cold.solver import settled, solves
from game.rules.manor.reasoning.counting import tally
from game.rules.manor.reasoning.evidence import Fact
from game.rules.manor.reasoning.steps import Reasoner
from game.rules.manor.view import ENVELOPE, Suggestion
from game.storage.editions import load_rules
from tests.support.commands import run_command
from tools.manor.cold import after_the_hints, evidence_of, faults

RULES = load_rules(kit_for("manor"))
MONDAY = date(2027, 1, 4)
WEEK = [shelf.of_the_day(MONDAY + timedelta(later)) for later in range(7)]
CASEBOOK = list(map(shelf.from_casebook, shelf.CASEBOOK))
OTHERS = [
    *(shelf.of_the_day(day) for day in (date.min, date(2028, 2, 29), date(2040, 7, 15), date.max)),
    *(shelf.endless(grade, 1) for grade in shelf.GRADES),
    *map(shelf.lesson, shelf.GRADES),
]
EXAMPLES = Path(__file__).with_name("cold_cases.txt")


def example(label, case):
    digest = hashlib.sha256(json.dumps(table(case)).encode()).hexdigest()[:16]
    return f"{label.name} {case.grade} {' '.join(case.solution)} {digest}"


@pytest.fixture(scope="module")
def cases():
    return {label: shelf.case_of(label) for label in (*CASEBOOK, *WEEK, *OTHERS)}


def test_the_casebook_and_the_dates_never_change(cases):
    """Players' saved marks and shared results rest on these. Mend the code, and never the examples."""
    assert [example(*each) for each in cases.items()] == EXAMPLES.read_text("utf-8").splitlines()


def test_another_process_makes_the_same_case(cases):
    command = sys.executable, "-m", "main", "puzzle", "--date", "2027-01-10", "--json"
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "7"}, cwd=EXAMPLES.parents[2])
    assert json.loads(printed)["table"] == table(cases[WEEK[-1]])


def test_one_envelope_fits_no_entry_is_spare_and_the_hints_solve_it(cases):
    sample = [*CASEBOOK[::4], CASEBOOK[-1], *WEEK]
    assert [(label.name, fault) for label in sample for fault in faults(cases[label], RULES)] == []


def test_the_proof_finds_each_kind_of_fault(cases):
    case = cases[CASEBOOK[5]]
    assert next(faults(replace(case, record=case.record + case.record[:1]), RULES)) == "entry 1 is spare"
    assert list(faults(replace(case, solution=Answer("", "", "")), RULES)) == [
        "the record does not settle the solution",
        "the hints do not solve it",
    ]


def test_the_grade_is_the_hardest_step_that_is_needed(cases):
    for label, case in cases.items():
        steps = case.steps_from(case.clues.given)
        assert max(GRADE_OF[step.rule] for step in steps) == case.grade == label.grade
        assert not solves(case.clues, case.grade - 1)


def test_the_games_own_reasoner_agrees_on_the_grades(cases):
    for label in CASEBOOK[2::3]:
        case = cases[label]
        for subtle, hardest in (False, 3), (True, 4):
            known = Reasoner(evidence_of(case), subtle=subtle).conclusions()
            assert all(Fact(card, ENVELOPE, True) in known for card in case.solution) == (case.grade <= hardest)


def test_the_casebook_and_the_week_get_harder():
    for labels, span in (CASEBOOK, (1, 5)), (WEEK, (2, 5)):
        efforts = [(label.grade, label.recipe.steps.start) for label in labels]
        assert efforts == sorted(efforts)
        assert (efforts[0][0], efforts[-1][0]) == span
    assert len({label.recipe for label in WEEK}) == 7


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_record_is_of_a_game_that_people_could_have_played(players):
    for seed in range(30):
        deal = Deal.among(players, fate := Fate(str(seed)))
        shown_to_me, retired = set(), set()
        for entry in minutes(deal, 1, fate):
            assert entry.by not in retired and entry.cards != deal.envelope
            if not isinstance(entry, Suggestion):
                retired.add(entry.by)
                assert not set(entry.cards) & set(deal.hands[entry.by])
                continue
            holding = [seat for seat in range(players) if set(entry.cards) & set(deal.hands[seat])]
            assert not set(entry.passed) & set(holding) and entry.shown_by in (*holding, None)
            assert bool(entry.card) == (1 in (entry.by, entry.shown_by) and entry.shown_by is not None)
            if entry.by == 1:
                assert not set(entry.cards) & shown_to_me
                shown_to_me.add(entry.card)


def test_the_hints_lead_out_of_any_muddle_and_leave_only_certain_marks(cases):
    random = Random(1)
    for label in CASEBOOK[3::4]:
        case = cases[label]
        certain = set(tally(evidence_of(case)).certainties())
        for _ in range(4):
            pencil = Pencil(case.clues.given)
            for _ in range(random.randrange(25)):
                box = boxes([random.choice(CARDS)], random.randrange(ENVELOPE, len(case.hand_sizes)))
                other = random.choice(("suppose", "refute", "withdraw", move("cross", box)))
                pencil = pencil.after(other if random.random() < 0.4 else pencil.click_on(box))
            pencil = after_the_hints(case, RULES, pencil)
            assert pencil.without_supposing.answer == case.solution
            assert {Fact(*place, True) for place in places(pencil.firm.ticks)} <= certain
            assert {Fact(*place, False) for place in places(pencil.firm.crosses)} <= certain


def test_a_hint_lights_entries_that_are_enough_for_its_step(cases):
    for label in CASEBOOK[::3]:
        case = cases[label]
        nudge = Hints(case, RULES, players_of(case)).next_from(Pencil(case.clues.given))
        if not nudge.move.startswith("suppose"):
            lit = tuple(entry for number, entry in enumerate(case.record, 1) if number in nudge.entries)
            given, limits = replace(case, record=lit).clues
            assert not nudge.boxes & ~settled(limits, given).boxes


def test_a_hint_to_cross_off_a_hand_leaves_no_box_out(cases):
    case = cases[shelf.lesson(4)]
    hints, pencil = Hints(case, RULES, players_of(case)), Pencil(case.clues.given)
    while not (nudge := hints.next_from(pencil)).move.startswith("cross"):
        pencil = pencil.after(nudge.move)
    left = places(boxes(CARDS, 1) & ~pencil.after(nudge.move).marks.boxes)
    assert "entries 2 and 7 need one each" in nudge.words
    assert {card for card, _ in left} <= {*case.record[1].cards, *case.record[6].cards}


def test_a_hint_that_a_hand_has_just_enough_boxes_ticks_them_all(cases):
    case = cases[shelf.lesson(3)]
    hints, pencil = Hints(case, RULES, players_of(case)), Pencil(case.clues.given)
    while "just enough" not in (nudge := hints.next_from(pencil)).words:
        pencil = pencil.after(nudge.move)
    assert (pencil.after(nudge.move).marks.ticks & boxes(CARDS, 1)).bit_count() == case.hand_sizes[1]


def test_a_refuted_supposition_leaves_only_the_opposite_of_its_guess():
    rope, hall, plum = (boxes([card], 1) for card in ("rope", "hall", "plum"))
    supposing = Pencil(Marks()).after_all([move("tick", plum), "suppose", move("tick", rope), move("tick", hall)])
    assert supposing.click_on(plum) == ""
    assert supposing.after("refute") == Pencil(Marks(), Marks(plum, rope))
    assert supposing.after("withdraw") == Pencil(Marks(), Marks(plum))


def test_moves_that_make_no_sense_do_nothing(cases):
    pencil = Pencil(cases[CASEBOOK[0]].clues.given)
    inked = next(each_of(pencil.given.crosses))
    assert pencil.after_all(["", "tick", "tick nobody@9", "dance rope", "refute", move("tick", inked)]) == pencil


def test_edited_rules_change_only_the_names():
    renamed = replace(RULES.characters[0], name="Gran")
    dressed = with_the_deck(replace(RULES, characters=(*RULES.characters[:2:-1], renamed), rooms=RULES.rooms[2:]))
    assert dressed.kinds == KINDS == RULES.kinds
    assert (dressed.thing["scarlet"].name, dressed.thing["study"].name) == ("Gran", "Study")


@pytest.mark.parametrize("which", [["1"], ["33"], ["60"], ["--date", "2027-01-09"], ["99", "--grade", "2"], []])
def test_advise_reads_a_puzzles_table_and_finds_its_solution(which, capsys, tmp_path):
    status, out, _ = run_command(capsys, "puzzle", *which, "--json")
    puzzle = json.loads(out)
    (file := tmp_path / "table.json").write_text(json.dumps(puzzle["table"]))
    assert (status, puzzle["grade"] in shelf.GRADES) == (0, True)
    assert json.loads(run_command(capsys, "advise", file, "--json")[1])["solution"] == puzzle["solution"]


def test_the_solution_is_printed_only_when_asked_for(capsys, cases):
    answer = f"It was {RULES.spell_out(cases[CASEBOOK[46]].solution)}."
    problem, solved = (run_command(capsys, "puzzle", 47, *more)[1] for more in ([], ["--solution"]))
    assert "Your hand:" in problem and answer not in problem
    assert solved.startswith(problem) and "Suppose that" in solved and solved.endswith(f"{answer}\n")


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        ("0", "from 1 to 60"),
        ("61", "from 1 to 60"),
        ("-3", "from 1 to 60"),
        ("2027-01-01", "use --date"),
        ("--date 2027-02-30", "YYYY-MM-DD"),
        ("--date 10000-01-01", "YYYY-MM-DD"),
        ("3 --date 2027-01-01", "not allowed with"),
        ("1 --grade 6", "from 1 to 5"),
        ("--grade 2", "puzzle 1 --grade 2"),
    ],
)
def test_a_case_out_of_range_gets_a_clear_message(arguments, cure, capsys):
    status, out, error = run_command(capsys, "puzzle", *arguments.split())
    assert (status, out) == (2, "") and cure in error
