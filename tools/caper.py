"""Measures the `caper` preset of The Pie Caper among sleuths. docs/reference/pie.md has the figures."""

import argparse
from collections import Counter
from statistics import median

from game.games import kit_for
from game.match.simulation import simulate
from game.rules.pie import events as ev
from game.storage.editions import load_edition

_COUNTED = {
    "throws": ev.TookAim,
    "hits": ev.Hit,
    "Splats": ev.Splatted,
    "spills": ev.Spilled,
    "wrong accusations": ev.AccusedWrongly,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    kit, games = kit_for("pie"), asked.games
    turns, by_order, events, won_by_drawing = [], [0] * asked.players, Counter[type](), 0
    for match in simulate(kit, load_edition(kit, "caper"), ["sleuth"] * asked.players, games, asked.seed):
        assert match.outcome
        (winner,) = match.outcome.winners
        drawn = Counter(event.seat for event in match.log if isinstance(event, ev.FoundClue))
        turns.append(match.outcome.turns)
        by_order[(winner - match.lineup.first) % asked.players] += 1
        events.update(map(type, match.log))
        won_by_drawing += drawn[winner] == max(drawn.values())
    print(f"Median turns: {median(turns):g}")
    print(f"The winner drew the most clues, or tied for most: {won_by_drawing / games:.1%}")
    print("Wins by order:", ", ".join(f"{wins / games:.1%}" for wins in by_order))
    print("In a game:", ", ".join(f"{events[kind] / games:.1f} {name}" for name, kind in _COUNTED.items()))


if __name__ == "__main__":
    main()
