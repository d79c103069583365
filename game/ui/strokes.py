"""What a frame is made of. Strokes are values, so two frames can be compared without looking at pixels."""

import io
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

Pixels = tuple[int, int, int, int]
_WASH_SIZE = 256


class Blit(NamedTuple):
    box: Pixels
    """The pixels that it may touch."""
    surface: Surface
    at: tuple[int, int]

    def paint(self, target: Surface) -> None:
        target.blit(self.surface, self.at)

    def hides(self, rect: Rect) -> bool:
        return not self.surface.get_flags() & pygame.SRCALPHA and Rect(self.box).contains(rect)


class Tiling(NamedTuple):
    box: Pixels
    surface: Surface
    origin: tuple[int, int]

    def paint(self, target: Surface) -> None:
        clip, (w, h) = target.get_clip(), self.surface.size
        for y in range(clip.top - (clip.top - self.origin[1]) % h, clip.bottom, h):
            for x in range(clip.left - (clip.left - self.origin[0]) % w, clip.right, w):
                target.blit(self.surface, (x, y))

    def hides(self, rect: Rect) -> bool:
        return False


class Patch(NamedTuple):
    """A rectangle of one colour, with smooth rounded corners."""

    box: Pixels
    shape: Pixels
    colour: str
    radius: int
    opacity: float

    def paint(self, target: Surface) -> None:
        (x, y, w, h), r = self.shape, self.radius
        self._fill(target, Rect(x, y + r, w, h - 2 * r))
        if r:
            self._fill(target, Rect(x + r, y, w - 2 * r, r))
            self._fill(target, Rect(x + r, y + h - r, w - 2 * r, r))
            disc = _disc(r, self.colour, self.opacity)
            for right, low in (0, 0), (1, 0), (0, 1), (1, 1):
                target.blit(disc, (x + right * (w - r), y + low * (h - r)), (right * r, low * r, r, r))

    def hides(self, rect: Rect) -> bool:
        solid = Rect(self.shape).inflate(-self.radius, -self.radius).clip(self.box)
        return self.opacity >= 1 and solid.contains(rect)

    def _fill(self, target: Surface, rect: Rect) -> None:
        rect = rect.clip(target.get_clip())
        if self.opacity >= 1:
            target.fill(self.colour, rect)
            return
        wash = _wash(self.colour, self.opacity)
        for y in range(rect.top, rect.bottom, _WASH_SIZE):
            for x in range(rect.left, rect.right, _WASH_SIZE):
                target.blit(wash, (x, y), (0, 0, rect.right - x, rect.bottom - y))


Stroke = Blit | Tiling | Patch


@lru_cache(maxsize=256)
def _disc(radius: int, colour: str, opacity: float) -> Surface:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * radius}" height="{2 * radius}">'
        f'<circle cx="{radius}" cy="{radius}" r="{radius}" fill="{colour}" opacity="{opacity}"/></svg>'
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "disc.svg").convert_alpha()


@lru_cache(maxsize=12)
def _wash(colour: str, opacity: float) -> Surface:
    wash = Surface((_WASH_SIZE, _WASH_SIZE), pygame.SRCALPHA)
    wash.fill((*pygame.Color(colour)[:3], round(255 * opacity)))
    return wash


def paint(target: Surface, strokes: list[Stroke], within: Rect) -> None:
    showing = []
    for index in reversed(within.collidelistall([stroke.box for stroke in strokes])):
        showing.append(strokes[index])
        if strokes[index].hides(within):
            break
    for stroke in reversed(showing):
        target.set_clip(within.clip(stroke.box))
        stroke.paint(target)
    target.set_clip(None)
