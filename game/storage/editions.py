"""Rules, a board and options, read from their files and checked against each other.

Every function raises BadInput with all the faults that it can find.
"""

from pathlib import Path
from typing import Any

import msgspec

from game.core.board import Board
from game.core.contract import Edition, Kit
from game.core.faults import BadInput, Fault, Flaw
from game.storage.files import find_file
from game.storage.paths import MAPS, RULES
from game.storage.rules_files import read_rules
from game.storage.tmx.reader import MapReading, read_map
from game.storage.wording import quoted, suggestion
from game.storage.yaml_reader.reader import Reading
from game.words import tr

MOST_FAULTS_SHOWN = 100


def built_in_rules(kit: Kit) -> Path:
    return RULES / f"{kit.id}.yaml"


def load_rules(kit: Kit, path: Path | None = None, without: tuple[str, ...] = ()) -> Any:
    reading = read_rules(kit, path or built_in_rules(kit), without)
    _refuse(reading.faults)
    return reading.value


def load_board(kit: Kit, rules: Any, path: Path | None = None, rules_file: Path | None = None) -> Board:
    """`path` defaults to the map that the rules name, looked for beside `rules_file` and then built in."""
    if kit.board_flaws is None:
        if path:
            raise BadInput.one(path, tr("{game} has no board. Leave the map out.", game=rules.title))
        return Board()
    rules_file = rules_file or built_in_rules(kit)
    path = path or named_map(rules, rules_file)
    if not path:
        raise BadInput.one(rules_file, _map_is_missing(rules).message)
    return checked_board(kit, rules, read_map(path))


def load_edition(
    kit: Kit,
    preset: str = "classic",
    rules_file: Path | None = None,
    map_file: Path | None = None,
    **option_overrides: Any,
) -> Edition[Any, Any]:
    rules_file = rules_file or built_in_rules(kit)
    reading, board = load_rules_and_board(kit, rules_file, map_file)
    rules = reading.value
    if preset not in rules.presets:
        cure = suggestion(preset, rules.presets)
        message = tr("there is no preset {preset}. {cure}", preset=quoted(preset), cure=cure)
        raise BadInput([reading.place.locate(Flaw(("presets",), message))])
    return Edition(rules, with_overrides(rules.presets[preset].options, option_overrides), board)


def load_rules_and_board(kit: Kit, rules_file: Path, map_file: Path | None = None) -> tuple[Reading, Board]:
    """Both at once, so that faults in the one do not hide those in the other."""
    reading = read_rules(kit, rules_file)
    rules, faults, board = reading.value, list(reading.faults), Board()
    try:
        if rules is None:
            faults += read_map(map_file).faults if map_file else []
        elif kit.board_flaws and not map_file and not named_map(rules, rules_file):
            faults.append(reading.place.locate(_map_is_missing(rules)))
        else:
            board = load_board(kit, rules, map_file, rules_file)
    except BadInput as error:
        faults += error.faults
    _refuse(faults)
    return reading, board


def checked_board(kit: Kit, rules: Any, reading: MapReading) -> Board:
    board = reading.board
    if kit.board_flaws is None:
        message = tr("{game} has no board. Set the map's property 'game' to a game that has one.", game=rules.title)
        flaws = [Flaw("", message)]
    elif board.game and board.game != kit.board_kind:
        message = tr(
            "this map is for the game {found}, not '{game}'. "
            "In Map Properties, set the string property 'game' to {game}, or choose another.",
            found=quoted(board.game),
            game=kit.board_kind,
        )
        flaws = [Flaw("", message)]
    else:
        cure = tr("In Map Properties, set the string property 'game' to {game}.", game=kit.board_kind)
        flaws = [] if board.game else [Flaw("", tr("the map does not say which game it is for. {cure}", cure=cure))]
        flaws += kit.board_flaws(rules, board)
    _refuse(reading.faults + reading.locate(flaws))
    return board


def named_map(rules: Any, rules_file: Path) -> Path | None:
    return find_file(rules.map, (rules_file.parent, MAPS))


def _map_is_missing(rules: Any) -> Flaw:
    if not rules.map:
        return Flaw(("map",), tr("this game needs a board. Add a line such as 'map: my-house.tmx'."))
    message = tr("the map {name} is missing. Correct its name, or put it beside this file.", name=quoted(rules.map))
    return Flaw(("map",), message)


def with_overrides(options: Any, overrides: dict[str, Any]) -> Any:
    types = {field.name: field.type for field in msgspec.structs.fields(options)}
    for name, value in overrides.items():
        if name not in types:
            message = tr("this game has no option {option}. {cure}", option=quoted(name), cure=suggestion(name, types))
            raise BadInput.one("", message)
        try:
            options = msgspec.structs.replace(options, **{name: msgspec.convert(value, types[name])})
        except msgspec.ValidationError as error:
            message = tr(
                "the option '{option}' cannot be {value}. {detail}.",
                option=name,
                value=quoted(str(value)),
                detail=error,
            )
            raise BadInput.one("", message) from None
    return options


def _refuse(faults: list[Fault]) -> None:
    distinct = list(dict.fromkeys(faults))
    if len(distinct) > MOST_FAULTS_SHOWN:
        distinct[MOST_FAULTS_SHOWN:] = [Fault(distinct[-1].file, "", tr("there are more faults. Mend these first."))]
    if distinct:
        raise BadInput(distinct)
