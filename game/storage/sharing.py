"""Packs the chosen house and rules in one zip, and finds them again in a folder."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from game.core.contract import Kit
from game.core.faults import BadInput
from game.own_pictures.limits import UnusablePicture
from game.storage.choice import Choice
from game.storage.editions import built_in_rules, load_rules_and_board, named_map
from game.storage.files import PICTURE_SUFFIXES, read_bytes, read_text, with_moods
from game.storage.own_copy import TILED_PROJECT
from game.storage.parcels import refuse_if_too_large
from game.storage.paths import ASSETS, MAPS, RULES, user_folder
from game.storage.shelf import Item, files_in
from game.storage.tmx.reader import read_map
from game.storage.wording import quoted
from game.words import tr

LABEL = "footprint-manor.json"
_MOST_RULES_MEGABYTES = 16


class _Label(msgspec.Struct):
    """Which of a zip's files were chosen."""

    format: int = 1
    rules: str = ""
    map: str = ""
    """One that is not in the zip is built in."""


def own_files(choice: Choice) -> list[Path]:
    """The house first."""
    return [path for path in (choice.map, choice.rules) if path and not _is_built_in(path)]


def share(kit: Kit, choice: Choice) -> Path:
    """Writes a new zip, of the files that the choice needs and no others. Raises BadInput or OSError."""
    files = sorted({path for path in _needed(kit, choice) if not _is_built_in(path)})
    root = Path(os.path.commonpath([path.parent for path in files]))
    refuse_if_too_large(root, [path.stat().st_size for path in files])
    rules, house = (_name_on_label(path, root) for path in choice)
    target = _new_zip(next((path for path in files if path.suffix.lower() == ".tmx"), own_files(choice)[0]))
    try:
        with ZipFile(target, "x", ZIP_DEFLATED) as archive:
            archive.writestr(LABEL, msgspec.json.encode(_Label(rules=rules, map=house)))
            for path in files:
                archive.writestr(path.relative_to(root).as_posix(), _contents(path))
    except (BadInput, OSError):
        target.unlink(missing_ok=True)
        raise
    return target


def choice_in(folder: Path) -> Choice:
    """As its label says, or else its uppermost rules and map. Both are None if it has neither."""
    rules, maps = (sorted(files_in(folder, kind), key=lambda path: len(path.parts)) for kind in ("rules", "map"))
    with suppress(BadInput, msgspec.DecodeError):
        label = msgspec.json.decode(read_bytes(folder / LABEL, 1), type=_Label)
        houses = [*maps, *MAPS.glob("*.tmx")]
        labelled = Choice(_named(label.rules, rules, folder), _named(label.map, houses, folder))
        if own_files(labelled):
            return labelled
    bring_their_own = rules and any(each.name in read_text(rules[0], _MOST_RULES_MEGABYTES) for each in maps)
    return Choice(next(iter(rules), None), None if bring_their_own else next(iter(maps), None))


def _named(name: str, paths: list[Path], folder: Path) -> Path | None:
    return next((path for path in paths if _name_on_label(path, folder) == name), None)


def _name_on_label(path: Path | None, root: Path) -> str:
    return "" if path is None else path.name if _is_built_in(path) else path.relative_to(root).as_posix()


def _is_built_in(path: Path) -> bool:
    return any(map(path.is_relative_to, (ASSETS, MAPS, RULES)))


def _needed(kit: Kit, choice: Choice) -> Iterator[Path]:
    rules_file = choice.rules or built_in_rules(kit)
    reading, _ = load_rules_and_board(kit, rules_file, choice.map)
    for written in (*reading.pictures.values(), reading.value.map):
        if PurePosixPath(written).is_absolute() or PureWindowsPath(written).is_absolute():
            message = tr(
                "{name} will not be found on another computer. Put it beside this file, and give only its name.",
                name=quoted(written),
            )
            raise BadInput.one(rules_file, message)
    yield from reading.place.files()
    for picture in reading.pictures:
        yield from with_moods(ASSETS / picture)
    for house in filter(None, (choice.map, named_map(reading.value, rules_file))):
        yield from (house, *read_map(house).referred_to)
        yield from filter(Path.is_file, map(house.with_name, TILED_PROJECT))


def _contents(path: Path) -> bytes:
    if path.suffix.lower() not in PICTURE_SUFFIXES:
        return path.read_bytes()
    from game.own_pictures.opening import fit_to_share

    try:
        return fit_to_share(path)
    except UnusablePicture as error:
        raise BadInput.one(path, tr("this file {fault}", fault=error)) from None


def _new_zip(chosen: Path) -> Path:
    folder, name = user_folder().absolute() / "to-share", Item(chosen, 0).name
    folder.mkdir(parents=True, exist_ok=True)
    names = (f"{name} ({number}).zip" if number > 1 else f"{name}.zip" for number in count(1))
    return next(folder / each for each in names if not (folder / each).exists())
