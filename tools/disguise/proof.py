"""Proves D1 to D4 for every case on many seeds: python -m tools.disguise.proof [--seeds 200]"""

import sys
from argparse import ArgumentParser
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice
from random import Random
from statistics import median

from game.commands.output import with_progress
from game.core.chance import Chance
from game.rules.disguise.cards import Card
from game.rules.disguise.cases import Case, Difficulty
from game.rules.disguise.generator import generate
from game.rules.disguise.kit import KIT
from game.rules.disguise.murders import LETTER_OF, Clause
from game.rules.disguise.reasoner import Reasoner
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.state import Mystery
from game.rules.disguise.tape.descriptions import describe_tape
from game.storage.editions import load_rules
from tools.disguise.enumeration import every_solution, is_true, matches_row
from tools.disguise.reading import reading_faults

MEDIAN_CARDS: dict[Difficulty, tuple[int, int]] = {"easy": (7, 15), "medium": (10, 19), "hard": (13, 22)}
ORDERS_PER_MYSTERY = 5


def mystery_for(rules: DisguiseRules, case: Case, seed: int) -> Mystery:
    """The one that `case ID --seed S` prints."""
    return generate(rules, case, Chance(Random(f"{seed}/deal")))


def faults_of(rules: DisguiseRules, case: Case, mystery: Mystery) -> Iterator[str]:
    cards, solution = mystery.cards, mystery.solution
    if not matches_row(solution, case, rules.things):
        yield "the solution does not fit the row"
    if not len(cards) == len({each.text for each in cards}) == len({each.says for each in cards}) == rules.deck.cards:
        yield "D1: the cards are too few, or not all different"
    for card in (*cards, *mystery.lesson_cards):
        if not all(is_true(clause, solution) for clause in card.says):
            yield f"D1: false: {card.text}"
        if set(card.tags) != {LETTER_OF[part] for clause in card.says for part, _ in clause.parts}:
            yield f"D1: wrong letters: {card.text}"
        if any(clause.holds and len(clause.parts) not in (2, 3) for clause in card.says):
            yield f"D2: not a tie of two or three parts: {card.text}"
    if 4 * sum(bool(card.scenes) for card in cards) < 3 * len(cards):
        yield "D2: too few cards need the tape"
    yield from _description_faults(rules, mystery)
    yield from reading_faults(rules, case, mystery)
    if list(islice(every_solution(case, rules.things, _said(rules, case, cards)), 2)) != [solution]:
        yield "D3: plain enumeration does not find this solution alone"
    if hand := hand_that_is_enough(rules, case, mystery):
        yield f"D4: cards {[card.id for card in hand]} are enough"


def hand_that_is_enough(rules: DisguiseRules, case: Case, mystery: Mystery) -> Sequence[Card] | None:
    """Every other hand is shown a different solution that it allows, which is then checked without the reasoner."""
    reasoner, given = Reasoner(case, rules.things), rules.given(case)
    allowing: list[set[int]] = []
    for hand in combinations(mystery.cards, rules.deck.hand):
        ids = {card.id for card in hand}
        if any(ids <= cards for cards in allowing):
            continue
        said = _said(rules, case, hand)
        rivals = (reasoner.example([*said, murder.clause.opposite]) for murder in mystery.solution)
        rival = next(filter(None, rivals), None)
        if rival is None or rival == mystery.solution or not matches_row(rival, case, rules.things):
            return hand
        allowing.append({card.id for card in mystery.cards if all(is_true(c, rival) for c in (*given, *card.says))})
        if not ids <= allowing[-1]:
            return hand
    return None


def cards_needed(rules: DisguiseRules, case: Case, mystery: Mystery, random: Random) -> list[int]:
    """How many cards a perfect reasoner takes, for each of a few random orders."""
    reasoner = Reasoner(case, rules.things)

    def needed(order: list[Card]) -> int:
        def is_enough(count: int) -> bool:
            return reasoner.solves(_said(rules, case, order[:count]), mystery.solution)

        return bisect_left(range(len(order) + 1), True, key=is_enough)

    return [needed(random.sample(mystery.cards, len(mystery.cards))) for _ in range(ORDERS_PER_MYSTERY)]


def _said(rules: DisguiseRules, case: Case, cards: Iterable[Card]) -> list[Clause]:
    return [*rules.given(case), *(clause for card in cards for clause in card.says)]


def _description_faults(rules: DisguiseRules, mystery: Mystery) -> Iterator[str]:
    fits: dict[tuple[int, str], set[str]] = defaultdict(set)
    for described in describe_tape(rules.cast, rules.script, mystery.tape):
        for phrase in described.phrases:
            fits[described.scene, phrase].add(described.target)
    for card in (*mystery.cards, *mystery.lesson_cards):
        for end in card.loose_ends:
            meant = {card.fact.filled[end.blank]}
            if fits[end.scene, end.phrase] != meant:
                yield f"D2: '{end.phrase}' does not fit exactly what is meant: {card.text}"
            if not card.text[end.start :].lower().startswith(end.phrase.lower()):
                yield f"D2: '{end.phrase}' is not where it is said to be: {card.text}"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    seeds, rules = parser.parse_args().seeds, load_rules(KIT)
    by_difficulty: dict[Difficulty, list[int]] = defaultdict(list)
    faults = 0
    print("case      faults  cards needed: fewest  median  most")
    for case in rules.cases:
        needed, found = [], []
        for seed in with_progress(range(seeds), seeds, f"seeds of {case.id}"):
            mystery = mystery_for(rules, case, seed)
            found += [f"  seed {seed}: {fault}" for fault in faults_of(rules, case, mystery)]
            needed += cards_needed(rules, case, mystery, Random(seed))
        row = f"{case.id:10}{len(found):6}{min(needed):22}{median(needed):8g}{max(needed):6}"
        print(row, *found, sep="\n", flush=True)
        by_difficulty[case.difficulty] += needed
        faults += len(found)
    for difficulty, needed in by_difficulty.items():
        fewest, most = MEDIAN_CARDS[difficulty]
        holds = fewest <= median(needed) <= most
        print(f"{difficulty}: median {median(needed):g}, {'within' if holds else 'OUTSIDE'} {fewest} to {most}")
        faults += not holds
    print(f"{len(rules.cases) * seeds} mysteries, {faults} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
