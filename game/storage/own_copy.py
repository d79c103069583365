"""Makes an editable copy of a built-in game in the user's folder, with every file that it refers to."""

import re
import shutil
from itertools import count
from pathlib import Path

from game.core.contract import Kit
from game.storage.choice import Choice
from game.storage.editions import built_in_rules, load_rules_and_board
from game.storage.files import with_moods
from game.storage.paths import ASSETS, MAPS, RULES, user_folder

TILED_PROJECT = "footprint-manor.tiled-project", "object-types.xml"
_ASSET = re.compile(r'"\.\./assets/([^"]+)"')
_TILESET = re.compile(r'source="([^"]+\.tsx)"')


def make_own_copy(kit: Kit, built_in_map: Path | None = None) -> Choice:
    """Raises OSError, leaving nothing behind. An earlier copy is never touched."""
    reading, _ = load_rules_and_board(kit, built_in_rules(kit))
    folder, number = _new_folder(kit.id)
    rules_copy, map_name = folder / f"my-rules-{number}.yaml", f"my-house-{number}.tmx"
    try:
        text = built_in_rules(kit).read_text("utf-8")
        _write(rules_copy, re.sub(r"(?m)^map: .*$", f"map: {map_name}", text))
        for included in set(reading.place.files()) - {built_in_rules(kit)}:
            _copy(included, RULES, folder)
        pictures = set(reading.pictures)
        if kit.board_flaws:
            pictures.update(_copy_map(built_in_map or MAPS / reading.value.map, folder / map_name))
        for picture in {each for name in pictures for each in with_moods(ASSETS / name)}:
            _copy(picture, ASSETS, folder)
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return Choice(rules_copy)


def _new_folder(game: str) -> tuple[Path, int]:
    home = user_folder().absolute()
    number = next(each for each in count(1) if not (home / f"my-{game}-{each}").exists())
    folder = home / f"my-{game}-{number}"
    folder.mkdir(parents=True)
    return folder, number


def _copy_map(source: Path, target: Path) -> list[str]:
    """Returns the pictures that it needs, which the copy looks for beside itself as the rules do."""
    text = source.read_text("utf-8")
    pictures = _ASSET.findall(text)
    _write(target, _TILESET.sub(r'source="tilesets/\1"', _ASSET.sub(r'"\1"', text)))
    for name in _TILESET.findall(text):
        tileset = (MAPS / name).read_text("utf-8")
        pictures += _ASSET.findall(tileset)
        _write(target.parent / "tilesets" / name, _ASSET.sub(r'"../\1"', tileset))
    for name in TILED_PROJECT:
        _copy(MAPS / name, MAPS, target.parent)
    return pictures


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")


def _copy(path: Path, root: Path, folder: Path) -> None:
    target = folder / path.relative_to(root)
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(path, target)  # Without its permissions, since an installed file may be read-only.
