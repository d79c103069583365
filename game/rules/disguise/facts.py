"""Choosing a deck's facts so that they allow one solution, but not too soon (D1 to D4)."""

from itertools import islice

from game.core.chance import Chance
from game.core.faults import BadInput
from game.rules.disguise.cards import Fact
from game.rules.disguise.cases import Case
from game.rules.disguise.murders import Solution
from game.rules.disguise.opening_hands import HandChecker
from game.rules.disguise.reasoner import Reasoner
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.supply import Supply
from game.words import tr

MOST_REPAIRS = 300
"""Far beyond what any workable row needs, so that an unworkable one is reported and not waited for."""
FRESH_STARTS, REPAIRS_AFTER_A_FRESH_START = 8, 40
"""On a tight row, repairs can go round in a circle that another first deck avoids."""


def choose_facts(rules: DisguiseRules, case: Case, solution: Solution, chance: Chance) -> list[Fact]:
    """Only the reasoner's yes or no steers the choice, so a seed gives the same deck with any solver."""
    given = rules.given(case)
    reasoner = Reasoner(case, rules.things)
    hands = HandChecker(rules, case, solution, reasoner)
    for repairs in MOST_REPAIRS, *[REPAIRS_AFTER_A_FRESH_START] * FRESH_STARTS:
        supply = Supply(rules, case, solution, chance)
        deck = supply.first_deck()
        for _ in range(repairs):
            if len(deck) < rules.deck.cards:
                break
            said = [*given, *(clause for fact in deck for clause in fact.says)]
            if unsolved := next((each for each in solution if not reasoner.settles(said, each.clause)), None):
                # The deck begins with its ties, so the card that makes way is the one least missed.
                deck = [supply.another_tie(unsolved, deck), *deck[:-1]]
            elif hand := hands.one_that_is_enough(deck):
                deck.remove(max(hand, key=lambda fact: len(fact.things)))
                deck += islice(supply.spares, 1)
            else:
                return deck
    message = tr(
        "no fair deck can be made for the case '{case}'. Give it more murderers, rooms or weapons.", case=case.id
    )
    raise BadInput.one("", message)
