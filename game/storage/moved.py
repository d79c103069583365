"""Finds files again after the user's folder has moved, even to another system."""

import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import PureWindowsPath
from typing import Any, TypeVar

from msgspec import Raw, Struct
from msgspec.structs import replace

from game.storage.files import PICTURE_SUFFIXES, find_file, with_slashes
from game.storage.paths import user_folder

T = TypeVar("T")

_DEEPEST = 20
_START_OF_A_FULL_PATH = re.compile(rb'"(?:[A-Za-z]:)?[\\/]')


def is_full_path(name: str) -> bool:
    """On any system. Windows' way of reading a path takes either slash."""
    return bool(PureWindowsPath(name).root)


def found_again(full_path: str) -> str:
    """If the file has gone, one in the user's folder whose path ends in the same way stands for it."""
    if os.path.exists(full_path):  # noqa: PTH110 - Path.exists raises if the name is too long.
        return full_path
    parts = PureWindowsPath(full_path).parts[1:][-_DEEPEST:]
    endings = ("/".join(parts[start:]) for start in range(len(parts)) if ".." not in parts[start:])
    found = next(filter(None, (find_file(ending, [user_folder()]) for ending in endings)), None)
    # With backslashes, other systems would take the whole path for one name, which may be too long to ask about.
    return str(found) if found else with_slashes(full_path)


def with_pictures_found(edition: T, saved_as: Raw) -> T:
    """Most saves name only built-in pictures, which a glance at their text shows."""
    if not _START_OF_A_FULL_PATH.search(memoryview(saved_as)):
        return edition
    return with_pictures_renamed(edition, lambda name: found_again(name) if is_full_path(name) else name)


def with_pictures_renamed(edition: T, rename: Callable[[str], str]) -> T:
    renamed: T = _renamed(edition, cache(rename))
    return renamed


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
