"""`play`: straight into a new game, with every seat human."""

from argparse import Namespace
from contextlib import suppress
from random import SystemRandom

from game.commands.arguments import Subparsers, add_game_arguments, chosen_edition, numbered_players, table_size
from game.commands.output import OutputClosed, say
from game.core.faults import BadInput
from game.games import kit_for
from game.match.match import Match

USUAL_PLAYERS = 2


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("play", help="open a new game directly, all seats human")
    add_game_arguments(parser)
    parser.add_argument("--phones", action="store_true", help="let phones on the home network join")
    parser.add_argument("--listen", metavar="ADDRESS", help="with --phones: only this address, or ADDRESS:PORT")
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    kit = kit_for(arguments.game)
    if arguments.listen is not None and not arguments.phones:
        raise BadInput.one("--listen", "it says where phones join, so add --phones.")
    edition = chosen_edition(kit, arguments)
    lineup = numbered_players(kit, edition, table_size(edition, arguments.players, USUAL_PLAYERS))
    seed = SystemRandom().randrange(10**9) if arguments.seed is None else arguments.seed
    match = Match.begin(kit, edition, lineup, seed)
    from game import main_loop  # Late, so that the other commands need no display.
    from game.scenes.table.screens import screens_of

    if not arguments.phones:
        return main_loop.run(match)
    if not screens_of(kit.id).presenter:
        raise BadInput.one("--phones", f"{kit.id} is played without phones, so leave it out.")
    return main_loop.run(match, arguments.listen or "", _announce)


def _announce(address: str) -> None:
    with suppress(OutputClosed):  # The table shows it too.
        say(address)
