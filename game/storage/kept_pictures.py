"""Gives a game its own copies of the user's pictures, so that its save outlives their files."""

import logging
from pathlib import Path
from typing import TypeVar

from game.own_pictures.limits import UnusablePicture
from game.own_pictures.twins import built_in_twin
from game.storage.autosave import saves_folder
from game.storage.files import faces_of, picture_name, with_moods
from game.storage.moved import with_pictures_renamed
from game.storage.paths import ASSETS
from game.storage.replacing import write_whole

T = TypeVar("T")


def with_pictures_kept(edition: T) -> T:
    """A picture that cannot be kept stays where it is, and play goes on."""
    return with_pictures_renamed(edition, _kept)


def _kept(picture: str) -> str:
    path = Path(picture)
    if not path.is_absolute():
        return picture
    try:
        return _twin_in_every_mood(path) or str(_store(_faces(path)) / path.name)
    except (OSError, UnusablePicture) as error:
        logging.getLogger(__name__).warning("cannot keep a copy of %s: %s", path, error)
        return picture


def _faces(path: Path) -> dict[str, bytes]:
    from game.own_pictures.opening import standalone

    return {name: standalone(face) for name, face in faces_of(path).items()}


def _twin_in_every_mood(path: Path) -> str | None:
    twin = built_in_twin(path, ASSETS)
    usual = [picture_name(each) for each in with_moods(ASSETS / twin)] if twin else []
    return twin if [built_in_twin(each, ASSETS) for each in with_moods(path)] == usual else None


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
