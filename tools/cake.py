"""Prints the figures of docs/reference/cake.md: the order of play, the puppy's levels and the riddles' proofs."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean, median

from game.core.chance import Chance
from game.core.contract import Kit, Outcome
from game.core.seats import Level
from game.match.match import Match
from game.match.simulation import simulate
from game.rules.cake.actions import CakeAction
from game.rules.cake.computer import CakeComputer
from game.rules.cake.dealing import deal_for
from game.rules.cake.kit import KIT
from game.rules.cake.riddles import Riddles
from game.rules.cake.riddling import is_proved, steps_needed
from game.rules.cake.view import CakeView
from game.storage.editions import load_edition


class _Heedless(CakeComputer):
    """Finds a useful clue as often as a sleuth does, but takes them in any order."""

    def _most_urgent(self, view: CakeView, telling: list[CakeAction]) -> list[CakeAction]:
        return telling


HEEDLESS = replace(KIT, computer_player=_Heedless)


def played(preset: str, levels: Sequence[Level], games: int, kit: Kit = KIT) -> list[tuple[Match, Outcome]]:
    matches = simulate(kit, load_edition(KIT, preset), levels, games, 1)
    return [(match, match.outcome) for match in matches if match.outcome]


def _order(games: int) -> None:
    print("| Preset | Finished | Wins by order | Winners a game | Median turns |")
    for preset in "family", "riddles":
        results = played(preset, ["sleuth"] * 4, games)
        places = Counter((seat - match.lineup.first) % 4 for match, outcome in results for seat in outcome.winners)
        shares = ", ".join(f"{places[place] / games:.1%}" for place in range(4))
        turns = median(outcome.turns for _, outcome in results)
        print(f"| {preset} | {len(results)} | {shares} | {places.total() / games:.2f} | {turns:g} |", flush=True)


def _puppy(games: int) -> None:
    tables: list[tuple[Level, Kit]] = [("sleuth", KIT), ("sleuth", HEEDLESS), ("rookie", KIT), ("master", KIT)]
    print("| Preset | Sleuths | Heedless | Rookies | Masters | (wins, and clues lost)")
    for preset in "together-easy", "together-medium", "together-hard":
        cells = []
        for level, kit in tables:
            results = played(preset, [level] * 3, games, kit)
            won = fmean(bool(outcome.winners) for _, outcome in results)
            cells.append(f"{won:.1%}, {fmean(len(match.state.lost) for match, _ in results):.1f}")
        print(f"| {preset} | {' | '.join(cells)} |", flush=True)


def _riddles(games: int) -> None:
    edition = load_edition(KIT, "riddles")
    riddles = Riddles(edition.rules)
    deals = [deal_for(edition, Chance(Random(seed))) for seed in range(games)]
    given = [riddles.among(deal.under.values()) for deal in deals]
    print("Proved:", sum(is_proved(riddles, each, deal.answer) for each, deal in zip(given, deals, strict=True)))
    print("Different sets:", len(set(map(frozenset, given))))
    print("Steps:", dict(Counter(steps_needed(riddles, each) for each in given)))
    print("Riddles in a deal:", dict(Counter(map(len, given))))


def main() -> None:
    measures = {"order": _order, "puppy": _puppy, "riddles": _riddles}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int, default=1000)
    arguments = parser.parse_args()
    measures[arguments.measure](arguments.games)


if __name__ == "__main__":
    main()
