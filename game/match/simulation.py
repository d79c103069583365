"""Games among computer players only."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.core.contract import Edition, Kit
from game.core.seats import Level, Lineup, Seat
from game.match.match import Match

MOST_MOVES = 50_000
"""Far beyond any real game, so that rules that cannot end are reported and not waited for."""


def computer_lineup(kit: Kit, edition: Edition[Any, Any], levels: Sequence[Level], first: int = 0) -> Lineup:
    portraits = kit.portraits(edition.rules) if kit.portraits else ()
    seats = (
        Seat(f"{level.title()} {index + 1}", portraits[index] if portraits else "", level)
        for index, level in enumerate(levels)
    )
    return Lineup(tuple(seats), first)


def play_out(match: Match) -> Match:
    for _ in range(MOST_MOVES):
        if (seat := match.actor) is None:
            break
        match.act(seat, match.computer_choice(seat))
    return match


def simulate(kit: Kit, edition: Edition[Any, Any], levels: Sequence[Level], games: int, seed: int) -> Iterator[Match]:
    """Each game once it is played out. The first seat to move rotates."""
    for number in range(games):
        lineup = computer_lineup(kit, edition, levels, first=number % len(levels))
        yield play_out(Match.begin(kit, edition, lineup, seed * 1_000_003 + number))
