"""Small JSON files in the user's folder, which the program can do without but must not lose."""

import logging
import os
from itertools import count
from typing import TypeVar

import msgspec

from game.storage.paths import user_folder

T = TypeVar("T")


def load_json(name: str, kind: type[T]) -> T:
    """The file's contents, or else `kind()`. A file that cannot be understood is set aside under another name."""
    path = user_folder() / name
    try:
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=kind)
    except OSError:
        return kind()
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        names = (path.with_suffix(f".unreadable-{number}.json") for number in count(1))
        aside = next(each for each in names if not each.exists())
        logging.getLogger(__name__).warning("%s cannot be read (%s), and is kept as %s", path, error, aside.name)
        try:
            path.replace(aside)
        except OSError as failure:
            logging.getLogger(__name__).warning("cannot set %s aside: %s", path, failure)
        return kind()


def save_json(name: str, value: object) -> None:
    """Raises OSError, leaving the old file as it was."""
    path = user_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    draft.write_bytes(msgspec.json.format(msgspec.json.encode(value)))
    draft.replace(path)
