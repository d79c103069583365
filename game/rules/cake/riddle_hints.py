"""What a seat's riddles settle, and the fewest of them that show each mark."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.detection import Finding, Hint, Remark, rings_and_crosses, verdict
from game.rules.cake.reasoner import answers_that_fit
from game.rules.cake.riddles import Riddle, Riddles
from game.rules.cake.view import CakeView, Sheet
from game.words import one_of, tr

_Suffices = Callable[[Sequence[Riddle]], bool]


def riddle_findings(riddles: Riddles, view: CakeView, sheet: Sheet) -> list[Finding]:
    """The easiest first, so that each hint builds on the marks of those before. None is ever made for the player."""
    found = riddles.among(sheet.seen.values())
    marks = rings_and_crosses([[each.id for each in row] for row in riddles.rows], sheet.allows)
    forwards = riddles.crossed_forwards(found)
    reasons = {
        (thing, mark): _fewest(
            found, _forwards(riddles, thing) if thing in forwards else _proof(riddles, view, thing, mark)
        )
        for thing, mark in marks
    }
    findings = []
    for thing, mark in sorted(marks, key=lambda each: (each[0] not in forwards, len(reasons[each]))):
        argue = partial(_argue, riddles, view, reasons[thing, mark], thing, mark)
        # The last one left in a row needs no ring, unless it has been crossed out by mistake.
        findings.append(Finding(thing, mark, False, argue, minor=mark == "ring", by_hand=True))
    return findings


def _forwards(riddles: Riddles, thing: str) -> _Suffices:
    return lambda some: thing in riddles.crossed_forwards(some)


def _proof(riddles: Riddles, view: CakeView, thing: str, mark: str) -> _Suffices:
    against = [
        answer
        for answer in riddles.rules.answers
        if (thing in answer.parts) == (mark == "cross") and answer not in view.wrong_answers
    ]
    return lambda some: not any(all(each.allows(answer) for each in some) for answer in against)


def _fewest(found: Sequence[Riddle], suffices: _Suffices) -> list[Riddle]:
    """With none to spare, and the plain ones first."""
    needed = sorted(found, key=lambda each: bool(each.condition))
    for spare in needed[::-1]:
        rest = [each for each in needed if each != spare]
        if suffices(rest):
            needed = rest
    return needed


def _argue(riddles: Riddles, view: CakeView, needed: Sequence[Riddle], thing: str, mark: str) -> Hint:
    rules = riddles.rules
    facts = [Remark(riddles.wording(each), (each.id,)) for each in needed]
    facts += [
        Remark(tr("This guess was wrong: {answer}.", answer=rules.spell_out(answer)), answer.parts)
        for answer in answers_that_fit(rules, needed)
        if answer in view.wrong_answers and (thing in answer.parts) == (mark == "cross")
    ]
    nudge = tr("What does this riddle rule out?") if len(facts) == 1 else tr("Put these together.")
    things = _crossed_with(riddles, needed, thing) if mark == "cross" else (thing,)
    words = verdict(thing, one_of(rules.thing[each].name for each in things), mark).text
    return Hint(nudge, tuple(facts), Remark(words, things))


def _crossed_with(riddles: Riddles, needed: Sequence[Riddle], thing: str) -> tuple[str, ...]:
    """Everything in its row that the same riddles rule out, so that one hint does for all."""
    row = next(row for row in riddles.rows if any(each.id == thing for each in row))
    possible = {part for answer in answers_that_fit(riddles.rules, needed) for part in answer.parts} - {thing}
    return tuple(each.id for each in row if each.id not in possible)
