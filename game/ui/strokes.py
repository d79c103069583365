"""What a frame is made of. Strokes are values, so two frames can be compared without looking at pixels."""

import io
from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import product
from weakref import ref

import pygame
from msgspec import Struct
from pygame import Rect, Surface

Pixels = tuple[int, int, int, int]
_WASH_SIZE = 256
_SMALL_PATCH = 4000
"""Those of fewer pixels, such as a board's squares, come in sets, and are quicker stamped than painted."""
_WORTH_SPARING = 60_000
"""Fewer pixels than this are quicker to paint over than to steer round."""
_MOST_PARTS, _FEW_RECTS = 12, 3


class Stroke(Struct, frozen=True, gc=False, cache_hash=True):
    box: Pixels
    """The pixels that it may touch."""

    def paint(self, target: Surface) -> None:
        raise NotImplementedError

    def solid(self) -> Rect | None:
        """A part through which nothing shows."""
        return None

    def fingerprint(self) -> Hashable:
        """Equal for equal strokes, but keeps no picture alive."""
        return self


class Blit(Stroke, frozen=True):
    surface: Surface
    at: tuple[int, int]

    def paint(self, target: Surface) -> None:
        target.blit(self.surface, self.at)

    def solid(self) -> Rect | None:
        return None if self.surface.get_flags() & pygame.SRCALPHA else Rect(self.box)

    def fingerprint(self) -> Hashable:
        return self.box, ref(self.surface), self.at


class Tiling(Stroke, frozen=True):
    surface: Surface
    origin: tuple[int, int]

    def paint(self, target: Surface) -> None:
        clip, (w, h) = target.get_clip(), self.surface.size
        for y in range(clip.top - (clip.top - self.origin[1]) % h, clip.bottom, h):
            for x in range(clip.left - (clip.left - self.origin[0]) % w, clip.right, w):
                target.blit(self.surface, (x, y))

    def solid(self) -> Rect | None:
        return None if self.surface.get_flags() & pygame.SRCALPHA else Rect(self.box)


class Patch(Stroke, frozen=True):
    """A rectangle of one colour, with smooth rounded corners."""

    shape: Pixels
    colour: str
    radius: int
    opacity: float

    def paint(self, target: Surface) -> None:
        x, y, w, h = self.shape
        if self.radius and w * h < _SMALL_PATCH:
            target.blit(_stamp(w, h, self.colour, self.radius, self.opacity), (x, y))
        else:
            self._paint_in_pieces(target)

    def _paint_in_pieces(self, target: Surface) -> None:
        bands, corners = _pieces(self.shape, self.radius)
        clip = target.get_clip()
        for index in clip.collidelistall(bands):
            self._fill(target, bands[index].clip(clip))
        if corners:
            disc = _disc(self.radius, self.colour, self.opacity)
            for at, quarter in corners:
                target.blit(disc, at, quarter)

    def solid(self) -> Rect | None:
        return Rect(self.shape).inflate(-self.radius, -self.radius).clip(self.box) if self.opacity >= 1 else None

    def _fill(self, target: Surface, rect: Rect) -> None:
        if self.opacity >= 1:
            # SDL's plain fill bypasses the processor's cache, which makes all that is painted over it slow.
            target.fill(self.colour, rect, pygame.BLEND_RGBA_MIN)
            target.fill(self.colour, rect, pygame.BLEND_RGBA_MAX)
            return
        wash = _wash(self.colour, self.opacity)
        for y in range(rect.top, rect.bottom, _WASH_SIZE):
            for x in range(rect.left, rect.right, _WASH_SIZE):
                target.blit(wash, (x, y), (0, 0, rect.right - x, rect.bottom - y))


@lru_cache(maxsize=512)
def _pieces(shape: Pixels, r: int) -> tuple[list[Rect], list[tuple[tuple[int, int], Pixels]]]:
    """A rounded rectangle's three bands, and for each corner where it goes and its quarter of a disc."""
    x, y, w, h = shape
    bands = [Rect(x, y + r, w, h - 2 * r), Rect(x + r, y, w - 2 * r, r), Rect(x + r, y + h - r, w - 2 * r, r)]
    corners = product((0, 1), repeat=2) if r else ()
    return bands, [((x + right * (w - r), y + low * (h - r)), (right * r, low * r, r, r)) for right, low in corners]


@lru_cache(maxsize=64)
def _stamp(w: int, h: int, colour: str, radius: int, opacity: float) -> Surface:
    stamp = Surface((w, h), pygame.SRCALPHA)
    Patch((0, 0, w, h), (0, 0, w, h), colour, radius, opacity)._paint_in_pieces(stamp)
    return stamp


@lru_cache(maxsize=256)
def _disc(radius: int, colour: str, opacity: float) -> Surface:
    disc = _white_disc(radius).copy()
    disc.fill((*pygame.Color(colour)[:3], round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return disc


@lru_cache(maxsize=64)
def _white_disc(radius: int) -> Surface:
    """Tinting one is much quicker than drawing another."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * radius}" height="{2 * radius}">'
        f'<circle cx="{radius}" cy="{radius}" r="{radius}" fill="#fff"/></svg>'
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "disc.svg").convert_alpha()


@lru_cache(maxsize=6)
def _wash(colour: str, opacity: float) -> Surface:
    wash = Surface((_WASH_SIZE, _WASH_SIZE), pygame.SRCALPHA)
    wash.fill((*pygame.Color(colour)[:3], round(255 * opacity)))
    return wash


def paint(target: Surface, strokes: list[Stroke], *rects: Rect) -> None:
    boxes = [stroke.box for stroke in strokes]
    # With many rects, it pays to turn the boxes into Rects just once.
    bounds: Sequence[Rect | Pixels] = list(map(Rect, boxes)) if len(rects) > _FEW_RECTS else boxes
    for within in rects:
        _paint_within(target, [strokes[index] for index in within.collidelistall(bounds)], within)


def _paint_within(target: Surface, strokes: list[Stroke], within: Rect) -> None:
    showing: list[tuple[Stroke, list[Rect]]] = []
    covers: list[Rect] = []
    for stroke in reversed(strokes):
        box = within.clip(stroke.box)
        if covers and any(covers[each].contains(box) for each in box.collidelistall(covers)):
            continue
        large = box.w * box.h >= _WORTH_SPARING
        showing.append((stroke, _uncovered(box, covers) if large else [box]))
        if (large or box == within) and (solid := stroke.solid()):
            if solid.contains(within):
                break
            covers.append(solid)
    for stroke, parts in reversed(showing):
        for part in parts:
            target.set_clip(part)
            stroke.paint(target)
    target.set_clip(None)


def _uncovered(box: Rect, covers: list[Rect]) -> list[Rect]:
    """`box` without most of what will be painted over it."""
    parts = [box]
    for index in reversed(box.collidelistall(covers)):
        if len(parts) < _MOST_PARTS:
            parts = [piece for part in parts for piece in _around(part.clip(covers[index]), part)]
    return parts


def _around(hole: Rect, box: Rect) -> list[Rect]:
    if hole.w * hole.h < _WORTH_SPARING:
        return [box]
    sides = (
        Rect(box.x, box.y, box.w, hole.y - box.y),
        Rect(box.x, hole.bottom, box.w, box.bottom - hole.bottom),
        Rect(box.x, hole.y, hole.x - box.x, hole.h),
        Rect(hole.right, hole.y, box.right - hole.right, hole.h),
    )
    return [side for side in sides if side]
