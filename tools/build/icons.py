"""The program's icon in each system's format. Both are lists of PNG pictures."""

import io
import struct

import pygame

from tools.build import ROOT

SOURCE = ROOT / "assets/icons/app.svg"
WINDOWS_SIZES = 16, 24, 32, 48, 64, 128, 256
MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def ico() -> bytes:
    pictures = [_png(size) for size in WINDOWS_SIZES]
    header = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(header) + 16 * len(pictures)
    for size, picture in zip(WINDOWS_SIZES, pictures, strict=True):
        header += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return header + b"".join(pictures)


def icns() -> bytes:
    return _chunk(b"icns", b"".join(_chunk(kind, _png(size)) for kind, size in MACOS_SIZES.items()))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(body)) + body


def _png(size: int) -> bytes:
    file = io.BytesIO()
    # The loader can give a pixel more than was asked.
    pygame.image.save(pygame.image.load_sized_svg(SOURCE, (size, size)).subsurface(0, 0, size, size), file, "png")
    return file.getvalue()
