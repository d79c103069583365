"""Decodes a PNG, perhaps before anything asks for it."""

from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

import pygame

from game.background import in_background

_begun: dict[Path, Future[pygame.Surface]] = {}


def begin_decoding(paths: Iterable[Path]) -> None:
    """On other threads, which need no window and leave Python free meanwhile."""
    _begun.update((path, in_background(partial(pygame.image.load, path))) for path in paths)


def decoded(path: Path) -> pygame.Surface:
    begun = _begun.pop(path, None)
    return begun.result() if begun else pygame.image.load(path)
