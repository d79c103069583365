"""Draws the heaviest pictures in advance, so that no screen waits for them. Run it after editing one."""

import struct
import zlib

import pygame

from game.games import GAMES
from game.storage.paths import ASSETS

SIZES = {
    **dict.fromkeys(("scenery/title.svg", "pie/booth.svg", "pie/marquee.svg"), (1922, 1082)),
    **dict.fromkeys(("manor/outside.svg", "manor/landing.svg", "manor/drawing-room.svg"), (1922, 1082)),
    "manor/cold/office.svg": (1922, 1082),
    **{f"scenery/box-{game}.svg": (660, 450) for game in GAMES},
}
"""The largest at which each is shown in a 1920x1080 window."""


def drawn(picture: str) -> pygame.Surface:
    rendered = pygame.image.load_sized_svg(ASSETS / picture, SIZES[picture])
    opaque = pygame.Surface(rendered.size, depth=24)
    opaque.blit(rendered)
    return opaque


def unfiltered_png(picture: pygame.Surface) -> bytes:
    """pygame's own PNGs filter each row, which for flat colour saves nothing and doubles the time to load."""
    pixels, row = pygame.image.tobytes(picture, "RGB"), 3 * picture.width
    rows = b"".join(b"\0" + pixels[start : start + row] for start in range(0, len(pixels), row))
    chunks = b"IHDR" + struct.pack(">2I5B", *picture.size, 8, 2, 0, 0, 0), b"IDAT" + zlib.compress(rows, 9), b"IEND"
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def main() -> None:
    for picture in SIZES:
        (ASSETS / f"{picture}.png").write_bytes(unfiltered_png(drawn(picture)))


if __name__ == "__main__":
    main()
