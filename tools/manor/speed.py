"""Times the reasoner at six seats, and prints its median, 99th percentile and worst in processor seconds, as JSON."""

import json
import sys
import time
from pathlib import Path
from random import Random

from game.games import kit_for
from game.match.match import Match
from game.match.simulation import computer_lineup
from game.rules.manor.actions import Accuse, Suggest
from game.rules.manor.reasoning.counting import tally
from game.storage.editions import load_edition

_GAMES, _MOST_ENTRIES = 20, 40


def timings(rules: Path | None = None, games: int = _GAMES) -> list[float]:
    """Of a seat's whole notebook, at each suggestion. Every other game asks at random, which leaves most doubt."""
    kit = kit_for("manor")
    edition, seconds = load_edition(kit, "parlour", rules), []
    for seed in range(games):
        match, random = Match.begin(kit, edition, computer_lineup(kit, edition, ["sleuth"] * 6), seed), Random(seed)
        while (seat := match.actor) is not None and len(match.view(None).record) < _MOST_ENTRIES:
            action = match.computer_choice(seat)
            if isinstance(action, Accuse):
                break
            if isinstance(action, Suggest):
                tally.cache_clear()
                began = time.process_time()
                match.detective.findings(match.view(seat))
                seconds.append(time.process_time() - began)
                action = (
                    random.choice([each for each in match.legal(seat) if isinstance(each, Suggest)])
                    if seed % 2
                    else action
                )
            match.act(seat, action)
    return sorted(seconds)


if __name__ == "__main__":
    times = timings(Path(sys.argv[1]) if sys.argv[1:] else None)
    print(json.dumps({"median": times[len(times) // 2], "p99": times[len(times) * 99 // 100], "worst": times[-1]}))
