"""How hard par is: python -m tools.disguise.par [--seeds 20]

Players who never miss a deduction take every case against par. They differ in how they choose, and in what they recall.
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from random import Random
from statistics import median
from typing import NamedTuple

from msgspec.structs import replace

from game.commands.output import with_progress
from game.core.seats import Level, Lineup, Seat
from game.match.match import Match
from game.rules.disguise.actions import Take
from game.rules.disguise.computer import DisguiseComputer
from game.rules.disguise.kit import KIT
from game.rules.disguise.view import Score
from game.storage.editions import load_edition


class Habits(NamedTuple):
    chooses_well: bool
    replays: int


PLAYERS = {
    "Takes the most letters, no replays": Habits(True, 0),
    "Takes the most letters, two replays": Habits(True, 2),
    "Takes the most letters, five replays": Habits(True, 5),
    "Takes any card, no replays": Habits(False, 0),
    "Takes any card, two replays": Habits(False, 2),
}
_SOUND: Level = "sleuth"


def play(match: Match, chooses_well: bool, whim: Random) -> Score:
    player = DisguiseComputer(match.edition, _SOUND)
    while not match.outcome:
        view = match.view(0)
        action = player.choose(view, match.legal(0), whim)
        if isinstance(action, Take) and not chooses_well:
            action = Take(whim.randrange(len(view.on_offer)))
        match.act(0, action)
    score: Score = match.view(0).score
    return score


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="mysteries of each case")
    seeds, solo = parser.parse_args().seeds, load_edition(KIT, "solo")
    deals = [(case, seed) for case in solo.rules.cases for seed in range(seeds)]
    stars, pars = {name: Counter[int]() for name in PLAYERS}, defaultdict(list)
    for case, seed in with_progress(deals, len(deals), "mysteries"):
        edition = replace(solo, options=replace(solo.options, case=case.id))
        dealt = Match.begin(KIT, edition, Lineup((Seat("Ann"),)), seed).record
        scores = {well: play(Match(KIT, dealt), well, Random(f"{case.id}/{seed}")) for well in (True, False)}
        pars[case.difficulty].append(dealt.deal.par)
        for name, habits in PLAYERS.items():
            stars[name][replace(scores[habits.chooses_well], replays=habits.replays).stars("manual")] += 1
    for difficulty, each in pars.items():
        print(f"Par, {difficulty}: median {median(each):g}, from {min(each)} to {max(each)}")
    for name, counts in stars.items():
        print(f"{name}: " + ", ".join(f"{count} stars {counts[count] / len(deals):.0%}" for count in (3, 2, 1)))


if __name__ == "__main__":
    main()
