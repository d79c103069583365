"""`sheets`: a game's printable sheets, as one HTML file."""

from argparse import Namespace
from pathlib import Path

from game.commands.arguments import (
    Subparsers,
    add_case_argument,
    add_rules_arguments,
    chosen_edition,
    count,
    table_size,
)
from game.commands.output import say
from game.core.faults import BadInput
from game.games import GAMES, kit_for
from game.storage.family import with_family

USUAL_PLAYERS = 4


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("sheets", help="write a sheet for each player, to print from a browser")
    parser.add_argument("game", choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="such as sheets.html")
    parser.add_argument("--players", type=count, metavar="N", help=f"how many sheets (default: {USUAL_PLAYERS})")
    add_case_argument(parser)
    add_rules_arguments(parser)
    parser.set_defaults(run=run, map=None)


def run(arguments: Namespace) -> int:
    # Late, so that the other commands do not wait for them.
    from game.scenes.paper.page import page
    from game.widgets.card import Subject

    if arguments.out.suffix.lower() == ".pdf":
        raise BadInput.one("--out", "the sheets are a web page. Use .html, and print to PDF from a browser.")
    edition = chosen_edition(kit_for(arguments.game), arguments)
    unnamed = [Subject("", "", "")] * table_size(edition, arguments.players, USUAL_PLAYERS)
    html = page(with_family(edition.rules), edition.options, unnamed, unnamed)
    try:
        arguments.out.write_bytes(html)
    except OSError as error:
        cure = "Give --out a file in a folder that exists, and that you may write in."
        raise BadInput.one(arguments.out, f"the sheets cannot be written here ({error.strerror}). {cure}") from None
    say(f"Wrote {arguments.out}. Open it in a browser, and print it.")
    return 0
