"""Turns a picture's file into pixels, at any size."""

import io
import logging
import re
from pathlib import Path

import pygame
from pygame import Surface

Size = tuple[int, int]
Part = tuple[float, float, float, float]
"""Left, top, width and height, as fractions of a picture."""

_VIEW_BOX = re.compile(rb'viewBox="0 0 (\d+\.?\d*) (\d+\.?\d*)"')
_TORN = b"""<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><path fill="#fbf0d9" stroke="#2b1d2f"
stroke-width="3" stroke-linejoin="round" d="M8 8H56V34L46 40 40 34 30 48 22 44 8 56Z"/></svg>"""


class PictureFiles:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._aspects: dict[str, float] = {}
        self._present: dict[str, bool] = {}
        self._own: dict[str, int | None] = {}
        """When each picture that is not built in was last changed."""

    def exists(self, picture: str) -> bool:
        if (present := self._present.get(picture)) is None:
            present = self._present[picture] = (self.root / picture).is_file()
            if Path(picture).is_absolute():
                self._own[picture] = _stamp(Path(picture))
        return present

    def aspect(self, picture: str) -> float:
        if (aspect := self._aspects.get(picture)) is None:
            aspect = self._aspects[picture] = self._read_aspect(picture) if self.exists(picture) else 1
        return aspect

    def contents(self, picture: str) -> bytes:
        """Empty if it cannot be read."""
        self.exists(picture)
        try:
            return (self.root / picture).read_bytes()
        except OSError:
            return b""

    def notice_edits(self) -> bool:
        """Returns whether any of a player's own pictures has come, gone or changed since it was first asked about."""
        edited = any(_stamp(Path(picture)) != stamp for picture, stamp in self._own.copy().items())
        if edited:
            for known in self._own, self._present, self._aspects:
                known.clear()
        return edited

    def draw(self, picture: str, size: Size, part: Part | None) -> Surface:
        left, top, across, down = part or (0, 0, 1, 1)
        whole = max(1, round(size[0] / across)), max(1, round(size[1] / down))
        # SVG keeps its proportions, so draw it large enough both ways before stretching it.
        aspect = self.aspect(picture)
        width = max(whole[0], round(whole[1] * aspect))
        surface = self._load(picture, (width, max(whole[1], round(width / aspect))))
        if 0 <= surface.width - whole[0] <= 1 and 0 <= surface.height - whole[1] <= 1:
            surface = surface.subsurface((0, 0), whole)
        else:
            surface = pygame.transform.smoothscale(surface, whole)
        if part:
            crop = pygame.Rect((round(left * whole[0]), round(top * whole[1])), size)
            surface = surface.subsurface(crop.clamp(surface.get_rect()).clip(surface.get_rect())).copy()
        return surface

    def _predrawn(self, picture: str, size: Size) -> Path | None:
        """A heavy x.svg may have x.svg.png beside it, which serves wherever it is large enough."""
        if not self.exists(f"{picture}.png"):
            return None
        path = self.root / f"{picture}.png"
        return path if _png_size(path)[0] >= size[0] else None

    def _read_aspect(self, picture: str) -> float:
        try:
            with (self.root / picture).open("rb") as file:
                declared = _VIEW_BOX.search(file.read(600))
        except OSError:
            return 1
        if declared and float(declared[1]) and float(declared[2]):
            return float(declared[1]) / float(declared[2])
        probe = self._load(picture, (256, 256))
        return probe.width / probe.height

    def _load(self, picture: str, size: Size) -> Surface:
        path = self._predrawn(picture, size) or self.root / picture
        try:
            is_svg = path.suffix.lower() == ".svg"
            surface = pygame.image.load_sized_svg(path, size) if is_svg else pygame.image.load(path)
            return _for_the_screen(surface)
        except (OSError, pygame.error) as error:
            # A save outlives the pictures of the map that it was played on.
            logging.getLogger(__name__).warning("cannot draw %s: %s", path, error)
            return pygame.image.load_sized_svg(io.BytesIO(_TORN), size).convert_alpha()


def _stamp(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None


def _png_size(path: Path) -> Size:
    with path.open("rb") as file:
        head = file.read(24)
    return int.from_bytes(head[16:20]), int.from_bytes(head[20:])


def _for_the_screen(surface: Surface) -> Surface:
    """Without transparency if it uses none, since nothing under it then has to be painted."""
    w, h = surface.size
    solid = surface.get_at((0, 0)).a == surface.get_at((w - 1, h - 1)).a == 255 and surface.get_colorkey() is None
    if solid and (not surface.get_masks()[3] or pygame.mask.from_surface(surface, 254).count() == w * h):
        return surface.convert()
    return surface.convert_alpha()
