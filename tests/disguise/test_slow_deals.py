"""A row that allows few solutions is the hardest to deal."""

import subprocess
import sys
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.disguise.cases import draw_solution
from game.rules.disguise.generator import generate
from game.rules.disguise.opening_hands import HandChecker
from game.rules.disguise.reasoner import Reasoner
from game.rules.disguise.solver import Solver
from game.rules.disguise.supply import Supply
from game.storage.paths import DATA
from tests.support.editions import shipped

RULES = shipped("disguise").rules
RING = replace(RULES.case["blue-2"], murders=3, murderers=3, murderers_killed=3, rooms=1, weapons=1, survivors=7)
QUIT_WHILE_DEALING = """
from itertools import count
from threading import Event
from game.background import in_background
from tests.disguise.test_slow_deals import deal

dealing = Event()
in_background(lambda: [(deal(seed), dealing.set()) for seed in count()])
dealing.wait()
Event().wait({seconds})
"""


def deal(seed):
    return generate(RULES, RING, Chance(Random(seed)))


@pytest.mark.parametrize("seed", range(5))
def test_a_deck_is_found_without_asking_the_solver_about_every_hand(seed, monkeypatch):
    asked, assumptions = [], Solver._assumptions
    monkeypatch.setattr(Solver, "_assumptions", lambda solver, facts: asked.append(1) or assumptions(solver, facts))
    assert len(deal(seed).cards) == RULES.deck.cards
    assert len(asked) < 3276  # The hands of one deck, and many decks may be tried.


@pytest.mark.parametrize("seed", range(4))
def test_the_hand_found_is_the_first_that_asking_about_every_one_would_find(seed):
    """So a case code gives the mystery that it always gave."""
    chance, reasoner = Chance(Random(seed)), Reasoner(RING, RULES.things)
    solution = draw_solution(RING, RULES.things, chance)
    deck, checker = Supply(RULES, RING, solution, chance).first_deck(), HandChecker(RULES, RING, solution, reasoner)
    for cards in deck[:14], deck[8:22], deck[16:]:
        hands = (list(hand) for hand in combinations(cards, RULES.deck.hand))
        enough = (hand for hand in hands if reasoner.solves([each for fact in hand for each in fact.says], solution))
        assert checker.one_that_is_enough(cards) == next(enough, None)


@pytest.mark.parametrize("seconds", [0.01, 0.02, 0.03, 0.05, 0.08, 0.13])
def test_quitting_during_a_deal_neither_waits_for_it_nor_crashes(seconds):
    program = QUIT_WHILE_DEALING.format(seconds=seconds)
    ended = subprocess.run([sys.executable, "-c", program], cwd=DATA, capture_output=True, timeout=60, check=False)
    assert (ended.returncode, ended.stderr) == (0, b"")
