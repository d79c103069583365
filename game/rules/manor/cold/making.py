"""Makes a case: plays a game, and strikes out entries until no more can go. One that is off its recipe is dropped."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from game.core.chance import Chance
from game.rules.manor.actions import Answer
from game.rules.manor.cold.clues import GRADE_OF, Clue, Clues, Marks
from game.rules.manor.cold.deck import COLUMNS, each_of
from game.rules.manor.cold.minutes import Deal, Fate, minutes
from game.rules.manor.cold.solver import WITHOUT_SUPPOSING, Step, plan, settled, solves, some_deal_fits
from game.rules.manor.view import ENVELOPE, Entry, WrongAccusation

MOST_ENTRIES, _MOST_IN_A_BOX = 15, 3
"""As many entries as the screen shows at once, and as many of their numbers as can be read in one box."""
_MOST_SUPPOSITIONS, _LONGEST_TRIAL = 2, 6


class Recipe(NamedTuple):
    grade: int
    players: tuple[int, ...]
    fewest_entries: int
    steps: range
    """Those within a supposition count too."""
    gifts: int = 3
    """How many of the envelope's cards may be found by crossing off alone."""
    overlaps: bool = False
    """Whether some step must weigh several entries at once."""


class ColdCase(Struct, frozen=True, dict=True):
    """The solution follows from the rest, and the deal is not kept."""

    hand_sizes: tuple[int, ...]
    seat: int
    hand: tuple[str, ...]
    record: tuple[Entry, ...]
    solution: Answer
    grade: int

    @cached_property
    def clues(self) -> Clues:
        entries = (Clue.of(entry, number) for number, entry in enumerate(self.record, 1))
        return Clues.of(self.hand_sizes, self.seat, self.hand).plus(entries)

    def steps_from(self, marks: Marks) -> list[Step]:
        """To the answer, from sound marks."""
        return plan(self.clues.limits, marks) or []


def make_case(name: str, recipe: Recipe) -> ColdCase:
    fate = Fate(name)
    while True:
        if (case := _cut_down(recipe, fate)) and _suits(case, recipe):
            return case


def _cut_down(recipe: Recipe, chance: Chance) -> ColdCase | None:
    deal, grade = Deal.among(chance.pick(recipe.players), chance), recipe.grade
    seat, sizes = chance.below(len(deal.hands)), tuple(map(len, deal.hands))
    record, bare = list(minutes(deal, seat, chance)), Clues.of(sizes, seat, deal.hands[seat])
    clues = [Clue.of(entry, number) for number, entry in enumerate(record, 1)]
    denial = Clue.of(WrongAccusation(seat, deal.envelope), 0)

    def with_only(indexes: list[int]) -> Clues:
        return bare.plus(clues[index] for index in indexes)

    def yields_to_steps(indexes: list[int]) -> bool:
        return solves(with_only(indexes), min(grade, WITHOUT_SUPPOSING))

    def has_one_answer(indexes: list[int]) -> bool:
        given, limits = with_only(indexes).plus([denial])
        return not some_deal_fits(limits, given)

    # The entries that give most away are the first to go, which leaves most to work out.
    kept = sorted(chance.shuffled(range(len(record))), key=lambda index: -clues[index].marks.boxes.bit_count())
    if not yields_to_steps(kept):
        return None
    if grade <= WITHOUT_SUPPOSING:
        kept = _pared(kept, yields_to_steps)
    if len(kept) < recipe.fewest_entries:
        return None
    kept = _pared(kept, has_one_answer)
    if not recipe.fewest_entries <= len(kept) <= MOST_ENTRIES or solves(with_only(kept), grade - 1):
        return None
    if grade <= WITHOUT_SUPPOSING and not yields_to_steps(kept):
        return None
    entries = tuple(record[index] for index in sorted(kept))
    return ColdCase(sizes, seat, deal.hands[seat], entries, deal.envelope, grade)


def _pared(kept: list[int], is_enough: Callable[[list[int]], bool]) -> list[int]:
    for index in kept:
        if is_enough(fewer := [each for each in kept if each != index]):
            kept = fewer
    return kept


def _suits(case: ColdCase, recipe: Recipe) -> bool:
    given, limits = case.clues
    crossed_off = settled(limits, given, 1) or given
    waiting = (each.boxes for each in limits if each.rule == "one-of" and not each.boxes & given.ticks)
    numbers = Counter(box for some in waiting for box in each_of(some & ~given.boxes))
    if (crossed_off.ticks & COLUMNS[ENVELOPE]).bit_count() > recipe.gifts:
        return False
    if max(numbers.values(), default=0) > _MOST_IN_A_BOX:
        return False
    steps = case.steps_from(given)
    trials = [len(step.trial) for step in steps if step.trial]
    return (
        len(steps) + sum(trials) in recipe.steps
        and max(GRADE_OF[step.rule] for step in steps) == recipe.grade
        and (not recipe.overlaps or any(len(step.entries) > 1 for step in steps))
        and len(trials) <= _MOST_SUPPOSITIONS
        and max(trials, default=0) <= _LONGEST_TRIAL
    )
