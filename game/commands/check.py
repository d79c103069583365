"""`check`: every fault of a map or a rules file, or else what was understood."""

from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import Any

import msgspec

from game.commands.arguments import Subparsers, add_json_flag
from game.commands.output import complain, say, say_json
from game.core.board import Board
from game.core.faults import BadInput
from game.games import GAMES, kit_for
from game.storage.checking import check_map, check_rules, kind_of, uncheckable
from game.storage.files import with_slashes
from game.storage.yaml_reader.texts import text_warnings


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("check", help="list the faults of a map or a rules file")
    parser.add_argument("file", type=Path, metavar="FILE", help="a .tmx map or a .yaml rules file")
    parser.add_argument("--rules", type=Path, metavar="FILE", help="the rules for a map (default: the built-in ones)")
    parser.add_argument("--map", type=Path, metavar="FILE", help="the map for a rules file (default: the one it names)")
    add_json_flag(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    path = arguments.file
    kind = kind_of(path)
    if kind is None:
        raise uncheckable(path)
    if kind == "map" and not arguments.map:
        understood, summary = _check_map(path, arguments.rules)
    elif kind == "rules" and not arguments.rules:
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
    board = check_map(path, rules_file, GAMES, kit_for)
    kinds = ", ".join(
        f"{number} {kind}" for kind, number in sorted(Counter(each.kind for each in board.spaces).items())
    )
    return _graph(board), [
        f"A map for {GAMES[board.game].title}.",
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
    from game.ui.text import boxes_in  # Late, so that the other commands do not wait for pygame.

    reading = check_rules(path, map_file, GAMES, kit_for)
    for warning in text_warnings(reading.texts, boxes_in):
        complain(f"Warning: {warning}")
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
