"""What unmasking for a card is worth: python -m tools.disguise.unmasking [--games 1000] [--team 3]

Two masters play `party`, and the second never spends a question on it. Each deal is played from both seats.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from random import Random

from game.commands.output import with_progress
from game.core.seats import Lineup, Seat
from game.match.match import Match
from game.rules.disguise import events as ev
from game.rules.disguise.actions import Unmask
from game.rules.disguise.computer import DisguiseComputer
from game.rules.disguise.kit import KIT
from game.rules.disguise.schema import DisguiseEdition
from game.storage.editions import load_edition

TARGET = 0.58


def play(match: Match, abstainer: int, whim: Random) -> Match:
    master = DisguiseComputer(match.edition, "master")
    while (seat := match.actor) is not None:
        view, legal = match.view(seat), match.legal(seat)
        if seat == abstainer and view.phase != "unmask":
            legal = [each for each in legal if not isinstance(each, Unmask)]
        match.act(seat, master.choose(view, legal, whim))
    return match


def tally(edition: DisguiseEdition, team: int, deal: int) -> Counter[str]:
    """Of one deal's two games."""
    seats = tuple(Seat(name, members=tuple(f"{name}{n}" for n in range(team))) for name in "AB")
    dealt = Match.begin(KIT, edition, Lineup(seats), deal).record
    counts: Counter[str] = Counter()
    for user in 0, 1:
        match = play(Match(KIT, dealt), 1 - user, Random(f"{deal}/{user}"))
        assert match.outcome
        counts.update(
            games=1,
            wins=user in match.outcome.winners,
            cards=sum(isinstance(each, ev.Forfeited) and each.taker == user for each in match.log),
        )
    return counts


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--team", type=int, default=1, help="people on each side")
    parser.add_argument("--case", default="blue-3")
    arguments = parser.parse_args()
    edition = load_edition(KIT, preset="party", case=arguments.case)
    deals = range(max(1, arguments.games // 2))
    counts = sum(
        (tally(edition, arguments.team, each) for each in with_progress(deals, len(deals), "deals")), Counter[str]()
    )
    share = counts["wins"] / counts["games"]
    print(f"The master that unmasks won {share:.1%} of {counts['games']} games. The target is {TARGET:.0%}.")
    print(f"It won {counts['cards'] / counts['games']:.2f} cards a game by it.")
    return 0 if share >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
