"""Prints the figures of docs/reference/manor.md: how the levels fare against each other, and that every game ends."""

from argparse import ArgumentParser
from itertools import cycle, islice, product
from statistics import fmean, median

from game.core.events import TurnBegan
from game.core.seats import LEVELS, Level
from game.games import kit_for
from game.match.match import Match
from game.match.simulation import simulate
from game.storage.editions import load_edition

_CONTESTS: tuple[tuple[str, list[Level]], ...] = (
    ("parlour", ["master", "sleuth", "sleuth"]),
    ("parlour", ["master", "rookie", "rookie"]),
    ("parlour", ["sleuth", "rookie", "rookie"]),
    ("parlour", ["master", "master", "master"]),
    ("brisk", ["master", "sleuth", "sleuth"]),
)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("levels", "endings"))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--bots", nargs="+", choices=LEVELS, default=LEVELS[:2], help="seated in turn, for endings")
    arguments, kit = parser.parse_args(), kit_for("manor")
    tables = product(load_edition(kit).rules.presets, range(2, 7))
    mixed = [(preset, list(islice(cycle(arguments.bots), size))) for preset, size in tables]
    print("| Preset | Seats | Finished | First seat wins | Winner's turns | Median turns | Wrong accusations |")
    for preset, levels in _CONTESTS if arguments.measure == "levels" else mixed:
        games = [
            _summary(match)
            for match in simulate(kit, load_edition(kit, preset), levels, arguments.games, 1)
            if match.outcome
        ]
        won, own_turns, turns, wrong = zip(*games, strict=True)
        figures = f"{len(games)} | {fmean(won):.1%} | {fmean(own_turns):.2f} | {median(turns):g} | {sum(wrong)}"
        print(f"| {preset} | {', '.join(levels)} | {figures} |", flush=True)


def _summary(match: Match) -> tuple[bool, int, int, int]:
    assert match.outcome
    (winner,) = match.outcome.winners
    own_turns = sum(isinstance(event, TurnBegan) and event.seat == winner for event in match.log)
    return winner == 0, own_turns, match.outcome.turns, match.outcome.wrong_accusations


if __name__ == "__main__":
    main()
