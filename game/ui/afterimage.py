"""The last frame, which stays in the window until the next one is complete."""

import pygame
from pygame import Rect, Surface

from game.ui.canvas import Canvas
from game.ui.strokes import paint

_UNNOTICED_SECONDS = 0.15
"""For a shorter wait, fading would only flicker."""
_SECONDS_A_SHADE, MOST_SHADES, _SHADE = 0.04, 8, (238, 235, 241)


class Afterimage:
    def __init__(self, canvas: Canvas) -> None:
        """It has just been painted in the window."""
        self._strokes, self._size = canvas.strokes, canvas.pixel_size(canvas.bounds)
        self._pixels: Surface | None = None
        self._in_window: tuple[tuple[int, int], int] | None = self._size, 0
        """The size at which the window has it, and how many shades darker."""

    def forget(self) -> None:
        """Call when the window's pixels are no longer its own."""
        self._in_window = None

    def show(self, window: Surface, waited: float) -> list[Rect]:
        """Fades it as the wait goes on, and stretches it if the window has been resized."""
        shades = max(0, min(MOST_SHADES, 1 + int((waited - _UNNOTICED_SECONDS) // _SECONDS_A_SHADE)))
        if self._in_window == (window.size, shades):
            return []
        size, darkened = self._in_window or (None, 0)
        if size != window.size or darkened > shades:
            if self._pixels is None:
                self._pixels = Surface(self._size, 0, window)
                paint(self._pixels, self._strokes, self._pixels.get_rect())
            pygame.transform.scale(self._pixels, window.size, window)
            darkened = 0
        for _ in range(shades - darkened):
            darken(window)
        self._in_window = window.size, shades
        return [window.get_rect()]


def darken(surface: Surface) -> None:
    """By one shade."""
    surface.fill(_SHADE, special_flags=pygame.BLEND_RGB_MULT)
