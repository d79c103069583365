"""What the help levels and hints put in the draft accusation."""

import pytest

from game.match.table import Table
from game.rules.disguise.murders import PARTS
from game.scenes.disguise.factsheet import marks as marks_module
from game.scenes.disguise.factsheet.draft import lend_lines
from game.scenes.disguise.factsheet.marks import Marks
from tests.disguise.tables import mystery, start, until

CASE = "blue-3"
TIE = {"murderer": "plum", "weapon": "rope"}


def lines(marks):
    return [{part: id for part in PARTS if (id := marks.drafted(line, part))} for line in range(3)]


def holding_a_tie(level):
    """A side whose cards name no victim, and one of which ties a murder's details together."""
    cards = [card for card in mystery(CASE).cards if "V" not in card.tags]
    for first in range(len(cards) - 2):
        match = start(case=CASE, top=[card.id for card in cards[first : first + 3]])
        until(match, "turn")
        said = [clause for card in match.view(0).sheet.cards for clause in card.says]
        if ties := [dict(clause.parts) for clause in said if clause.holds and len(clause.parts) > 1]:
            match.set_help(0, level)
            return match, Marks.of(Table(match), Table(match).notes(0)), ties[0]
    raise LookupError("the deck has no tie without a victim")


def line_with(marks, tie):
    (line,) = (number for number, line in enumerate(lines(marks)) if tie.items() <= line.items())
    return line


@pytest.mark.parametrize("level", ["record", "deduce"])
def test_a_murder_is_drafted_before_its_victim_is_known(level):
    match, marks, tie = holding_a_tie(level)
    line = line_with(marks, tie)
    assert not marks.drafted(line, "victim")
    assert all(marks.known_in_draft(line, part).why for part in tie)
    match.set_help(0, "manual")
    assert lines(marks) == [{}] * 3


def test_guessing_its_victim_keeps_the_rest_of_the_line():
    _, marks, tie = holding_a_tie("deduce")
    line = line_with(marks, tie)
    marks.draft(line, "victim", "rose")
    assert line_with(marks, tie | {"victim": "rose"}) == line_with(marks, tie) == line


def test_hints_lead_to_the_same_line():
    _, marks, tie = holding_a_tie("manual")
    for _ in range(60):
        if settles := marks.hint().settles:
            marks.take_down(*settles)
    assert marks.known_in_draft(line_with(marks, tie), next(iter(tie))) is None


def test_a_tie_takes_no_line_once_its_victim_is_known_or_when_none_is_free():
    assert lend_lines({0: {}, 1: {}}, {"rose": TIE}, [TIE]) == {0: {"victim": "rose"}}
    assert lend_lines({0: {"room": "hall"}}, {}, [TIE]) == {}


def test_a_victim_joins_the_line_that_was_begun_without_one():
    assert lend_lines({0: {}, 1: TIE | {"room": "hall"}}, {"rose": TIE}, []) == {1: {"victim": "rose"}}


def test_the_draft_is_worked_out_once_for_each_change(monkeypatch):
    _, marks, _ = holding_a_tie("deduce")
    calls = []
    monkeypatch.setattr(marks_module, "lend_lines", lambda *known: calls.append(known) or lend_lines(*known))
    assert lines(marks) == lines(marks) and len(calls) == 1
    marks.draft(2, "room", "hall")
    assert lines(marks)[2]["room"] == "hall" and len(calls) == 2
