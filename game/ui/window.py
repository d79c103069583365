"""The program's window."""

import os
import sys
from pathlib import Path

import pygame

SMALLEST = 1024, 640
_SHARE_OF_DESKTOP = 0.9
_WITHIN_REACH = 200
_POINTER_EVENTS = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
_HINTS = {
    # Or Windows would enlarge the window, blurred, on a dense screen.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # By these a Linux desktop matches the window to its menu entry and icon.
    "SDL_VIDEO_X11_WMCLASS": "footprint-manor",
    "SDL_VIDEO_WAYLAND_WMCLASS": "footprint-manor",
    # Or the click that brings the window to the front would do nothing else.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    # Or Windows would not list the words that an input method offers.
    "SDL_IME_SHOW_UI": "1",
}


class Window:
    def __init__(
        self, title: str, icon: Path, size: tuple[int, int] | None, full_screen: bool, *, high_dpi: bool = False
    ) -> None:
        """With no `size`, takes most of the desktop. With `high_dpi`, input must be read through `events`."""
        os.environ.update(_HINTS)
        pygame.display.init()
        desktop = pygame.display.get_desktop_sizes()[0]
        if size is None:
            width = round(min(desktop[0], desktop[1] * 16 / 9) * _SHARE_OF_DESKTOP)
            size = width, width * 9 // 16
        width, height = (
            max(least, min(wanted, most)) for least, wanted, most in zip(SMALLEST, size, desktop, strict=True)
        )
        self._window = pygame.Window(title, (width, height), resizable=True, allow_high_dpi=high_dpi)
        self._window.minimum_size = SMALLEST
        side = 512 if sys.platform == "darwin" else 64  # On a Mac it becomes the Dock's icon.
        self._window.set_icon(pygame.image.load_sized_svg(icon, (side, side)))
        self._typing_in: pygame.Rect | None = None
        self.keep_awake(False)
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

    @property
    def position(self) -> tuple[int, int]:
        return self._window.position

    @property
    def _density(self) -> float:
        """macOS and Wayland measure a window and its pointer in points, which on a dense screen are several pixels."""
        return self.surface.width / self.size[0]

    def move_to(self, position: tuple[int, int]) -> None:
        """Does nothing if that is off the desktop, as after a monitor is unplugged."""
        widths, heights = zip(*pygame.display.get_desktop_sizes(), strict=True)
        x, y = position
        if 0 <= x <= sum(widths) - _WITHIN_REACH and 0 <= y <= max(heights) - _WITHIN_REACH and not self._full_screen:
            self._window.position = position

    def events(self) -> list[pygame.Event]:
        """The waiting events, with the pointer in pixels of `surface`. A dropped file has a `pos` too."""
        events, density = pygame.event.get(), self._density
        for event in events:
            if event.type == pygame.DROPFILE:
                # SDL gives it no place, and reports no motion during a drag.
                (x, y), (left, top) = pygame.mouse.get_pos(desktop=True), self.position
                event.pos = x - left, y - top
            if event.type in (*_POINTER_EVENTS, pygame.DROPFILE):
                event.pos = round(event.pos[0] * density), round(event.pos[1] * density)
        return events

    def keep_awake(self, on: bool) -> None:
        """Whether to stop the screen from sleeping."""
        if pygame.display.get_allow_screensaver() == on:
            pygame.display.set_allow_screensaver(not on)

    def place_input_method(self, field: pygame.Rect | None) -> None:
        """Has the system list its words, as for Chinese, beside these pixels of `surface`."""
        if field and field != self._typing_in:
            pygame.key.set_text_input_rect(pygame.Rect([round(part / self._density) for part in field]))
        self._typing_in = field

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
