"""How many games of each kind each person has played and won."""

from functools import partial
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.contract import Outcome
from game.core.seats import Lineup
from game.storage.json_file import load_json, update_json

_FILE = "results.json"


class Tally(Struct):
    played: Annotated[int, Meta(ge=0)] = 0
    won: Annotated[int, Meta(ge=0)] = 0


class Results(Struct):
    format: Literal[1] = 1
    people: dict[str, dict[str, Tally]] = {}
    """By name, then by game."""
    portraits: dict[str, str] = {}
    """By name: the one that each last played under."""


def load_results() -> Results:
    return load_json(_FILE, Results)


def record_result(game: str, lineup: Lineup, outcome: Outcome) -> None:
    """Counts a finished game for each person, a team's members included. Raises OSError."""
    update_json(_FILE, Results, partial(_with_result, game, lineup, outcome))


def _with_result(game: str, lineup: Lineup, outcome: Outcome, results: Results) -> Results:
    for index, seat in enumerate(lineup.seats):
        for name in () if seat.computer else seat.members or (seat.name,):
            known_as = next((known for known in results.people if known.casefold() == name.casefold()), name)
            tally = results.people.setdefault(known_as, {}).setdefault(game, Tally())
            tally.played += 1
            tally.won += index in outcome.winners
            # A team's animal is only borrowed, so it does not replace a member's own.
            if seat.portrait and not (seat.members and known_as in results.portraits):
                results.portraits[known_as] = seat.portrait
    return results
