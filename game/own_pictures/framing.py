"""A square frame that is moved about a photograph, to find a face for a figure."""

import io
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image, ImageDraw

from game.own_pictures import opening

_PHOTO_SIDE, _FIGURE = 2000, (800, 1200)
_FACE = 31 / 200, 23 / 200, 138 / 200
"""Left, top and side, as shares of a costume's width. Its edge lies under the ring."""
_SMALLEST, _LARGEST = 0.05, 1.5
"""The frame's side, as a share of the photograph's shorter side."""
_PAPER = "#fffdf7"


class Frame(NamedTuple):
    """In the photograph's pixels."""

    x: float
    y: float
    side: float
    turns: int = 0
    """Quarter turns clockwise, of the photograph."""


class Framing:
    def __init__(self, path: Path) -> None:
        """Raises UnusablePicture."""
        read = opening.pixels(path, _PHOTO_SIDE)
        self._photo = Image.new("RGB", read.size, _PAPER)
        self._photo.paste(read, mask=read)
        width, height = read.size
        side = min(width, height)
        # In a tall photograph, the face is usually above the middle.
        self.frame = Frame(width / 2, side / 2 + (height - side) * 0.3, side)

    def move(self, across: float, down: float) -> None:
        """Slides the photograph under the frame, by these shares of the frame's side."""
        for _ in range(self.frame.turns):
            across, down = down, -across
        x, y, side, _ = self.frame
        x, y = min(max(x - across * side, 0), self._photo.width), min(max(y - down * side, 0), self._photo.height)
        self.frame = self.frame._replace(x=x, y=y)

    def zoom(self, by: float) -> None:
        whole = min(self._photo.size)
        self.frame = self.frame._replace(side=min(max(self.frame.side / by, whole * _SMALLEST), whole * _LARGEST))

    def turn(self) -> None:
        self.frame = self.frame._replace(turns=(self.frame.turns + 1) % 4)

    def view(self, frame: Frame, side: int, wider: float = 1) -> Image.Image:
        """What the frame holds, or `wider` times as much. Past the photograph's edges there is paper."""
        scale = side / (frame.side * wider)
        left, top = frame.x - side / scale / 2, frame.y - side / scale / 2
        width, height = self._photo.size
        seen = max(0, left), max(0, top), min(width, left + side / scale), min(height, top + side / scale)
        x, y, right, bottom = (round((edge - start) * scale) for edge, start in zip(seen, (left, top) * 2, strict=True))
        view = Image.new("RGB", (side, side), _PAPER)
        size = max(1, right - x), max(1, bottom - y)
        view.paste(self._photo.resize(size, Image.Resampling.BILINEAR, seen, reducing_gap=2), (x, y))
        return view.rotate(-90 * frame.turns)

    def figure(self, frame: Frame, costume: bytes, size: tuple[int, int]) -> Image.Image:
        """New pixels, which carry nothing else of the photograph. `costume` is an SVG that pygame can draw."""
        drawn = pygame.image.load_sized_svg(io.BytesIO(costume), size)
        clothes = Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))
        x, y, side = (round(share * clothes.width) for share in _FACE)
        figure, hole = Image.new("RGBA", clothes.size), Image.new("L", (side, side))
        ImageDraw.Draw(hole).ellipse((0, 0, side, side), 255)
        figure.paste(self.view(frame, side), (x, y), hole)
        return Image.alpha_composite(figure, clothes)

    def png(self, costume: bytes) -> bytes:
        png = io.BytesIO()
        self.figure(self.frame, costume, _FIGURE).save(png, "PNG", compress_level=3)
        return png.getvalue()
