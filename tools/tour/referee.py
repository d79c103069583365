"""Watches a window, and demands that every frame which reaches it is the one that would be drawn with no easel."""

from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

from game.ui.afterimage import MOST_SHADES, darken
from game.ui.area import Area
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.display import Display
from game.ui.images import Images
from game.ui.pose import UPRIGHT, Pose
from game.ui.strokes import paint

_ROUNDING = 6, 6, 6, 255
"""A blend's rounding varies with where a repainted rectangle begins."""


def look_alike(one: Surface, other: Surface) -> bool:
    return pygame.mask.from_threshold(one, "black", _ROUNDING, other).count() == one.width * one.height


class _Forgetful(Canvas):
    """Takes no scene's word that something looks as it did."""

    def repeat(self, draw: Callable[..., object], *values: Hashable) -> None:
        draw(self, *values)

    def memo(
        self, key: Hashable, area: Area, draw: Callable[[Area], object], pose: Pose = UPRIGHT, mask: str = ""
    ) -> None:
        with self.group(area, pose, mask) as inside:
            draw(inside)


class Referee:
    def __init__(self, display: Display) -> None:
        self._display, self._images = display, Images(display.images.root, SurfaceCache(100_000_000))
        self._last: dict[bool, Surface] = {}
        """The last complete frame, and the last that was public, by whether it may be a secret."""
        self.complete = self.held = 0
        self.faults: list[str] = []

    def judge(self, window: Surface, *, repainted: bool) -> None:
        """Call after every frame."""
        stage = self._display.stage
        if self._display.is_waiting:
            self.held += 1
            last = self._last.get(stage.shows_secret)
            sound = last is None or (not repainted and last is self._last[True]) or _is_faded(window, last)
        elif repainted:
            self.complete += 1
            self._last[True] = self._last[stage.shows_secret] = afresh = self._afresh(window)
            sound = look_alike(window, afresh)
        else:
            return
        if not sound:
            self.faults.append(type(stage.top).__name__)

    def _afresh(self, window: Surface) -> Surface:
        """With nothing repeated from an earlier frame, and nothing from the display's caches."""
        display = self._display
        canvas = _Forgetful(window.size, self._images, display.inputs.attention, display.text_scale)
        display.draw_scenes(canvas)
        display.draw_attention(canvas)
        surface = Surface(window.size, 0, window)
        paint(surface, canvas.strokes, surface.get_rect())
        self._images.cache.trim()
        return surface


def _is_faded(window: Surface, last: Surface) -> bool:
    """Whether the window is `last`, evenly darkened if at all."""
    last = pygame.transform.scale(last, window.size)
    for _ in range(MOST_SHADES + 1):
        if look_alike(window, last):
            return True
        darken(last)
    return False
