"""Solves a case as a person does, by the easiest kind of step that serves. The hardest that it needs is the grade."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

from game.rules.manor.cold.clues import GRADE_OF, Clues, Limit, Marks, Rule
from game.rules.manor.cold.deck import COLUMNS, LINES, Boxes, each_of
from game.rules.manor.view import ENVELOPE

WITHOUT_SUPPOSING = GRADE_OF["suppose"] - 1
_EVERY_BOX = sum(LINES.values())


class Step(NamedTuple):
    rule: Rule
    marks: Marks
    """Those that follow. There are none if the rule has been broken."""
    grounds: Boxes
    """The marked boxes that it rests on."""
    about: Boxes
    entries: tuple[int, ...] = ()
    trial: tuple["Step", ...] = ()
    """For a supposition: the steps from the opposite of `marks` to a broken rule."""

    @property
    def is_clash(self) -> bool:
        return not self.marks.boxes


def follow(limits: Sequence[Limit], marks: Marks, grade: int) -> Iterator[tuple[Step, Marks]]:
    """Each step with the marks after it, until none is left or a rule is broken. The first is the easiest."""
    limits = [limit for limit in limits if GRADE_OF[limit.rule] <= grade]
    while True:
        before, unsettled = marks, []
        ticks, allowed = marks.ticks, ~marks.crosses
        for limit in limits:
            some, least, most, rule, entries = limit
            ticked, possible = (some & ticks).bit_count(), (some & allowed).bit_count()
            if ticked > most or possible < least:
                yield Step(rule, Marks(), some & (ticks if ticked > most else ~allowed), some, entries), marks
                return
            if ticked == possible:
                continue
            if ticked == most:
                step = Step(rule, Marks(0, some & allowed & ~ticks), some & ticks, some, entries)
            elif possible == least:
                step = Step(rule, Marks(some & allowed & ~ticks), some & ~allowed, some, entries)
            else:
                unsettled.append(limit)
                continue
            marks = marks.plus(step.marks)
            ticks, allowed = marks.ticks, ~marks.crosses
            yield step, marks
        limits = unsettled
        if marks is before:
            if grade < GRADE_OF["crowded"] or not (squeeze := next(_squeezes(limits, marks), None)):
                return
            yield squeeze, (marks := marks.plus(squeeze.marks))


def _squeezes(limits: Sequence[Limit], marks: Marks) -> Iterator[Step]:
    """Weighs each hand's "one of these" against the room that is left in it."""
    ticks, crosses = marks
    waiting = [limit for limit in limits if limit.rule == "one-of" and not limit.boxes & ticks]
    for hand in limits:
        if hand.rule != "hand" or not (own := [limit for limit in waiting if limit.boxes & hand.boxes]):
            continue
        held, unmarked = hand.boxes & ticks, hand.boxes & ~marks.boxes
        room = hand.most - held.bit_count()
        for pair in combinations(own, 2) if room == 1 else ():
            if (shared := pair[0].boxes & pair[1].boxes & unmarked).bit_count() == 1:
                struck = pair[0].boxes & pair[1].boxes & crosses
                yield Step("shared", Marks(shared), held | struck, hand.boxes, _entries(pair))
        for group in combinations(own, room):
            named = reduce(or_, (each.boxes for each in group))
            are_apart = (named & unmarked).bit_count() == sum((each.boxes & unmarked).bit_count() for each in group)
            if are_apart and unmarked & ~named:
                struck = reduce(or_, (one.boxes & other.boxes for one, other in combinations(group, 2)), 0)
                yield Step("crowded", Marks(0, unmarked & ~named), held | struck, hand.boxes, _entries(group))


def _entries(limits: Sequence[Limit]) -> tuple[int, ...]:
    return tuple(number for limit in limits for number in limit.entries)


def settled(limits: Sequence[Limit], marks: Marks, grade: int = WITHOUT_SUPPOSING) -> Marks | None:
    """With all that follows from them. None if they break a rule."""
    after = marks
    for step, after in follow(limits, marks, grade):  # noqa: B007
        if step.is_clash:
            return None
    return after


def solves(clues: Clues, grade: int) -> bool:
    rings = COLUMNS[ENVELOPE]
    return any((marks.ticks & rings).bit_count() == 3 for _, marks in follow(clues.limits, clues.given, grade))


def some_deal_fits(limits: Sequence[Limit], marks: Marks) -> bool:
    """Exact, since it tries both ways wherever reasoning stops."""
    if not (known := settled(limits, marks)):
        return False
    unmarked = ~known.boxes
    limits = [limit for limit in limits if limit.boxes & unmarked]
    wanting = [limit for limit in limits if (limit.boxes & known.ticks).bit_count() < limit.least]
    if not wanting:
        return True
    tightest = min(wanting, key=lambda limit: (limit.rule != "kind", (limit.boxes & unmarked).bit_count()))
    box = next(each_of(tightest.boxes & unmarked))
    return some_deal_fits(limits, known.plus(Marks(box))) or some_deal_fits(limits, known.plus(Marks(0, box)))


def plan(limits: Sequence[Limit], marks: Marks) -> list[Step] | None:
    """The steps from these marks to the answer, less any that lead nowhere. None if one supposition at a time fails."""
    taken: list[tuple[Step, Boxes]] = []
    while not marks.answer:
        if not (step := _easiest(limits, marks) or _best_supposition(limits, marks)):
            return None
        before, marks = marks, marks.plus(step.marks)
        taken.append((step, marks.boxes ^ before.boxes))
    return _leading_to(marks.ticks & COLUMNS[ENVELOPE], taken)[0]


def refutation(limits: Sequence[Limit], marks: Marks) -> tuple[list[Step], Boxes]:
    """The steps to a broken rule, if the marks lead to one, and every box that those rest on."""
    taken: list[tuple[Step, Boxes]] = []
    while not (step := first_clash(limits, marks)):
        if not (step := _easiest(limits, marks)):
            return [], 0
        before, marks = marks, marks.plus(step.marks)
        taken.append((step, marks.boxes ^ before.boxes))
    steps, grounds = _leading_to(step.grounds, taken)
    return [*steps, step], grounds


def first_clash(limits: Sequence[Limit], marks: Marks) -> Step | None:
    """A rule that these very marks break."""
    for some, least, most, rule, entries in limits:
        if (some & marks.ticks).bit_count() > most:
            return Step(rule, Marks(), some & marks.ticks, some, entries)
        if (some & ~marks.crosses).bit_count() < least:
            return Step(rule, Marks(), some & marks.crosses, some, entries)
    return None


def _easiest(limits: Sequence[Limit], marks: Marks) -> Step | None:
    return next((step for step, _ in follow(limits, marks, WITHOUT_SUPPOSING)), None)


def _best_supposition(limits: Sequence[Limit], marks: Marks) -> Step | None:
    """One that breaks the case open if there is any, and then the soonest refuted. A tick is the more natural guess."""
    unmarked = _EVERY_BOX & ~marks.boxes
    limits = [limit for limit in limits if limit.boxes & unmarked]
    guesses = [guess for box in each_of(unmarked) for guess in (Marks(box), Marks(0, box))]
    false = [guess for guess in guesses if not settled(limits, marks.plus(guess))]
    decisive = [guess for guess in false if (after := settled(limits, marks.plus(guess.opposite))) and after.answer]
    steps = []
    for guess in decisive or false:
        trial, grounds = refutation(limits, marks.plus(guess))
        entries = tuple(sorted({number for step in trial for number in step.entries}))
        steps.append(Step("suppose", guess.opposite, grounds & marks.boxes, guess.boxes, entries, tuple(trial)))
    return min(steps, key=lambda step: (len(step.trial), not step.marks.crosses), default=None)


def _leading_to(wanted: Boxes, taken: Sequence[tuple[Step, Boxes]]) -> tuple[list[Step], Boxes]:
    """`taken` has each step with the boxes that it filled."""
    steps = []
    for step, filled in reversed(taken):
        if filled & wanted:
            steps.append(step)
            wanted |= step.grounds
    return steps[::-1], wanted
