"""Making up a deal's riddles, and proving that they have one answer and must be put together."""

from collections.abc import Sequence
from itertools import combinations, product

from game.core.chance import Chance
from game.rules.cake.actions import Answer
from game.rules.cake.reasoner import answers_that_fit
from game.rules.cake.riddles import DRINK, WHEN, WHO, Claim, Riddle, Riddles
from game.rules.cake.schema import BLANK

FEWEST_STEPS = 2
_RED_HERRINGS = 2
"""Riddles whose "if" is false. Without them a player could skip every "if", and trust what follows it."""
_OTHER_WAYS = 1
"""True ones beyond the two that are needed, so that a player can sometimes do without a base that is hard to reach."""


def hide_riddles(riddles: Riddles, answer: Answer, chance: Chance) -> dict[str, str]:
    """By piece. People hide those about the culprit, furniture those about the drink, and either the time's."""
    rules = riddles.rules
    chosen = _chain(riddles, answer, chance)
    chosen += _spares(riddles, chosen, chance.shuffled(_ifs(riddles, answer, true=False)), _RED_HERRINGS)
    chosen += _spares(riddles, chosen, chance.shuffled(_ifs(riddles, answer, true=True)), _OTHER_WAYS)
    plain = sorted(chance.shuffled(_plain(riddles, answer)), key=lambda each: each.claim.kind == "not")
    chosen += _spares(riddles, chosen, plain, len(plain))
    who, when, drink = ([each.id for each in chosen if each.claim.row == row] for row in (WHO, WHEN, DRINK))
    anywhere = chance.shuffled(when + [BLANK] * (len(rules.characters) + len(rules.furniture) - len(chosen)))
    split = len(rules.characters) - len(who)
    bases = *chance.shuffled([*who, *anywhere[:split]]), *chance.shuffled([*drink, *anywhere[split:]])
    return dict(zip((each.id for each in (*rules.characters, *rules.furniture)), bases, strict=True))


def steps_needed(riddles: Riddles, given: Sequence[Riddle]) -> int:
    """After the plain riddles are marked, how often the marks must be carried through an "if". -1 if that fails.

    A step uses every "if" that it can, forwards or backwards, so no player can do it in fewer.
    """
    left = [_left(riddles, row, [each.claim for each in given if not each.condition]) for row in (WHO, WHEN, DRINK)]
    steps = 0
    while any(len(row) != 1 for row in left):
        after = list(left)
        for claim, condition in given:
            if condition and left[condition.row].issubset(condition.fits):
                after[claim.row] = after[claim.row].intersection(claim.fits)
            elif condition and left[claim.row].isdisjoint(claim.fits):
                after[condition.row] = after[condition.row].difference(condition.fits)
        if after == left:
            return -1
        left, steps = after, steps + 1
    return steps


def is_proved(riddles: Riddles, given: Sequence[Riddle], answer: Answer) -> bool:
    return answers_that_fit(riddles.rules, given) == [answer] and steps_needed(riddles, given) >= FEWEST_STEPS


def ways_to_single_out(riddles: Riddles, row: int, thing: str) -> list[tuple[Claim, ...]]:
    """The smallest sets of claims that leave only `thing`. A bare "not this one" is the last resort."""
    true = [claim for claim in riddles.claims[row] if thing in claim.fits]
    for size in range(2, len(riddles.rows[row])):
        if ways := [way for way in combinations(true, size) if len(_left(riddles, row, way)) == 1]:
            fewest = min(map(_bare_denials, ways))
            return [way for way in ways if _bare_denials(way) == fewest]
    return []


def _chain(riddles: Riddles, answer: Answer, chance: Chance) -> list[Riddle]:
    """Plain riddles settle one row. The second needs an "if" about the first, and the last one about the second."""
    chain: list[Riddle] = []
    key: Claim | None = None
    for row in chance.shuffled((WHO, WHEN, DRINK)):
        way = chance.shuffled(chance.pick(ways_to_single_out(riddles, row, answer.parts[row])))
        # The claim that rules out most is the one held back.
        held_back, *plain = sorted(way, key=lambda claim: len(claim.fits))
        chain += [Riddle(held_back, key), *map(Riddle, plain)]
        in_doubt = _left(riddles, row, plain)
        keys = [each for each in riddles.conditions(row) if each.is_true_of(answer) and in_doubt.difference(each.fits)]
        key = chance.pick(keys or [held_back])
    return chain


def _spares(riddles: Riddles, chosen: Sequence[Riddle], offered: Sequence[Riddle], most: int) -> list[Riddle]:
    """Those that say something new, have a base to lie under, and leave the deal no easier than it must be."""
    spares: list[Riddle] = []
    for spare in offered:
        more = [*chosen, *spares, spare]
        is_wanted = len(spares) < most and all(spare.claim != each.claim for each in more[:-1])
        if is_wanted and _fit(riddles, more) and steps_needed(riddles, more) >= FEWEST_STEPS:
            spares.append(spare)
    return spares


def _ifs(riddles: Riddles, answer: Answer, *, true: bool) -> list[Riddle]:
    """With both halves true, or both false."""
    halves = [each for row in (WHO, WHEN, DRINK) for each in riddles.conditions(row) if each.is_true_of(answer) == true]
    return [Riddle(claim, condition) for claim, condition in product(halves, halves) if claim.row != condition.row]


def _plain(riddles: Riddles, answer: Answer) -> list[Riddle]:
    claims = (claim for row in riddles.claims for claim in row if claim.row != WHO or claim.kind != "not")
    return [Riddle(claim) for claim in claims if claim.is_true_of(answer)]


def _fit(riddles: Riddles, given: Sequence[Riddle]) -> bool:
    rows = [each.claim.row for each in given]
    people, furniture = len(riddles.rules.characters), len(riddles.rules.furniture)
    return rows.count(WHO) <= people and rows.count(DRINK) <= furniture and len(rows) <= people + furniture


def _left(riddles: Riddles, row: int, claims: Sequence[Claim]) -> frozenset[str]:
    everything = frozenset(each.id for each in riddles.rows[row])
    return everything.intersection(*(claim.fits for claim in claims if claim.row == row))


def _bare_denials(way: Sequence[Claim]) -> int:
    return sum(claim.kind == "not" for claim in way)
