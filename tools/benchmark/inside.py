"""Plays in a real window and times every frame. Each measure runs in a process of its own, and prints JSON."""

import json
import sys
import time
from collections import defaultdict
from collections.abc import Iterable
from importlib import import_module
from itertools import islice

import pygame

from game.scenes.dialogs.wait import WaitScene
from game.scenes.table.scene import TableScene
from game.storage.paths import ASSETS
from game.ui.audio import Audio
from game.ui.housekeeping import Housekeeper
from game.ui.window import Window
from tools.benchmark.outside import peak_megabytes
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer, play, screen_name

_FRAME = 1 / 60
_STEPS = 70
_SECONDS_TO_SET_UP = 1.5
_TAPE_SECONDS = 60


class DraggedWindow(Window):
    def drag_to(self, size: tuple[int, int]) -> None:
        self._window.size = size


class TimedDriver(Driver):
    patient, preload = False, True

    def __init__(self) -> None:
        self.real = DraggedWindow("Footprint Manor", ASSETS / "icons/app.svg", (1920, 1080), full_screen=False)
        self.animated: dict[str, list[float]] = defaultdict(list)
        self.stalls: list[tuple[float, str]] = []
        self._arriving = False
        """From a change of scene or size until all is sharp. Such frames count as stalls, but are no animation."""
        self._housekeeper: Housekeeper | None = None
        super().__init__(speed="normal", frame_seconds=_FRAME, audio=Audio(ASSETS))
        self._housekeeper = Housekeeper(self.app.stage)
        self.stalls.clear()
        self.animated.clear()

    def frame(self, seconds: float | None = None) -> list[pygame.Rect]:
        scene, began = self.scene, time.perf_counter()
        had_input = pygame.event.peek((pygame.MOUSEBUTTONUP, pygame.KEYDOWN))
        self.window = self.real.surface
        if repainted := super().frame(seconds):
            self.real.flip(repainted)
        if self._housekeeper:
            self._housekeeper.tidy(idle=not repainted)
        took, name = time.perf_counter() - began, screen_name(self)
        self.stalls.append((took, name))
        self._arriving |= scene is not self.scene
        kind = "tape" if "tape" in name else "board" if isinstance(scene, TableScene) else name
        if (repainted or kind == "tape") and not (had_input or self._arriving):
            # The tape gets its next frame ready in the ticks that show none. They must not water down its figure.
            self.animated[kind if repainted else "tape, between frames"].append(took)
        self._arriving &= self.app.display.is_fading or not self.app.display.is_sharp
        easel = self.app.display.images.easel
        while easel and easel.drawing and time.perf_counter() < began + _FRAME:
            time.sleep(0.0005)  # The time that it would have between two frames.
        return repainted

    def settle(self) -> None:
        super().settle()
        while isinstance(self.scene, WaitScene) or self.app.display.is_fading:
            time.sleep(_FRAME)
            super().settle()

    def resize(self, size: tuple[int, int]) -> None:
        self._arriving = True
        self.real.drag_to(size)
        time.sleep(0.2)
        self.settle()
        self.settle()


def _start(driver: Driver, game: str) -> None:
    driver.click(f"game:{game}")
    clicked = time.perf_counter()
    while time.perf_counter() < clicked + _SECONDS_TO_SET_UP:
        driver.frame()
        time.sleep(_FRAME)
    driver.click(*(["start"] if "start" in driver.clickable() else ["case:blue-2", "start"]))


def frames(game: str) -> dict[str, object]:
    driver = TimedDriver()
    _start(driver, game)
    tape_left = _TAPE_SECONDS
    for name in islice(play(driver, import_module(f"tools.tour.{game}").step, like_the_computer), _STEPS):
        if "tape" in name and tape_left:
            for _ in range(round(tape_left / _FRAME)):
                driver.frame()
            tape_left = 0
    megabytes = peak_megabytes()
    for size in (1600, 900), (1920, 1080):
        driver.resize(size)
    return {
        "p99": {name: _percentile(times, 0.99) for name, times in driver.animated.items()},
        "stalls": sorted(driver.stalls, reverse=True)[:12],
        "megabytes": megabytes,
    }


def marathon(game: str) -> dict[str, object]:
    """Twenty games in a row, with the computer in every seat but the first."""
    driver = TimedDriver()
    driver.app.stage.speed, driver.frame_seconds = float("inf"), 1
    _start(driver, game)
    for seat in range(1, driver.match.lineup.size):
        driver.match.hand_over(seat, "sleuth")
    step, after = import_module(f"tools.tour.{game}").step, []
    for _ in range(20):
        while "again" not in driver.clickable():
            step(driver, like_the_computer)
            driver.stalls.clear()
            driver.animated.clear()
        after.append(peak_megabytes(field="VmRSS"))
        driver.click("again")
    return {"after_2": after[1], "after_20": after[-1], "megabytes": peak_megabytes()}


def _percentile(times: Iterable[float], share: float) -> float:
    ordered = sorted(times)
    return ordered[int(share * (len(ordered) - 1))]


if __name__ == "__main__":
    print(json.dumps({"frames": frames, "marathon": marathon}[sys.argv[1]](sys.argv[2])))
