"""The game as a running process, seen only from outside: its window, its output and its saves."""

import os
import re
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from threading import Thread

import msgspec
import pygame

from game.storage.settings import Settings
from tools.desktop.screen import Screen
from tools.desktop.waiting import PATIENCE_SECONDS, wait_for

_WINDOW_CLASS = "^footprint-manor"
"""Not the title, which SDL writes in a form that xdotool cannot read in a UTF-8 locale."""


class Program:
    def __init__(self, screen: Screen, process: "subprocess.Popen[bytes]", home: Path) -> None:
        self.screen, self.process, self.home = screen, process, home
        self._lines: list[bytes] = []
        # A pipe and not a file, on which Windows' Python crashes under Wine.
        self._listener = Thread(target=self._lines.extend, args=[process.stdout], daemon=True)
        self._listener.start()

    @property
    def output(self) -> str:
        return b"".join(self._lines).decode(errors="replace")

    @cached_property
    def area(self) -> pygame.Rect:
        """Where the window is on the screen, once it has opened."""
        return wait_for("the window to open", self._find_window)

    @cached_property
    def address_to_join(self) -> str:
        """The URL that it prints when started with phones on."""

        def printed() -> re.Match[str] | None:
            self.check_running()
            return re.search(r"^http://\S+", self.output, re.MULTILINE)

        return wait_for("the address to join", printed)[0]

    def photograph(self) -> pygame.Surface:
        self.check_running()
        return self.screen.photograph(self.area)

    def point_at(self, pixel: tuple[int, int]) -> None:
        self._move_then(pixel)

    def click(self, pixel: tuple[int, int]) -> None:
        self._move_then(pixel, "mousedown", 1, "mouseup", 1)

    def saves(self, game: str) -> list[Path]:
        return sorted(self.home.glob(f"saves/**/{game}-*.json"))

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def check_running(self) -> None:
        if self.process.poll() is not None:
            raise RuntimeError(f"the game stopped, with status {self.exit_status()}:\n{self.output}")

    def exit_status(self) -> int:
        status = self.process.wait(PATIENCE_SECONDS)
        self._listener.join(1)
        return status

    def _move_then(self, pixel: tuple[int, int], *orders: object) -> None:
        self.screen.run("xdotool", "mousemove", self.area.x + pixel[0], self.area.y + pixel[1], *orders)

    def _find_window(self) -> pygame.Rect | None:
        self.check_running()
        # SDL may replace its first window with another, so any of these can fail.
        with suppress(subprocess.CalledProcessError):
            window = self.screen.run("xdotool", "search", "--onlyvisible", "--class", _WINDOW_CLASS).split()[0]
            self.screen.run("xdotool", "windowfocus", window)
            report = self.screen.run("xdotool", "getwindowgeometry", "--shell", window)
            place = dict(line.split("=") for line in report.split())
            return pygame.Rect([int(place[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")])
        return None


@contextmanager
def running(
    screen: Screen,
    command: Sequence[str | Path],
    home: Path,
    settings: Settings,
    environment: Mapping[str, str] | None = None,
) -> Iterator[Program]:
    """Starts the game in `home`, which is also its user folder."""
    home.mkdir(parents=True, exist_ok=True)
    (home / "settings.json").write_bytes(msgspec.json.encode(settings))
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "WAYLAND_"))}
    ours = {"DISPLAY": screen.display, "FOOTPRINT_MANOR_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}
    # Xvfb has no graphics card, and imitating one makes a frame ten times dearer.
    ours["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    screen.run("xdotool", "mousemove", 0, 0)
    process = subprocess.Popen(
        command,
        cwd=home,
        env={**inherited, **ours, **(environment or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    program = Program(screen, process, home)
    try:
        yield program
    except Exception as error:
        error.add_note(f"The game printed: {program.output or 'nothing'}")
        raise
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)
        process.kill()
        process.wait()
