"""The program's window."""

import os
from pathlib import Path

import pygame

SMALLEST = 1024, 640
_SHARE_OF_DESKTOP = 0.9


class Window:
    def __init__(self, title: str, icon: Path, size: tuple[int, int] | None, full_screen: bool) -> None:
        """With no `size`, takes most of the desktop."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        pygame.display.init()
        desktop = pygame.display.get_desktop_sizes()[0]
        if size is None:
            width = round(min(desktop[0], desktop[1] * 16 / 9) * _SHARE_OF_DESKTOP)
            size = width, width * 9 // 16
        width, height = (
            max(least, min(wanted, most)) for least, wanted, most in zip(SMALLEST, size, desktop, strict=True)
        )
        self._window = pygame.Window(title, (width, height), resizable=True)
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pygame.image.load_sized_svg(icon, (64, 64)))
        self._full_screen = False
        self.set_full_screen(full_screen)
        self._window.get_surface()
        pygame.key.set_repeat(400, 40)
        pygame.key.start_text_input()

    @property
    def surface(self) -> pygame.Surface:
        """Ask afresh for every frame: one kept across a resize is no longer safe to draw on."""
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    def set_full_screen(self, on: bool) -> None:
        if on and not self._full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self._full_screen and not on:
            self._window.set_windowed()
        self._full_screen = on

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
