"""`check`: every fault of a map or a rules file, or else what was understood."""

from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import Any

import msgspec

from game.commands.arguments import Subparsers, add_json_flag
from game.commands.output import say, say_json
from game.core.board import Board
from game.core.faults import BadInput, Flaw
from game.games import GAMES, kit_for
from game.storage.editions import checked_board, load_rules, load_rules_and_board
from game.storage.files import with_slashes
from game.storage.rules_files import game_of_rules
from game.storage.tmx.reader import read_map
from game.storage.wording import quoted
from game.storage.yaml_reader.sources import YAML_SUFFIXES

MAP_SUFFIXES = (".tmx", ".xml", ".tmj", ".json", ".tsx", ".tx")
"""Including Tiled's other files, for which the map reader has the best advice."""


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("check", help="list the faults of a map or a rules file")
    parser.add_argument("file", type=Path, metavar="FILE", help="a .tmx map or a .yaml rules file")
    parser.add_argument("--rules", type=Path, metavar="FILE", help="the rules for a map (default: the built-in ones)")
    parser.add_argument("--map", type=Path, metavar="FILE", help="the map for a rules file (default: the one it names)")
    add_json_flag(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    path = arguments.file
    # Notepad adds .txt unasked.
    suffix = Path(path.name.lower().removesuffix(".txt")).suffix
    if suffix in MAP_SUFFIXES and not arguments.map:
        understood, summary = _check_map(path, arguments.rules)
    elif suffix in YAML_SUFFIXES and not arguments.rules:
        understood, summary = _check_rules(path, arguments.map)
    else:
        cure = "Give a .tmx map, with --rules if you like, or a .yaml rules file, with --map if you like."
        raise BadInput.one(path, f"this cannot be checked. {cure}")
    if arguments.json:
        say_json(understood)
    else:
        say(*summary, "No faults found.")
    return 0


def _check_map(path: Path, rules_file: Path | None) -> tuple[dict[str, Any], list[str]]:
    reading = read_map(path)
    game = game_of_rules(rules_file, GAMES) if rules_file else reading.board.game
    if game not in GAMES:
        problem = f"there is no game {quoted(game)}" if game else "the map does not say which game it is for"
        cure = "In Map Properties, set the string property 'game' to cake or pie."
        raise BadInput(reading.faults + reading.locate([Flaw("", f"{problem}. {cure}")]))
    kit = kit_for(game)
    board = checked_board(kit, load_rules(kit, rules_file), reading)
    kinds = ", ".join(
        f"{number} {kind}" for kind, number in sorted(Counter(each.kind for each in board.spaces).items())
    )
    return _graph(board), [
        f"A map for {GAMES[game].title}.",
        f"Rooms: {', '.join(room.id for room in board.rooms)}",
        f"Spaces: {len(board.spaces)} ({kinds})",
        f"Links: {len(board.links)}",
        f"Passages: {', '.join(f'{one.space} to {other.space}' for one, other in board.passages) or 'none'}",
    ]


def _graph(board: Board) -> dict[str, Any]:
    return {
        "game": board.game,
        "rooms": [room.id for room in board.rooms],
        "spaces": [{"id": each.id, "kind": each.kind, "room": each.room, "start": each.start} for each in board.spaces],
        "links": board.links,
        "passages": [[one.space, other.space] for one, other in board.passages],
    }


def _check_rules(path: Path, map_file: Path | None) -> tuple[dict[str, Any], list[str]]:
    reading, _ = load_rules_and_board(kit_for(game_of_rules(path, GAMES)), path, map_file)
    rules = reading.value
    understood = _with_pictures_as_written(msgspec.to_builtins(rules, str_keys=True), reading.pictures)
    if rules.map:
        understood["map"] = Path(with_slashes(rules.map)).name
    return understood, [
        f"Rules for {rules.title} ({rules.game}).",
        f"Players: {rules.players.fewest} to {rules.players.most}",
        f"Presets: {', '.join(rules.presets)}",
    ]


def _with_pictures_as_written(value: Any, pictures: dict[str, str]) -> Any:
    """Where a picture was found depends on the machine."""
    if isinstance(value, dict):
        return {key: _with_pictures_as_written(each, pictures) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_with_pictures_as_written(each, pictures) for each in value]
    return pictures.get(value, value) if isinstance(value, str) else value
