"""What a seat's riddles settle, and the fewest of them that show each mark."""

from collections.abc import Sequence
from functools import partial

from game.core.detection import Finding, Hint, Remark, rings_and_crosses, verdict
from game.rules.cake.reasoner import answers_that_fit
from game.rules.cake.riddles import Riddle, Riddles
from game.rules.cake.view import CakeView, Sheet
from game.words import tr


def riddle_findings(riddles: Riddles, view: CakeView, sheet: Sheet) -> list[Finding]:
    """The easiest first, so that each hint builds on the marks of those before. None is ever made for the player."""
    found = riddles.among(sheet.seen.values())
    marks = rings_and_crosses([[each.id for each in row] for row in riddles.rows], sheet.allows)
    reasons = {(thing, mark): _fewest(riddles, view, found, thing, mark) for thing, mark in marks}
    findings = []
    for thing, mark in sorted(marks, key=lambda each: len(reasons[each])):
        argue = partial(_argue, riddles, view, reasons[thing, mark], thing, mark)
        # The last one left in a row needs no ring, unless it has been crossed out by mistake.
        findings.append(Finding(thing, mark, False, argue, minor=mark == "ring", by_hand=True))
    return findings


def _fewest(riddles: Riddles, view: CakeView, found: Sequence[Riddle], thing: str, mark: str) -> list[Riddle]:
    """With none to spare, and the plain ones first."""
    against = [
        answer
        for answer in riddles.rules.answers
        if (thing in answer.parts) == (mark == "cross") and answer not in view.wrong_answers
    ]
    needed = sorted(found, key=lambda each: bool(each.condition))
    for spare in needed[::-1]:
        rest = [each for each in needed if each != spare]
        if not any(all(each.allows(answer) for each in rest) for answer in against):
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
    return Hint(nudge, tuple(facts), verdict(thing, rules.thing[thing].name, mark))
