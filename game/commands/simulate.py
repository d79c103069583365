"""`simulate`: many games among computer players, summed up."""

from argparse import ArgumentTypeError, Namespace
from pathlib import Path
from statistics import median
from typing import Any

from game.commands.arguments import Subparsers, add_game_arguments, add_json_flag, chosen_edition, count, table_size
from game.commands.output import say, say_json, with_progress
from game.core.contract import Edition, Outcome
from game.core.faults import BadInput
from game.core.seats import LEVELS, Level
from game.games import kit_for
from game.match.match import Match
from game.match.simulation import simulate
from game.storage.saves import encode_save
from game.storage.wording import quoted

USUAL_PLAYERS = 4


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("simulate", help="play games among computer players, and sum them up")
    add_game_arguments(parser)
    parser.add_argument("--games", type=count, default=100, metavar="K", help="how many (default: 100)")
    levels = f"{', '.join(LEVELS)}: one for each seat, or one for all (default: sleuth)"
    parser.add_argument("--bots", type=_levels, default=["sleuth"], metavar="L,L,...", help=levels)
    parser.add_argument("--save-to", type=Path, metavar="DIR", help="write each game there as a save")
    add_json_flag(parser)
    parser.set_defaults(run=run, seed=0)


def run(arguments: Namespace) -> int:
    kit, games = kit_for(arguments.game), arguments.games
    edition = chosen_edition(kit, arguments)
    levels = _seat_levels(edition, arguments.bots, arguments.players)
    outcomes, places_won = [], []
    matches = with_progress(simulate(kit, edition, levels, games, arguments.seed), games, "games")
    for number, match in enumerate(matches, 1):
        if arguments.save_to:
            _save(match, arguments.save_to / f"{kit.id}-seed{arguments.seed}-{number:04}.json")
        if match.outcome:
            outcomes.append(match.outcome)
            places_won += [(seat - match.lineup.first) % len(levels) for seat in match.outcome.winners]
    summary = _summary(games, outcomes, places_won, len(levels))
    if arguments.json:
        say_json(summary)
    else:
        say(*_report(summary, levels))
    return 0


def _levels(text: str) -> list[Level]:
    known: dict[str, Level] = {level: level for level in LEVELS}
    try:
        return [known[name.strip().lower()] for name in text.split(",")]
    except KeyError as error:
        raise ArgumentTypeError(f"there is no level {quoted(error.args[0])}. Use {', '.join(LEVELS)}.") from None


def _seat_levels(edition: Edition[Any, Any], bots: list[Level], players: int | None) -> list[Level]:
    if len(bots) == 1:
        return bots * table_size(edition, players, USUAL_PLAYERS)
    if players not in (None, len(bots)):
        cure = "Give one for each seat, or one for all."
        seats = f"{players} player{'s' * (players != 1)}"
        raise BadInput.one("--bots", f"there are {len(bots)} levels for {seats}. {cure}")
    table_size(edition, len(bots), USUAL_PLAYERS)
    return bots


def _save(match: Match, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encode_save(match.record))
    except OSError as error:
        raise BadInput.one(path.parent, f"games cannot be saved here ({error.strerror}). Choose another.") from None


def _summary(games: int, outcomes: list[Outcome], places_won: list[int], seats: int) -> dict[str, Any]:
    turns = median(outcome.turns for outcome in outcomes) if outcomes else None
    return {
        "games": games,
        "finished": len(outcomes),
        "median_turns": turns,
        "median_turns_per_player": None if turns is None else round(turns / seats, 2),
        "wins": [sum(seat in outcome.winners for outcome in outcomes) for seat in range(seats)],
        "wins_by_order": [places_won.count(place) for place in range(seats)],
        "wrong_accusations": sum(outcome.wrong_accusations for outcome in outcomes),
    }


def _report(summary: dict[str, Any], levels: list[Level]) -> list[str]:
    lines = [f"Finished: {summary['finished']} of {summary['games']} game{'s' * (summary['games'] != 1)}"]
    if summary["finished"]:
        lines.append(f"Median turns: {summary['median_turns']:g} ({summary['median_turns_per_player']:g} a player)")
    lines.append(f"Wrong accusations: {summary['wrong_accusations']}")
    lines.append(f"Wins by order of play: {', '.join(map(str, summary['wins_by_order']))}")
    return lines + [f"Wins of seat {seat + 1} ({level}): {summary['wins'][seat]}" for seat, level in enumerate(levels)]
