"""`advise`: The Manor Murder's reasoner, for somebody who is playing at a cardboard table."""

from argparse import Namespace
from pathlib import Path

from game.commands.arguments import Subparsers, add_json_flag
from game.commands.output import say, say_json
from game.core.faults import BadInput
from game.games import kit_for
from game.storage.editions import load_rules
from game.storage.wording import suggestion
from game.storage.yaml_reader.document import read_document
from game.storage.yaml_reader.reader import read_value


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "advise", help="say what follows from your notes of a cardboard game, and what to ask"
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="YAML or JSON: players, me, hand and record")
    parser.add_argument("--rules", type=Path, metavar="FILE", help="your own rules file, for a box with other cards")
    add_json_flag(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    # Late, so that the other commands do not wait for them.
    from game.commands.advice import Advice
    from game.rules.manor.cardboard import TableReader, WrittenTable

    rules = load_rules(kit_for("manor"), arguments.rules)
    reading = read_value(
        arguments.file, read_document(arguments.file, "Write players, me, hand and record."), WrittenTable
    )
    if reading.faults:
        raise BadInput(reading.faults)
    reader = TableReader(rules, reading.value, suggestion)
    if not (evidence := reader.evidence()):
        raise BadInput(dict.fromkeys(map(reading.place.locate, reader.flaws)))
    advice = Advice(rules, reading.value.players, evidence)
    if arguments.json:
        say_json(advice.summary())
    else:
        say(*advice.report())
    return 0
