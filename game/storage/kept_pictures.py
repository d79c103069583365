"""Gives a game its own copies of the user's pictures, so that its save outlives their files."""

import logging
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.core.faults import BadInput
from game.storage.autosave import saves_folder, write_through
from game.storage.files import PICTURE_SUFFIXES, faces_of, read_bytes
from game.storage.paths import ASSETS

T = TypeVar("T")

_MOST_MEGABYTES = 64
_DEEPEST_ASSET = 4


def with_pictures_kept(edition: T) -> T:
    """A picture that cannot be kept stays where it is, and play goes on."""
    kept: T = _renamed(edition, cache(_kept))
    return kept


def _renamed(value: Any, rename: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return rename(value) if value.lower().endswith(PICTURE_SUFFIXES) else value
    if isinstance(value, Struct):
        return replace(value, **{name: _renamed(getattr(value, name), rename) for name in value.__struct_fields__})
    if isinstance(value, dict):
        return {key: _renamed(each, rename) for key, each in value.items()}
    if type(value) in (tuple, list):
        return type(value)(_renamed(each, rename) for each in value)
    return value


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
    return {name: read_bytes(face, _MOST_MEGABYTES) for name, face in faces_of(path).items()}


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
            draft = saves_folder() / f"{os.urandom(8).hex()}.tmp"
            write_through(draft, data)
            draft.replace(folder / name)
    return folder
