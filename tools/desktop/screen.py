"""A virtual X screen of our own. It has no window manager, so a window is exactly where X says that it is."""

import mmap
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

PROGRAMS = "Xvfb", "xdotool"


class Screen:
    def __init__(self, display: str, size: tuple[int, int], pixels: mmap.mmap) -> None:
        self.display, self.size, self._pixels = display, size, pixels

    def run(self, *command: object) -> str:
        """What an X client printed. Its locale is UTF-8, without which xdotool stops at the first accent."""
        environment = os.environ | {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        words = [str(word) for word in command]
        return subprocess.run(words, env=environment, capture_output=True, check=True, timeout=60).stdout.decode()

    def photograph(self, area: pygame.Rect) -> pygame.Surface:
        band = pygame.Surface((self.size[0], area.h), 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))
        band.get_buffer().write(self._pixels[self._offset(0, area.top) : self._offset(0, area.bottom)])
        return band.subsurface(area.x, 0, area.w, area.h).copy()

    def smudge(self, area: pygame.Rect) -> None:
        """Whitens the glass without telling any window, so the mark lasts until something is drawn there."""
        for y in range(area.top, area.bottom):
            self._pixels[self._offset(area.left, y) : self._offset(area.right, y)] = b"\xff" * 4 * area.w

    def _offset(self, x: int, y: int) -> int:
        # The file is an XWD picture, which ends with its pixels, four bytes to each.
        width, height = self.size
        return len(self._pixels) - 4 * (width * (height - y) - x)


@contextmanager
def virtual_screen(size: tuple[int, int] = (1920, 1080)) -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size[0]}x{size[1]}x24", "-fbdir", folder]
        command += ["-nolisten", "tcp", "-noreset", "-nocursor"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                assert server.stdout
                if not (number := server.stdout.readline().strip()):
                    raise RuntimeError("Xvfb did not start")
                with Path(folder, "Xvfb_screen0").open("r+b") as file, mmap.mmap(file.fileno(), 0) as pixels:
                    yield Screen(f":{number}", size, pixels)
            finally:
                server.terminate()
