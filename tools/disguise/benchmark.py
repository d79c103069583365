"""Times making a mystery against opening a bare window: python -m tools.disguise.benchmark [--runs 9]"""

import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from game.match.match import Match
from game.match.simulation import computer_lineup
from game.rules.disguise.kit import KIT
from game.storage.editions import load_edition, load_rules
from tools.disguise.proof import mystery_for

BARE_WINDOW = """
from time import perf_counter
start = perf_counter()
import pygame
pygame.init()
pygame.display.set_mode((1280, 720))
pygame.display.flip()
print(perf_counter() - start)
"""
FIRST_MYSTERY = """
import sys
from random import Random
from time import perf_counter
from game.core.chance import Chance
from game.rules.disguise.generator import generate
from game.rules.disguise.kit import KIT
from game.storage.editions import load_rules
rules = load_rules(KIT)
start = perf_counter()
generate(rules, rules.case[sys.argv[1]], Chance(Random(sys.argv[2])))
print(perf_counter() - start)
"""
"""Includes importing the solver, as a player's first game does."""
SEEDS = 20


def seconds_in_new_process(program: str, *arguments: str) -> float:
    environment = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", **os.environ}
    command, root = [sys.executable, "-c", program, *arguments], Path(__file__).parents[2]
    finished = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True, check=True)
    return float(finished.stdout.split()[-1])


def thinking_times(games: int) -> list[float]:
    """Seconds for each choice, view included, at the largest table of masters on the last case."""
    rules = load_rules(KIT)
    edition, times = load_edition(KIT, case=rules.cases[-1].id), []
    for seed in range(games):
        match = Match.begin(KIT, edition, computer_lineup(KIT, edition, ["master"] * rules.players.most), seed)
        while (seat := match.actor) is not None:
            start = process_time()
            choice = match.computer_choice(seat)
            times.append(process_time() - start)
            match.act(seat, choice)
    return times


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    runs, rules = parser.parse_args().runs, load_rules(KIT)
    warm: dict[str, list[float]] = {case.id: [] for case in rules.cases}
    for seed in range(SEEDS):
        for case in rules.cases:
            start = perf_counter()
            mystery_for(rules, case, seed)
            warm[case.id].append(perf_counter() - start)
    slowest = max(warm, key=lambda case: median(warm[case]))
    # In turns, so that a busy machine slows both alike.
    pairs = [
        (seconds_in_new_process(BARE_WINDOW), seconds_in_new_process(FIRST_MYSTERY, slowest, str(run)))
        for run in range(runs)
    ]
    window, first = (median(times) for times in zip(*pairs, strict=True))
    print(f"bare pygame window, new process: {window * 1000:.0f} ms")
    print(f"first mystery of {slowest}, the slowest case, new process: {first * 1000:.0f} ms")
    print(f"later mysteries of {slowest}: {median(warm[slowest]) * 1000:.0f} ms")
    thinking = sorted(1000 * each for each in thinking_times(runs))
    print(f"computer's choice, processor time: median {median(thinking):.1f} ms, longest {thinking[-1]:.0f} ms")
    return 0 if first <= window else 1


if __name__ == "__main__":
    sys.exit(main())
