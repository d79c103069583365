"""New games among people, for the tools that work the real program."""

from pathlib import Path

from game.core.seats import Lineup, Seat
from game.games import kit_for
from game.match.match import Match
from game.storage.editions import load_edition


def new_match(game: str, seed: int, map_file: Path | None = None) -> Match:
    kit = kit_for(game)
    edition = load_edition(kit, map_file=map_file)
    names = "Zoë", "Łukasz", "Дима"
    portraits = kit.portraits(edition.rules) if kit.portraits else ("fox", "owl", "frog")
    return Match.begin(kit, edition, Lineup(tuple(map(Seat, names, portraits))), seed)


def play_on(match: Match, moves: int) -> None:
    for _ in range(moves):
        if (seat := match.actor) is not None:
            match.act(seat, match.computer_choice(seat))
