"""All that the server will hand out. A request only ever picks from this list, and never becomes a path."""

import gzip
import secrets
from collections.abc import Callable
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.phones.page import Picture
from game.storage.paths import ASSETS
from game.ui.fonts import font_files
from game.widgets.picture_bytes import picture_bytes

_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".otf": "font/otf",
    ".ttf": "font/ttf",
}


class File(NamedTuple):
    kind: str
    zipped: Callable[[], bytes]
    keeps: bool
    """Whether a phone need not ask for it again this evening."""


class Files:
    def __init__(self) -> None:
        script = (path for path in (ASSETS / "phone").iterdir() if path.suffix in _KINDS)
        self._listed = {
            **{f"/art/{path.relative_to(ASSETS).as_posix()}": _file(path) for path in ASSETS.rglob("*.svg")},
            **{f"/fonts/{face}": _file(path) for face, (_, path) in font_files().items()},
            **{f"/{path.name}": _file(path, keeps=False) for path in script},
            "/": _file(ASSETS / "phone/index.html", keeps=False),
        }
        self._salt = secrets.token_hex()
        self._described: dict[tuple[str, str, str], object] = {}

    def get(self, name: str) -> File | None:
        return self._listed.get(name)

    def describe(self, viewer: str, picture: Picture) -> object:
        """As the script takes it. Slow the first time, so not for the main thread."""
        key = viewer, picture.file, picture.colour
        if key not in self._described:
            self._described[key] = self._describe(*key)
        return self._described[key]

    def _describe(self, viewer: str, file: str, colour: str) -> object:
        name = f"/art/{file}"
        if name in self._listed and not colour:
            return {"src": name}
        flat = picture_bytes(ASSETS, file, colour)
        if name not in self._listed:
            # Each viewer has names of its own, or asking for one would tell whether a rival had been shown it.
            name = f"/own/{sha256(f'{self._salt}{viewer}'.encode() + flat.contents).hexdigest()[:32]}"
            self._listed[name] = File(flat.kind, partial(gzip.compress, flat.contents, 1), keeps=True)
        return (
            {"src": name, "disc": flat.disc, "place": [round(each) for each in flat.place]} if colour else {"src": name}
        )


def _file(path: Path, *, keeps: bool = True) -> File:
    return File(_KINDS[path.suffix], cache(lambda: gzip.compress(path.read_bytes(), 6)), keeps)
