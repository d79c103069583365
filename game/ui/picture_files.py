"""Turns a picture's file into pixels, at any size. The built-in ones use only what pygame draws, and quickly."""

import io
import logging
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.own_pictures.limits import UnusablePicture
from game.own_pictures.twins import built_in_twin
from game.ui.decoding import decoded

if TYPE_CHECKING:
    from game.ui.own_picture_files import OwnPictureFiles

Size = tuple[int, int]
Part = tuple[float, float, float, float]
"""Left, top, width and height, as fractions of a picture."""

_LONGEST_SIDE = 8192
"""Past any screen. A map can make a thing any size."""
_WHOLE: Part = 0, 0, 1, 1
_VIEW_BOX = re.compile(rb'viewBox="0 0 (\d+\.?\d*) (\d+\.?\d*)"')
_TORN = b"""<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><path fill="#fbf0d9" stroke="#2b1d2f"
stroke-width="3" stroke-linejoin="round" d="M8 8H56V34L46 40 40 34 30 48 22 44 8 56Z"/></svg>"""


class PictureFiles:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._shapes: dict[str, tuple[float, bool]] = {}
        self._alike: dict[tuple[str, str], bool] = {}
        self._own_files: OwnPictureFiles | None = None
        self._present: dict[str, bool] = {}
        self._own: dict[str, int | None] = {}
        """When each picture that is not built in was last changed."""

    def exists(self, picture: str) -> bool:
        if (present := self._present.get(picture)) is None:
            present = self._present[picture] = os.path.isfile(self.root / picture)  # noqa: PTH113 - Never raises.
            if Path(picture).is_absolute():
                self._own[picture] = _stamp(Path(picture))
        return present

    def aspect(self, picture: str) -> float:
        return self._shape(picture)[0]

    def is_cut_out(self, picture: str) -> bool:
        """False for a player's picture that fills its rectangle, as a photograph does."""
        return not self._shape(picture)[1]

    def are_alike(self, one: str, other: str) -> bool:
        if (alike := self._alike.get((one, other))) is None:
            alike = self._alike[one, other] = one == other or self.contents(one) == self.contents(other)
        return alike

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
            for known in self._own, self._present, self._shapes, self._alike:
                known.clear()
            self._own_files = None
        return edited

    def draw(
        self, picture: str, size: Size, part: Part | None, *, upright: bool = True, see_through: str = ""
    ) -> Surface:
        size = min(size[0], _LONGEST_SIDE), min(size[1], _LONGEST_SIDE)
        if not Path(picture).is_absolute():
            return self._draw_built_in(picture, size, part)
        self.exists(picture)
        if twin := built_in_twin(Path(picture), self.root):
            return self._draw_built_in(twin, size, part)
        from game.ui.own_picture_files import OwnPictureFiles

        files = self._own_files = self._own_files or OwnPictureFiles()
        try:
            drawn = files.draw(Path(picture), size, part or _WHOLE, upright=upright, see_through=see_through)
        except UnusablePicture as error:
            return pygame.transform.smoothscale(_torn(picture, size, error), size)
        return _for_the_screen(drawn)

    def _draw_built_in(self, picture: str, size: Size, part: Part | None) -> Surface:
        left, top, across, down = part or _WHOLE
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

    def _shape(self, picture: str) -> tuple[float, bool]:
        """Its aspect, and whether it is a player's and opaque."""
        if (shape := self._shapes.get(picture)) is None:
            shape = self._shapes[picture] = self._read_shape(picture) if self.exists(picture) else (1, False)
        return shape

    def _read_shape(self, picture: str) -> tuple[float, bool]:
        if not Path(picture).is_absolute():
            return self._read_aspect(picture), False
        from game.own_pictures.opening import shape

        try:
            return shape(Path(picture))
        except UnusablePicture:
            return 1, False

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
            surface = pygame.image.load_sized_svg(path, size) if is_svg else decoded(path)
            return _for_the_screen(surface)
        except (OSError, pygame.error) as error:
            return _torn(picture, size, error)


def _torn(picture: str, size: Size, error: Exception) -> Surface:
    """A save may outlive the pictures of the map that it was played on."""
    logging.getLogger(__name__).warning("cannot draw %s: %s", picture, error)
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
