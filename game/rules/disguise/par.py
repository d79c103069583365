"""The par of one mystery, for a side that plays alone (D23)."""

from collections.abc import Sequence
from random import Random
from statistics import median_low
from typing import TypeVar

from game.rules.disguise.cases import Case
from game.rules.disguise.reasoner import Reasoner
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.state import Mystery
from game.rules.disguise.view import ON_OFFER

T = TypeVar("T")

_TRIALS = 5
_SLACK = 2
"""For a replay or two, or a deduction missed."""


def after_taking(pile: tuple[T, ...], place: int) -> tuple[T, ...]:
    """The top of the rest fills the gap, so that the others on offer stay where they lie."""
    return (*pile[:place], *pile[ON_OFFER : ON_OFFER + 1], *pile[place + 1 : ON_OFFER], *pile[ON_OFFER + 1 :])


def most_letters(backs: Sequence[Sequence[str]], whim: Random) -> int:
    return max(range(len(backs)), key=lambda place: (len(backs[place]), whim.random()))


def par_for(rules: DisguiseRules, case: Case, mystery: Mystery, pile: tuple[int, ...]) -> int:
    """`pile` still has the opening hand on top."""
    reasoner, cards = Reasoner(case, rules.things), mystery.cards

    def cards_taken(whim: Random) -> int:
        hand, rest = pile[: rules.deck.hand], pile[rules.deck.hand :]
        facts = [*rules.given(case), *(clause for card in hand for clause in cards[card].says)]
        while not reasoner.solves(facts, mystery.solution):
            place = most_letters([cards[card].tags for card in rest[:ON_OFFER]], whim)
            facts += cards[rest[place]].says
            rest = after_taking(rest, place)
        return len(pile) - len(hand) - len(rest)

    return median_low(cards_taken(Random(trial)) for trial in range(_TRIALS)) + _SLACK
