"""Checks a map or a rules file of any game. `check` and the window both report what this finds."""

from collections.abc import Collection
from pathlib import Path
from typing import Literal

from game.core.board import Board
from game.core.faults import BadInput, Flaw
from game.storage.editions import checked_board, load_rules, load_rules_and_board
from game.storage.rules_files import game_of_rules
from game.storage.saves import KitFor
from game.storage.tmx.reader import read_map
from game.storage.wording import quoted
from game.storage.yaml_reader.reader import Reading
from game.storage.yaml_reader.sources import YAML_SUFFIXES
from game.words import one_of, tr

MAP_SUFFIXES = (".tmx", ".xml", ".tmj", ".json", ".tsx", ".tx")
"""Including Tiled's other files, for which the map reader has the best advice."""


def kind_of(path: Path) -> Literal["map", "rules"] | None:
    # Notepad adds .txt unasked.
    suffix = Path(path.name.lower().removesuffix(".txt")).suffix
    return "map" if suffix in MAP_SUFFIXES else "rules" if suffix in YAML_SUFFIXES else None


def uncheckable(path: Path) -> BadInput:
    return BadInput.one(path, tr("this cannot be checked. Give a .tmx map or a .yaml rules file."))


def game_for_board(board: Board, in_hand: str, kit_for: KitFor) -> str:
    """Several games may share a kind of board. If the one `in_hand` is among them, the board is taken to be for it."""
    return in_hand if in_hand and kit_for(in_hand).board_kind == board.game else board.game


def check_map(path: Path, rules_file: Path | None, games: Collection[str], kit_for: KitFor, in_hand: str = "") -> Board:
    reading = read_map(path)
    game = game_of_rules(rules_file, games) if rules_file else game_for_board(reading.board, in_hand, kit_for)
    if game not in games:
        on_boards = one_of(dict.fromkeys(kind for each in games if (kind := kit_for(each).board_kind)))
        cure = tr("In Map Properties, set the string property 'game' to {game}.", game=on_boards)
        if game:
            message = tr("there is no game {game}. {cure}", game=quoted(game), cure=cure)
        else:
            message = tr("the map does not say which game it is for. {cure}", cure=cure)
        raise BadInput(reading.faults + reading.locate([Flaw("", message)]))
    kit = kit_for(game)
    return checked_board(kit, load_rules(kit, rules_file), reading)


def check_rules(path: Path, map_file: Path | None, games: Collection[str], kit_for: KitFor) -> Reading:
    return load_rules_and_board(kit_for(game_of_rules(path, games)), path, map_file)[0]
