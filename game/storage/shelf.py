"""The maps and rules files that set-up can offer: the built-in ones, and those in the user's folder."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from game.core.faults import BadInput
from game.storage.autosave import saves_folder
from game.storage.files import read_text
from game.storage.paths import MAPS, RULES, user_folder
from game.words import tr

Kind = Literal["map", "rules"]

_MOST_FOLDERS, _MOST_MEGABYTES = 2000, 16
_NAMES = {
    "map": re.compile(r"[^.].*\.tmx", re.IGNORECASE),
    "rules": re.compile(r"[^.].*\.ya?ml(\.txt)?", re.IGNORECASE),
}
# A glance and not a reading, so that a file with faults is still listed under its game.
_GAME = {
    "map": re.compile(r"""<property\s+name=["']game["'][^<>]{0,200}?value=["'](\w+)""", re.IGNORECASE),
    "rules": re.compile(r"""^["']?game["']? *:[ \t]*["']?(\w+)""", re.MULTILINE),
}
_WHOLE_RULES = re.compile(r"^(format|presets) *:", re.MULTILINE)


class Item(NamedTuple):
    path: Path
    changed: int
    """Differs once the file has been edited."""

    @property
    def built_in(self) -> bool:
        return self.path.parent in (MAPS, RULES)

    @property
    def name(self) -> str:
        words = " ".join(re.split(r"[-_ ]+", self.path.name.partition(".")[0]))
        name = words[:1].upper() + words[1:]
        return tr(name) if self.built_in else name


def shelf(game: str, kind: Kind, chosen: Path | None = None) -> list[Item]:
    """Built-in files first. `chosen` is listed wherever it lies."""
    built_in = sorted((MAPS if kind == "map" else RULES).iterdir())
    found = (path for path in (*built_in, *_files_under(user_folder())) if _NAMES[kind].fullmatch(path.name))
    items = []
    for path in dict.fromkeys([*found, *([chosen] if chosen else [])]):
        with suppress(OSError):
            item = Item(path, path.stat().st_mtime_ns)
            if path == chosen or _game_of(item, kind) in (game, ""):
                items.append(item)
    return items


def files_in(folder: Path, kind: Kind) -> list[Path]:
    """Those of any game."""
    found = (path for path in _files_under(folder) if _NAMES[kind].fullmatch(path.name))
    return [path for path in found if _game_of(Item(path, path.stat().st_mtime_ns), kind) is not None]


def _files_under(top: Path) -> Iterator[Path]:
    saves = saves_folder().absolute()
    for folder, inner, files in islice(os.walk(top.absolute()), _MOST_FOLDERS):
        inner[:] = sorted(name for name in inner if not name.startswith(".") and Path(folder, name) != saves)
        yield from (Path(folder, name) for name in sorted(files))


@lru_cache(maxsize=1024)
def _game_of(item: Item, kind: Kind) -> str | None:
    """Empty if the file does not say, and None for one that is only a part of some rules."""
    try:
        text = read_text(item.path, _MOST_MEGABYTES)
    except BadInput:
        return ""
    if said := _GAME[kind].search(text):
        return said[1].lower()
    return "" if kind == "map" or _WHOLE_RULES.search(text) else None
