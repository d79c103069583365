"""Finished houses and sets, kept on disk. Any of its files may be deleted or spoilt, and is then painted again."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Surface

from game.ui.picture_files import Size

MOST_BYTES = 100_000_000
_PAINTER = b"1"
"""Raise it when the same recipe comes to be painted in another way."""


class Gallery:
    """Its libraries are imported late, since the title screen needs neither."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def place_for(self, contents: Iterable[bytes], size: Size) -> Path:
        from hashlib import blake2b

        digest = blake2b(_PAINTER + pygame.version.ver.encode(), digest_size=16)
        for content in contents:
            digest.update(len(content).to_bytes(8) + content)
        return self._folder / f"{digest.hexdigest()}-{size[0]}x{size[1]}.zst"

    def fetch(self, place: Path, size: Size) -> Surface | None:
        import zstandard

        try:
            packed = place.read_bytes()
            if zstandard.frame_content_size(packed) != 3 * size[0] * size[1]:
                return None
            picture = pygame.image.frombuffer(zstandard.decompress(packed), size, "RGB").convert()
        except (OSError, zstandard.ZstdError):
            return None
        with suppress(OSError):
            os.utime(place)
        return picture

    def hang(self, place: Path, pixels: bytes) -> None:
        """Takes down those that were last used longest ago, to stay within the limit."""
        import zstandard

        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            # A file that is cut short fails its checksum, so it needs no draft.
            place.write_bytes(zstandard.ZstdCompressor(level=1, write_checksum=True).compress(pixels))
            room = MOST_BYTES
            for file in sorted(self._folder.glob("*.zst"), key=lambda each: -each.stat().st_mtime_ns):
                if (room := room - file.stat().st_size) < 0:
                    file.unlink()
