"""Gives a game its own copies of the user's pictures, so that its save outlives their files."""

import logging
from pathlib import Path
from typing import TypeVar

from game.core.faults import BadInput
from game.storage.autosave import saves_folder
from game.storage.files import read_bytes, with_moods
from game.storage.moved import with_pictures_renamed
from game.storage.paths import ASSETS
from game.storage.replacing import write_whole

T = TypeVar("T")

_MOST_MEGABYTES = 64
_DEEPEST_ASSET = 4


def with_pictures_kept(edition: T) -> T:
    """A picture that cannot be kept stays where it is, and play goes on."""
    return with_pictures_renamed(edition, _kept)


def _kept(picture: str) -> str:
    path = Path(picture)
    if not path.is_absolute():
        return picture
    try:
        faces = _faces(path)
        return _built_in_twin(path, faces) or str(_store(faces) / path.name)
    except (OSError, BadInput) as error:
        logging.getLogger(__name__).warning("cannot keep a copy of %s: %s", path, error)
        return picture


def _faces(path: Path) -> dict[str, bytes]:
    return {each.name: read_bytes(each, _MOST_MEGABYTES) for each in with_moods(path)}


def _built_in_twin(path: Path, faces: dict[str, bytes]) -> str | None:
    """Most pictures in a copy of a game are never edited."""
    names = ("/".join(path.parts[1:][-depth:]) for depth in range(2, _DEEPEST_ASSET + 1))
    return next((name for name in names if (ASSETS / name).is_file() and _faces(ASSETS / name) == faces), None)


def _store(faces: dict[str, bytes]) -> Path:
    """The folder is named after what it holds, so games share it and an edited picture gets another."""
    import hashlib  # Late: it brings in OpenSSL, which a game on a built-in board never needs.

    digest = hashlib.sha256(b"\0".join(name.encode(errors="replace") + data for name, data in faces.items()))
    folder = saves_folder().absolute() / "pictures" / digest.hexdigest()[:20]
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in faces.items():
        if not (folder / name).exists():
            write_whole(folder / name, data)
    return folder
