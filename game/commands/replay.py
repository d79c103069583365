"""`replay`: a saved game as sentences, secrets included."""

from argparse import Namespace
from pathlib import Path

from game.commands.arguments import Subparsers, add_json_flag
from game.commands.output import say, say_json
from game.games import kit_for
from game.storage.saves import read_save


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("replay", help="print a saved game, one line per event, secrets included")
    parser.add_argument("save", type=Path, metavar="SAVE")
    add_json_flag(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    match = read_save(arguments.save, kit_for)
    events = [match.game.describe(event, match.lineup.names) for event in match.log]
    if arguments.json:
        outcome = match.outcome
        winners = list(outcome.winners) if outcome else []
        say_json({"game": match.kit.id, "events": events, "winners": winners, "finished": outcome is not None})
    else:
        say(*events)
    return 0
