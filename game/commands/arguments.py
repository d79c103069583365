"""The arguments that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from pathlib import Path
from typing import Any, TypeAlias

from msgspec.structs import replace

from game.core.contract import Edition, Kit
from game.core.faults import BadInput
from game.core.seats import Lineup, Seat
from game.games import GAMES, kit_for
from game.storage.editions import load_edition
from game.storage.wording import quoted

Subparsers: TypeAlias = "_SubParsersAction[ArgumentParser]"


def add_json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object and nothing else")


def add_rules_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--preset", default="classic", metavar="NAME", help="from the rules file (default: classic)")
    parser.add_argument("--rules", type=Path, metavar="FILE", help="your own rules file")


def add_game_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--players", type=count, metavar="N", help="how many seats")
    parser.add_argument("--seed", type=int, metavar="S", help="a whole number; the same one gives the same luck")
    add_rules_arguments(parser)
    parser.add_argument("--map", type=Path, metavar="FILE", help="your own Tiled map")
    add_case_argument(parser)


def add_case_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--case", metavar="ID", help="which mystery, in a game that has cases (default: that of the preset)"
    )


def count(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 up")
    return int(text)


def chosen_edition(kit: Kit, arguments: Namespace) -> Edition[Any, Any]:
    edition, case = load_edition(kit, arguments.preset, arguments.rules, arguments.map), arguments.case
    if case is None:
        return edition
    if kit.casebook is None:
        raise BadInput.one("--case", f"{edition.rules.title} has no cases. Leave it out.")
    cases = kit.casebook.ids(edition.rules)
    if case not in cases:
        raise BadInput.one("--case", f"there is no case {quoted(case)}. Use one of: {', '.join(cases)}.")
    return replace(edition, options=replace(edition.options, case=case))


def table_size(edition: Edition[Any, Any], asked: int | None, usual: int) -> int:
    """The number asked for, if the rules allow it, or else the nearest that they allow to the usual one."""
    players = kit_for(edition.rules.game).players(edition)
    fewest, most = players.fewest, players.most
    if asked is None:
        return int(min(max(usual, fewest), most))
    if not fewest <= asked <= most:
        if most == 1:
            raise BadInput.one("--players", f"these rules are for 1 player, not {asked}. Leave it out.")
        cure = "Choose a number in that range."
        raise BadInput.one("--players", f"{edition.rules.title} is for {fewest} to {most} players, not {asked}. {cure}")
    return asked


def numbered_players(kit: Kit, edition: Edition[Any, Any], size: int) -> Lineup:
    portraits = kit.portraits(edition.rules) if kit.portraits else [""] * size
    return Lineup(tuple(Seat(f"Player {seat + 1}", portraits[seat]) for seat in range(size)))
